package main

import (
	"fmt"
	"log/slog"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/channel"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sidecar"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/enclave/tdx"
)

func enclaveCommand() *cli.Command {
	return &cli.Command{
		Name:  "enclave",
		Usage: "run inside an agent's enclave",
		Subcommands: []*cli.Command{{
			Name:  "serve",
			Usage: "answer challenges, sign receipts and hold secrets for the agent beside it in a TDX guest",
			Description: "It refuses to start anywhere else, unless it is told to simulate on a devnet.\n\n" +
				"Example: autonome enclave serve --agent 7 --image agent.tar --dir state --upstream http://127.0.0.1:3000",
			Flags: slices.Concat([]cli.Flag{
				&cli.Uint64Flag{Name: "agent", Usage: "the agent's `ID`"},
				&cli.StringFlag{Name: "image", Usage: "the `FILE` that holds the agent's code, to measure into RTMR 3"},
				&cli.StringFlag{Name: "dir", Usage: "the `DIRECTORY` that keeps the receipts"},
				&cli.StringFlag{Name: "custodian", Usage: "the `ADDRESS` to take secrets from", DefaultText: "the owner, read from the chain"},
				&cli.StringFlag{Name: "upstream", Usage: "the `URL` of the agent on loopback, to proxy with receipts"},
				&cli.StringFlag{Name: "listen", Usage: "the `HOST:PORT` for operators and callers", Value: sidecar.DefaultListen},
				&cli.StringFlag{Name: "tls-cert", Usage: "a certificate `FILE` for that address"},
				&cli.StringFlag{Name: "tls-key", Usage: "its key `FILE`"},
				&cli.StringFlag{Name: "socket", Usage: "the Unix socket's `FILE`, for the agent", DefaultText: "agent.sock in --dir"},
				&cli.StringFlag{Name: "simulate", Usage: "simulate this `KIND`, tdx or sgx, under a devnet's root"},
				&cli.BoolFlag{Name: "channels", Usage: "let the agent have channels with attested agents"},
				&cli.StringSliceFlag{Name: "peer-measurement", Usage: "the `HASH` of code that a peer may run; repeat it for more", DefaultText: "its own"},
				&cli.StringFlag{Name: "router", Usage: "the `URL` of a router to carry channels"},
				&cli.StringFlag{Name: "router-token-file", Usage: "the `FILE` with the token of an agent there that has no endpoint"},
				logFlag("info"),
			}, networkFlags()),
			Action: runSidecar,
		}},
	}
}

func runSidecar(c *cli.Context) error {
	if err := require(c, "agent", "image", "dir"); err != nil {
		return err
	}
	if id := c.Uint64("agent"); id < 1 || id > math.MaxUint32 {
		return config.Invalid("--agent: must be an agent's id")
	}
	log, err := newLogger(c)
	if err != nil {
		return err
	}
	file, err := network.ReadFile(c.String("network"))
	if err != nil {
		return fmt.Errorf("network: %w", err)
	}
	platform, err := platformOf(c, file)
	if err != nil {
		return err
	}
	if c.IsSet("simulate") {
		log = log.With("platform", "simulated")
	}
	id, err := identityOf(c, file)
	if err != nil {
		return err
	}
	settings := sidecar.Config{
		Identity: id, Image: c.String("image"), Dir: c.String("dir"), Socket: c.String("socket"), Upstream: c.String("upstream"),
		Listen: c.String("listen"), TLS: serve.TLS{CertFile: c.String("tls-cert"), KeyFile: c.String("tls-key")},
	}
	if !c.Bool("channels") {
		if c.IsSet("router") || c.IsSet("peer-measurement") {
			return config.Invalid("--router and --peer-measurement need --channels")
		}
		return sidecar.Run(c.Context, platform, settings, log)
	}
	return runWithChannels(c, platform, settings, log)
}

// runWithChannels wants both a quote and a registration of a peer. The root is not read from the chain, which the host
// could play.
func runWithChannels(c *cli.Context, platform sidecar.Platform, settings sidecar.Config, log *slog.Logger) error {
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	root := quote.Intel
	if c.IsSet("simulate") {
		root = quote.Root(n.Trust.Root)
	}
	quotes, _ := appraise.NewCache(nil, root, n.CollateralURL, 0, log) // with no store it cannot fail
	defer quotes.Close()
	settings.Channels = &channel.Config{Quotes: quotes, Registry: n}
	for _, text := range c.StringSlice("peer-measurement") {
		measurement := probe.Bytes(config.Text(text))
		if len(measurement) != common.HashLength {
			return config.Invalid("--peer-measurement: must be 64 hexadecimal digits")
		}
		settings.Channels.Measurements = append(settings.Channels.Measurements, common.Hash(measurement))
	}
	if settings.Router.URL = c.String("router"); c.IsSet("router") {
		if err := require(c, "router-token-file"); err != nil {
			return err
		}
		if settings.Router.Token, err = config.ReadSecret(c.String("router-token-file")); err != nil {
			return err
		}
	}
	return sidecar.Run(c.Context, platform, settings, log)
}

func platformOf(c *cli.Context, file network.File) (sidecar.Platform, error) {
	switch tee := quote.TEE(strings.ToLower(c.String("simulate"))); {
	case !c.IsSet("simulate"):
		return tdx.Open()
	case tee != quote.TDX && tee != quote.SGX:
		return nil, config.Invalid("--simulate: must be tdx or sgx")
	case file.Simulator == "":
		return nil, config.Invalid("--simulate: only a devnet trusts simulated hardware")
	default:
		authority, err := sim.ReadAuthority(file.Simulator)
		if err != nil {
			return nil, err
		}
		return authority.NewMachine("of "+filepath.Base(c.String("dir")), tee), nil
	}
}

func identityOf(c *cli.Context, file network.File) (id attest.Identity, err error) {
	id = attest.Identity{Domain: file.EnclaveDomain(), Agent: uint32(c.Uint64("agent"))}
	if c.IsSet("custodian") {
		id.Custodian, err = addressOf(c, "custodian")
		return id, err
	}
	n, err := openNetwork(c)
	if err != nil {
		return id, err
	}
	defer n.Close()
	agents, _, err := n.Agents(c.Context, id.Agent, 1)
	if err != nil {
		return id, err
	}
	if len(agents) == 0 {
		return id, config.Invalid("--agent: no agent %d is registered; run `autonome agent add` first", id.Agent)
	}
	id.Custodian = agents[0].Owner
	return id, nil
}
