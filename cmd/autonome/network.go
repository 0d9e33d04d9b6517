package main

import (
	"cmp"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/devnet"
)

func networkFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name: "network", Usage: "the network `FILE`",
			Value: filepath.Join(devnet.DefaultDir, "network.json"), EnvVars: []string{"AUTONOME_NETWORK"},
		},
		&cli.StringSliceFlag{Name: "rpc-url", Usage: "a JSON-RPC `URL` to use in place of the file's", EnvVars: []string{"AUTONOME_RPC_URL"}},
	}
}

func openNetwork(c *cli.Context) (*network.Network, error) {
	n, err := network.Open(c.Context, c.String("network"), c.StringSlice("rpc-url")...)
	if errors.Is(err, fs.ErrNotExist) && !c.IsSet("network") {
		err = fmt.Errorf("%w; pass --network, or start a devnet here with `autonome dev`", err)
	}
	return n, err
}

func accountFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "keystore", Usage: "the keystore `FILE` of the account that pays"},
		passwordFlag(),
		&cli.StringFlag{Name: "signer-url", Usage: "or the `URL` of a remote signer that has eth_signTransaction", EnvVars: []string{"AUTONOME_SIGNER_URL"}},
		&cli.StringFlag{Name: "from", Usage: "the `ADDRESS` that the remote signer signs for"},
		&cli.Float64Flag{Name: "max-fee-gwei", Usage: "the most `GWEI` to pay for a unit of gas", Value: chain.DefaultMaxFeeGwei},
	}
}

// addressFlag refuses a slip before anything else is done.
func addressFlag(name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Action: func(c *cli.Context, _ string) error {
		_, err := addressOf(c, name)
		return err
	}}
}

func addressOf(c *cli.Context, flag string) (common.Address, error) {
	address, err := config.ParseAddress(c.String(flag))
	if err != nil {
		return address, config.Invalid("--%s: %w", flag, err)
	}
	return address, nil
}

// accountOf reads accountFlags. Without them it takes a devnet's key, if it is given one.
func accountOf(c *cli.Context, devKey *keys.File) (chain.Account, error) {
	file := keys.File{Keystore: c.String("keystore"), PasswordFile: c.String("password-file")}
	switch {
	case c.IsSet("from") && file == keys.File{}:
		from, err := addressOf(c, "from")
		if err != nil {
			return chain.Account{}, err
		}
		server, err := chain.Dial(c.Context, c.String("signer-url"))
		if err != nil {
			return chain.Account{}, config.Invalid("--signer-url: %w", err)
		}
		return chain.RemoteAccount(server, from), nil
	case file == keys.File{} && devKey != nil && !c.IsSet("signer-url"):
		file = *devKey
	case file.Keystore == "" || c.IsSet("from"):
		return chain.Account{}, config.Invalid("give either --keystore, or --signer-url and --from")
	}
	key, err := file.ECDSA()
	if err != nil {
		return chain.Account{}, err
	}
	return chain.LocalAccount(key), nil
}

func newSender(c *cli.Context, client *chain.Client, chainID uint64, devKey *keys.File) (*chain.Sender, error) {
	account, err := accountOf(c, devKey)
	if err != nil {
		return nil, err
	}
	sender := chain.NewSender(client, chainID, account)
	sender.MaxFeeGwei = c.Float64("max-fee-gwei")
	if err := chain.CheckMaxFee(sender.MaxFeeGwei); err != nil {
		return nil, config.Invalid("--max-fee-gwei: %w", err)
	}
	return sender, nil
}

// keyOf opens --keystore, or else a devnet's key, to sign what is no transaction.
func keyOf(c *cli.Context, n *network.Network) (*ecdsa.PrivateKey, error) {
	return cmp.Or(keys.File{Keystore: c.String("keystore"), PasswordFile: c.String("password-file")}, *cmp.Or(n.DevKey, new(keys.File))).ECDSA()
}
