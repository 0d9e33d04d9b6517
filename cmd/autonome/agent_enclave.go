package main

import (
	"slices"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
)

func agentEnclaveCommands(shared []cli.Flag) []*cli.Command {
	return []*cli.Command{
		{
			Name: "attest", Usage: "have the operators verify an agent's enclave, and register its key", ArgsUsage: "AGENT",
			Description: "Run it again when the enclave has a new key; it does nothing if that is registered. A new --policy, --enclave or\n" +
				"--custodian raises the agent's version.\n\nExample: autonome agent attest --policy policy.yaml eliza",
			Flags: append([]cli.Flag{
				policyFlag(),
				&cli.StringFlag{Name: "enclave", Usage: "the `URL` at which the enclave answers", DefaultText: "the host of its HTTP probe"},
				&cli.StringFlag{Name: "key", Usage: "register only the key with this `ADDRESS`, from the enclave's log"},
				&cli.StringFlag{Name: "custodian", Usage: "the `ADDRESS` that sets its secrets", DefaultText: "the owner"},
				&cli.BoolFlag{Name: "new-chain", Usage: "raise its version, after its receipts were lost or forked"},
			}, shared...),
			Action: forOneAgent(func(c *cli.Context, agents admin.Agents, reference string) (_ admin.Outcome, err error) {
				w := admin.Attestation{URL: c.String("enclave"), Custodian: c.String("custodian"), NewChain: c.Bool("new-chain")}
				if w.Key, err = addressOf(c, "key"); err != nil && c.IsSet("key") {
					return admin.Outcome{}, err
				}
				if w.Policy, err = policyOf(c); err != nil {
					return admin.Outcome{}, err
				}
				return agents.Attest(c.Context, reference, w)
			}),
		},
		{
			Name: "revoke", Usage: "end an agent's attestation, and bar its key for good", ArgsUsage: "AGENT", Flags: shared,
			Description: "Example: autonome agent revoke eliza",
			Action: forOneAgent(func(c *cli.Context, agents admin.Agents, reference string) (admin.Outcome, error) {
				return agents.Revoke(c.Context, reference)
			}),
		},
		{
			Name: "delegate", Usage: "let another account register and revoke an agent's keys", ArgsUsage: "AGENT",
			Description: "The delegate names the agent by its id. The zero address ends it.\n\nExample: autonome agent delegate --to 0x… eliza",
			Flags:       append([]cli.Flag{addressFlag("to", "the delegate's `ADDRESS`")}, shared...),
			Action: forOneAgent(func(c *cli.Context, agents admin.Agents, reference string) (admin.Outcome, error) {
				to, err := addressOf(c, "to")
				if err != nil {
					return admin.Outcome{}, err
				}
				return agents.Delegate(c.Context, reference, to)
			}),
		},
		{
			Name: "secret", Usage: "give an agent what its host must not see",
			Subcommands: []*cli.Command{{
				Name: "set", Usage: "encrypt a value to the agent's attested enclave", ArgsUsage: "AGENT",
				Description: "The value is text, without the line ends after it. An empty one unsets the name.\n\n" +
					"Example: autonome agent secret set --name OPENAI_API_KEY --value-file /dev/stdin eliza",
				Flags: slices.Concat([]cli.Flag{
					&cli.StringFlag{Name: "name", Usage: "the secret's `NAME`"},
					&cli.StringFlag{Name: "value-file", Usage: "the `FILE` that holds its value"},
					&cli.StringFlag{Name: "keystore", Usage: "the keystore `FILE` of the agent's owner or custodian"},
					passwordFlag(), jsonFlag(),
				}, networkFlags()),
				Action: setSecret,
			}},
		},
	}
}

func forOneAgent(change func(*cli.Context, admin.Agents, string) (admin.Outcome, error)) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.NArg() != 1 {
			return config.Invalid("name one agent")
		}
		return changeAgents(c, func(agents admin.Agents) ([]admin.Outcome, error) {
			outcome, err := change(c, agents, c.Args().First())
			return []admin.Outcome{outcome}, err
		})
	}
}

func setSecret(c *cli.Context) error {
	if err := require(c, "name", "value-file"); err != nil {
		return err
	}
	if c.NArg() != 1 {
		return config.Invalid("name one agent")
	}
	value, err := config.ReadSecret(c.String("value-file"))
	if err != nil {
		return err
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	key, err := keyOf(c, n)
	if err != nil {
		return err
	}
	outcome, err := admin.SetSecret(c.Context, n, key, c.Args().First(), c.String("name"), []byte(value))
	if err != nil {
		return err
	}
	return printOutcomes(c, crypto.PubkeyToAddress(key.PublicKey), []admin.Outcome{outcome})
}
