package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// maxReasons is the most agents whose reasons are asked of the aggregator.
	maxReasons  = 50
	reasonsTime = 2 * time.Second
)

func statusCommand() *cli.Command {
	return &cli.Command{
		Name:        "status",
		Usage:       "read agents' statuses from the chain",
		ArgsUsage:   "[AGENT]",
		Description: "AGENT is an id or a name. It exits with 1 if there is no such agent.\n\nExample: autonome status --watch flaky",
		Flags: append(networkFlags(), jsonFlag(),
			&cli.BoolFlag{Name: "watch", Usage: "keep the table up to date"}),
		Action: runStatus,
	}
}

// statusRow is an agent as `status --json` prints it.
type statusRow struct {
	network.Agent
	Reason string `json:"reason,omitzero"`
}

func runStatus(c *cli.Context) error {
	if c.NArg() > 1 {
		return config.Invalid("name at most one agent")
	}
	if c.Bool("watch") && c.Bool("json") {
		return config.Invalid("--watch: cannot stand beside --json, which prints one value")
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	rows, err := readStatuses(c, n)
	if err != nil {
		return err
	}

	var missing error
	if c.NArg() == 1 && len(rows) == 0 {
		missing = fmt.Errorf("no agent %q is registered", c.Args().First())
	}
	switch {
	case c.Bool("json"):
		if err := printJSON(c, rows); err != nil {
			return err
		}
		return missing
	case missing != nil:
		return missing
	case c.Bool("watch"):
		return watch(c, n, rows)
	}
	return printStatuses(c.App.Writer, rows, math.MaxInt)
}

// findAgents returns those that the first argument names, or all without one.
func findAgents(c *cli.Context, n *network.Network) ([]network.Agent, error) {
	first, count, name := uint32(1), uint32(math.MaxUint32), c.Args().First()
	if id, err := strconv.ParseUint(name, 10, 32); err == nil {
		first, count = uint32(id), 1
	} else if c.NArg() > 0 {
		if err := registry.CheckName(name); err != nil {
			return nil, config.Invalid("%w", err)
		}
		return n.Named(c.Context, name)
	}
	agents, _, err := n.Agents(c.Context, first, count)
	return agents, err
}

func readStatuses(c *cli.Context, n *network.Network) ([]statusRow, error) {
	agents, err := findAgents(c, n)
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeout(c.Context, reasonsTime)
	defer cancel()
	rows, asked := []statusRow{}, 0
	for _, agent := range agents {
		row := statusRow{Agent: agent}
		if !agent.Well() && asked < maxReasons {
			row.Reason = n.Reason(ctx, agent)
			asked++
		} else {
			row.Reason = n.WhyUnknown(agent)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// printStatuses prints up to limit rows. If it must leave some out, those that are up go first.
func printStatuses(w io.Writer, rows []statusRow, limit int) error {
	var count [3]int
	for _, row := range rows {
		count[row.Status]++
	}
	if len(rows) > limit {
		rank := [3]int{status.Down: 0, status.Unknown: 1, status.Up: 2}
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b statusRow) int { return rank[a.Status] - rank[b.Status] })[:limit]
	}
	ago := func(unix uint64, suffix string) string {
		if unix == 0 {
			return "-"
		}
		return max(0, time.Since(time.Unix(int64(unix), 0))).Truncate(time.Second).String() + suffix
	}
	buffered := bufio.NewWriter(w)
	table := newTable(buffered, "ID", "NAME", "STATUS", "FOR", "OBSERVED", "ATTESTED", "REASON")
	for _, row := range rows {
		table.row(row.ID, row.Name, row.Status, ago(row.Since, ""), ago(row.UpdatedAt, " ago"), map[bool]string{true: "yes", false: "no"}[row.Attested]+simulated(row.Simulated), row.Reason)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintf(buffered, "\n%d up, %d down, %d unknown\n", count[status.Up], count[status.Down], count[status.Unknown])
	return buffered.Flush()
}

// watch redraws the table on a terminal. Elsewhere it prints the table again whenever a status has changed.
func watch(c *cli.Context, n *network.Network, rows []statusRow) error {
	const clearScreen, frameLines = "\x1b[H\x1b[2J", 4
	var shown []statusRow
	for first := true; ; first = false {
		changed := first || !slices.EqualFunc(shown, rows, func(a, b statusRow) bool { return a.ID == b.ID && a.Status == b.Status && a.Attested == b.Attested })
		var err error
		if _, height, notTerminal := term.GetSize(int(os.Stdout.Fd())); notTerminal == nil {
			fmt.Fprint(c.App.Writer, clearScreen)
			err = printStatuses(c.App.Writer, rows, max(1, height-frameLines))
		} else if changed {
			err = printStatuses(c.App.Writer, rows, math.MaxInt)
		}
		if err != nil {
			return err
		}

		for shown = rows; ; {
			if !wait.For(c.Context, max(time.Second, n.Schedule.Length/5)) {
				return nil
			}
			if rows, err = readStatuses(c, n); err == nil {
				break
			} else if c.Err() == nil {
				fmt.Fprintln(c.App.ErrWriter, "autonome: the table is out of date:", err)
			}
		}
	}
}
