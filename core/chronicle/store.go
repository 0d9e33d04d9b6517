package chronicle

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
)

const (
	changeBucket     store.Bucket = "changes"    // agent, since -> status (1), block (8), transaction (32)
	gapBucket        store.Bucket = "gaps"       // start -> uptime.Gap
	reportBucket     store.Bucket = "reports"    // round -> Report
	seatBucket       store.Bucket = "seats"      // table -> []Seat
	attendanceBucket store.Bucket = "attendance" // day -> Attendance by operator
	slashBucket      store.Bucket = "slashes"    // round, operator -> Slash; kept for good
	historyBucket    store.Bucket = "history"    // progressKey and horizonKey

	day = 24 * 60 * 60
	// maxExpiredChanges bounds the transaction, which holds up the round's own.
	maxExpiredChanges = 200_000
)

var (
	progressKey = []byte("progress")
	// horizonKey holds the time before which the history has been removed.
	horizonKey = []byte("horizon")
)

// Attendance counts the reports in whose table an operator was.
type Attendance struct {
	Reports   int `json:"reports"`
	Observed  int `json:"observed" doc:"Those that hold a verdict of it"`
	Confirmed int `json:"confirmed" doc:"Those that it signed"`
}

func encodeChange(c uptime.Change) []byte {
	return append(binary.BigEndian.AppendUint64([]byte{byte(c.Status)}, c.Block), c.Transaction[:]...)
}

func decodeChange(key, value []byte) uptime.Change {
	return uptime.Change{Status: status.Status(value[0]), Since: store.Number(key[8:]), Block: store.Number(value[1:]), Transaction: common.Hash(value[9:])}
}

func (c *Chronicle) load() error {
	c.progress = progress{Cursor: chain.Block{Number: c.net.StartBlock}, Sure: c.net.StartBlock}
	c.latest, c.gaps = map[uint32]uptime.Change{}, nil
	defer c.forgetRecent()
	return c.db.View(func(tx *bbolt.Tx) error {
		for above, more := uint64(math.MaxUint64), true; more; {
			more = false
			for key, value := range changeBucket.Before(tx, store.Key(above)) {
				above, more = store.Number(key), true
				c.latest[uint32(above)] = decodeChange(key, value)
				break
			}
		}
		var horizon uint64
		_, err := historyBucket.GetJSON(tx, horizonKey, &horizon)
		c.horizon.Store(horizon)
		for _, encoded := range gapBucket.From(tx, nil) {
			c.gaps = append(c.gaps, uptime.Gap{})
			err = cmp.Or(err, json.Unmarshal(encoded, &c.gaps[len(c.gaps)-1]))
		}
		_, progressErr := historyBucket.GetJSON(tx, progressKey, &c.progress)
		return cmp.Or(err, progressErr)
	})
}

// clear starts again, after a reorganisation past the confirmation depth.
func (c *Chronicle) clear() error {
	return errors.Join(c.db.Update(func(tx *bbolt.Tx) (err error) {
		for _, bucket := range []store.Bucket{changeBucket, gapBucket, reportBucket, seatBucket, attendanceBucket, slashBucket, historyBucket} {
			err = errors.Join(err, bucket.Clear(tx))
		}
		return err
	}), c.load())
}

