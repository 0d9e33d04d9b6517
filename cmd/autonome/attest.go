package main

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
)

const (
	maxQuoteFile   = 1 << 20
	collateralTime = 30 * time.Second
)

func attestCommand() *cli.Command {
	source := []cli.Flag{
		&cli.StringFlag{Name: "quote", Usage: "the `FILE` that holds a quote"},
		&cli.StringFlag{Name: "encoding", Usage: "its `ENCODING`: raw, hex or base64", Value: "raw"},
		&cli.StringFlag{Name: "url", Usage: "or the `URL` of a running enclave"},
		jsonFlag(),
	}
	return &cli.Command{
		Name:  "attest",
		Usage: "look at SGX and TDX quotes",
		Subcommands: []*cli.Command{
			{
				Name:  "verify",
				Usage: "check that a quote is genuine, and that a policy accepts it",
				Description: "It exits with 0 only if the quote is accepted. With no policy, any code passes that is not in debug mode, on a\n" +
					"platform that is up to date.\n\nExample: autonome attest verify --quote quote.bin --policy policy.yaml",
				Flags: append([]cli.Flag{
					policyFlag(),
					&cli.StringFlag{Name: "collateral", Usage: "the `DIRECTORY` that holds Intel's collateral", DefaultText: "it is fetched"},
					&cli.StringFlag{Name: "collateral-url", Usage: "the `URL` of a PCCS to fetch it from", DefaultText: appraise.IntelPCS},
					&cli.StringFlag{Name: "at", Usage: "the `TIME` to judge it at, as in 2027-01-31T12:00:00Z", DefaultText: "now"},
					&cli.StringFlag{Name: "network", Usage: "trust the root of this network `FILE`, and not Intel's"},
				}, source...),
				Action: verifyQuote,
			},
			{
				Name:        "measure",
				Usage:       "print the policy that names the code of a quote",
				Description: "It does not verify the quote: measure only an enclave that you built and run.\n\nExample: autonome attest measure --url http://127.0.0.1:7700 > policy.yaml",
				Flags:       source,
				Action:      measureQuote,
			},
		},
	}
}

func policyFlag() cli.Flag {
	return &cli.StringFlag{Name: "policy", Usage: "the YAML `FILE` that names the code, and the advisories to accept"}
}

// policyOf returns nil without the flag.
func policyOf(c *cli.Context) (*probe.Policy, error) {
	if !c.IsSet("policy") {
		return nil, nil
	}
	policy := new(probe.Policy)
	if err := config.ReadYAML(c.String("policy"), policy); err != nil {
		return nil, err
	}
	if err := policy.Check(); err != nil {
		return nil, config.Invalid("%s: %w", c.String("policy"), err)
	}
	return policy, nil
}

func quoteOf(c *cli.Context) ([]byte, error) {
	encoding := strings.ToLower(c.String("encoding"))
	switch {
	case c.IsSet("quote") == c.IsSet("url"):
		return nil, config.Invalid("give either --quote or --url")
	case c.IsSet("url"):
		var answer attest.Answer
		err := network.Call(c.Context, attest.Challenge{}.URL(strings.TrimRight(c.String("url"), "/")), nil, &answer)
		return answer.Quote, err
	case encoding == "raw":
		return config.ReadBytes(c.String("quote"), maxQuoteFile)
	}
	decode, known := map[string]func(string) ([]byte, error){
		"hex": func(text string) ([]byte, error) {
			return hex.DecodeString(strings.TrimPrefix(strings.ToLower(text), "0x"))
		},
		"base64": base64.StdEncoding.DecodeString,
	}[encoding]
	if !known {
		return nil, config.Invalid("--encoding: must be raw, hex or base64")
	}
	text, err := config.ReadText(c.String("quote"))
	if err != nil {
		return nil, err
	}
	raw, err := decode(strings.Join(strings.Fields(string(text)), ""))
	if err != nil {
		return nil, config.Invalid("%s: is not %s: %w", c.String("quote"), encoding, err)
	}
	return raw, nil
}

func measureQuote(c *cli.Context) error {
	raw, err := quoteOf(c)
	if err != nil {
		return err
	}
	q, err := quote.Parse(raw)
	if err != nil {
		return config.Invalid("%w", err)
	}
	policy := appraise.PolicyOf(q)
	if err := appraise.CheckCode(policy, q); err != nil {
		fmt.Fprintln(c.App.ErrWriter, "autonome: warning: no policy accepts this quote:", err)
	}
	if c.Bool("json") {
		return printJSON(c, policy)
	}
	return yaml.NewEncoder(c.App.Writer).Encode(policy)
}

