package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
)

func rewardsCommand() *cli.Command {
	return &cli.Command{
		Name:  "rewards",
		Usage: "compute what each operator has earned, and pay it through EigenLayer",
		Description: "Anyone gets the same figures, since they come from the chain's logs alone. Only the network's owner can pay them.\n" +
			"Without --broadcast it prints the unsigned transaction.\n\nExample: autonome rewards --start 2027-01-01 --end 2027-01-08",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "start", Usage: "the first `DATE`, in UTC", DefaultText: "the first that has not been paid for"},
			&cli.StringFlag{Name: "end", Usage: "the `DATE` after the last", DefaultText: "as late as can be"},
			jsonFlag(),
		}, networkFlags(), broadcastFlags()),
		Action: runRewards,
	}
}

func runRewards(c *cli.Context) error {
	var span [2]time.Time
	for i, flag := range []string{"start", "end"} {
		var err error
		if span[i], err = time.Parse(time.DateOnly, c.String(flag)); err != nil && c.IsSet(flag) {
			return config.Invalid("--%s: must be a date such as 2027-01-31", flag)
		}
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	payout, err := admin.ComputePayout(c.Context, n, span[0], span[1])
	if err != nil {
		return err
	}

	var tx *transaction
	if obstacle := payout.Obstacle(); obstacle == nil {
		call, err := payout.Call(c.Context, n)
		if err != nil {
			return err
		}
		if tx, err = asOwner(c, n, call); err != nil {
			return err
		}
	} else if c.Bool("broadcast") {
		return obstacle
	}
	if c.Bool("json") {
		return printJSON(c, struct {
			admin.Payout
			*transaction
		}{payout, tx})
	}
	if err := printPayout(c, payout); err != nil || tx == nil {
		return err
	}
	return tx.print(c)
}

func printPayout(c *cli.Context, p admin.Payout) error {
	date := func(unix int64) string { return time.Unix(unix, 0).UTC().Format(time.DateOnly) }
	fmt.Fprintf(c.App.Writer, "From %s until %s: %d reports, and %s ether to share.\n\n", date(p.Start), date(p.End), p.Reports, ether(p.Pot))
	table := newTable(c.App.Writer, "FOR", "ACCOUNT", "REPORTS", "ETHER")
	for _, share := range p.Operators {
		table.row("verdicts", share.Account, share.Reports, ether(share.Amount))
	}
	for _, share := range p.Senders {
		table.row("gas", share.Account, share.Reports, ether(share.Amount))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintln(c.App.Writer)
	if obstacle := p.Obstacle(); obstacle != nil {
		fmt.Fprintf(c.App.Writer, "Nothing to send: %s.\n", obstacle)
	}
	return nil
}

func ejectCommand() *cli.Command {
	return &cli.Command{
		Name:  "eject",
		Usage: "remove an operator that has long been absent, as the network's owner",
		Description: "It refuses unless the chain's logs show no sign of the operator for that long, under more than one leader.\n" +
			"Without --broadcast it prints the unsigned transaction.\n\nExample: autonome eject --operator 0x…",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "operator", Usage: "the operator's `ADDRESS`"},
			&cli.DurationFlag{Name: "absent", Usage: "the `DURATION` that it must have been absent for", Value: 72 * time.Hour},
			jsonFlag(),
		}, networkFlags(), broadcastFlags()),
		Action: func(c *cli.Context) error {
			if err := require(c, "operator"); err != nil {
				return err
			}
			operator, err := addressOf(c, "operator")
			if err != nil {
				return err
			}
			n, err := openNetwork(c)
			if err != nil {
				return err
			}
			defer n.Close()
			call, err := admin.EjectCall(c.Context, n, operator, c.Duration("absent"))
			if err != nil {
				return err
			}
			tx, err := asOwner(c, n, call)
			if err != nil {
				return err
			}
			return tx.print(c)
		},
	}
}

func asOwner(c *cli.Context, n *network.Network, call chain.Call) (*transaction, error) {
	owner, err := chain.Read(c.Context, n.Client, chain.Block{}, n.Contracts.ServiceManager, network.ServiceManager.PackOwner(), network.ServiceManager.UnpackOwner)
	if err != nil {
		return nil, err
	}
	return prepareOrSend(c, n, owner, call)
}
