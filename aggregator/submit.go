package aggregator

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/wait"
)

// confirmed is a report that is ready for the chain.
type confirmed struct {
	draft  pulse.Draft
	table  quorum.Table
	record *roundRecord
}

// transact sends all of the aggregator's transactions, one job at a time and reports first.
func (a *Aggregator) transact(ctx context.Context) {
	a.recover(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case report := <-a.reports:
			a.deliver(ctx, report)
		case calls := <-a.renewals:
			select {
			case report := <-a.reports:
				a.deliver(ctx, report)
			default:
			}
			if err := a.renew(ctx, calls); err != nil && ctx.Err() == nil {
				a.log.Warn("enclaves were not renewed", "error", err)
			}
		case <-a.offenceDue:
			if err := a.prosecute(ctx); err != nil && ctx.Err() == nil {
				a.log.Warn("a proof of double signing has not been submitted yet", "error", err)
			}
		case <-a.tableDue:
			if err := a.keepTable(ctx); err != nil && ctx.Err() == nil {
				a.log.Warn("the operator table was not refreshed", "error", err)
			}
		}
	}
}

// recover sees through what an earlier run left pending, until the next report is due to take its place.
func (a *Aggregator) recover(ctx context.Context) {
	ctx, cancel := context.WithDeadline(ctx, a.net.Schedule.Time(a.firstRound, pulse.ObservationsDue))
	defer cancel()
	if landed, err := a.outbox.Recover(ctx); landed > 0 || err != nil {
		a.log.Info("pending transactions of the last run", "landed", landed, "error", err)
	}
}

func (a *Aggregator) deliver(ctx context.Context, report *confirmed) {
	err := a.submit(ctx, report)
	if err == nil {
		if err := a.saveAnchors(report.draft.Anchors); err != nil {
			a.log.Error("anchors not stored", "round", report.record.Number, "error", err)
		}
	}
	if err == nil || ctx.Err() == nil {
		a.conclude(report.record, err)
	}
}

func (a *Aggregator) submit(ctx context.Context, report *confirmed) error {
	// Past the maximum age the contract has no use for it.
	ctx, cancel := context.WithDeadline(ctx, a.net.Schedule.Time(report.record.Number, pulse.Begin).Add(a.net.MaxAge))
	defer cancel()
	calls := a.net.ReportCalls(report.draft, report.table, report.record.Signed.Certificate)
	for {
		err := a.sender.SendAll(ctx, calls, func(_ int, receipt *types.Receipt) {
			report.record.Transactions = append(report.record.Transactions, receipt.TxHash)
			report.record.GasUsed += receipt.GasUsed
		})
		// Anyone may send the report, and may have been quicker.
		if err != nil {
			if head, _ := a.net.Head(ctx, chain.Block{}); head.Digest == report.draft.Digest && head.Reached == pulse.Complete {
				return nil
			}
		}
		// The simulation runs on the last block, which on a slow chain may be from before the round.
		if !chain.Reverted(err, "RoundNotStarted") || !wait.For(ctx, min(time.Second, a.net.Schedule.Length/20)) {
			return err
		}
	}
}
