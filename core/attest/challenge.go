// Package attest is what an enclave, the operators and the contracts say to each other: challenges and their answers,
// receipts and their heads, registrations and secrets. It does no I/O.
package attest

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/merkle"
)

// Prefix is where an enclave's routes are, under its URL.
const Prefix = "/.well-known/autonome/"

// ProbeAgent is the User-Agent of operators' requests.
const ProbeAgent = "Autonome-Pulse"

const (
	// MaxKnown is the most heads that one challenge asks about.
	MaxKnown = 2
	// MaxPath is the length of the longest path in a batch of answers.
	MaxPath = 10
	// MaxBatch is the size of the largest batch.
	MaxBatch = 1 << MaxPath
	// MaxSize is the most receipts in a chain.
	MaxSize = 1 << 48
)

// Identity is whom an enclave works for. Its host tells it that, so every quote repeats it.
type Identity struct {
	// Domain names the chain and its Enclaves contract.
	eip712.Domain
	Agent uint32 `json:"agent"`
	// Custodian is the one account from which the enclave takes secrets.
	Custodian common.Address `json:"custodian"`
}

// ReportData returns what the quote holds for a key and a batch of answers.
func (id Identity) ReportData(key common.Address, batch common.Hash) [64]byte {
	binding := id.Digest("Enclave(uint32 agent,address custodian,address key)", eip712.Word(id.Agent), eip712.Address(id.Custodian), eip712.Address(key))
	return [64]byte(append(binding[:], batch[:]...))
}

// ChannelDigest returns what an enclave signs to open a channel.
func (id Identity) ChannelDigest(statement common.Hash) common.Hash {
	return id.Digest("Channel(uint32 agent,bytes32 statement)", eip712.Word(id.Agent), statement)
}

// Challenge asks an enclave for a fresh quote, and for the head of its receipts.
type Challenge struct {
	Nonce common.Hash
	// Before is a time in Unix seconds. The head is that of the receipts from before it, so that operators who ask a
	// busy agent at different moments get the same one.
	Before uint64
	// Known are the sizes of earlier heads, which the answer must be shown to extend.
	Known []uint64
}

// URL returns where to get the answer from the enclave at an address.
func (c Challenge) URL(base string) string {
	query := url.Values{"nonce": {c.Nonce.Hex()}, "before": {fmt.Sprint(c.Before)}}
	for _, size := range c.Known {
		query.Add("known", fmt.Sprint(size))
	}
	return base + Prefix + "challenge?" + query.Encode()
}

// ParseChallenge is the inverse of URL.
func ParseChallenge(query url.Values) (c Challenge, err error) {
	if c.Nonce.UnmarshalText([]byte(query.Get("nonce"))) != nil {
		return c, errors.New("nonce: must be 32 bytes in hexadecimal, after 0x")
	}
	if c.Before, err = strconv.ParseUint(query.Get("before"), 10, 64); err != nil {
		return c, errors.New("before: must be a time in Unix seconds")
	}
	for _, text := range query["known"] {
		size, err := strconv.ParseUint(text, 10, 64)
		if c.Known = append(c.Known, size); err != nil || len(c.Known) > MaxKnown {
			return c, fmt.Errorf("known: must be at most %d sizes", MaxKnown)
		}
	}
	return c, nil
}

// Answer is an enclave's reply. Challenges that arrive together share a quote, since one takes hardware a while.
type Answer struct {
	Key  common.Address `json:"key"`
	Head Head           `json:"head"`
	// Latest is the time of the head's last receipt.
	Latest uint64 `json:"latest"`
	// Proofs shows, for each known size, that the head extends the receipts up to it.
	Proofs [][]common.Hash `json:"proofs"`
	// Path leads from Leaf to the batch in the quote's report data.
	Path  []common.Hash `json:"path"`
	Quote []byte        `json:"quote"`
}

// Leaf commits to the challenge and to all that was answered, so that nobody on the way can make a chain look broken.
func (a Answer) Leaf(c Challenge) common.Hash {
	words := [][]byte{c.Nonce[:], eip712.Word(c.Before).Bytes(), eip712.Word(a.Head.Size).Bytes(), a.Head.Root[:], eip712.Word(a.Latest).Bytes()}
	for i, size := range c.Known {
		var proof []byte
		for _, hash := range a.proof(i) {
			proof = append(proof, hash[:]...)
		}
		words = append(words, eip712.Word(size).Bytes(), crypto.Keccak256(proof))
	}
	return crypto.Keccak256Hash(words...)
}

func (a Answer) proof(i int) []common.Hash {
	if i < len(a.Proofs) {
		return a.Proofs[i]
	}
	return nil
}

// Why an answer is not to be believed.
var (
	ErrOtherEnclave = errors.New("the answer is from another key, or for another agent or custodian")
	ErrStale        = errors.New("the answer is not to this challenge")
	ErrRolledBack   = errors.New("the receipts were rolled back")
	ErrForked       = errors.New("the receipts were forked")
)

// Check holds the report data of the answer's quote against the key that should have given it, and the challenge.
func (a Answer) Check(id Identity, key common.Address, c Challenge, reportData [64]byte) error {
	switch want := id.ReportData(key, merkle.Climb(a.Leaf(c), a.Path[:min(len(a.Path), MaxPath)])); {
	case [32]byte(want[:32]) != [32]byte(reportData[:32]):
		return ErrOtherEnclave
	case want != reportData || len(a.Path) > MaxPath || a.Head.Size > MaxSize:
		return ErrStale
	}
	return nil
}

// Extends proves that the head holds all that the known ones did. The challenge must have named their sizes, in order.
func (a Answer) Extends(known []Head) error {
	for i, earlier := range known {
		if a.Head.Size < earlier.Size {
			return ErrRolledBack
		}
		if tlog.CheckTree(Convert[tlog.Hash](a.proof(i)), int64(a.Head.Size), tlog.Hash(a.Head.Root), int64(earlier.Size), tlog.Hash(earlier.Root)) != nil {
			return ErrForked
		}
	}
	return nil
}

// Convert changes the type of some hashes.
func Convert[To, From ~[32]byte](hashes []From) []To {
	converted := make([]To, len(hashes))
	for i, hash := range hashes {
		converted[i] = To(hash)
	}
	return converted
}
