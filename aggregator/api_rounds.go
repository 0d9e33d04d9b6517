package aggregator

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
)

// RoundSummary is what became of a round: on the chain, and else at this aggregator.
type RoundSummary struct {
	Round        uint32        `json:"round"`
	BeganAt      uint64        `json:"began_at" doc:"Unix seconds"`
	Outcome      string        `json:"outcome" enum:"landed,confirmed,quiet,missed,standby,failed" doc:"Quiet: no change, and no heartbeat due. Confirmed: signed, and not seen to land. Missed: no quorum. Standby: another led, and no report has landed."`
	Reason       string        `json:"reason,omitzero"`
	Led          bool          `json:"led" doc:"This aggregator had its report confirmed"`
	Digest       common.Hash   `json:"digest,omitzero" doc:"That of the report that landed"`
	Share        float64       `json:"share" doc:"The part of all stake that signed a report that landed, from 0 to 1"`
	Changes      int           `json:"changes"`
	GasUsed      uint64        `json:"gas_used,omitzero" doc:"Absent for a report that this aggregator read from old logs"`
	Transactions []common.Hash `json:"transactions"`
}

// RoundPage is some rounds, the newest first.
type RoundPage struct {
	Rounds []RoundSummary `json:"rounds"`
	Next   string         `json:"next,omitzero" doc:"The cursor of the next page"`
}

// RoundDetail is a round, and who took part in its report if that landed.
type RoundDetail struct {
	RoundSummary
	Report  *pulse.Report `json:"report,omitzero" doc:"If this aggregator led"`
	Seats   []RoundSeat   `json:"operators"`
	Changed []RoundChange `json:"changed" doc:"The first 20 changes"`
}

// RoundSeat is an operator's part in a report.
type RoundSeat struct {
	chronicle.Seat
	Observed  bool `json:"observed" doc:"The report holds a verdict of it"`
	Confirmed bool `json:"confirmed" doc:"It signed the report"`
}

// RoundChange is a status that a report set.
type RoundChange struct {
	chronicle.Changed
	Name string `json:"name"`
}

// RoundQuery picks rounds.
type RoundQuery struct {
	Cursor uint64 `query:"cursor" doc:"The round before which the page begins; the newest by default"`
}

// roundDigest is a roundRecord without its signatures, which take long to read.
type roundDigest struct {
	Outcome string `json:"outcome"`
	Reason  string `json:"reason"`
	Signed  *struct {
		Report pulse.Report `json:"report"`
	} `json:"signed"`
}

func (a *Aggregator) routeRounds(api huma.API) {
	show(a, api, get("rounds", "/v1/rounds", "List rounds"), func(b *board, tx *bbolt.Tx, in *struct {
		RoundQuery
		Limit int `query:"limit" default:"20" minimum:"1" maximum:"200"`
	},
	) (*serve.Reply[RoundPage], error) {
		var page RoundPage
		rounds, err := a.roundsBefore(b, tx, cmp.Or(in.Cursor, math.MaxUint64), in.Limit+1)
		for i, round := range rounds {
			if i < in.Limit {
				page.Rounds = append(page.Rounds, round.RoundSummary)
			} else {
				page.Next = fmt.Sprint(rounds[i-1].Round)
			}
		}
		return reply(page, err)
	})
	show(a, api, sheetOf(get("rounds", "/v1/rounds.csv", "Export up to 1,440 of them")), func(b *board, tx *bbolt.Tx, in *RoundQuery) (*File, error) {
		rounds, err := a.roundsBefore(b, tx, cmp.Or(in.Cursor, math.MaxUint64), 1440)
		if err != nil {
			return nil, err
		}
		s := newSheet("round", "began", "outcome", "share", "changes", "gas", "transaction", "reason")
		for _, r := range rounds {
			s.row(r.Round, instant(r.BeganAt), r.Outcome, r.Share, r.Changes, r.GasUsed, hashText(append(r.Transactions, common.Hash{})[0]), r.Reason)
		}
		return s.file("rounds")
	})
	show(a, api, get("rounds", "/v1/rounds/{round}", "Get a round and who took part"), a.getRound)
}

type foundRound struct {
	RoundDetail
	landed chronicle.Report
}

// roundsBefore joins our records to the chain's reports.
func (a *Aggregator) roundsBefore(b *board, tx *bbolt.Tx, before uint64, limit int) ([]*foundRound, error) {
	found := map[uint32]*foundRound{}
	entry := func(number uint32) *foundRound {
		if found[number] == nil {
			found[number] = &foundRound{RoundDetail: RoundDetail{RoundSummary: RoundSummary{Round: number, BeganAt: uptime.Observed(a.net, number)}}}
		}
		return found[number]
	}
	for key, encoded := range roundBucket.Before(tx, store.Key(before)) {
		var record roundDigest
		if err := json.Unmarshal(encoded, &record); err != nil {
			return nil, err
		}
		r := entry(uint32(store.Number(key)))
		if r.Outcome, r.Reason = record.Outcome, record.Reason; record.Signed != nil {
			r.Led, r.Report, r.Outcome = true, &record.Signed.Report, strings.Replace(r.Outcome, outcomeLanded, outcomeConfirmed, 1)
		}
		if len(found) == limit {
			break
		}
	}
	reports, err := b.Reports(tx, before, limit)
	for _, report := range reports {
		r := entry(report.Round)
		r.landed, r.Outcome, r.Reason, r.Digest, r.Share = report, outcomeLanded, "", report.Digest, report.Share
		r.Changes, r.GasUsed, r.Transactions = report.Changes, report.GasUsed, slices.Clip(report.Transactions)
	}
	rounds := slices.SortedFunc(maps.Values(found), func(x, y *foundRound) int { return cmp.Compare(y.Round, x.Round) })
	return rounds[:min(limit, len(rounds))], err
}

func (a *Aggregator) getRound(b *board, tx *bbolt.Tx, in *RoundPath) (*serve.Reply[RoundDetail], error) {
	rounds, err := a.roundsBefore(b, tx, uint64(in.Round)+1, 1)
	if err != nil || len(rounds) == 0 || rounds[0].Round != in.Round {
		return nil, cmp.Or(err, fmt.Errorf("round %d: %w", in.Round, errNotFound))
	}
	r := rounds[0]
	for _, change := range r.landed.Changed {
		r.Changed = append(r.Changed, RoundChange{change, b.Agents[change.Agent-1].Name})
	}
	seats, err := b.Seats(tx, r.landed)
	for i, seat := range seats {
		r.Seats = append(r.Seats, RoundSeat{seat, !r.landed.Idle.Has(i), !r.landed.Absent.Has(i)})
	}
	return reply(r.RoundDetail, err)
}

// latestBallot returns the last round that could be read.
func (a *Aggregator) latestBallot() (*ballot, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if b := cmp.Or(a.current, a.closed.Load()); b != nil {
		return b, nil
	}
	return nil, huma.Error503ServiceUnavailable("no round has been read from the chain yet")
}
