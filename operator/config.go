package operator

import (
	"fmt"
	"net"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/source"
)

// Config is operator.yaml. config-files/operator.yaml explains each key.
type Config struct {
	Network       string          `json:"network"`
	RPCURL        string          `json:"rpc_url"`
	DataDir       string          `json:"data_dir"`
	BLSKey        keys.File       `json:"bls_key"`
	AllowNetworks []string        `json:"allow_networks"`
	HostRate      int             `json:"host_rate"`
	Canaries      []string        `json:"canaries"`
	Sources       []source.Config `json:"sources"`
}

const defaultHostRate = 300

// ReadConfig reads and checks a config.
func ReadConfig(path string) (Config, error) {
	c := Config{DataDir: "data", HostRate: defaultHostRate}
	if err := config.ReadYAML(path, &c); err != nil {
		return c, err
	}
	config.Resolve(path, &c.Network, &c.DataDir, &c.BLSKey.Keystore, &c.BLSKey.PasswordFile)
	for i := range c.Sources {
		c.Sources[i].Resolve(path)
	}
	if err := c.check(); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c Config) check() error {
	switch {
	case c.Network == "":
		return config.Invalid("network: is required")
	case c.DataDir == "":
		return config.Invalid("data_dir: must not be empty")
	case c.HostRate < 1:
		return config.Invalid("host_rate: must be at least 1")
	}
	if _, err := guard.Parse(c.AllowNetworks); err != nil {
		return config.Invalid("allow_networks: %w", err)
	}
	for _, canary := range c.Canaries {
		if _, _, err := net.SplitHostPort(canary); err != nil {
			return config.Invalid("canaries: %q is not HOST:PORT", canary)
		}
	}
	return nil
}
