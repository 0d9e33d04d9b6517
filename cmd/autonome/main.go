// Command autonome runs and operates the Autonome network. This package holds flags and wiring only.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"
	"k8s.io/klog/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/release"
)

// Exit codes.
const (
	exitNegative = 1 // a negative answer, or work that could not be done
	exitUsage    = 2 // bad usage or input
)

// errNegative is a negative answer that has been printed.
var errNegative = errors.New("negative answer")

func negativeUnless(good bool) error {
	if good {
		return nil
	}
	return errNegative
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)                      // a second signal ends the process at once
	klog.SetSlogLogger(slog.New(slog.DiscardHandler)) // client-go's failures reach us as errors
	err := newApp().RunContext(ctx, os.Args)
	if err == nil {
		return
	}
	if !errors.Is(err, errNegative) {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(os.Stderr, "autonome:", plain.Text(line))
		}
	}
	_, badInput := errors.AsType[config.InputError](err)
	if _, noSuchHelp := errors.AsType[cli.ExitCoder](err); badInput || noSuchHelp {
		os.Exit(exitUsage)
	}
	os.Exit(exitNegative)
}

func newApp() *cli.App {
	// go-ethereum's packages restyle the library's help for geth's own hundreds of flags.
	cli.FlagStringer, cli.HelpFlag = flagHelp, &cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: "show help"}
	cli.VersionFlag = &cli.BoolFlag{Name: "version", Usage: "print the version"}
	app := &cli.App{
		Name:    "autonome",
		Version: release.Version(),
		Usage:   "check that AI agents are alive, with restaked operators and an on-chain result",
		Commands: []*cli.Command{
			devCommand(), agentCommand(), statusCommand(), uptimeCommand(), alertsCommand(), probeCommand(), verifyCommand(), attestCommand(), enclaveCommand(), carCommand(),
			policyCommand(), approvalCommand(), safeCommand(), proofCommand(),
			operatorCommand(), doctorCommand(), keysCommand(), backupCommand(),
			aggregatorCommand(), telemetryCommand(), deployNetworkCommand(), rewardsCommand(), ejectCommand(), completionCommand(),
		},
		Action:                    needCommand,
		OnUsageError:              usageError,
		ExitErrHandler:            func(*cli.Context, error) {}, // main does it
		DisableSliceFlagSeparator: true,
	}
	prepare(app.Commands)
	return app
}

// flagHelp describes a flag in one line. The word in backquotes stands for its value.
func flagHelp(flag cli.Flag) string {
	doc := flag.(cli.DocGenerationFlag)
	name, usage := "--"+flag.Names()[0], strings.ReplaceAll(doc.GetUsage(), "`", "")
	if parts := strings.Split(doc.GetUsage(), "`"); len(parts) == 3 {
		name += " " + parts[1]
	}
	if value := doc.GetDefaultText(); doc.TakesValue() && value != "" && value != "0" {
		usage += " (default: " + value + ")"
	}
	for _, variable := range doc.GetEnvVars() {
		usage += " [$" + variable + "]"
	}
	return name + "\t" + usage
}

// prepare gives every command the same handling of bad usage.
func prepare(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = usageError, true
		action := command.Action
		if action == nil {
			command.Action = needCommand
		} else {
			command.Action = func(c *cli.Context) error {
				for _, argument := range c.Args().Slice() {
					if strings.HasPrefix(argument, "-") {
						return config.Invalid("%s: flags come before other arguments", argument)
					}
				}
				if c.NArg() > 0 && command.ArgsUsage == "" {
					return config.Invalid("%q: not expected here; see %s --help", c.Args().First(), c.Command.HelpName)
				}
				return action(c)
			}
		}
		prepare(command.Subcommands)
	}
}

func needCommand(c *cli.Context) error {
	if c.NArg() > 0 {
		return config.Invalid("%q is not a command; see %s --help", c.Args().First(), c.Command.HelpName)
	}
	c.App.Writer = c.App.ErrWriter
	return errors.Join(cli.ShowSubcommandHelp(c), config.Invalid("a command is required"))
}

func usageError(c *cli.Context, err error, _ bool) error {
	return config.Invalid("%w; see %s --help", err, c.Command.HelpName)
}

// require names the first of some flags that is not given.
func require(c *cli.Context, flags ...string) error {
	for _, flag := range flags {
		if !c.IsSet(flag) {
			return config.Invalid("--%s is required", flag)
		}
	}
	return nil
}

func jsonFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "print one JSON value"}
}

func printJSON(c *cli.Context, value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(c.App.Writer, jsontext.WithIndent("  ")), value, json.Deterministic(true))
}

func logFlag(level string) cli.Flag {
	return &cli.StringFlag{Name: "log-level", Value: level, Usage: "`LEVEL`: debug, info, warn or error"}
}

func newLogger(c *cli.Context) (*slog.Logger, error) {
	var level slog.Level
	if err := level.UnmarshalText([]byte(c.String("log-level"))); err != nil {
		return nil, config.Invalid("--log-level: must be debug, info, warn or error")
	}
	return slog.New(slog.NewTextHandler(c.App.ErrWriter, &slog.HandlerOptions{Level: level})), nil
}

// optional returns a flag's value if the user gave one.
func optional[T any](c *cli.Context, flag string, get func(string) T) *T {
	if !c.IsSet(flag) {
		return nil
	}
	return new(get(flag))
}
