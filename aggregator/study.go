package aggregator

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
	"github.com/autonome-avs/autonome/core/wait"
)

// What observations show and the chain does not. Times are in Unix seconds.
const (
	latencyBucket   store.Bucket = "latencies"        // a round's start -> a pulse.Latency for each agent
	hourlyBucket    store.Bucket = "hourly latencies" // an hour's start -> the same, as the mean of its rounds
	agreementBucket store.Bucket = "agreement"        // a day's start -> Agreement by operator

	// latencyRounds is how many rounds keep a latency of their own.
	latencyRounds = 1440
	hour          = 60 * 60
	day           = 24 * hour
)

// Agreement counts an operator's verdicts on agents that the tally found up or down, in the rounds that this aggregator saw.
type Agreement struct {
	Agreed    uint64 `json:"agreed"`
	Disagreed uint64 `json:"disagreed"`
	Abstained uint64 `json:"abstained"`
}

func (a Agreement) plus(b Agreement) Agreement {
	return Agreement{a.Agreed + b.Agreed, a.Disagreed + b.Disagreed, a.Abstained + b.Abstained}
}

// Latencies is the median, by stake, of what operators measured. They do not sign it.
type Latencies struct {
	Times        []uint64   `json:"times" doc:"Unix seconds, rising: one for each recent round, and for each hour before those"`
	Milliseconds []*float64 `json:"milliseconds" doc:"Null where it was not up, or was not probed directly"`
}

// study records what each sealed ballot shows, once its report is out of the way.
func (a *Aggregator) study(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case b := <-a.sealed:
			if !b.Table.Reached(b.observers()) || !wait.For(ctx, a.net.Schedule.Length/10) {
				continue
			}
			began, agreement := uptime.Observed(a.net, b.Scope.Round), b.agreement()
			latencies := pulse.MedianLatencies(b.Table, len(b.Agents), b.latencies)
			if err := a.db.Update(func(tx *bbolt.Tx) error {
				return errors.Join(saveAgreement(tx, began, agreement), saveLatencies(tx, began, latencies),
					latencyBucket.Expire(tx, store.Key(began-latencyRounds*uint64(a.net.Schedule.Length.Seconds()))))
			}); err != nil {
				a.log.Warn("latencies not stored", "round", b.Scope.Round, "error", err)
			}
		}
	}
}

func (b *ballot) agreement() map[common.Address]Agreement {
	var groups []pulse.Group
	for _, c := range b.candidates {
		if c.tree != nil {
			groups = append(groups, c.Group)
		}
	}
	result, byOperator := pulse.Tally(b.Table, len(b.Agents), groups), map[common.Address]Agreement{}
	for _, group := range groups {
		var counts Agreement
		for i, verdict := range group.Verdicts {
			switch {
			case result[i] == status.Unknown:
			case verdict == status.Abstain:
				counts.Abstained++
			case status.Status(verdict) == result[i]:
				counts.Agreed++
			default:
				counts.Disagreed++
			}
		}
		for operator := range b.Table.Rows(group.Signers) {
			byOperator[operator.Address] = counts
		}
	}
	return byOperator
}

func saveAgreement(tx *bbolt.Tx, began uint64, round map[common.Address]Agreement) error {
	key, sums := store.Key(began/day*day), map[common.Address]Agreement{}
	if _, err := agreementBucket.GetJSON(tx, key, &sums); err != nil {
		return err
	}
	for operator, counts := range round {
		sums[operator] = sums[operator].plus(counts)
	}
	return agreementBucket.PutJSON(tx, key, sums)
}

func saveLatencies(tx *bbolt.Tx, began uint64, latencies []byte) error {
	if err := latencyBucket.Put(tx, store.Key(began), latencies); err != nil {
		return err
	}
	key, sums, counts := store.Key(began/hour*hour), make([]uint32, len(latencies)), make([]uint32, len(latencies))
	for _, round := range latencyBucket.From(tx, key) {
		for i, latency := range round[:min(len(round), len(sums))] {
			sums[i], counts[i] = sums[i]+uint32(latency), counts[i]+min(1, uint32(latency))
		}
	}
	means := make([]byte, len(sums))
	for i := range means {
		means[i] = byte((sums[i] + counts[i]/2) / max(1, counts[i]))
	}
	return hourlyBucket.Put(tx, key, means)
}

func expireStudies(tx *bbolt.Tx, horizon uint64) error {
	return errors.Join(hourlyBucket.Expire(tx, store.Key(horizon)), agreementBucket.Expire(tx, store.Key(horizon/day*day)))
}

func (a *Aggregator) getLatency(b *board, tx *bbolt.Tx, in *struct {
	AgentPath
	Period string `query:"period" enum:"1h,24h,7d,30d,90d" default:"24h"`
},
) (*serve.Reply[Latencies], error) {
	var l Latencies
	period := uptime.Named(in.Period)
	from, until := uint64(b.Block.Time)-period.Length, uint64(math.MaxUint64)
	add := func(bucket store.Bucket, step uint64) {
		for key, latencies := range bucket.Before(tx, store.Key(until)) {
			at := store.Number(key)
			if at < from {
				break
			}
			if len(l.Times) > 0 && at+2*step < until { // nothing was measured between
				l.Times, l.Milliseconds = append(l.Times, at+step), append(l.Milliseconds, nil)
			}
			l.Times, l.Milliseconds, until = append(l.Times, at), append(l.Milliseconds, nil), at
			if int(in.ID) <= len(latencies) && latencies[in.ID-1] != 0 {
				l.Milliseconds[len(l.Times)-1] = new(pulse.Latency(latencies[in.ID-1]).Milliseconds())
			}
		}
	}
	if period.Length <= day {
		add(latencyBucket, uint64(a.net.Schedule.Length.Seconds()))
		until = until / hour * hour
	}
	add(hourlyBucket, hour)
	slices.Reverse(l.Times)
	slices.Reverse(l.Milliseconds)
	return reply(l, nil)
}