func (c *Chronicle) save(b batch) error {
	err := c.db.Update(func(tx *bbolt.Tx) (err error) {
		// In order, since within one transaction bbolt takes quadratic time over keys that are not.
		for _, agent := range slices.Sorted(maps.Keys(b.changes)) {
			for _, change := range b.changes[agent] {
				err = cmp.Or(err, changeBucket.Put(tx, store.Key(uint64(agent), change.Since), encodeChange(change)))
			}
		}
		for _, gap := range b.gaps {
			err = cmp.Or(err, gapBucket.PutJSON(tx, store.Key(gap.From), gap))
		}
		for _, slash := range b.slashes {
			err = cmp.Or(err, slashBucket.PutJSON(tx, append(store.Key(slash.Round), slash.Operator[:]...), slash))
		}
		return cmp.Or(err, c.saveReports(tx, b.reports), historyBucket.PutJSON(tx, progressKey, b.progress))
	})
	if err != nil {
		return err
	}
	for agent, changes := range b.changes {
		c.latest[agent] = changes[len(changes)-1]
	}
	for _, report := range b.reports {
		for _, transaction := range report.Transactions {
			delete(c.gas, transaction)
		}
	}
	maps.DeleteFunc(c.seats, func(table uint32, _ []Seat) bool { return table < b.Last.Table })
	c.progress, c.gaps = b.progress, append(slices.DeleteFunc(c.gaps, func(g uptime.Gap) bool { return g.To < c.horizon.Load() }), b.gaps...)
	return nil
}

func (c *Chronicle) saveReports(tx *bbolt.Tx, reports []Report) (err error) {
	days := map[uint64]map[common.Address]Attendance{}
	for i, r := range reports {
		if r.Round != 0 {
			err = cmp.Or(err, reportBucket.PutJSON(tx, store.Key(r.Round), r))
		}
		if i == 0 {
			continue // it has been counted
		}
		if r.Table != reports[i-1].Table {
			err = cmp.Or(err, seatBucket.PutJSON(tx, store.Key(r.Table), c.seats[r.Table]))
		}
		today := uptime.Observed(c.net, r.Round) / day
		counts := days[today]
		if counts == nil {
			counts = map[common.Address]Attendance{}
			_, readErr := attendanceBucket.GetJSON(tx, store.Key(today), &counts)
			days[today], err = counts, cmp.Or(err, readErr)
		}
		for position, seat := range c.seats[r.Table] {
			counts[seat.Address] = counts[seat.Address].plus(Attendance{1, one(!r.Idle.Has(position)), one(!r.Absent.Has(position))})
		}
	}
	for today, counts := range days {
		err = cmp.Or(err, attendanceBucket.PutJSON(tx, store.Key(today), counts))
	}
	return err
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func (a Attendance) plus(b Attendance) Attendance {
	return Attendance{a.Reports + b.Reports, a.Observed + b.Observed, a.Confirmed + b.Confirmed}
}

// Expire removes what is from before a round. It keeps the change of each agent and the gap that were in force then.
func (c *Chronicle) Expire(tx *bbolt.Tx, round uint32) error {
	horizon := max(c.horizon.Load(), uptime.Observed(c.net, round)) // a longer retention brings nothing back
	c.horizon.Store(horizon)
	err := errors.Join(ExpireByAgent(tx, changeBucket, horizon), historyBucket.PutJSON(tx, horizonKey, horizon),
		reportBucket.Expire(tx, store.Key(round)), attendanceBucket.Expire(tx, store.Key(horizon/day)))
	for inForce := range gapBucket.Before(tx, store.Key(horizon)) {
		err = errors.Join(err, gapBucket.Expire(tx, inForce))
		break
	}
	for _, encoded := range reportBucket.From(tx, nil) {
		var oldest Report
		return errors.Join(err, json.Unmarshal(encoded, &oldest), seatBucket.Expire(tx, store.Key(oldest.Table)))
	}
	return err
}

// ExpireByAgent thins a bucket whose keys are an agent and a time. Of each agent's values up to the horizon, the last stays.
func ExpireByAgent(tx *bbolt.Tx, bucket store.Bucket, horizon uint64) error {
	var old [][]byte
	for agent, more := uint64(0), true; more && len(old) < maxExpiredChanges; agent++ {
		var inForce []byte
		more = false
		for key := range bucket.From(tx, store.Key(agent)) {
			if !more {
				agent, more = store.Number(key), true
			}
			if store.Number(key) != agent || store.Number(key[8:]) > horizon {
				break
			}
			if inForce != nil {
				old = append(old, inForce)
			}
			inForce = key
		}
	}
	return bucket.Delete(tx, old...)
}
