package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/pulse"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "check the evidence for a status document, or a receipt",
		ArgsUsage: "FILE",
		Description: "FILE is an aggregator's /v1/agents/{id}/evidence. Anyone can make up keys and sign with them, so the evidence\n" +
			"is held against something that you know: --operator-key or --report, which need no network, or else the\n" +
			"report that is on the chain of --network. It exits with 1 if the evidence does not hold.\n\n" +
			"FILE may also be a receipt. That is valid if a report has anchored it and its key is attested now.\n\n" +
			"Example: autonome verify evidence.json\n         autonome verify --output answer.txt receipt.json",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "operator-key", Usage: "the BLS `KEY` that must have signed the document"},
			&cli.StringFlag{Name: "report", Usage: "the `DIGEST` that the report must have, from Pulse's Reported event"},
			jsonFlag(),
		}, networkFlags(), receiptFlags()),
		Action: runVerify,
	}
}

type verification struct {
	Valid  bool   `json:"valid"`
	Reason string `json:"reason,omitzero"`
	// Anchors names what the evidence was held against.
	Anchors []string `json:"anchors,omitempty"`
	*pulse.Proven
}

func runVerify(c *cli.Context) error {
	if c.NArg() != 1 {
		return config.Invalid("give one file")
	}
	text, err := config.ReadText(c.Args().First())
	if err != nil {
		return err
	}
	var (
		receipt  admin.ProvenReceipt
		evidence pulse.Evidence
	)
	isReceipt := json.Unmarshal(text, &receipt) == nil && receipt.Sequence != 0
	foreign := []string{"input", "output", "measurement", "save"}
	if isReceipt {
		foreign = []string{"operator-key", "report"}
	}
	if i := slices.IndexFunc(foreign, c.IsSet); i >= 0 {
		return config.Invalid("--%s: is not for this kind of file", foreign[i])
	}
	if isReceipt {
		return verifyReceipt(c, receipt)
	}
	if err := json.Unmarshal(text, &evidence); err != nil {
		return config.Invalid("%s: is neither evidence nor a receipt: %w", c.Args().First(), err)
	}
	return verifyEvidence(c, evidence)
}

func verifyEvidence(c *cli.Context, evidence pulse.Evidence) error {
	var (
		key    bls.PublicKey
		report common.Hash
	)
	if err := key.UnmarshalText([]byte(c.String("operator-key"))); err != nil && c.IsSet("operator-key") {
		return config.Invalid("--operator-key: %w", err)
	}
	if err := report.UnmarshalText([]byte(c.String("report"))); err != nil && c.IsSet("report") {
		return config.Invalid("--report: %w", err)
	}
	if evidence.Document == nil {
		return config.Invalid("%s: has no document, so it is not evidence", c.Args().First())
	}

	proven, fault := evidence.Verify()
	var anchors []string
	anchor := func(name string, holds bool, otherwise string) {
		if anchors = append(anchors, name); fault == nil && !holds {
			fault = errors.New(otherwise)
		}
	}
	if c.IsSet("operator-key") {
		anchor("operator-key", proven.OperatorKey == key, "the document is signed by another key")
	}
	if c.IsSet("report") {
		anchor("report", proven.Report == report, "the evidence is about another report")
	}
	if fault == nil && (anchors == nil || c.IsSet("network")) {
		landed, err := landedReport(c, proven.Round)
		if err != nil {
			return fmt.Errorf("the evidence is consistent, but there is nothing to hold it against; offline, pass --operator-key or --report: %w", err)
		}
		anchor("chain", proven.Report == landed, "this report is not the one on the chain for its round")
	}

	if fault != nil {
		return errors.Join(printVerification(c, verification{Reason: fault.Error()}), errNegative)
	}
	return printVerification(c, verification{Valid: true, Anchors: anchors, Proven: &proven})
}

func landedReport(c *cli.Context, round uint32) (common.Hash, error) {
	n, err := openNetwork(c)
	if err != nil {
		return common.Hash{}, err
	}
	defer n.Close()
	return n.ReportOf(c.Context, round)
}

func printVerification(c *cli.Context, v verification) error {
	if c.Bool("json") {
		return printJSON(c, v)
	}
	if !v.Valid {
		fmt.Fprintln(c.App.Writer, "NOT VALID:", plain.Text(v.Reason))
		return nil
	}
	document := v.Document
	table := newTable(c.App.Writer, "VALID", fmt.Sprintf("held against %v", v.Anchors))
	table.row("Agent", fmt.Sprintf("%s (agent %d, version %d)", document.Name, document.Agent, document.Version))
	table.row("Verdict", fmt.Sprintf("%s: %s, %s", document.Verdict, document.Status, document.Reason))
	if a := document.Attestation; a.Reason != "" {
		table.row("Attestation", fmt.Sprintf("%s%s: %s", a.Verdict, simulated(a.Simulated), a.Reason))
	}
	table.row("Operator", v.Operator)
	table.row("Report", fmt.Sprintf("%s, round %d, confirmed by %.1f%% of the stake", v.Report, v.Round, 100*v.ConfirmedShare))
	table.row("Status", v.Status)
	return table.Flush()
}
