package aggregator

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
)

// The history of statuses is made from Pulse's logs, so it is the same whichever aggregator led.
const (
	changeBucket  store.Bucket = "changes" // agent, since -> Span, without its end
	gapBucket     store.Bucket = "gaps"    // start -> Span: a time in which every status had lapsed
	historyBucket store.Bucket = "history" // historyKey -> historyProgress, and horizonKey
)

var (
	historyKey = []byte("progress")
	// horizonKey holds the time before which the history has been removed.
	horizonKey = []byte("horizon")
)

// Span is a time in which an agent had one status.
type Span struct {
	Status      status.Status `json:"status" enum:"up,down,unknown"`
	From        uint64        `json:"from" doc:"Unix seconds"`
	To          uint64        `json:"to" doc:"Unix seconds"`
	Transaction common.Hash   `json:"transaction,omitzero" doc:"The transaction that set the status; absent where it lapsed"`
}

type historyProgress struct {
	Cursor chain.Block `json:"cursor"`
	// LapsesAt is when the last report passes the maximum age; zero before the first.
	LapsesAt uint64 `json:"lapses_at"`
}

func (a *Aggregator) followHistory(ctx context.Context) {
	for ok := true; ok; ok = wait.For(ctx, a.net.Schedule.Length/2) {
		err := a.syncHistory(ctx)
		if errors.Is(err, chain.ErrReorganised) {
			err = errors.Join(err, a.db.Update(func(tx *bbolt.Tx) error {
				return errors.Join(changeBucket.Clear(tx), gapBucket.Clear(tx), historyBucket.Clear(tx))
			}))
		}
		if err != nil && ctx.Err() == nil {
			a.log.Warn("the history of statuses is behind", "error", err)
		}
	}
}

func (a *Aggregator) syncHistory(ctx context.Context) error {
	progress := historyProgress{Cursor: chain.Block{Number: a.net.StartBlock}}
	err := a.db.View(func(tx *bbolt.Tx) error {
		_, err := historyBucket.GetJSON(tx, historyKey, &progress)
		return err
	})
	if err != nil {
		return err
	}
	settled, err := a.net.Settled(ctx, time.Now())
	if err != nil {
		return err
	}
	return a.net.Client.Follow(ctx, a.net.Contracts.Pulse, progress.Cursor, settled, func(logs []types.Log, cursor chain.Block) error {
		return a.db.Update(func(tx *bbolt.Tx) error {
			for i := range logs {
				if err := a.recordLog(tx, &logs[i], &progress); err != nil {
					return err
				}
			}
			progress.Cursor = cursor
			return historyBucket.PutJSON(tx, historyKey, progress)
		})
	})
}

func (a *Aggregator) recordLog(tx *bbolt.Tx, log *types.Log, progress *historyProgress) error {
	if event, err := network.Pulse.UnpackStatusChangedEvent(log); err == nil {
		span := Span{Status: status.Status(event.Status), From: event.Since, Transaction: log.TxHash}
		return changeBucket.PutJSON(tx, store.Key(event.AgentId.Uint64(), event.Since), span)
	}
	if event, err := network.Pulse.UnpackReportedEvent(log); err == nil {
		observed := a.net.Schedule.Time(event.Round, pulse.Begin)
		gap := Span{From: progress.LapsesAt, To: uint64(observed.Unix())}
		progress.LapsesAt = uint64(observed.Add(a.net.MaxAge).Unix())
		if gap.From != 0 && gap.From < gap.To {
			return gapBucket.PutJSON(tx, store.Key(gap.From), gap)
		}
	}
	return nil
}

// history returns up to limit spans of an agent that began before a time, the newest first. It ends at the last
// confirmed block.
func (a *Aggregator) history(agent uint32, before uint64, limit int) (spans []Span, err error) {
	err = a.db.View(func(tx *bbolt.Tx) error {
		var progress historyProgress
		if _, err := historyBucket.GetJSON(tx, historyKey, &progress); err != nil {
			return err
		}
		var horizon uint64
		if _, err := historyBucket.GetJSON(tx, horizonKey, &horizon); err != nil {
			return err
		}
		end := min(before, uint64(progress.Cursor.Time))
		// add cuts the time from span.From to end off what is left.
		add := func(span Span, from uint64) {
			from = max(from, horizon)
			if span.From, span.To = from, end; from >= end {
				return
			}
			if n := len(spans); n > 0 && span.Status == status.Unknown && spans[n-1].Status == status.Unknown {
				span.To, spans = spans[n-1].To, spans[:n-1]
			}
			spans, end = append(spans, span), from
		}

		for key, encoded := range changeBucket.Before(tx, store.Key(uint64(agent), end)) {
			if string(key) < string(store.Key(agent)) || len(spans) > limit {
				break
			}
			var change Span
			if err := json.Unmarshal(encoded, &change); err != nil {
				return err
			}
			add(Span{}, max(progress.LapsesAt, change.From))
			for _, encoded := range gapBucket.Before(tx, store.Key(end)) {
				var gap Span
				if err := json.Unmarshal(encoded, &gap); err != nil {
					return err
				}
				if gap.To <= change.From || len(spans) > limit {
					break
				}
				add(change, gap.To)
				add(Span{}, max(gap.From, change.From))
			}
			add(change, change.From)
		}
		return nil
	})
	return spans[:min(limit, len(spans))], err
}
