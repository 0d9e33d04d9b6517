package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/params"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pulse"
)

const onePercent = params.Ether / 100

func deployNetworkCommand() *cli.Command {
	return &cli.Command{
		Name:  "deploy",
		Usage: "put a new network on a chain that has EigenLayer",
		Description: "It knows EigenLayer's addresses on mainnet, Sepolia and Hoodi. Without --broadcast it only checks. If it is\n" +
			"interrupted, the same command resumes.\n\n" +
			"Example: autonome deploy --rpc-url https://… --strategy 0x… --aggregator 0x…=https://pulse.example.com \\\n" +
			"           --keystore deployer.json --owner 0x… --broadcast",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "rpc-url", Usage: "the JSON-RPC `URL` to deploy through", EnvVars: []string{"AUTONOME_RPC_URL"}},
			&cli.StringFlag{Name: "public-rpc-url", Usage: "the JSON-RPC `URL` for the network file, which everyone gets", DefaultText: "none; each user brings one"},
			&cli.StringFlag{Name: "eigenlayer", Usage: "a JSON `FILE` of EigenLayer's addresses, for another chain"},
			&cli.StringFlag{Name: "strategy", Usage: "the `ADDRESS` of the strategy that operators restake in"},
			&cli.StringSliceFlag{Name: "aggregator", Usage: "an aggregator, as `ADDRESS=URL`; repeat it for more"},
			&cli.StringSliceFlag{Name: "router", Usage: "the `URL` of a cross-agent router to list in the network file"},
			&cli.StringFlag{Name: "owner", Usage: "the `ADDRESS` to offer the network to, such as a Safe", DefaultText: "the deployer keeps it"},
			&cli.DurationFlag{Name: "round", Usage: "the `DURATION` of a round", Value: time.Minute},
			&cli.DurationFlag{Name: "settle", Usage: "the confirmation depth, as a `DURATION`", Value: 36 * time.Second},
			&cli.UintFlag{Name: "max-age", Usage: "the `ROUNDS` for which a status outlives its report", Value: admin.DefaultMaxAgeRounds},
			&cli.StringFlag{Name: "deposit", Usage: "the `ETHER` that registering an agent locks", Value: "0.01"},
			&cli.StringFlag{Name: "fee", Usage: "the `ETHER` that a day costs for one agent", Value: "0"},
			&cli.UintFlag{Name: "gas-share", Usage: "the `PERCENT` of the fees that goes to those who send reports", Value: admin.DefaultGasShare},
			&cli.StringFlag{Name: "minimum-stake", Usage: "the `SHARES` that an operator must allocate", Value: "1"},
			&cli.UintFlag{Name: "penalty", Usage: "the `PERCENT` of its allocation that an operator loses for signing twice", Value: admin.DefaultPenalty / onePercent},
			&cli.StringFlag{Name: "metadata-uri", Usage: "the `URL` of the AVS's description for EigenLayer's indexers"},
			&cli.StringFlag{Name: "out", Usage: "the network `FILE` to write", Value: "network.json"},
			&cli.BoolFlag{Name: "broadcast", Usage: "send the transactions"},
		}, accountFlags()),
		Action: runDeployNetwork,
	}
}

