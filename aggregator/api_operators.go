package aggregator

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/holiman/uint256"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
)

// recordDays is the time that an operator's record covers.
const recordDays = 30

// OperatorList is the operator table.
type OperatorList struct {
	Round     uint32           `json:"round"`
	Table     uint32           `json:"table"`
	Operators []OperatorRecord `json:"operators"`
}

// OperatorRecord is an operator, and how it has done. Counts are of the last 30 days in UTC.
type OperatorRecord struct {
	quorum.Operator
	Share   float64 `json:"share" doc:"Its part of all stake, from 0 to 1"`
	Signing bool    `json:"signing" doc:"It signed the last report, and that has not lapsed"`
	chronicle.Attendance
	Agreement
	Earned  *uint256.Int      `json:"earned,omitempty" doc:"All rewards ever submitted for it and its stakers, in wei; absent until they have been read"`
	Slashes []chronicle.Slash `json:"slashes"`
}

func (a *Aggregator) routeOperators(api huma.API) {
	show(a, api, get("operators", "/v1/operators", "Get the current operators and their records"), a.getOperators)
	show(a, api, sheetOf(get("operators", "/v1/operators.csv", "Export them")), func(b *board, tx *bbolt.Tx, in *struct{}) (*File, error) {
		list, err := a.getOperators(b, tx, in)
		if err != nil {
			return nil, err
		}
		s := newSheet("address", "stake", "share", "reports", "observed", "confirmed", "agreed", "disagreed", "abstained", "earned", "slashes")
		for _, o := range list.Body.Operators {
			earned := ""
			if o.Earned != nil {
				earned = o.Earned.Dec()
			}
			s.row(o.Address, o.Stake.Dec(), o.Share, o.Reports, o.Observed, o.Confirmed, o.Agreed, o.Disagreed, o.Abstained, earned, len(o.Slashes))
		}
		return s.file("operators")
	})
	route(a, api, get("operators", "/v1/sources", "Get the stake behind each source that operators publish"), a.getSources)
}

func (a *Aggregator) getOperators(b *board, tx *bbolt.Tx, _ *struct{}) (*serve.Reply[OperatorList], error) {
	round, err := a.latestBallot()
	if err != nil {
		return nil, err
	}
	attendance, attendanceErr := b.Attendance(tx, recordDays)
	slashes, slashesErr := b.Slashes(tx)
	seats, seatsErr := b.Seats(tx, b.Last)
	signing, agreement := map[common.Address]bool{}, map[common.Address]Agreement{}
	for i, seat := range seats {
		signing[seat.Address] = b.Live && !b.Last.Absent.Has(i)
	}
	for _, encoded := range agreementBucket.From(tx, store.Key((uint64(b.Block.Time)/day+1-recordDays)*day)) {
		var counts map[common.Address]Agreement
		err = errors.Join(err, json.Unmarshal(encoded, &counts))
		for operator, count := range counts {
			agreement[operator] = agreement[operator].plus(count)
		}
	}

	list := OperatorList{Round: round.Scope.Round, Table: round.Scope.Table}
	for i, o := range round.Table {
		record := OperatorRecord{o, round.Table.Share(quorum.Signers{}.With(i)), signing[o.Address], attendance[o.Address], agreement[o.Address], nil, slashes[o.Address]}
		if earned, known := a.earnings.Load(o.Address); known {
			record.Earned = earned.(*uint256.Int)
		}
		list.Operators = append(list.Operators, record)
	}
	return reply(list, errors.Join(err, attendanceErr, slashesErr, seatsErr))
}

// watchEarnings reads an operator's when it is new, and again after each payout.
func (a *Aggregator) watchEarnings(ctx context.Context) {
	var settled uint32
	for wait.For(ctx, min(time.Minute, a.net.Schedule.Length)) {
		round, err := a.latestBallot()
		if err != nil {
			continue
		}
		treasury := a.net.Contracts.Treasury
		until, err := chain.Read(ctx, a.net.Client, chain.Block{}, treasury, network.Treasury.PackSettledUntil(), network.Treasury.UnpackSettledUntil)
		if err == nil && until != settled {
			settled = until
			a.earnings.Clear()
		}
		for _, o := range round.Table {
			if _, known := a.earnings.Load(o.Address); !known && err == nil {
				var earned *big.Int
				if earned, err = chain.Read(ctx, a.net.Client, chain.Block{}, treasury, network.Treasury.PackEarned(o.Address), network.Treasury.UnpackEarned); err == nil {
					a.earnings.Store(o.Address, uint256.MustFromBig(earned))
				}
			}
		}
	}
}
