package main

import (
	"fmt"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/schollz/progressbar/v3"
	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/autonome-avs/autonome/admin"
)

// maxOutcomeLines is the most agents whose outcomes are printed one by one.
const maxOutcomeLines = 20

// changeAgents connects as the owner, makes a change and prints its outcome.
func changeAgents(c *cli.Context, change func(admin.Agents) ([]admin.Outcome, error)) error {
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	sender, err := newSender(c, n.Client, n.ChainID, n.DevKey)
	if err != nil {
		return err
	}
	agents := admin.Agents{Network: n, Sender: sender, Days: uint16(c.Uint("days"))}
	if c.IsSet("file") {
		agents.Progress = progress(c)
	}
	outcomes, err := change(agents)
	if err != nil {
		return err
	}
	return printOutcomes(c, sender.Address(), outcomes)
}

func printOutcomes(c *cli.Context, account common.Address, outcomes []admin.Outcome) error {
	switch {
	case c.Bool("json") && len(outcomes) == 1 && !c.IsSet("file"):
		return printJSON(c, outcomes[0])
	case c.Bool("json"):
		return printJSON(c, outcomes)
	case len(outcomes) > maxOutcomeLines:
		count := map[string]int{}
		for _, outcome := range outcomes {
			count[outcome.Result]++
		}
		for _, result := range []string{admin.Added, admin.Updated, admin.Removed, admin.Paid, admin.Unchanged, admin.Absent} {
			if count[result] > 0 {
				fmt.Fprintf(c.App.Writer, "%d agents %s\n", count[result], result)
			}
		}
		return nil
	}
	for _, outcome := range outcomes {
		if outcome.Result == admin.Absent {
			fmt.Fprintf(c.App.Writer, "%s: account %s has no such agent\n", outcome.Name, account)
			continue
		}
		fmt.Fprintf(c.App.Writer, "%s (agent %d): %s", outcome.Name, outcome.ID, outcome.Result)
		if outcome.PaidUntil != 0 {
			fmt.Fprint(c.App.Writer, "; its fee runs out on ", time.Unix(int64(outcome.PaidUntil), 0).UTC().Format(time.DateOnly))
		}
		if e := outcome.Enclave; e != nil {
			fmt.Fprintf(c.App.Writer, "\nkey:         %s\nmeasurement: %s%s", e.Key, e.Measurement, simulated(e.Simulated))
		}
		fmt.Fprintln(c.App.Writer)
	}
	return nil
}

// progress draws a bar on a terminal, and prints lines elsewhere.
func progress(c *cli.Context) func(done, total int) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(done, total int) { fmt.Fprintf(c.App.ErrWriter, "%d of %d agents\n", done, total) }
	}
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if bar == nil {
			bar = progressbar.Default(int64(total), "agents")
		}
		_ = bar.Set(done) // it fails only on a terminal that is gone
	}
}