func runDeployNetwork(c *cli.Context) error {
	d, err := deploymentOf(c)
	if err != nil {
		return err
	}
	out := c.String("out")
	if _, err := os.Lstat(out); !errors.Is(err, fs.ErrNotExist) {
		return config.Invalid("--out: %s exists, and a network file is never overwritten", out)
	}
	client, err := chain.Dial(c.Context, c.String("rpc-url"))
	if err != nil {
		return config.Invalid("--rpc-url: %w", err)
	}
	defer client.Close()
	chainID, err := client.ChainID(c.Context)
	if err != nil {
		return fmt.Errorf("--rpc-url: %w", err)
	}
	strategy := d.EigenLayer.Strategy
	if c.IsSet("eigenlayer") {
		err = config.ReadJSON(c.String("eigenlayer"), &d.EigenLayer)
	} else {
		d.EigenLayer, err = admin.Preset(c.Context, client, chainID.Uint64())
	}
	if d.EigenLayer.Strategy = strategy; err != nil {
		return err
	}
	if !c.Bool("broadcast") {
		if err := d.Check(c.Context, client); err != nil {
			return err
		}
		fmt.Fprintf(c.App.Writer, "Chain %d has EigenLayer, and the settings fit it. Nothing was sent; pass --broadcast to deploy.\n", chainID)
		return nil
	}

	sender, err := newSender(c, client, chainID.Uint64(), nil)
	if err != nil {
		return err
	}
	d.Journal, d.Progress = out+".progress", func(step string) { fmt.Fprintln(c.App.ErrWriter, step) }
	file, err := admin.Deploy(c.Context, client, sender, d)
	if err != nil {
		return err
	}
	file.RPCURL, file.APIURL, file.Routers = c.String("public-rpc-url"), d.Aggregators[0].Url, c.StringSlice("router")
	if err := config.WriteJSON(out, file, 0o644); err != nil {
		return err
	}
	fmt.Fprintf(c.App.Writer, "Pulse is at %s. Wrote %s.\n", file.Contracts.Pulse, out)
	if c.IsSet("owner") {
		fmt.Fprintf(c.App.Writer, "%s owns the network until %s calls acceptOwnership() on %s.\n", sender.Address(), d.Owner, file.Contracts.ServiceManager)
	}
	return os.Remove(d.Journal)
}

func deploymentOf(c *cli.Context) (d admin.Deployment, err error) {
	if err := require(c, "rpc-url", "strategy", "aggregator"); err != nil {
		return d, err
	}
	d = admin.Deployment{
		Schedule:     pulse.Schedule{Length: c.Duration("round"), Settle: c.Duration("settle")},
		MaxAgeRounds: uint32(min(c.Uint("max-age"), 1<<31)), MetadataURI: c.String("metadata-uri"),
		Penalty: uint64(min(c.Uint("penalty"), 101)) * onePercent, GasShare: uint8(min(c.Uint("gas-share"), 100)),
	}
	var faults [5]error
	d.EigenLayer.Strategy, faults[0] = addressOf(c, "strategy")
	d.Deposit, faults[1] = amountOf(c, "deposit")
	d.MinimumStake, faults[2] = amountOf(c, "minimum-stake")
	d.Fee, faults[3] = amountOf(c, "fee")
	if c.IsSet("owner") {
		d.Owner, faults[4] = addressOf(c, "owner")
	}
	for _, entry := range c.StringSlice("aggregator") {
		account, address, _ := strings.Cut(entry, "=")
		parsed, err := config.ParseAddress(account)
		if u, urlErr := url.Parse(address); err != nil || urlErr != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
			return d, config.Invalid("--aggregator: %q is not ADDRESS=URL", entry)
		}
		d.Aggregators = append(d.Aggregators, contracts.ServiceManagerAggregator{Account: parsed, Url: strings.TrimRight(address, "/")})
	}
	return d, errors.Join(faults[:]...)
}

// amountOf reads a decimal amount of something that has 18 decimals, exactly.
func amountOf(c *cli.Context, flag string) (*big.Int, error) {
	amount, ok := new(big.Rat).SetString(c.String(flag))
	if !ok || !amount.Mul(amount, big.NewRat(params.Ether, 1)).IsInt() || amount.Sign() < 0 || amount.Num().BitLen() > 96 {
		return nil, config.Invalid("--%s: must be a number such as 0.01", flag)
	}
	return amount.Num(), nil
}

// ether is the inverse of amountOf.
func ether(wei *big.Int) string {
	return strings.TrimSuffix(strings.TrimRight(new(big.Rat).SetFrac(wei, big.NewInt(params.Ether)).FloatString(18), "0"), ".")
}
