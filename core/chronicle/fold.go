package chronicle

import (
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

// maxListed is the most changes that a report names.
const maxListed = 20

// Report is one that has landed.
type Report struct {
	Round  uint32         `json:"round"`
	Digest common.Hash    `json:"digest"`
	Table  uint32         `json:"table"`
	Leader uint8          `json:"leader"`
	Absent quorum.Signers `json:"absent"`
	Idle   quorum.Signers `json:"idle"`
	// Share is the part of all stake that confirmed it.
	Share        float64       `json:"share"`
	Changes      int           `json:"changes,omitzero"`
	Changed      []Changed     `json:"changed,omitempty"`
	Transactions []common.Hash `json:"transactions"`
	// GasUsed is zero if it was confirmed before we saw it.
	GasUsed uint64 `json:"gas_used,omitzero"`
}

// Changed is a status that a report set.
type Changed struct {
	Agent  uint32        `json:"agent"`
	Status status.Status `json:"status" enum:"up,down,unknown"`
}

// Seat is an operator's place in a table.
type Seat struct {
	Address common.Address `json:"address"`
	Share   float64        `json:"share"`
}

// Slash is an operator's loss for signing twice.
type Slash struct {
	Operator    common.Address `json:"operator"`
	Round       uint32         `json:"round"`
	Transaction common.Hash    `json:"transaction"`
}

type progress struct {
	Cursor chain.Block `json:"cursor"`
	// Sure is the block of the last report's last log. The next report shows whether any after it was left out.
	Sure     uint64          `json:"sure"`
	Coverage uptime.Coverage `json:"coverage"`
	Last     Report          `json:"last"`
}

// batch is what some logs add to the confirmed ones.
type batch struct {
	progress
	changes map[uint32][]uptime.Change // the oldest first
	gaps    []uptime.Gap
	// reports begins with the last one before the logs, to which they may add parts.
	reports []Report
	slashes []Slash
}

// fold reads logs that begin at the cursor. For recent ones it asks for the gas too.
func (c *Chronicle) fold(ctx context.Context, logs []types.Log, recent bool) (batch, error) {
	b := batch{progress: c.progress, changes: map[uint32][]uptime.Change{}, reports: []Report{c.progress.Last}}
	for i := range logs {
		log, last := &logs[i], &b.reports[len(b.reports)-1]
		if slash, err := network.Slasher.UnpackSlashedEvent(log); err == nil && log.Address == c.net.Contracts.Slasher {
			b.slashes = append(b.slashes, Slash{slash.Operator, slash.Round, log.TxHash})
		}
		if log.Address != c.net.Contracts.Pulse {
			continue
		}
		if agent, change := uptime.ChangeOf(log); agent != 0 {
			b.changes[agent] = append(b.changes[agent], change)
			if last.Round != 0 && change.Since == uptime.Observed(c.net, last.Round) {
				if last.Changes++; last.Changes <= maxListed {
					last.Changed = append(slices.Clip(last.Changed), Changed{agent, change.Status})
				}
			}
			continue
		}

		before := b.Coverage
		event, ended, err := b.Coverage.Read(c.net, log)
		if errors.Is(err, uptime.ErrMissed) && !recent {
			c.progress.Cursor = chain.Block{Number: c.progress.Sure}
		}
		if b.gaps = append(b.gaps, ended...); err != nil {
			return b, err
		}
		if event != nil {
			report := Report{
				Round: event.Round, Digest: event.Digest, Table: event.Table, Leader: event.Leader, Absent: quorum.SignersOf(event.Absent), Idle: quorum.SignersOf(event.Idle),
			}
			if report.Share, err = c.shareOf(ctx, report); err != nil {
				return b, err
			}
			b.reports = append(b.reports, report)
			last = &b.reports[len(b.reports)-1]
		}
		if b.Coverage != before && !slices.Contains(last.Transactions, log.TxHash) {
			b.Sure, last.Transactions = log.BlockNumber, append(slices.Clip(last.Transactions), log.TxHash)
			last.GasUsed += c.gasOf(ctx, log.TxHash, recent)
		}
	}
	b.Last = b.reports[len(b.reports)-1]
	return b, nil
}

func (c *Chronicle) shareOf(ctx context.Context, r Report) (share float64, _ error) {
	if c.seats[r.Table] == nil {
		table, _, err := c.net.Table(ctx, chain.Block{}, r.Table)
		if err != nil {
			return 0, err
		}
		for i, operator := range table {
			c.seats[r.Table] = append(c.seats[r.Table], Seat{operator.Address, table.Share(quorum.Signers{}.With(i))})
		}
	}
	share = 1
	for i, seat := range c.seats[r.Table] {
		if r.Absent.Has(i) {
			share -= seat.Share
		}
	}
	return share, nil
}

func (c *Chronicle) gasOf(ctx context.Context, transaction common.Hash, ask bool) uint64 {
	if ask && c.gas[transaction] == 0 {
		if receipt, err := c.net.Client.TransactionReceipt(ctx, transaction); err == nil {
			c.gas[transaction] = receipt.GasUsed
		}
	}
	return c.gas[transaction]
}
