package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
)

func receiptFlags() []cli.Flag {
	const category = "For a receipt"
	return []cli.Flag{
		&cli.StringFlag{Category: category, Name: "input", Usage: "the `FILE` that must be its input"},
		&cli.StringFlag{Category: category, Name: "output", Usage: "the `FILE` that must be its output"},
		&cli.StringFlag{Category: category, Name: "measurement", Usage: "the `HASH` of the code that must have signed it"},
		&cli.StringFlag{Category: category, Name: "save", Usage: "write it with its proof to a `FILE`, which needs only the chain to check"},
	}
}

func verifyReceipt(c *cli.Context, receipt admin.ProvenReceipt) error {
	var measurement common.Hash
	if err := measurement.UnmarshalText([]byte(c.String("measurement"))); err != nil && c.IsSet("measurement") {
		return config.Invalid("--measurement: %w", err)
	}
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	check, err := admin.CheckReceipt(c.Context, n, receipt)
	if err != nil {
		return err
	}
	if c.IsSet("save") && check.AnchoredAt != 0 {
		if err := config.WriteJSON(c.String("save"), check.Receipt, 0o644); err != nil {
			return err
		}
	}
	if c.IsSet("measurement") && check.Measurement != measurement && check.Measurement != (common.Hash{}) {
		check.Fault = "other code signed it"
	}
	for _, side := range []struct {
		flag string
		want common.Hash
	}{{"input", receipt.Input}, {"output", receipt.Output}} {
		if got, err := hashOf(c.String(side.flag)); c.IsSet(side.flag) && err != nil {
			return config.Invalid("--%s: %w", side.flag, err)
		} else if c.IsSet(side.flag) && got != side.want {
			check.Fault = fmt.Sprintf("%s is not its %s", c.String(side.flag), side.flag)
		}
	}
	if err := printReceiptCheck(c, check); err != nil || check.Fault != "" {
		return errors.Join(err, errNegative)
	}
	return nil
}

func hashOf(path string) (common.Hash, error) {
	file, err := os.Open(path)
	if err != nil {
		return common.Hash{}, err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return common.Hash(hash.Sum(nil)), err
}

func printReceiptCheck(c *cli.Context, check admin.ReceiptCheck) error {
	if c.Bool("json") {
		return printJSON(c, struct {
			Valid bool `json:"valid"`
			admin.ReceiptCheck
		}{check.Fault == "", check})
	}
	if check.Fault == "" {
		fmt.Fprintln(c.App.Writer, "VALID"+simulated(check.Simulated))
	} else {
		fmt.Fprintln(c.App.Writer, "NOT VALID:", plain.Text(check.Fault))
	}
	if check.Measurement == (common.Hash{}) {
		return nil
	}
	table := newTable(c.App.Writer, "Receipt", fmt.Sprintf("%d of agent %d", check.Receipt.Sequence, check.Receipt.Agent))
	table.row("Key", check.Receipt.Key)
	table.row("Measurement", check.Measurement.Hex()+simulated(check.Simulated))
	if check.AnchoredAt != 0 {
		table.row("Anchored", time.Unix(int64(check.AnchoredAt), 0).UTC().Format(time.RFC3339))
	}
	return table.Flush()
}
