// Package quorum collects operators' signatures on a typed digest until two thirds of the stake has signed. It is the
// off-chain half of the Quorum contract, and agrees with it on every threshold.
package quorum

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
)

// MaxOperators is the size of the largest table.
const MaxOperators = 256

// Operator is a row of the operator table.
type Operator struct {
	Address common.Address `json:"address"`
	Stake   *uint256.Int   `json:"stake" doc:"Slashable stake, in decimal"`
	Key     bls.PublicKey  `json:"key" doc:"BLS public key in G2"`
}

// Table is the operators of a round, in the contract's order.
type Table []Operator

// Check refuses a table that the contract could not have stored.
func (t Table) Check() error {
	if len(t) == 0 || len(t) > MaxOperators {
		return fmt.Errorf("a table holds 1 to %d operators, not %d", MaxOperators, len(t))
	}
	for _, operator := range t {
		if operator.Stake == nil || operator.Stake.BitLen() > 96 || operator.Key == (bls.PublicKey{}) {
			return fmt.Errorf("operator %s: no valid stake and key", operator.Address)
		}
	}
	if t.Stake(t.All()).IsZero() {
		return errors.New("the table has no stake")
	}
	return nil
}

// Hash commits to every row.
func (t Table) Hash() common.Hash {
	rows := make([][]byte, 0, 3*len(t))
	for _, operator := range t {
		rows = append(rows, operator.Address[:], operator.Stake.PaddedBytes(32), operator.Key.Bytes())
	}
	return crypto.Keccak256Hash(rows...)
}

// Index returns an operator's position, or -1.
func (t Table) Index(address common.Address) int {
	return slices.IndexFunc(t, func(o Operator) bool { return o.Address == address })
}

// IndexOfKey returns the position of the operator that has a key, or -1.
func (t Table) IndexOfKey(key bls.PublicKey) int {
	return slices.IndexFunc(t, func(o Operator) bool { return o.Key == key })
}

// All returns the set of every operator.
func (t Table) All() Signers {
	var all Signers
	for i := range t {
		all = all.With(i)
	}
	return all
}

// Stake sums some operators' stake.
func (t Table) Stake(signers Signers) *uint256.Int {
	sum := new(uint256.Int)
	for operator := range t.Rows(signers) {
		sum.Add(sum, operator.Stake)
	}
	return sum
}

// Share returns some operators' part of all stake, from 0 to 1. It is for display: use Reached to decide.
func (t Table) Share(signers Signers) float64 {
	return t.Stake(signers).Float64() / t.Stake(t.All()).Float64()
}

// Reached tells whether some operators hold two thirds of the stake.
func (t Table) Reached(signers Signers) bool {
	signed, total := t.Stake(signers), t.Stake(t.All())
	return !signed.Mul(signed, uint256.NewInt(3)).Lt(total.Lsh(total, 1))
}

// Key sums some operators' keys.
func (t Table) Key(signers Signers) bls.PublicKey {
	keys := make([]bls.PublicKey, 0, len(t))
	for operator := range t.Rows(signers) {
		keys = append(keys, operator.Key)
	}
	return bls.SumKeys(keys)
}

// Rows yields some operators, in order.
func (t Table) Rows(signers Signers) iter.Seq[Operator] {
	return func(yield func(Operator) bool) {
		for i, operator := range t {
			if signers.Has(i) && !yield(operator) {
				return
			}
		}
	}
}

// Signers is a set of positions in a table. Bit i stands for position i, as in the contract.
type Signers uint256.Int

// Has tells whether position i is in the set.
func (s Signers) Has(i int) bool { return s[i/64]>>(i%64)&1 == 1 }

// With returns the set with position i in it.
func (s Signers) With(i int) Signers {
	s[i/64] |= 1 << (i % 64)
	return s
}

// Union returns the positions that are in either set.
func (s Signers) Union(other Signers) Signers {
	return Signers(*new(uint256.Int).Or((*uint256.Int)(&s), (*uint256.Int)(&other)))
}

// Without returns the positions that are not in the other set.
func (s Signers) Without(other Signers) Signers {
	return Signers(*new(uint256.Int).Xor((*uint256.Int)(new(s.Union(other))), (*uint256.Int)(&other)))
}

// Bytes returns the set as a 256-bit word.
func (s Signers) Bytes() []byte { return (*uint256.Int)(&s).PaddedBytes(32) }

// Big returns the set as a contract takes it.
func (s Signers) Big() *big.Int { return (*uint256.Int)(&s).ToBig() }

// SignersOf is the inverse of Big.
func SignersOf(bitmap *big.Int) Signers { return Signers(*uint256.MustFromBig(bitmap)) }

// MarshalText gives the bitmap in hexadecimal.
func (s Signers) MarshalText() ([]byte, error) { return hexutil.U256(s).MarshalText() }

// UnmarshalText is the inverse of MarshalText.
func (s *Signers) UnmarshalText(text []byte) error { return (*hexutil.U256)(s).UnmarshalText(text) }

// Certificate is the sum of some operators' signatures on one digest.
type Certificate struct {
	Signers   Signers       `json:"signers" doc:"Bit i is set if the operator at position i of the table signed"`
	Signature bls.Signature `json:"signature"`
}

// With returns the certificate with one more signature, by an operator that is not in it yet.
func (c Certificate) With(operator int, signature bls.Signature) Certificate {
	return Certificate{c.Signers.With(operator), c.Signature.Add(signature)}
}

// Claim returns what must verify for the certificate to be true.
func (c Certificate) Claim(table Table, digest common.Hash) bls.Claim {
	return bls.Claim{Key: table.Key(c.Signers), Digest: digest, Signature: c.Signature}
}

// ForContract returns the certificate as Quorum.check takes it.
func (c Certificate) ForContract(table Table, digest common.Hash) contracts.QuorumCertificate {
	return contracts.QuorumCertificate{
		Absent: table.All().Without(c.Signers).Big(),
		Sigma:  c.Signature.Words(),
		KeyG2:  table.Key(c.Signers).Words(),
		Roots:  bls.Roots(digest),
	}
}
