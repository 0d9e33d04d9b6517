package aggregator

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/store"
)

// maxExpiredChanges bounds the transaction, which holds up the round's own.
const maxExpiredChanges = 200_000

func (a *Aggregator) retain(ctx context.Context) {
	a.net.Retain(ctx, a.db, a.retention, a.log, func(tx *bbolt.Tx, round uint32) error {
		return errors.Join(expireRounds(tx, round), a.documents.archive.Expire(tx, round), offenceBucket.Expire(tx, store.Key(round)),
			a.expireCases(tx, a.net.Schedule.Time(round, pulse.Begin)), expireHistory(tx, uint64(a.net.Schedule.Time(round, pulse.Begin).Unix())))
	})
}

// expireRounds also removes the tables from before that of the newest report that goes.
func expireRounds(tx *bbolt.Tx, round uint32) error {
	for _, encoded := range roundBucket.Before(tx, store.Key(round)) {
		var record roundRecord
		if err := json.Unmarshal(encoded, &record); err != nil {
			return err
		}
		if record.Signed != nil {
			if err := tableBucket.Expire(tx, store.Key(record.Signed.Report.Table)); err != nil {
				return err
			}
			break
		}
	}
	return roundBucket.Expire(tx, store.Key(round))
}

// expireHistory keeps the change of each agent and the gap that were in force at the horizon.
func expireHistory(tx *bbolt.Tx, horizon uint64) error {
	var old [][]byte
	for agent, more := uint64(0), true; more && len(old) < maxExpiredChanges; agent++ {
		var inForce []byte
		more = false
		for key := range changeBucket.From(tx, store.Key(agent)) {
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
	var before uint64
	_, err := historyBucket.GetJSON(tx, horizonKey, &before) // a longer retention brings nothing back
	err = errors.Join(err, changeBucket.Delete(tx, old...), historyBucket.PutJSON(tx, horizonKey, max(before, horizon)))
	for inForce := range gapBucket.Before(tx, store.Key(horizon)) {
		return errors.Join(err, gapBucket.Expire(tx, inForce))
	}
	return err
}
