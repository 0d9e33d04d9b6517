package operator

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

// The sample is from twelve rounds of a devnet, in the last of which flaky was down.
func TestAStoreOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format-1")); err != nil {
		t.Fatal(err)
	}
	db, err := store.Open(filepath.Join(dir, "operator.db"), "operator key 0x12fae28ef0030fb3 of Pulse 0x02dC8e1501eB4aABB0d4Bc43A8379dF75281e5d6 on chain 1337")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	h, historyErr := openHistory(db, 1000)
	chains, chainsErr := openChains(db)
	if err := errors.Join(historyErr, chainsErr); err != nil {
		t.Fatal(err)
	}
	if h.documents.Len() != 3 || h.documents.Get(1).Verdict != status.Down || h.documents.Get(2).Attestation.Verdict != status.Up || chains.agents[2].Seen.Size != 3 {
		t.Fatalf("got %s and %+v", h.documents.Get(1).JSON, chains)
	}
	for round := range uint32(12) {
		if err := h.claim(round+1, common.Hash{1}); !errors.Is(err, errSignedOther) {
			t.Fatalf("round %d: %v", round+1, err)
		}
	}
}
