package aggregator

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"fmt"
	"strings"
	"time"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
)

// Config is aggregator.yaml. config-files/aggregator.yaml explains each key.
type Config struct {
	network.NodeConfig `json:",inline"`

	ECDSAKey    keys.File       `json:"ecdsa_key"`
	Signer      Signer          `json:"signer"`
	MaxFeeGwei  float64         `json:"max_fee_gwei"`
	Heartbeat   config.Duration `json:"heartbeat"`
	ExplorerURL string          `json:"explorer_url"`
}

// Signer is a remote signer, and the account of it that pays for transactions.
type Signer struct {
	URL     string      `json:"url"`
	Address config.Text `json:"address"`
}

// DefaultListen is where an aggregator listens unless it is told otherwise.
const DefaultListen = "127.0.0.1:7600"

const defaultRetention = 90 * config.Day

// ReadConfig reads a config, lets each override change it, and checks it.
func ReadConfig(path string, overrides ...func(config any) error) (Config, error) {
	c := Config{NodeConfig: network.NodeConfig{Retention: defaultRetention}, MaxFeeGwei: chain.DefaultMaxFeeGwei}
	if err := config.ReadYAML(path, &c); err != nil {
		return c, err
	}
	c.Complete(path, DefaultListen)
	config.Resolve(path, &c.ECDSAKey.Keystore, &c.ECDSAKey.PasswordFile)
	for _, override := range overrides {
		if err := override(&c); err != nil {
			return c, err
		}
	}
	if err := chain.CheckMaxFee(c.MaxFeeGwei); err != nil {
		return c, config.Invalid("%s: max_fee_gwei: %w", path, err)
	}
	if c.ExplorerURL != "" && !strings.HasPrefix(c.ExplorerURL, "https://") && !strings.HasPrefix(c.ExplorerURL, "http://") {
		return c, config.Invalid("%s: explorer_url: must start with https:// or http://", path)
	}
	if err := c.Check(); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// payer returns the account that sends transactions: the signer's, or else that of the key that signs proposals.
func (c Config) payer(ctx context.Context, key *ecdsa.PrivateKey) (chain.Account, error) {
	if c.Signer == (Signer{}) {
		return chain.LocalAccount(key), nil
	}
	address, err := config.ParseAddress(string(c.Signer.Address))
	if err != nil {
		return chain.Account{}, config.Invalid("signer.address: %w", err)
	}
	server, err := chain.Dial(ctx, c.Signer.URL)
	if err != nil {
		return chain.Account{}, config.Invalid("signer.url: %w", err)
	}
	return chain.RemoteAccount(server, address), nil
}

// heartbeat returns the rounds after which a report is sent though nothing has changed. It leaves time to lose one
// round, and for the next to land, before statuses lapse.
func (c Config) heartbeat(n *network.Network) (uint32, error) {
	if most := max(n.Schedule.Length, n.MaxAge-2*n.Schedule.Length); time.Duration(c.Heartbeat) > most {
		return 0, config.Invalid("heartbeat: must be at most %s, since statuses on this network lapse after %s", most, n.MaxAge)
	}
	return uint32(time.Duration(c.Heartbeat) / n.Schedule.Length), nil
}

func (c Config) explorer(chainID uint64) string {
	known := map[uint64]string{1: "https://etherscan.io", 11155111: "https://sepolia.etherscan.io", 560048: "https://hoodi.etherscan.io"}
	return cmp.Or(strings.TrimRight(c.ExplorerURL, "/"), known[chainID])
}
