package attest

import (
	"crypto/ecdsa"
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/eip712"
)

// Receipt is an enclave's word that its agent turned an input into an output.
type Receipt struct {
	Agent uint32         `json:"agent"`
	Key   common.Address `json:"key"`
	// Sequence counts from 1.
	Sequence uint64 `json:"sequence"`
	// Input and Output are SHA-256 hashes.
	Input  common.Hash `json:"input"`
	Output common.Hash `json:"output"`
	// Previous is the digest of the receipt before it; zero for the first.
	Previous  common.Hash   `json:"previous"`
	Signature hexutil.Bytes `json:"signature"`
}

// Halt is the input of the receipt that ends a chain for good. Nobody knows a text that has this hash.
var Halt = common.BytesToHash([]byte("halt"))

// Digest returns what the enclave signs.
func (r Receipt) Digest(domain eip712.Domain) common.Hash {
	return domain.Digest("Receipt(uint32 agent,address key,uint64 sequence,bytes32 input,bytes32 output,bytes32 previous)",
		eip712.Word(r.Agent), eip712.Address(r.Key), eip712.Word(r.Sequence), r.Input, r.Output, r.Previous)
}

// Head commits to a chain of receipts: their number, and the root of the tree of RFC 6962 over their digests. So one
// receipt, or an earlier head, is shown to be in it by a few hashes, however long it is.
type Head struct {
	Size uint64      `json:"size"`
	Root common.Hash `json:"root"`
}

// Anchor is the head that an agent's registered key showed.
type Anchor struct {
	Agent uint32         `json:"agent"`
	Key   common.Address `json:"key"`
	Head
}

// Leaf returns the anchor as it is in a report's tree.
func (a Anchor) Leaf() common.Hash {
	return crypto.Keccak256Hash(eip712.Word(a.Agent).Bytes(), eip712.Address(a.Key).Bytes(), eip712.Word(a.Size).Bytes(), a.Root[:])
}

// Anchored is an anchor, and its path to the root that a report put on the chain.
type Anchored struct {
	Anchor
	Path []common.Hash `json:"path"`
}

// Sign signs a digest as contracts expect it.
func Sign(digest common.Hash, key *ecdsa.PrivateKey) (hexutil.Bytes, error) {
	signature, err := crypto.Sign(digest[:], key)
	if err == nil {
		signature[crypto.RecoveryIDOffset] += 27
	}
	return signature, err
}

// Signer returns who made a signature on a digest, or the zero address if it is none.
func Signer(digest common.Hash, signature []byte) common.Address {
	if len(signature) == crypto.SignatureLength {
		raw := [crypto.SignatureLength]byte(signature)
		raw[crypto.RecoveryIDOffset] -= 27
		if key, err := crypto.SigToPub(digest[:], raw[:]); err == nil {
			return crypto.PubkeyToAddress(*key)
		}
	}
	return common.Address{}
}

// CheckSignature is the inverse of Sign.
func CheckSignature(digest common.Hash, signature []byte, signer common.Address) error {
	if signer == (common.Address{}) || Signer(digest, signature) != signer {
		return errors.New("the signature is not that of " + signer.Hex())
	}
	return nil
}
