package main

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/plugins/car"
)

func carCommand() *cli.Command {
	return &cli.Command{
		Name:  "car",
		Usage: "run the cross-agent router alone, or call one",
		Description: "It keeps the admin's token in admin.token in its directory.\n\n" +
			"Example: autonome car --dir router --allow-network 127.0.0.0/8",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "dir", Usage: "the router's `DIRECTORY`"},
			&cli.StringFlag{Name: "listen", Usage: "its `HOST:PORT`", Value: car.DefaultListen},
			&cli.StringFlag{Name: "url", Usage: "the `URL` at which others reach it, behind a proxy"},
			&cli.StringFlag{Name: "tls-cert", Usage: "a certificate `FILE`"},
			&cli.StringFlag{Name: "tls-key", Usage: "its key `FILE`"},
			&cli.StringSliceFlag{Name: "allow-network", Usage: "also deliver to agents in this private `CIDR`"},
			&cli.StringFlag{Name: "postgres", Usage: "the `URL` of a database to share with other routers", EnvVars: []string{"AUTONOME_POSTGRES"}},
			&cli.StringFlag{Name: "retention", Usage: "the `DURATION` for which it keeps messages", Value: "90d"},
			&cli.StringFlag{Name: "network", Usage: "follow the Pulse of this network `FILE`"},
			logFlag("info"),
		},
		Subcommands: slices.Concat(carAgentCommands(), carMessageCommands()),
		Action:      runRouter,
	}
}

func runRouter(c *cli.Context) (err error) {
	if err := require(c, "dir"); err != nil {
		return err
	}
	settings, env := car.DefaultConfig(), plugin.Env{Dir: c.String("dir")}
	settings.Address = plugin.Address{Listen: c.String("listen"), URL: c.String("url"), TLS: serve.TLS{CertFile: c.String("tls-cert"), KeyFile: c.String("tls-key")}}
	if settings.Postgres = c.String("postgres"); settings.Retention.UnmarshalText([]byte(c.String("retention"))) != nil {
		return config.Invalid("--retention: must be a duration such as 12h or 90d")
	}
	if env.Guard, err = guard.Parse(c.StringSlice("allow-network")); err != nil {
		return config.Invalid("--allow-network: %w", err)
	}
	if env.Log, err = newLogger(c); err != nil {
		return err
	}
	if c.IsSet("network") {
		if env.Network, err = openNetwork(c); err != nil {
			return err
		}
		defer env.Network.Close()
	}
	return plugin.NewHost(settings, env).Run(c.Context)
}

// routerCall makes a command that calls a router with some number of arguments, and prints the result.
func routerCall[T any](command cli.Command, do func(*cli.Context, router.Client) (T, error), show func(*cli.Context, T) error) *cli.Command {
	command.Flags = slices.Concat(command.Flags, []cli.Flag{
		&cli.StringFlag{Name: "router", Usage: "the router's `URL`", DefaultText: "the network's first, or else http://" + car.DefaultListen, EnvVars: []string{"AUTONOME_ROUTER"}},
		&cli.StringFlag{Name: "token-file", Usage: "the `FILE` with an agent's token or the admin's", DefaultText: "$AUTONOME_TOKEN, or a devnet's admin"},
		jsonFlag(),
	}, networkFlags())
	command.Action = func(c *cli.Context) error {
		if words := strings.Fields(command.ArgsUsage); c.NArg() > len(words) || c.NArg() < len(words)-strings.Count(command.ArgsUsage, "[") {
			return config.Invalid("expected %s; see %s --help", command.ArgsUsage, c.Command.HelpName)
		}
		client, err := routerOf(c)
		if err != nil {
			return err
		}
		result, err := do(c, client)
		problem, refused := errors.AsType[*router.Problem](err)
		switch {
		case refused && slices.Contains([]int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}, problem.Status):
			return config.Invalid("%w", err)
		case err != nil && !errors.Is(err, errNegative):
			return err
		case c.Bool("json"):
			return errors.Join(printJSON(c, result), err)
		}
		return errors.Join(show(c, result), err)
	}
	return &command
}

func routerOf(c *cli.Context) (client router.Client, err error) {
	client = router.Client{URL: c.String("router"), Token: os.Getenv("AUTONOME_TOKEN")}
	tokenFile := c.String("token-file")
	if client.URL == "" {
		file, err := network.ReadFile(c.String("network"))
		switch {
		case len(file.Routers) > 0:
			// A devnet's token goes to no other router.
			if client.URL = file.Routers[0]; tokenFile == "" && client.Token == "" {
				tokenFile = file.DevRouterToken
			}
		case c.IsSet("network") && err != nil:
			return client, fmt.Errorf("network: %w", err)
		case c.IsSet("network"):
			return client, config.Invalid("%s: routers: lists none; pass --router", c.String("network"))
		default:
			client.URL = "http://" + car.DefaultListen
		}
	}
	if !strings.HasPrefix(client.URL, "http://") && !strings.HasPrefix(client.URL, "https://") {
		return client, config.Invalid("--router: must start with https:// or http://")
	}
	if tokenFile != "" {
		client.Token, err = config.ReadSecret(tokenFile)
	}
	if client.Token = strings.TrimSpace(client.Token); client.Token == "" && err == nil && c.Command.Name != "join" {
		err = config.Invalid("--token-file is required, or AUTONOME_TOKEN")
	}
	return client, err
}
