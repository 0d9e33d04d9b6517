package main

import (
	"crypto/ecdsa"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
)

func keysCommand() *cli.Command {
	writing := []cli.Flag{
		&cli.StringFlag{Name: "type", Usage: "`TYPE`: bls for an operator, ecdsa for an account"},
		&cli.StringFlag{Name: "out", Usage: "the keystore `FILE`, which must not exist"},
		passwordFlag(), jsonFlag(),
	}
	return &cli.Command{
		Name:  "keys",
		Usage: "work with keystores in the EigenLayer CLI's formats",
		Subcommands: []*cli.Command{
			{
				Name: "create", Usage: "write a new key to an encrypted keystore", Flags: writing,
				Description: "Example: autonome keys create --type bls --out operator.bls.key.json --password-file password",
				Action:      writeKey,
			},
			{
				Name: "import", Usage: "write a key that you have to an encrypted keystore",
				Description: "A BLS key is in decimal, or in hexadecimal after 0x; an ECDSA key is in hexadecimal.\n\n" +
					"Example: autonome keys import --type ecdsa --key-file /dev/stdin --out me.ecdsa.key.json --password-file password",
				Flags: append([]cli.Flag{&cli.StringFlag{Name: "key-file", Usage: "the `FILE` that holds the bare key"}}, writing...),
				Action: func(c *cli.Context) error {
					if err := require(c, "key-file"); err != nil {
						return err
					}
					return writeKey(c)
				},
			},
			{
				Name: "show", Usage: "open a keystore and print its public key or address", ArgsUsage: "FILE",
				Description: "Example: autonome keys show --password-file password operator.bls.key.json",
				Flags:       []cli.Flag{passwordFlag(), jsonFlag()},
				Action:      showKey,
			},
		},
	}
}

func passwordFlag() cli.Flag {
	return &cli.StringFlag{Name: "password-file", Usage: "the `FILE` that holds the keystore's password", DefaultText: "$" + keys.PasswordVariable + ", or a prompt"}
}

func writeKey(c *cli.Context) (err error) {
	if err := require(c, "type", "out"); err != nil {
		return err
	}
	newBLS, newECDSA := bls.GenerateKey, crypto.GenerateKey
	if c.IsSet("key-file") {
		text, err := config.ReadSecret(c.String("key-file"))
		if err != nil {
			return fmt.Errorf("--key-file: %w", err)
		}
		newBLS = func() (*bls.Key, error) { return keys.ParseBLS(text) }
		newECDSA = func() (*ecdsa.PrivateKey, error) { return keys.ParseECDSA(text) }
	}
	file := keys.File{Keystore: c.String("out"), PasswordFile: c.String("password-file")}
	switch strings.ToLower(c.String("type")) {
	case "bls":
		key, err := newBLS()
		if err == nil {
			err = file.WriteBLS(key, keys.Node)
		}
		return printKey(c, file, key, err)
	case "ecdsa":
		key, err := newECDSA()
		if err == nil {
			err = file.WriteECDSA(key, keys.Standard)
		}
		return printKey(c, file, key, err)
	}
	return config.Invalid("--type: must be bls or ecdsa")
}

func showKey(c *cli.Context) error {
	if c.NArg() != 1 {
		return config.Invalid("give one keystore")
	}
	file := keys.File{Keystore: c.Args().First(), PasswordFile: c.String("password-file")}
	if file.IsBLS() {
		key, err := file.BLS()
		return printKey(c, file, key, err)
	}
	key, err := file.ECDSA()
	return printKey(c, file, key, err)
}

// printKey prints the public side of a key of either type, unless getting it failed.
func printKey(c *cli.Context, file keys.File, key any, err error) error {
	if err != nil {
		return err
	}
	var field, public string
	switch key := key.(type) {
	case *bls.Key:
		field, public = "public_key", key.Public().String()
	case *ecdsa.PrivateKey:
		field, public = "address", crypto.PubkeyToAddress(key.PublicKey).Hex()
	}
	if c.Bool("json") {
		return printJSON(c, map[string]string{"keystore": file.Keystore, field: public})
	}
	fmt.Fprintf(c.App.Writer, "keystore: %s\n%s: %s\n", file.Keystore, field, public)
	return nil
}
