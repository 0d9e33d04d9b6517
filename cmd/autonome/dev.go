package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/devnet"
)

func devCommand() *cli.Command {
	return &cli.Command{
		Name:  "dev",
		Usage: "run a whole network on this machine",
		Description: "A chain with EigenLayer on it, operators, an aggregator and sample agents. The same --dir resumes the same chain.\n\n" +
			"Example: autonome dev --operators 4 --offline 1 --round 10s",
		Flags: []cli.Flag{
			dirFlag(),
			&cli.StringFlag{Name: "listen", Usage: "the aggregator's `HOST:PORT`", DefaultText: aggregator.DefaultListen + ", or a free port"},
			&cli.IntFlag{Name: "rpc-port", Usage: "the `PORT` of JSON-RPC on loopback", DefaultText: "8545, or a free one"},
			&cli.IntFlag{Name: "operators", Usage: "register `N` operators with equal stake", Value: devnet.DefaultOperators},
			&cli.IntFlag{Name: "offline", Usage: "leave the last `K` operators stopped"},
			&cli.IntFlag{Name: "samples", Usage: "run `N` sample agents", Value: devnet.DefaultSamples},
			&cli.DurationFlag{Name: "round", Usage: "the `DURATION` of a round", Value: devnet.DefaultRound},
			logFlag("warn"),
		},
		Subcommands: []*cli.Command{
			controlCommand(devnet.Stop, "stopped"), controlCommand(devnet.Start, "running"),
			{
				Name: string(devnet.Tamper), Usage: "play the host of the sample enclave, and see its attestation end", ArgsUsage: strings.Join(devnet.Tamperings, "|"),
				Description: "none undoes it.\n\nExample: autonome dev tamper rollback", Flags: []cli.Flag{dirFlag()},
				Action: control(devnet.Tamper, "done"),
			},
		},
		Action: func(c *cli.Context) error {
			log, err := newLogger(c)
			if err != nil {
				return err
			}
			return devnet.Run(c.Context, devnet.Options{
				Dir: c.String("dir"), Listen: c.String("listen"), RPCPort: optional(c, "rpc-port", c.Int),
				Operators: optional(c, "operators", c.Int), Offline: c.Int("offline"),
				Samples: optional(c, "samples", c.Int), Round: optional(c, "round", c.Duration),
				Screen: c.App.Writer, Program: os.Args[0], Log: log,
			})
		},
	}
}

func dirFlag() cli.Flag {
	return &cli.StringFlag{Name: "dir", Usage: "the devnet's `DIRECTORY`", Value: devnet.DefaultDir}
}

func controlCommand(action devnet.Action, after string) *cli.Command {
	return &cli.Command{
		Name:        string(action),
		Usage:       string(action) + " nodes of a running devnet",
		ArgsUsage:   "NODE...",
		Description: "A node is operator-N, aggregator-1, aggregator-2 or router; operators names them all.\n\nExample: autonome dev " + string(action) + " operator-4",
		Flags:       []cli.Flag{dirFlag()},
		Action:      control(action, after),
	}
}

func control(action devnet.Action, after string) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.NArg() == 0 {
			return config.Invalid("name the %s; see %s --help", map[bool]string{true: "tampering", false: "nodes"}[action == devnet.Tamper], c.Command.HelpName)
		}
		dir := c.String("dir")
		if !c.IsSet("dir") {
			dir = c.Lineage()[1].String("dir") // given before the subcommand
		}
		if err := devnet.Control(c.Context, dir, action, c.Args().Slice()); err != nil {
			return err
		}
		fmt.Fprintf(c.App.Writer, "%s: %s\n", strings.Join(c.Args().Slice(), ", "), after)
		return nil
	}
}
