package operator

import (
	"fmt"
	"net"
	"path/filepath"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/source"
)

// Config is operator.yaml. config-files/operator.yaml explains each key.
type Config struct {
	network.NodeConfig `json:",inline"`

	BLSKey        keys.File       `json:"bls_key"`
	AllowNetworks []string        `json:"allow_networks"`
	HostRate      int             `json:"host_rate"`
	Canaries      []string        `json:"canaries"`
	Sources       []source.Config `json:"sources"`

	Plugins map[string]plugin.Section `json:"plugins"`
}

const (
	defaultListen    = "127.0.0.1:9010"
	defaultHostRate  = 300
	defaultRetention = 7 * config.Day
)

// ReadConfig reads a config, lets each override change it, and checks it.
func ReadConfig(path string, overrides ...func(config any) error) (Config, error) {
	c := Config{NodeConfig: network.NodeConfig{Retention: defaultRetention}, HostRate: defaultHostRate}
	if err := config.ReadYAML(path, &c); err != nil {
		return c, err
	}
	c.Complete(path, defaultListen)
	config.Resolve(path, &c.BLSKey.Keystore, &c.BLSKey.PasswordFile)
	for i := range c.Sources {
		c.Sources[i].Resolve(path)
	}
	for _, override := range overrides {
		if err := override(&c); err != nil {
			return c, err
		}
	}
	if err := c.check(); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c Config) check() error {
	if c.HostRate < 1 {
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
	return c.Check()
}

func (c Config) storePath() string { return filepath.Join(c.DataDir, "operator.db") }

func (c Config) openKey() (*bls.Key, error) {
	key, err := c.BLSKey.BLS()
	if err != nil {
		return nil, fmt.Errorf("bls_key.%w", err)
	}
	return key, nil
}
