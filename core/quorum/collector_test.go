package quorum

import (
	"errors"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
)

func newTable(t *testing.T, n int) (table Table, keys []*bls.Key) {
	for range n {
		key, err := bls.GenerateKey()
		if err != nil {
			t.Fatal(err)
		}
		table, keys = append(table, Operator{Stake: uint256.NewInt(1), Key: key.Public()}), append(keys, key)
	}
	return table, keys
}

func TestEachSignatureGetsItsOwnAnswer(t *testing.T) {
	table, keys := newTable(t, 12)
	collector, digest := NewCollector(table), common.Hash{1}
	var senders sync.WaitGroup
	send := func(operator int, signature bls.Signature, want error) {
		senders.Go(func() {
			if err := collector.Add(t.Context(), operator, digest, signature); !errors.Is(err, want) {
				t.Errorf("operator %d: got %v, want %v", operator, err, want)
			}
		})
	}
	for i, key := range keys[1:] {
		send(i, key.Sign(digest), ErrForged) // a neighbour's, in the name of i
		send(i+1, key.Sign(digest), nil)
		send(i+1, key.Sign(digest), nil)
	}
	senders.Wait()

	other := common.Hash{2}
	if err := collector.Add(t.Context(), 3, other, keys[3].Sign(other)); !errors.Is(err, ErrConflicting) {
		t.Fatalf("got %v", err)
	}
	certificate := collector.Certificate(digest)
	if certificate.Signers != table.All().Without(Signers{}.With(0)) || !bls.Verify(certificate.Claim(table, digest)) {
		t.Fatalf("the sum of %x does not verify", certificate.Signers.Bytes())
	}
	if collector.Certificate(other).Signers != (Signers{}) {
		t.Fatal("the second thought counts")
	}
}

func TestDigestIsEIP712(t *testing.T) {
	domain := eip712.Domain{ChainID: 17, Contract: common.Address{0xab}}
	want, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "version", Type: "string"}, {Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"}},
			"Note":         {{Name: "round", Type: "uint32"}},
		},
		PrimaryType: "Note",
		Domain:      apitypes.TypedDataDomain{Name: "Autonome", Version: "1", ChainId: math.NewHexOrDecimal256(17), VerifyingContract: domain.Contract.Hex()},
		Message:     apitypes.TypedDataMessage{"round": "5"},
	})
	if got := domain.Digest("Note(uint32 round)", eip712.Word(uint32(5))); err != nil || got != common.Hash(want) {
		t.Fatalf("got %s, want %x (%v)", got, want, err)
	}
}
