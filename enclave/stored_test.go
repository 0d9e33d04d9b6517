package enclave_test

import (
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// The sample has one secret and three receipts.
func TestFilesOfFormat1Open(t *testing.T) {
	dir, identity := t.TempDir(), id
	must(0, os.CopyFS(dir, os.DirFS("testdata/format-1")))(t)
	identity.Custodian = common.HexToAddress("0x35ED41e06d34Bc8f00ddAC8B063b94C50D74fC45")
	r := must(enclave.Open(intel.NewMachine("", quote.SGX), identity, dir))(t)
	defer r.Close()
	secret, _ := r.Secret("API_KEY")
	next := must(r.Record([32]byte{}, [32]byte{}))(t)
	if string(secret) != "a sample" || next.Key != common.HexToAddress("0x9878DdBB4d40876f05E83C4E2C6c49607acaDf42") || next.Sequence != 4 || next.Previous != common.HexToHash("0x96e0d845b16665d89ade80056f7f126423abac5688694ea961f3a2f8acdc6c79") {
		t.Fatalf("got %q and %+v", secret, next)
	}
}
