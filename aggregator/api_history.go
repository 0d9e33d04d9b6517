package aggregator

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
)

// Spell is a time in which an agent had one status, and why.
type Spell struct {
	uptime.Span
	Round  uint32 `json:"round,omitzero" doc:"That of the report that began it, which has its evidence"`
	Reason string `json:"reason,omitzero" doc:"The first that this aggregator heard, if it was running"`
}

// History is the statuses that an agent has had.
type History struct {
	Spans []Spell `json:"spans" doc:"The newest first"`
	Next  string  `json:"next,omitzero" doc:"The cursor of the next page"`
}

// Uptime is how an agent spent each period.
type Uptime struct {
	Block   uint64          `json:"block" doc:"At which autonome uptime --block gives the same"`
	Periods []uptime.Figure `json:"periods"`
}

// HistoryQuery picks some of an agent's spans.
type HistoryQuery struct {
	AgentPath
	Cursor    uint64 `query:"cursor" doc:"The time at which the page ends, in Unix seconds; now by default"`
	Incidents bool   `query:"incidents" doc:"Leave out the times in which it was up"`
}

func (a *Aggregator) routeHistory(api huma.API) {
	op := func(path, summary string) huma.Operation { return get("agents", "/v1/agents/{id}"+path, summary) }
	show(a, api, op("/history", "List an agent's statuses over time"), a.getHistory)
	show(a, api, sheetOf(op("/history.csv", "Export up to 150,000 of them")), a.getHistorySheet)
	show(a, api, op("/uptime", "Get its uptime over each period"), func(b *board, tx *bbolt.Tx, in *AgentPath) (*serve.Reply[Uptime], error) {
		return reply(Uptime{b.Block.Number, b.Timeline(tx, in.ID, math.MaxUint64).Figures(true, uptime.Periods...)}, nil)
	})
	show(a, api, op("/latency", "Get how long it took to answer the operators"), a.getLatency)
	show(a, api, fileOf(op("/badge.svg", "Get its status as an image"), "image/svg+xml"), a.getBadge)
}

func (a *Aggregator) spells(b *board, tx *bbolt.Tx, in HistoryQuery) iter.Seq[Spell] {
	return func(yield func(Spell) bool) {
		for span := range b.Timeline(tx, in.ID, cmp.Or(in.Cursor, math.MaxUint64)).Spans {
			spell, up := Spell{Span: span}, span.Status == status.Status(status.Up)
			if up && in.Incidents {
				continue
			}
			if round := a.net.Schedule.RoundAt(time.Unix(int64(span.From), 0)); span.Status != status.Unknown && uptime.Observed(a.net, round) == span.From {
				spell.Round = round
			}
			if span.Transaction == (common.Hash{}) {
				spell.Reason = "no report spoke for this time"
			} else if !up {
				spell.Reason = string(reasonBucket.Get(tx, store.Key(uint64(in.ID), span.From)))
			}
			if !yield(spell) {
				return
			}
		}
	}
}

func (a *Aggregator) getHistory(b *board, tx *bbolt.Tx, in *struct {
	HistoryQuery
	Limit int `query:"limit" default:"100" minimum:"1" maximum:"1000"`
},
) (*serve.Reply[History], error) {
	var page History
	for spell := range a.spells(b, tx, in.HistoryQuery) {
		if len(page.Spans) == in.Limit {
			page.Next = fmt.Sprint(spell.To)
			break
		}
		page.Spans = append(page.Spans, spell)
	}
	return reply(page, nil)
}

func (a *Aggregator) getHistorySheet(b *board, tx *bbolt.Tx, in *HistoryQuery) (*File, error) {
	s, rows := newSheet("status", "from", "to", "seconds", "transaction", "reason"), 0
	for spell := range a.spells(b, tx, *in) {
		if rows++; rows > maxRows {
			break
		}
		s.row(spell.Status, instant(spell.From), instant(spell.To), spell.To-spell.From, hashText(spell.Transaction), spell.Reason)
	}
	return s.file(fmt.Sprint("agent-", in.ID))
}

func hashText(hash common.Hash) string {
	if hash == (common.Hash{}) {
		return ""
	}
	return hash.Hex()
}
