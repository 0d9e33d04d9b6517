package main

import (
	"cmp"
	"log/slog"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/alerts"
	"github.com/autonome-avs/autonome/core/config"
)

func alertsCommand() *cli.Command {
	command := nodeCommand("alerts", "watch the chain, and send alerts to a webhook, Slack, Discord or Telegram", func(c *cli.Context, log *slog.Logger) error {
		settings, err := alerts.ReadConfig(c.String("config"))
		if err != nil {
			return err
		}
		watcher, err := alerts.Open(c.Context, settings, log)
		if err != nil {
			return err
		}
		return watcher.Run(c.Context)
	})
	command.Subcommands = []*cli.Command{{
		Name: "test", Usage: "send a test alert to each receiver, or to one", ArgsUsage: "[RECEIVER]",
		Description: "It exits with 1 if one does not take it.\n\nExample: autonome alerts test --config alerts.yaml team",
		Flags:       []cli.Flag{configFlag()}, Action: testAlerts,
	}}
	return command
}

func testAlerts(c *cli.Context) error {
	if err := require(c, "config"); err != nil {
		return err
	}
	settings, err := alerts.ReadConfig(c.String("config"))
	if err != nil {
		return err
	}
	table, tried, good := newTable(c.App.Writer, "RECEIVER", "RESULT"), false, true
	for _, receiver := range settings.Receivers {
		if name := string(receiver.Name); name == cmp.Or(c.Args().First(), name) {
			var result any = "sent"
			if err := receiver.Try(c.Context); err != nil {
				result, good = err, false
			}
			table.row(name, result)
			tried = true
		}
	}
	if !tried {
		return config.Invalid("%s has no receiver %q", c.String("config"), c.Args().First())
	}
	return cmp.Or(table.Flush(), negativeUnless(good))
}
