package operator

import (
	"bytes"
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	signedBucket   store.Bucket = "signed"   // round -> digest of the report that we confirmed
	observedBucket store.Bucket = "observed" // round -> root of our documents, for the rounds in which it changed
)

var errSignedOther = errors.New("we have already confirmed another report for this round")

// history is what the operator has signed.
type history struct {
	db        *bbolt.DB
	archive   *status.Archive
	retention uint32
	// documents are the latest.
	documents status.Tree
}

func openHistory(db *bbolt.DB, retention uint32) (*history, error) {
	h := &history{db: db, archive: status.NewArchive(db, retention), retention: retention}
	var root common.Hash
	err := db.View(func(tx *bbolt.Tx) error {
		for _, latest := range observedBucket.Before(tx, nil) {
			root = common.BytesToHash(latest)
			break
		}
		return nil
	})
	if err == nil {
		h.documents, err = h.archive.Load(root)
	}
	return h, err
}

func (h *history) saveDocuments(round uint32, documents status.Tree) error {
	if documents.Root() == h.documents.Root() {
		return nil
	}
	err := h.db.Update(func(tx *bbolt.Tx) error {
		return errors.Join(h.archive.Put(tx, round, documents, h.documents), observedBucket.Put(tx, store.Key(round), documents.Root().Bytes()))
	})
	if err == nil {
		h.documents = documents
	}
	return err
}

// expire keeps the documents that were in force in a round however old they are, and more signed rounds than an
// export holds.
func (h *history) expire(tx *bbolt.Tx, round uint32) error {
	err := signedBucket.Expire(tx, store.Key(round-min(round, exportedRounds)))
	for inForce := range observedBucket.Before(tx, store.Key(round+1)) {
		since := uint32(store.Number(inForce))
		return errors.Join(err, h.archive.Expire(tx, since), observedBucket.Expire(tx, store.Key(since)))
	}
	return err
}

// claim puts on disk that this report, and no other, may be signed for its round.
func (h *history) claim(round uint32, report common.Hash) error {
	return h.db.Update(func(tx *bbolt.Tx) error { return claim(tx, round, report) })
}

func claim(tx *bbolt.Tx, round uint32, report common.Hash) error {
	if signed := signedBucket.Get(tx, store.Key(round)); signed != nil && !bytes.Equal(signed, report[:]) {
		return errSignedOther
	}
	return signedBucket.Put(tx, store.Key(round), report[:])
}
