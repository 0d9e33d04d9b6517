package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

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
		&cli.StringFlag{Name: "rpc-url", Usage: "a JSON-RPC `URL` to use in place of the file's", EnvVars: []string{"AUTONOME_RPC_URL"}},
	}
}

func openNetwork(c *cli.Context) (*network.Network, error) {
	n, err := network.Open(c.Context, c.String("network"), c.String("rpc-url"))
	if errors.Is(err, fs.ErrNotExist) && !c.IsSet("network") {
		err = fmt.Errorf("%w; pass --network, or start a devnet here with `autonome dev`", err)
	}
	return n, err
}

func senderFlags() []cli.Flag {
	return append(networkFlags(),
		&cli.StringFlag{Name: "keystore", Usage: "the account's keystore `FILE`", DefaultText: "a devnet's funded key"},
		&cli.StringFlag{Name: "password-file", Usage: "the `FILE` that holds the keystore's password"},
		&cli.Float64Flag{Name: "max-fee-gwei", Usage: "the most `GWEI` to pay for a unit of gas", Value: chain.DefaultMaxFeeGwei},
	)
}

func newSender(c *cli.Context, n *network.Network) (*chain.Sender, error) {
	file := keys.File{Keystore: c.String("keystore"), PasswordFile: c.String("password-file")}
	if file == (keys.File{}) && n.DevKey != nil {
		file = *n.DevKey
	} else if err := require(c, "keystore", "password-file"); err != nil {
		return nil, err
	}
	key, err := file.ECDSA()
	if err != nil {
		return nil, err
	}
	sender := chain.NewSender(n.Client, n.ChainID, key)
	sender.MaxFeeGwei = c.Float64("max-fee-gwei")
	if err := chain.CheckMaxFee(sender.MaxFeeGwei); err != nil {
		return nil, config.Invalid("--max-fee-gwei: %w", err)
	}
	return sender, nil
}
