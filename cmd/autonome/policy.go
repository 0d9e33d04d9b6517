package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/membership"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/policy"
)

func rulesFlag() cli.Flag { return &cli.StringFlag{Name: "policy", Usage: "the policy's YAML `FILE`"} }

func actionFlag() cli.Flag { return &cli.StringFlag{Name: "action", Usage: "the action's JSON `FILE`"} }

func policyCommand() *cli.Command {
	return &cli.Command{Name: "policy", Usage: "say which of an agent's actions may go ahead", Subcommands: []*cli.Command{
		{
			Name: "check", Usage: "try a policy on an action, offline",
			Description: "A module that needs a network or people is pending. It exits with 0 only for an allow.\n\nExample: autonome policy check --policy policy.yaml --action action.json",
			Flags:       append(networkFlags()[:1], rulesFlag(), actionFlag(), jsonFlag()), Action: checkPolicy,
		},
		{
			Name: "set", Usage: "register the policy over an agent's transactions, as its owner", ArgsUsage: "AGENT",
			Description: "The text becomes public, and every approval from before is void.\n\nExample: autonome policy set --policy policy.yaml --key 0x… eliza",
			Flags:       slices.Concat([]cli.Flag{rulesFlag(), addressFlag("key", "the `ADDRESS` of the agent's own key, which asks for approvals"), jsonFlag()}, networkFlags(), accountFlags()),
			Action: func(c *cli.Context) error {
				if err := require(c, "policy", "key"); err != nil {
					return err
				}
				_, text, err := policy.Read(c.String("policy"))
				if err != nil {
					return err
				}
				return forOneAgent(func(c *cli.Context, agents admin.Agents, reference string) (admin.Outcome, error) {
					return agents.SetPolicy(c.Context, reference, common.HexToAddress(c.String("key")), text)
				})(c)
			},
		},
		{
			Name: "show", Usage: "print the policy that an agent has on the chain", ArgsUsage: "ID", Description: "Example: autonome policy show 7",
			Flags: append(networkFlags(), jsonFlag()), Action: showPolicy,
		},
	}}
}

// actionOf binds a transaction to the network in the file, if there is one and the action names none.
func actionOf(c *cli.Context) (*policy.Action, error) {
	text, err := config.ReadText(c.String("action"))
	if err != nil {
		return nil, err
	}
	action, err := policy.ParseAction(text)
	if err != nil {
		return nil, config.Invalid("%s: %w", c.String("action"), err)
	}
	if file, err := network.ReadFile(c.String("network")); err != nil && c.IsSet("network") {
		return nil, err
	} else if err == nil && action.Transaction != nil && action.Domain.ChainID == 0 {
		action.Domain = file.ApprovalDomain()
	}
	return action, nil
}

func checkPolicy(c *cli.Context) error {
	if err := require(c, "policy", "action"); err != nil {
		return err
	}
	p, _, err := policy.Read(c.String("policy"))
	if err != nil {
		return err
	}
	action, err := actionOf(c)
	if err != nil {
		return err
	}
	result := p.Evaluate(c.Context, action, policy.World{})
	if c.Bool("json") {
		err = printJSON(c, struct {
			policy.Result
			Hash common.Hash `json:"hash"`
		}{result, action.Hash()})
	} else {
		printRuling(c, result.Decision, result.Reasons)
	}
	return errors.Join(err, negativeUnless(result.Decision == policy.Allow))
}

func printRuling(c *cli.Context, decision policy.Decision, reasons []string) {
	fmt.Fprintln(c.App.Writer, plain.Text(strings.ToUpper(string(decision))))
	for _, reason := range reasons {
		fmt.Fprintln(c.App.Writer, " ", plain.Text(reason))
	}
}

func showPolicy(c *cli.Context) error {
	id, err := strconv.ParseUint(c.Args().First(), 10, 32)
	if err != nil || c.NArg() != 1 {
		return config.Invalid("name one agent, by its id")
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	registered, err := n.PolicyOf(c.Context, uint32(id))
	if err != nil {
		return err
	} else if c.Bool("json") {
		return printJSON(c, map[string]any{"hash": registered.Hash, "key": registered.Key, "policy": string(registered.Text)})
	}
	fmt.Fprintf(c.App.Writer, "# hash %s, key %s\n", registered.Hash, registered.Key)
	for line := range strings.Lines(string(registered.Text)) {
		fmt.Fprintln(c.App.Writer, plain.Text(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

func proverFlag() cli.Flag {
	return &cli.StringFlag{Name: "prover", Usage: "the `FILE` that holds a private list and its proving key"}
}

func proofCommand() *cli.Command {
	return &cli.Command{Name: "proof", Usage: "prove that a recipient is on a list that stays private", Subcommands: []*cli.Command{
		{
			Name: "setup", Usage: "write the prover's file for a list, and print the policy's module",
			Description: "Whoever runs it could forge proofs, so the owner should, and never the agent's host.\n\nExample: autonome proof setup --list payees.txt --prover prover.json",
			Flags:       []cli.Flag{&cli.StringFlag{Name: "list", Usage: "the `FILE` with an address or an agent's id on each line"}, proverFlag()}, Action: setUpProofs,
		},
		{
			Name: "prove", Usage: "print the proof for an action", Description: "Example: autonome proof prove --prover prover.json --policy policy.yaml --action action.json",
			Flags: append(networkFlags()[:1], proverFlag(), rulesFlag(), actionFlag()),
			Action: func(c *cli.Context) error {
				if err := require(c, "prover", "policy", "action"); err != nil {
					return err
				}
				p, _, policyErr := policy.Read(c.String("policy"))
				action, err := actionOf(c)
				if err = errors.Join(policyErr, err); err == nil {
					err = prove(c, p, action)
				}
				if err == nil {
					fmt.Fprintln(c.App.Writer, action.Proof)
				}
				return err
			},
		},
	}}
}

func setUpProofs(c *cli.Context) error {
	if err := require(c, "list", "prover"); err != nil {
		return err
	}
	text, err := config.ReadText(c.String("list"))
	if err != nil {
		return err
	}
	if _, err := os.Stat(c.String("prover")); err == nil {
		return config.Invalid("--prover: %s exists already", c.String("prover"))
	}
	var list []string
	for i, line := range strings.Split(string(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		line = strings.TrimSpace(line)
		if _, err := config.ParseAddress(line); (err != nil && strings.HasPrefix(strings.ToLower(line), "0x")) || strings.ContainsAny(line, " \t,;") {
			return config.Invalid("%s:%d: must be one address with the right checksum, or one agent's id", c.String("list"), i+1)
		} else if line != "" {
			list = append(list, line)
		}
	}
	prover, key, root, err := membership.Setup(list)
	if err != nil {
		return config.Invalid("%s: %w", c.String("list"), err)
	}
	if err := config.WriteJSON(c.String("prover"), prover, 0o600); err != nil {
		return err
	}
	fmt.Fprintf(c.App.Writer, "modules:\n  - proof:\n      root: %q\n      key: %q\n", hexutil.Encode(root), hexutil.Encode(key))
	return nil
}

// prove gives an action its proof.
func prove(c *cli.Context, p *policy.Policy, action *policy.Action) (err error) {
	var prover membership.Prover
	if err := config.ReadJSON(c.String("prover"), &prover); err != nil {
		return err
	}
	recipient, _ := p.Recipient(action)
	action.Proof, err = prover.Prove(recipient, action.Hash())
	return err
}
