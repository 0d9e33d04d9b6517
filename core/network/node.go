package network

import (
	"cmp"
	"net"
	"strings"
	"time"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/serve"
)

// NodeConfig holds the keys that an operator's and an aggregator's configs share.
type NodeConfig struct {
	Network string    `json:"network"`
	RPCURLs []string  `json:"rpc_urls"`
	DataDir string    `json:"data_dir"`
	Listen  string    `json:"listen"`
	TLS     serve.TLS `json:"tls"`
	// Retention is how long the store keeps a round.
	Retention  config.Duration `json:"retention"`
	Collateral Collateral      `json:"collateral"`
}

// Collateral says where a node gets what Intel publishes about its platforms, and how often. Each has a default.
type Collateral struct {
	URL     string          `json:"url"`
	Refresh config.Duration `json:"refresh"`
}

// Complete fills in the defaults, and makes the paths relative to the file that holds them.
func (c *NodeConfig) Complete(file, defaultListen string) {
	c.DataDir, c.Listen = cmp.Or(c.DataDir, "data"), cmp.Or(c.Listen, defaultListen)
	config.Resolve(file, &c.Network, &c.DataDir, &c.TLS.CertFile, &c.TLS.KeyFile)
}

// Check names the first key that is not valid.
func (c NodeConfig) Check() error {
	switch _, _, listenErr := net.SplitHostPort(c.Listen); {
	case c.Network == "":
		return config.Invalid("network: is required")
	case c.DataDir == "":
		return config.Invalid("data_dir: must not be empty")
	case c.Retention < config.Duration(10*time.Minute):
		return config.Invalid("retention: must be at least 10m")
	case c.Collateral.URL != "" && !strings.HasPrefix(c.Collateral.URL, "https://") && !strings.HasPrefix(c.Collateral.URL, "http://"):
		return config.Invalid("collateral.url: must start with https:// or http://")
	case listenErr != nil:
		return config.Invalid("listen: %q is not HOST:PORT", c.Listen)
	}
	return nil
}
