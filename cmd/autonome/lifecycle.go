package main

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/operator"
)

// lifecycleCommands take the network from the node's config, so that they act on the one that it will join.
func lifecycleCommands() []*cli.Command {
	reading := []cli.Flag{configFlag(), &cli.StringFlag{Name: "operator", Usage: "the EigenLayer operator's `ADDRESS`"}, jsonFlag()}
	writing := slices.Concat(reading, broadcastFlags())
	example := func(rest string) string {
		return "Without --broadcast it prints the unsigned transaction.\n\nExample: autonome operator " + rest + " --config operator.yaml --operator 0x…"
	}
	type builder func(*cli.Context, operator.Config, *network.Network, common.Address) (chain.Call, error)
	transact := func(build builder) cli.ActionFunc {
		return withOperator(func(c *cli.Context, node operator.Config, n *network.Network, address common.Address) error {
			call, err := build(c, node, n, address)
			if err != nil {
				return err
			}
			tx, err := prepareOrSend(c, n, address, call)
			if _, refused := errors.AsType[*chain.Revert](err); refused {
				if standing, readErr := n.StandingOf(c.Context, address); readErr == nil && standing.Next() != "" {
					err = fmt.Errorf("%w; %s", err, standing.Next())
				}
			}
			if err != nil {
				return err
			}
			return tx.print(c)
		})
	}
	return []*cli.Command{
		{
			Name: "allocate", Usage: "make a part of your restaked shares slashable by this network", Description: example("allocate --percent 50"),
			Flags: append([]cli.Flag{&cli.Float64Flag{Name: "percent", Usage: "`PERCENT` of your shares in the network's strategy; 0 takes all back"}}, writing...),
			Action: transact(func(c *cli.Context, _ operator.Config, n *network.Network, address common.Address) (chain.Call, error) {
				percent := c.Float64("percent")
				if !c.IsSet("percent") || !(percent >= 0 && percent <= 100) {
					return chain.Call{}, config.Invalid("--percent: must be from 0 to 100")
				}
				const steps = 1e6 // of a percent, so that no error of rounding reaches the magnitude
				return admin.AllocateCall(n, address, uint64(math.Round(percent*steps))*(params.Ether/100/steps))
			}),
		},
		{
			Name: "register", Usage: "join the operator set with the config's BLS key", Description: example("register"), Flags: writing,
			Action: transact(func(c *cli.Context, node operator.Config, n *network.Network, address common.Address) (chain.Call, error) {
				key, err := node.BLSKey.BLS()
				if err != nil {
					return chain.Call{}, fmt.Errorf("bls_key.%w", err)
				}
				return admin.RegisterCall(c.Context, n, address, key)
			}),
		},
		{
			Name: "deregister", Usage: "leave the operator set", Description: example("deregister"), Flags: writing,
			Action: transact(func(_ *cli.Context, _ operator.Config, n *network.Network, address common.Address) (chain.Call, error) {
				return admin.DeregisterCall(n, address)
			}),
		},
		{
			Name: "status", Usage: "show an operator's stake, registration and earnings, and its next step", Flags: reading,
			Description: "Example: autonome operator status --config operator.yaml --operator 0x…",
			Action:      withOperator(printStanding),
		},
	}
}

func withConfig(act func(*cli.Context, operator.Config) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := require(c, "config"); err != nil {
			return err
		}
		node, err := operator.ReadConfig(c.String("config"), config.Override)
		if err != nil {
			return err
		}
		return act(c, node)
	}
}

func withOperator(act func(*cli.Context, operator.Config, *network.Network, common.Address) error) cli.ActionFunc {
	return withConfig(func(c *cli.Context, node operator.Config) error {
		if err := require(c, "operator"); err != nil {
			return err
		}
		address, err := addressOf(c, "operator")
		if err != nil {
			return err
		}
		n, err := network.Open(c.Context, node.Network, node.RPCURLs...)
		if err != nil {
			return err
		}
		defer n.Close()
		return act(c, node, n, address)
	})
}

func printStanding(c *cli.Context, _ operator.Config, n *network.Network, address common.Address) error {
	standing, err := n.StandingOf(c.Context, address)
	if err != nil {
		return err
	}
	if c.Bool("json") {
		return printJSON(c, struct {
			network.Standing
			Next string `json:"next,omitzero"`
		}{standing, standing.Next()})
	}
	table := newTable(c.App.Writer, "Operator", address)
	table.row("Allocated", fmt.Sprintf("%g%% of its shares in %s", 100*standing.Allocated, n.Contracts.Strategy))
	table.row("Stake", standing.Stake)
	table.row("Registered", standing.Registered)
	table.row("In the table", fmt.Sprintf("%t, with %.1f%% of the stake", standing.InTable, 100*standing.Share))
	table.row("Earned", fmt.Sprintf("%s ether, of which %g%% is its own and the rest its stakers'", ether(standing.Earned), 100*standing.Split))
	if standing.Earned.Sign() > 0 {
		table.row("To claim", fmt.Sprintf("eigenlayer rewards claim --network NAME --eth-rpc-url URL --earner-address %s --token-addresses %s", address, n.Contracts.WrappedEther))
	}
	if next := standing.Next(); next != "" {
		table.row("Next", next)
	}
	return table.Flush()
}

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:        "doctor",
		Usage:       "check all that an operator needs, and say how to mend what is wrong",
		Description: "It exits with 1 if anything is.\n\nExample: autonome doctor --config operator.yaml",
		Flags:       []cli.Flag{configFlag(), jsonFlag()},
		Action: withConfig(func(c *cli.Context, node operator.Config) (err error) {
			checks := operator.Diagnose(c.Context, node)
			if c.Bool("json") {
				err = printJSON(c, checks)
			} else {
				table := newTable(c.App.Writer, "ok", "config", c.String("config"))
				for _, check := range checks {
					table.row(map[bool]string{true: "ok", false: "PROBLEM"}[check.OK], check.Name, check.Detail)
				}
				err = table.Flush()
			}
			if err == nil && slices.ContainsFunc(checks, func(check operator.Check) bool { return !check.OK }) {
				return errNegative
			}
			return err
		}),
	}
}
