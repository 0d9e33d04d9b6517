package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/serve"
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
	return sidecar.Run(c.Context, platform, sidecar.Config{
		Identity: id, Image: c.String("image"), Dir: c.String("dir"), Socket: c.String("socket"), Upstream: c.String("upstream"),
		Listen: c.String("listen"), TLS: serve.TLS{CertFile: c.String("tls-cert"), KeyFile: c.String("tls-key")},
	}, log)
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
