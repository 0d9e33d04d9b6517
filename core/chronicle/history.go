package chronicle

import (
	"cmp"
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
)

// Timeline returns a registered or removed agent's, up to a time or the view's block. It is good until the transaction ends.
func (v *View) Timeline(tx *bbolt.Tx, agent uint32, until uint64) uptime.Timeline {
	until = min(until, uint64(v.Block.Time))
	return uptime.Timeline{Agent: agent, Gaps: v.gaps, From: v.chronicle.horizon.Load(), Until: until, Changes: func(yield func(uptime.Change) bool) {
		// Most often the last is all that is asked for.
		if !yield(v.latest[agent-1]) {
			return
		}
		for _, change := range slices.Backward(v.recent.changes[agent]) {
			if !yield(change) {
				return
			}
		}
		for key, value := range changeBucket.Before(tx, store.Key(uint64(agent), until)) {
			if store.Number(key) != uint64(agent) {
				return
			}
			if change := decodeChange(key, value); change.Block <= v.confirmed && !yield(change) {
				return
			}
		}
	}}
}

// Reports returns up to limit from before a round, the newest first.
func (v *View) Reports(tx *bbolt.Tx, before uint64, limit int) (reports []Report, _ error) {
	for _, report := range slices.Backward(v.recent.reports) {
		if report.Round != 0 && uint64(report.Round) < before && len(reports) < limit && uptime.Observed(v.chronicle.net, report.Round) >= v.chronicle.horizon.Load() {
			reports = append(reports, report)
		}
	}
	for _, encoded := range reportBucket.Before(tx, store.Key(min(before, uint64(v.recent.reports[0].Round)))) {
		if len(reports) == limit {
			break
		}
		reports = append(reports, Report{})
		if err := json.Unmarshal(encoded, &reports[len(reports)-1]); err != nil {
			return nil, err
		}
	}
	return reports, nil
}

// Seats returns the operators of a report's table.
func (v *View) Seats(tx *bbolt.Tx, r Report) (seats []Seat, err error) {
	if seats = v.seats[r.Table]; seats == nil {
		_, err = seatBucket.GetJSON(tx, store.Key(r.Table), &seats)
	}
	return seats, err
}

// Attendance adds up the confirmed reports of some days, of which the last is still running.
func (v *View) Attendance(tx *bbolt.Tx, days uint64) (map[common.Address]Attendance, error) {
	sums := map[common.Address]Attendance{}
	for _, encoded := range attendanceBucket.From(tx, store.Key(uint64(v.Block.Time)/day+1-days)) {
		var counts map[common.Address]Attendance
		if err := json.Unmarshal(encoded, &counts); err != nil {
			return nil, err
		}
		for operator, count := range counts {
			sums[operator] = sums[operator].plus(count)
		}
	}
	return sums, nil
}

// Slashes returns every confirmed one, by operator.
func (v *View) Slashes(tx *bbolt.Tx) (slashes map[common.Address][]Slash, err error) {
	slashes = map[common.Address][]Slash{}
	for _, encoded := range slashBucket.Before(tx, store.Key(uint64(math.MaxUint64))) {
		var slash Slash
		err = cmp.Or(err, json.Unmarshal(encoded, &slash))
		slashes[slash.Operator] = append(slashes[slash.Operator], slash)
	}
	return slashes, err
}
