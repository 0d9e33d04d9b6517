package aggregator

import (
	"fmt"
	"net"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
)

// Config is aggregator.yaml. config-files/aggregator.yaml explains each key.
type Config struct {
	Network    string    `json:"network"`
	RPCURL     string    `json:"rpc_url"`
	DataDir    string    `json:"data_dir"`
	Listen     string    `json:"listen"`
	ECDSAKey   keys.File `json:"ecdsa_key"`
	MaxFeeGwei float64   `json:"max_fee_gwei"`
}

// DefaultListen is where an aggregator listens unless it is told otherwise.
const DefaultListen = "127.0.0.1:7600"

// ReadConfig reads and checks a config.
func ReadConfig(path string) (Config, error) {
	c := Config{DataDir: "data", Listen: DefaultListen, MaxFeeGwei: chain.DefaultMaxFeeGwei}
	if err := config.ReadYAML(path, &c); err != nil {
		return c, err
	}
	config.Resolve(path, &c.Network, &c.DataDir, &c.ECDSAKey.Keystore, &c.ECDSAKey.PasswordFile)
	if err := c.check(); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c Config) check() error {
	switch _, _, listenErr := net.SplitHostPort(c.Listen); {
	case c.Network == "":
		return config.Invalid("network: is required")
	case c.DataDir == "":
		return config.Invalid("data_dir: must not be empty")
	case listenErr != nil:
		return config.Invalid("listen: %q is not HOST:PORT", c.Listen)
	}
	if err := chain.CheckMaxFee(c.MaxFeeGwei); err != nil {
		return config.Invalid("max_fee_gwei: %w", err)
	}
	return nil
}
