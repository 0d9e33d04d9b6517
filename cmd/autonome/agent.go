package main

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
)

func agentCommand() *cli.Command {
	file := &cli.StringFlag{Name: "file", Usage: "a YAML `FILE` of agents"}
	name := &cli.StringFlag{Name: "name", Usage: "the agent's `NAME`, unique among yours"}
	shared := slices.Concat(networkFlags(), accountFlags(), []cli.Flag{jsonFlag()})
	return &cli.Command{
		Name:  "agent",
		Usage: "register and change agents",
		Subcommands: append([]*cli.Command{
			{
				Name:  "add",
				Usage: "register an agent, or many from a file, for a deposit each",
				Description: "An agent that you already have with the same probe is left as it is.\n\n" +
					"Example: autonome agent add --name eliza --url https://eliza.example.com/health",
				Flags:  slices.Concat([]cli.Flag{name}, probeFlags(), []cli.Flag{file, daysFlag(), forceFlag()}, shared),
				Action: addAgents,
			},
			{
				Name:      "update",
				Usage:     "replace an agent's probe, or those of many from a file",
				ArgsUsage: "[AGENT]",
				Description: "The agent gets a new version, and reads unknown until it is observed again.\n\n" +
					"Example: autonome agent update --url https://eliza.example.com/ready eliza",
				Flags:  slices.Concat([]cli.Flag{name}, probeFlags(), []cli.Flag{file, forceFlag()}, shared),
				Action: updateAgents,
			},
			{
				Name:        "remove",
				Usage:       "remove agents and get their deposits back",
				ArgsUsage:   "[AGENT...]",
				Description: "Example: autonome agent remove eliza",
				Flags:       slices.Concat([]cli.Flag{name, file}, shared),
				Action:      forNamedAgents(admin.Agents.Remove),
			},
			{
				Name:        "pay",
				Usage:       "keep agents' fees paid ahead",
				ArgsUsage:   "[AGENT...]",
				Description: "It pays only for the days that are missing, so it can run on a timer.\n\nExample: autonome agent pay --days 90 eliza",
				Flags:       slices.Concat([]cli.Flag{name, file, daysFlag()}, shared),
				Action:      forNamedAgents(admin.Agents.Pay),
			},
			{
				Name:        "transfer",
				Usage:       "offer an agent and its deposit to another account",
				ArgsUsage:   "AGENT",
				Description: "The other account then runs `agent accept`.\n\nExample: autonome agent transfer --to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 eliza",
				Flags:       append([]cli.Flag{addressFlag("to", "the new owner's `ADDRESS`")}, shared...),
				Action:      forOneAgent(transferAgent),
			},
			{
				Name:        "accept",
				Usage:       "take over an agent that was offered to you",
				ArgsUsage:   "ID",
				Description: "Example: autonome agent accept 7",
				Flags:       shared,
				Action:      acceptAgent,
			},
			deployCommand(shared),
			{
				Name:        "list",
				Usage:       "list registered agents with their owners and probes",
				Description: "Example: autonome agent list --json",
				Flags:       append(networkFlags(), &cli.StringFlag{Name: "owner", Usage: "only the agents of this `ADDRESS`"}, jsonFlag()),
				Action:      listAgents,
			},
		}, agentEnclaveCommands(shared)...),
	}
}

func addAgents(c *cli.Context) error {
	wanted, err := registrationsOf(c, admin.NewRegistration)
	if err != nil {
		return err
	}
	return changeProbes(c, wanted, admin.Agents.Add)
}

func updateAgents(c *cli.Context) error {
	wanted, err := registrationsOf(c, admin.NewUpdate)
	if err != nil {
		return err
	}
	return changeProbes(c, wanted, admin.Agents.Update)
}

func forceFlag() cli.Flag {
	return &cli.BoolFlag{Name: "force", Usage: "go ahead even if too few operators have the probe's source"}
}

// changeProbes makes a change once enough operators are known to be able to run the probes.
func changeProbes(c *cli.Context, wanted []admin.Registration, change func(admin.Agents, context.Context, []admin.Registration) ([]admin.Outcome, error)) error {
	return changeAgents(c, func(agents admin.Agents) ([]admin.Outcome, error) {
		if !c.Bool("force") {
			warnings, err := admin.CheckCoverage(c.Context, agents.Network, wanted)
			if err != nil {
				return nil, fmt.Errorf("%w; --force goes ahead anyway", err)
			}
			for _, warning := range warnings {
				fmt.Fprintln(c.App.ErrWriter, "autonome: warning:", warning)
			}
		}
		return change(agents, c.Context, wanted)
	})
}

