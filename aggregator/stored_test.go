package aggregator

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

// The sample is from twelve rounds of a devnet. What the store holds beside this, it can read from the chain again.
func TestAStoreOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	copyErr := os.CopyFS(dir, os.DirFS("testdata/format-1"))
	file, fileErr := network.ReadFile(filepath.Join(dir, "network.json"))
	n := &network.Network{File: file}
	db, err := store.Open(filepath.Join(dir, "aggregator.db"), "an aggregator of "+n.String())
	if err := errors.Join(copyErr, fileErr, err); err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := newBoards(n, nil, db); err != nil {
		t.Fatal(err)
	}

	a := &Aggregator{db: db, net: n, documents: newDocuments(db, 1000)}
	for round := uint32(1); round <= 12; round++ {
		evidence, err := a.ownEvidence(&evidenceRequest{AgentPath: AgentPath{1}, Round: round})
		if err != nil {
			t.Fatal(round, err)
		}
		if proven, err := evidence.Body.Verify(); err != nil || proven.Document.Verdict != status.Up+status.Verdict((round-1)/3%2) {
			t.Fatalf("round %d: %+v, %v", round, proven, err)
		}
	}
	_ = db.View(func(tx *bbolt.Tx) error {
		const roundFour = 1799065993
		if reason, latencies := reasonBucket.Get(tx, store.Key[uint64](1, roundFour)), latencyBucket.Get(tx, store.Key[uint64](roundFour)); string(reason) != "HTTP 503 Service Unavailable" || len(latencies) != 3 {
			t.Errorf("got %q and %v", reason, latencies)
		}
		return nil
	})
}
