package main

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
)

func keysCommand() *cli.Command {
	return &cli.Command{
		Name:  "keys",
		Usage: "work with keystores in the EigenLayer CLI's formats",
		Subcommands: []*cli.Command{{
			Name:        "create",
			Usage:       "write a new key to an encrypted keystore",
			Description: "Example: autonome keys create --type ecdsa --out me.ecdsa.key.json --password-file password",
			Flags: []cli.Flag{
				&cli.StringFlag{Name: "type", Usage: "`TYPE`: bls for an operator, ecdsa for an account"},
				&cli.StringFlag{Name: "out", Usage: "the keystore `FILE`, which must not exist"},
				&cli.StringFlag{Name: "password-file", Usage: "the `FILE` that holds the password"},
				jsonFlag(),
			},
			Action: createKey,
		}},
	}
}

func createKey(c *cli.Context) error {
	if err := require(c, "type", "out", "password-file"); err != nil {
		return err
	}
	file := keys.File{Keystore: c.String("out"), PasswordFile: c.String("password-file")}
	var field, public string
	switch strings.ToLower(c.String("type")) {
	case "bls":
		key, err := bls.GenerateKey()
		if err != nil {
			return err
		}
		if err := file.WriteBLS(key, keys.Standard); err != nil {
			return err
		}
		field, public = "public_key", key.Public().String()
	case "ecdsa":
		key, err := crypto.GenerateKey()
		if err != nil {
			return err
		}
		if err := file.WriteECDSA(key, keys.Standard); err != nil {
			return err
		}
		field, public = "address", crypto.PubkeyToAddress(key.PublicKey).Hex()
	default:
		return config.Invalid("--type: must be bls or ecdsa")
	}
	if c.Bool("json") {
		return printJSON(c, map[string]string{"keystore": file.Keystore, field: public})
	}
	fmt.Fprintf(c.App.Writer, "Wrote %s\n%s: %s\n", file.Keystore, field, public)
	return nil
}
