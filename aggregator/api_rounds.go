package aggregator

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
)

// RoundSummary is what became of a round at this aggregator.
type RoundSummary struct {
	Round        uint32        `json:"round"`
	BeganAt      int64         `json:"began_at" doc:"Unix seconds"`
	Outcome      string        `json:"outcome" enum:"landed,confirmed,quiet,missed,standby,failed" doc:"Quiet: no change, and no heartbeat due. Confirmed: signed, and not seen to land. Missed: no quorum"`
	Reason       string        `json:"reason,omitzero"`
	Digest       common.Hash   `json:"digest,omitzero" doc:"What the operators confirmed"`
	Changes      int           `json:"changes"`
	GasUsed      uint64        `json:"gas_used"`
	Transactions []common.Hash `json:"transactions"`
}

// RoundPage is some rounds, the newest first.
type RoundPage struct {
	Rounds []RoundSummary `json:"rounds" doc:"For the next page, pass the last one's round as before"`
}

// RoundDetail is a round and who took part.
type RoundDetail struct {
	RoundSummary
	Report    *pulse.Report    `json:"report,omitzero"`
	Observed  []common.Address `json:"observed"`
	Confirmed []common.Address `json:"confirmed"`
	Absent    []common.Address `json:"absent" doc:"The operators that did not confirm"`
}

// OperatorList is the operator table.
type OperatorList struct {
	Round     uint32       `json:"round"`
	Table     uint32       `json:"table"`
	Operators quorum.Table `json:"operators"`
}

func (a *Aggregator) routeRounds(api huma.API) {
	op := func(path, summary string) huma.Operation {
		return huma.Operation{Method: http.MethodGet, Path: path, Summary: summary, Tags: []string{"rounds"}}
	}
	route(a, api, op("/v1/rounds", "List rounds"), a.getRounds)
	route(a, api, op("/v1/rounds/{round}", "Get a round and who took part"), a.getRound)
	route(a, api, op("/v1/operators", "Get the current operator table"), a.getOperators)
	route(a, api, op("/v1/sources", "Get the stake behind each source that operators publish"), a.getSources)
}

func (a *Aggregator) getRounds(_ context.Context, in *struct {
	Before uint64 `query:"before" doc:"A round; the list starts at the newest by default"`
	Limit  int    `query:"limit" default:"20" minimum:"1" maximum:"200"`
},
) (*serve.Reply[RoundPage], error) {
	records, err := a.roundsBefore(cmp.Or(in.Before, math.MaxUint64), in.Limit)
	var page RoundPage
	for _, record := range records {
		page.Rounds = append(page.Rounds, a.summariseRound(record))
	}
	return &serve.Reply[RoundPage]{Body: page}, err
}

func (a *Aggregator) getRound(_ context.Context, in *RoundPath) (*serve.Reply[RoundDetail], error) {
	record, table, err := a.loadRound(in.Round)
	if err != nil {
		return nil, fmt.Errorf("round %d: %w", in.Round, err)
	}
	detail := RoundDetail{RoundSummary: a.summariseRound(record)}
	if signed := record.Signed; signed != nil {
		var observers quorum.Signers
		for _, group := range signed.Observations {
			observers = observers.Union(group.Signers)
		}
		detail.Report, detail.Observed = &signed.Report, addresses(table, observers)
		detail.Confirmed = addresses(table, signed.Certificate.Signers)
		detail.Absent = addresses(table, table.All().Without(signed.Certificate.Signers))
	}
	return &serve.Reply[RoundDetail]{Body: detail}, nil
}

func (a *Aggregator) summariseRound(record *roundRecord) RoundSummary {
	summary := RoundSummary{
		Round: record.Number, BeganAt: a.net.Schedule.Time(record.Number, pulse.Begin).Unix(), Outcome: record.Outcome,
		Reason: record.Reason, Changes: record.Changes, GasUsed: record.GasUsed, Transactions: record.Transactions,
	}
	if record.Signed != nil {
		summary.Digest = record.Signed.Report.Digest(a.net.Domain())
	}
	return summary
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

func (a *Aggregator) getOperators(context.Context, *struct{}) (*serve.Reply[OperatorList], error) {
	b, err := a.latestBallot()
	if err != nil {
		return nil, err
	}
	return &serve.Reply[OperatorList]{Body: OperatorList{b.Scope.Round, b.Scope.Table, b.Table}}, nil
}