// appraisal is what `attest verify` prints. The claims are there even if the quote is not genuine.
type appraisal struct {
	Genuine     bool      `json:"genuine"`
	Accepted    bool      `json:"accepted"`
	TEE         quote.TEE `json:"tee"`
	TCBStatus   string    `json:"tcb_status"`
	Advisories  []string  `json:"advisories"`
	Measurement string    `json:"measurement"`
	Debug       bool      `json:"debug"`
	ReportData  string    `json:"report_data"`
	Simulated   bool      `json:"simulated,omitzero"`
	Reason      string    `json:"reason"`
}

func verifyQuote(c *cli.Context) error {
	at, err := time.Parse(time.RFC3339, strings.ToUpper(c.String("at")))
	if !c.IsSet("at") {
		at = time.Now()
	} else if err != nil {
		return config.Invalid("--at: must be a time such as 2027-01-31T12:00:00Z")
	}
	if info, err := os.Stat(c.String("collateral")); c.IsSet("collateral") && (err != nil || !info.IsDir()) {
		return config.Invalid("--collateral: %s is not a directory", c.String("collateral"))
	}
	policy, err := policyOf(c)
	if err != nil {
		return err
	}
	raw, err := quoteOf(c)
	if err != nil {
		return err
	}
	var a appraisal
	root, service := quote.Intel, c.String("collateral-url")
	if c.IsSet("network") {
		n, err := network.Open(c.Context, c.String("network"))
		if err != nil {
			return err
		}
		n.Close()
		root, service, a.Simulated = quote.Root(n.Trust.Root), cmp.Or(service, n.CollateralURL), n.Trust.Simulated
	}

	err = a.fill(raw, *cmp.Or(policy, new(probe.Policy)), at, func(q *quote.Quote) (*quote.Collateral, error) {
		return collateralOf(c, root, cmp.Or(service, appraise.IntelPCS), q)
	})
	if a.Accepted = err == nil; err != nil {
		a.Reason, err = err.Error(), errNegative
	}
	return errors.Join(a.print(c), err)
}

func (a *appraisal) fill(raw []byte, policy probe.Policy, at time.Time, collateralOf func(*quote.Quote) (*quote.Collateral, error)) error {
	q, err := quote.Parse(raw)
	if err != nil {
		return err
	}
	a.TEE, a.Measurement, a.Debug, a.ReportData = q.TEE, hex.EncodeToString(q.Measurement()), q.Debug(), fmt.Sprintf("%x", q.ReportData())
	collateral, err := collateralOf(q)
	if err != nil {
		return err
	}
	tcb, err := collateral.Verify(q, at)
	if err != nil {
		return err
	}
	a.Genuine, a.TCBStatus, a.Advisories = true, string(tcb.Status), tcb.Advisories
	return cmp.Or(appraise.CheckCode(policy, q), appraise.CheckTCB(policy, tcb))
}

func collateralOf(c *cli.Context, root quote.Root, service string, q *quote.Quote) (*quote.Collateral, error) {
	var files quote.Files
	platform, err := root.PlatformOf(q, nil)
	if err == nil && c.IsSet("collateral") {
		files, err = appraise.ReadDir(c.String("collateral"))
	} else if err == nil {
		ctx, cancel := context.WithTimeout(c.Context, collateralTime)
		defer cancel()
		files, err = appraise.Fetch(ctx, service, platform)
	}
	if err != nil {
		return nil, err
	}
	return root.Load(files)
}

func (a *appraisal) print(c *cli.Context) error {
	if c.Bool("json") {
		return printJSON(c, a)
	}
	switch {
	case a.Accepted:
		fmt.Fprintln(c.App.Writer, "ACCEPTED"+simulated(a.Simulated))
	case a.Genuine:
		fmt.Fprintf(c.App.Writer, "GENUINE%s, NOT ACCEPTED: %s\n", simulated(a.Simulated), plain.Text(a.Reason))
	default:
		fmt.Fprintln(c.App.Writer, "NOT GENUINE:", plain.Text(a.Reason))
	}
	if a.TEE == "" {
		return nil
	}
	table := newTable(c.App.Writer, "Kind", a.TEE)
	table.row("Measurement", a.Measurement)
	table.row("Debug", a.Debug)
	table.row("Report data", a.ReportData)
	if a.Genuine {
		table.row("TCB", strings.Join(append([]string{a.TCBStatus}, a.Advisories...), " "))
	}
	return table.Flush()
}

func simulated(is bool) string {
	if is {
		return " (simulated)"
	}
	return ""
}
