package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/uptime"
)

func uptimeCommand() *cli.Command {
	return &cli.Command{
		Name: "uptime", Usage: "work out an agent's uptime from the chain's logs alone", ArgsUsage: "AGENT",
		Description: "AGENT is an id or a name. Uptime is the time up, of the time that was up or down.\n\nExample: autonome uptime --period 7d flaky",
		Flags: append(networkFlags(), jsonFlag(),
			&cli.Uint64Flag{Name: "block", Usage: "as of this block's `NUMBER`, such as the dashboard names", DefaultText: "the latest"},
			&cli.StringFlag{Name: "period", Usage: "the longest `PERIOD`: 1h, 24h, 7d, 30d or 90d", Value: "90d"}),
		Action: runUptime,
	}
}

func runUptime(c *cli.Context) error {
	longest := uptime.Named(strings.ToLower(c.String("period")))
	if c.NArg() != 1 {
		return config.Invalid("name one agent")
	} else if !strings.EqualFold(longest.Name, c.String("period")) {
		return config.Invalid("--period: must be 1h, 24h, 7d, 30d or 90d")
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	// An id needs no look-up, so an agent that was removed keeps its history.
	id, err := strconv.ParseUint(c.Args().First(), 10, 32)
	if err != nil {
		switch agents, err := findAgents(c, n); {
		case err != nil:
			return err
		case len(agents) > 1:
			return config.Invalid("%d owners have an agent %q; give its id, which autonome status shows", len(agents), c.Args().First())
		case len(agents) == 1:
			id = uint64(agents[0].ID)
		}
	}
	block, err := n.Client.Head(c.Context)
	if err == nil && c.IsSet("block") {
		block, err = n.Client.BlockAt(c.Context, c.Uint64("block"))
	}
	if err != nil {
		return err
	}
	timeline, err := uptime.Read(c.Context, n, uint32(id), block, longest.Length)
	if errors.Is(err, uptime.ErrNoAgent) {
		return fmt.Errorf("no agent %q was registered by block %d", c.Args().First(), block.Number)
	} else if err != nil {
		return err
	}

	figures := timeline.Figures(false, uptime.Periods[:slices.Index(uptime.Periods, longest)+1]...)
	if c.Bool("json") {
		return printJSON(c, map[string]any{"agent": id, "block": block.Number, "periods": figures})
	}
	table := newTable(c.App.Writer, "PERIOD", "UPTIME", "UP", "DOWN", "UNKNOWN")
	for _, f := range figures {
		table.row(f.Period, f.Percent(), time.Duration(f.Up)*time.Second, time.Duration(f.Down)*time.Second, time.Duration(f.Unknown)*time.Second)
	}
	fmt.Fprintf(table, "\nAgent %d, as of block %d\n", id, block.Number)
	return table.Flush()
}
