package main

import (
	"log/slog"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/plugins"
)

func operatorCommand() *cli.Command {
	command := nodeCommand("operator", "run a restaker's node, which probes agents and signs", func(c *cli.Context, log *slog.Logger) error {
		settings, err := operator.ReadConfig(c.String("config"), config.Override)
		if err != nil {
			return err
		}
		settings.AllowNetworks = append(settings.AllowNetworks, c.StringSlice("allow-network")...)
		hosted, err := plugins.Read(c.String("config"), settings.Plugins)
		if err != nil {
			return err
		}
		node, err := operator.Open(c.Context, settings, hosted, log)
		if err != nil {
			return err
		}
		return node.Run(c.Context)
	})
	command.Flags = append(command.Flags, &cli.StringSliceFlag{Name: "allow-network", Usage: "also probe agents in this private `CIDR`"})
	command.Subcommands = append(lifecycleCommands(), historyCommand())
	return command
}

func aggregatorCommand() *cli.Command {
	return nodeCommand("aggregator", "run a node that collects signatures, submits reports and serves the API", func(c *cli.Context, log *slog.Logger) error {
		settings, err := aggregator.ReadConfig(c.String("config"), config.Override)
		if err != nil {
			return err
		}
		node, err := aggregator.Open(c.Context, settings, log)
		if err != nil {
			return err
		}
		return node.Run(c.Context)
	})
}

func nodeCommand(name, usage string, run func(*cli.Context, *slog.Logger) error) *cli.Command {
	return &cli.Command{
		Name:        name,
		Usage:       usage,
		Description: "Example: autonome " + name + " --config " + name + ".yaml",
		Flags:       []cli.Flag{configFlag(), logFlag("info")},
		Action: func(c *cli.Context) error {
			if err := require(c, "config"); err != nil {
				return err
			}
			log, err := newLogger(c)
			if err != nil {
				return err
			}
			return run(c, log)
		},
	}
}

func configFlag() cli.Flag { return &cli.StringFlag{Name: "config", Usage: "the node's YAML `FILE`"} }
