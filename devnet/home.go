package devnet

import (
	"crypto/ecdsa"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/enclave/sim"
)

// home is a devnet's directory.
type home string

const (
	networkFile   = "network.json"
	stateFile     = "devnet.json"
	passwordFile  = "password"
	simulatorFile = "simulator.seed"
	chainDir      = "chain"
	userKeystore  = "user.ecdsa.key.json"
)

// state is devnet.json. It is a network file too, and the one that the built-in nodes read: network.json appears only
// once they run.
type state struct {
	network.File
	// Deployed is false while the chain is being set up. Such a chain holds nothing of the user's, and is made again.
	Deployed     bool   `json:"deployed"`
	Operators    int    `json:"operators"`
	RoundSeconds int    `json:"round_seconds"`
	Samples      int    `json:"samples"`
	Listen       string `json:"listen"`
	StandbyPort  int    `json:"standby_port"`
	RPCPort      int    `json:"rpc_port"`
	RouterPort   int    `json:"router_port"`
	SamplePort   int    `json:"sample_port"`
	ControlURL   string `json:"control_url"`
	ControlToken string `json:"control_token"`
}

func (h home) path(names ...string) string {
	return filepath.Join(append([]string{string(h)}, names...)...)
}

func (h home) has(names ...string) bool {
	_, err := os.Lstat(h.path(names...))
	return !errors.Is(err, fs.ErrNotExist)
}

func (h home) readState() (state, error) {
	var s state
	if err := config.ReadJSON(h.path(stateFile), &s); err != nil {
		return s, err
	}
	if s.Format != network.Format {
		return s, config.Invalid("dir: %s has format %d and this release reads format %d", h.path(stateFile), s.Format, network.Format)
	}
	return s, nil
}

func (h home) writeState(s state) error { return config.WriteJSON(h.path(stateFile), s, 0o600) }

func (h home) keystore(names ...string) (keys.File, error) {
	file := keys.File{Keystore: h.path(names...), PasswordFile: h.path(passwordFile)}
	if h.has(passwordFile) {
		return file, nil
	}
	return file, config.Write(file.PasswordFile, []byte(rand.Text()+"\n"), 0o600)
}

// ecdsaKey opens a keystore, which it creates the first time.
func (h home) ecdsaKey(names ...string) (*ecdsa.PrivateKey, error) {
	file, err := h.keystore(names...)
	if err != nil {
		return nil, err
	}
	if h.has(names...) {
		return file.ECDSA()
	}
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	return key, file.WriteECDSA(key, keys.Weak)
}

// blsKey opens a keystore, which it creates the first time.
func (h home) blsKey(names ...string) (*bls.Key, error) {
	file, err := h.keystore(names...)
	if err != nil {
		return nil, err
	}
	if h.has(names...) {
		return file.BLS()
	}
	key, err := bls.GenerateKey()
	if err != nil {
		return nil, err
	}
	return key, file.WriteBLS(key, keys.Weak)
}

// authority opens the seed of the simulated hardware, which it creates the first time.
func (h home) authority() (*sim.Authority, error) {
	if !h.has(simulatorFile) {
		if err := config.Write(h.path(simulatorFile), []byte(rand.Text()+"\n"), 0o600); err != nil {
			return nil, err
		}
	}
	return sim.ReadAuthority(h.path(simulatorFile))
}

func operatorName(i int) string { return fmt.Sprintf("operator-%d", i) }

func aggregatorName(i int) string { return fmt.Sprintf("aggregator-%d", i) }

const (
	operatorConfig     = "operator.yaml"
	operatorKeystore   = "operator.bls.key.json"
	aggregatorConfig   = "aggregator.yaml"
	aggregatorKeystore = "aggregator.ecdsa.key.json"
)

// writeOperatorConfig keeps a config that is there, with the user's edits.
func (h home) writeOperatorConfig(name string) error {
	if h.has(name, operatorConfig) {
		return nil
	}
	return config.Write(h.path(name, operatorConfig), fmt.Appendf(nil, `# To run this operator yourself: autonome dev stop %[1]s; autonome operator --config <this file>
network: ../%[2]s
data_dir: data
listen: 127.0.0.1:0
bls_key:
  keystore: %[3]s
  password_file: ../%[4]s
allow_networks: ["127.0.0.0/8", "::1"]
collateral: {refresh: 1s}
`, name, networkFile, operatorKeystore, passwordFile), 0o644)
}

func (h home) writeAggregatorConfig(name, listen string) error {
	return config.Write(h.path(name, aggregatorConfig), fmt.Appendf(nil, `# To run this aggregator yourself: autonome aggregator --config <this file>
# The devnet writes this file at each start, since its address may change.
network: ../%s
data_dir: data
listen: %q
collateral: {refresh: 1s}
ecdsa_key:
  keystore: %s
  password_file: ../%s
`, networkFile, listen, aggregatorKeystore, passwordFile), 0o644)
}
