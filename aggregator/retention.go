package aggregator

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/store"
)

func (a *Aggregator) retain(ctx context.Context) {
	a.net.Retain(ctx, a.db, a.retention, a.log, func(tx *bbolt.Tx, round uint32) error {
		horizon := a.net.Schedule.Time(round, pulse.Begin)
		return errors.Join(expireRounds(tx, round), a.documents.archive.Expire(tx, round), offenceBucket.Expire(tx, store.Key(round)), a.expireCases(tx, horizon),
			a.boards.chronicle.Expire(tx, round), chronicle.ExpireByAgent(tx, reasonBucket, uint64(horizon.Unix())), expireStudies(tx, uint64(horizon.Unix())))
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