func daysFlag() cli.Flag {
	return &cli.UintFlag{Name: "days", Usage: "pay the fee `N` days ahead, on a network that has one", Value: 30, Action: func(_ *cli.Context, days uint) error {
		if days < 1 || days > maxDays {
			return config.Invalid("--days: must be from 1 to %d", maxDays)
		}
		return nil
	}}
}

// maxDays keeps a slip from costing much, since a fee is never refunded.
const maxDays = 3660

func forNamedAgents(change func(admin.Agents, context.Context, []string) ([]admin.Outcome, error)) cli.ActionFunc {
	return func(c *cli.Context) error { return changeNamedAgents(c, change) }
}

func changeNamedAgents(c *cli.Context, change func(admin.Agents, context.Context, []string) ([]admin.Outcome, error)) error {
	references := referencesOf(c)
	if c.IsSet("file") {
		listed, err := listOf(c)
		if err != nil {
			return err
		}
		for _, registration := range listed {
			references = append(references, registration.Name)
		}
	}
	if len(references) == 0 {
		return config.Invalid("name the agents, or pass --file")
	}
	var outcomes []admin.Outcome
	err := changeAgents(c, func(agents admin.Agents) (_ []admin.Outcome, err error) {
		outcomes, err = change(agents, c.Context, references)
		return outcomes, err
	})
	// A list may be run again, but a name that was typed and not found is more likely a slip.
	if err == nil && !c.IsSet("file") && slices.ContainsFunc(outcomes, func(o admin.Outcome) bool { return o.Result == admin.Absent }) {
		return errNegative
	}
	return err
}

func transferAgent(c *cli.Context, agents admin.Agents, reference string) (admin.Outcome, error) {
	to, err := addressOf(c, "to")
	if err != nil {
		return admin.Outcome{}, err
	}
	return agents.Offer(c.Context, reference, to)
}

func acceptAgent(c *cli.Context) error {
	id, err := strconv.ParseUint(c.Args().First(), 10, 32)
	if err != nil || c.NArg() != 1 {
		return config.Invalid("give the id of one agent")
	}
	return changeAgents(c, func(agents admin.Agents) ([]admin.Outcome, error) {
		outcome, err := agents.Accept(c.Context, uint32(id))
		return []admin.Outcome{outcome}, err
	})
}

func listAgents(c *cli.Context) error {
	owner, err := addressOf(c, "owner")
	if err != nil && c.IsSet("owner") {
		return err
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	agents, _, err := n.Agents(c.Context, 1, math.MaxUint32)
	if err != nil {
		return err
	}
	agents = slices.DeleteFunc(agents, func(agent network.Agent) bool { return c.IsSet("owner") && agent.Owner != owner })
	if c.Bool("json") {
		return printJSON(c, agents)
	}
	table := newTable(c.App.Writer, "ID", "NAME", "OWNER", "VERSION", "PROBE")
	for _, agent := range agents {
		table.row(agent.ID, agent.Name, agent.Owner, agent.Version, agent.Probe)
	}
	return table.Flush()
}

func referencesOf(c *cli.Context) []string {
	if c.IsSet("name") {
		return append(c.Args().Slice(), c.String("name"))
	}
	return c.Args().Slice()
}

// listOf reads --file, beside which nothing else may describe an agent.
func listOf(c *cli.Context) ([]admin.Registration, error) {
	if len(referencesOf(c)) > 0 || slices.ContainsFunc(probeFlags(), func(flag cli.Flag) bool { return c.IsSet(flag.Names()[0]) }) {
		return nil, config.Invalid("--file: cannot stand beside a name or a probe's flags")
	}
	return admin.ReadAgentList(c.String("file"))
}

func registrationsOf(c *cli.Context, newRegistration func(string, probe.Spec) (admin.Registration, error)) ([]admin.Registration, error) {
	if c.IsSet("file") {
		return listOf(c)
	}
	references := referencesOf(c)
	if len(references) != 1 {
		return nil, config.Invalid("name: give one agent's --name, or --file")
	}
	spec, err := specOf(c, c.String("source"))
	if err != nil {
		return nil, err
	}
	registration, err := newRegistration(references[0], spec)
	return []admin.Registration{registration}, err
}
