package aggregator

import (
	"errors"
	"io/fs"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	roundBucket store.Bucket = "rounds" // number -> roundRecord
	tableBucket store.Bucket = "tables" // id, hash -> quorum.Table
)

// What became of a round at this aggregator.
const (
	outcomeLanded    = "landed"
	outcomeConfirmed = "confirmed" // and not seen to land, so far
	outcomeMissed    = "missed"    // no quorum
	outcomeQuiet     = "quiet"     // nothing changed, and no heartbeat was due
	outcomeStandby   = "standby"
	outcomeFailed    = "failed"
)

var errNotFound = errors.New("not found")

type roundRecord struct {
	Number  uint32 `json:"number"`
	Outcome string `json:"outcome"`
	Reason  string `json:"reason,omitzero"`

	// The rest is set for a round whose report we had confirmed.
	Signed       *pulse.Record         `json:"signed,omitzero"`
	Table        common.Hash           `json:"table,omitzero"`
	Signatures   map[int]bls.Signature `json:"signatures,omitempty"`
	Changes      int                   `json:"changes,omitzero"`
	Transactions []common.Hash         `json:"transactions,omitempty"`
	GasUsed      uint64                `json:"gas_used,omitzero"`
}

// conclude logs, counts and stores the end of a round.
func (a *Aggregator) conclude(record *roundRecord, err error) {
	switch {
	case err == nil:
		record.Outcome = outcomeLanded
		a.log.Info("report landed", "round", record.Number, "changes", record.Changes, "gas", record.GasUsed)
	case errors.Is(err, errStandby):
		record.Outcome = outcomeStandby
	case errors.Is(err, errQuiet):
		record.Outcome = outcomeQuiet
	case errors.Is(err, errNoQuorum):
		record.Outcome, record.Reason = outcomeMissed, err.Error()
		if record.Number >= a.firstRound {
			a.log.Warn("round missed", "round", record.Number, "error", err)
		}
	default:
		record.Outcome, record.Reason = outcomeFailed, public(err)
		a.log.Error("round failed", "round", record.Number, "error", err)
	}
	a.metrics.rounds.WithLabelValues(record.Outcome).Inc()
	a.metrics.gas.Add(float64(record.GasUsed))
	if err := a.saveRound(record, nil); err != nil {
		a.log.Error("round not stored", "round", record.Number, "error", err)
	}
}

// public keeps the names of our hosts and files to the log.
func public(err error) string {
	if _, remote := errors.AsType[*url.Error](err); remote {
		return "the aggregator's RPC node or signer did not answer"
	} else if _, file := errors.AsType[*fs.PathError](err); file {
		return "the aggregator's store failed"
	}
	return err.Error()
}

func (r *roundRecord) tableKey() []byte {
	return append(store.Key(r.Signed.Report.Table), r.Table[:]...)
}

// saveRound stores a record, and the table and the documents that it names if their ballot is given.
func (a *Aggregator) saveRound(record *roundRecord, sealed *ballot) error {
	return a.db.Update(func(tx *bbolt.Tx) error {
		if sealed != nil {
			if err := a.saveEvidence(tx, record, sealed); err != nil {
				return err
			}
		}
		// After a restart in the same round, the evidence of a report that may be on the chain must stay.
		var earlier roundRecord
		if _, err := roundBucket.GetJSON(tx, store.Key(record.Number), &earlier); err != nil || (earlier.Signed != nil && record.Signed == nil) {
			return err
		}
		return roundBucket.PutJSON(tx, store.Key(record.Number), record)
	})
}

// saveEvidence puts documents that have not changed in the archive again, which may be about to drop its old copy.
func (a *Aggregator) saveEvidence(tx *bbolt.Tx, record *roundRecord, sealed *ballot) error {
	for _, c := range sealed.candidates {
		if c.tree != nil {
			if err := a.documents.archive.Put(tx, record.Number, *c.tree, status.Tree{}); err != nil {
				return err
			}
		}
	}
	if tableBucket.Get(tx, record.tableKey()) != nil {
		return nil
	}
	return tableBucket.PutJSON(tx, record.tableKey(), sealed.Table)
}

// loadRound returns a record, and its table if it has a report.
func (a *Aggregator) loadRound(number uint32) (record *roundRecord, table quorum.Table, err error) {
	err = a.db.View(func(tx *bbolt.Tx) error {
		exists, err := roundBucket.GetJSON(tx, store.Key(number), &record)
		if err != nil {
			return err
		}
		if !exists {
			return errNotFound
		}
		if record.Signed != nil {
			_, err = tableBucket.GetJSON(tx, record.tableKey(), &table)
		}
		return err
	})
	return record, table, err
}
