package pulse

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
)

// Scope says which round, operator table and registry a signature is about.
type Scope struct {
	Round         uint32      `json:"round"`
	Table         uint32      `json:"table"`
	RegistryBlock uint64      `json:"registry_block"`
	RegistryHash  common.Hash `json:"registry_hash"`
}

// Observation is what an operator found in a round. It does not name the operator, so those that agree sign the same
// bytes and their signatures add up.
type Observation struct {
	// Verdicts has agent i's verdict at position i-1.
	Verdicts []status.Verdict
	// Documents is the Merkle root of the status documents.
	Documents common.Hash
	// Attestations is as Verdicts, for enclaves. Past its end the operator abstains.
	Attestations []status.Verdict
	Heads        Heads
}

func (o Observation) enclaves() common.Hash {
	return crypto.Keccak256Hash(crypto.Keccak256(Diff(nil, o.Attestations)), o.Heads.Diff(nil))
}

// Digest returns what an operator signs.
func (o Observation) Digest(domain eip712.Domain, scope Scope) common.Hash {
	return domain.Digest(
		"Observation(uint32 round,uint32 table,uint64 registryBlock,bytes32 registryHash,bytes32 verdicts,bytes32 documents,bytes32 enclaves)",
		eip712.Word(scope.Round), eip712.Word(scope.Table), eip712.Word(scope.RegistryBlock), scope.RegistryHash,
		Hash(o.Verdicts), o.Documents, o.enclaves())
}

// Hash returns the SHA-256 of verdicts or statuses, one byte for each.
func Hash[T ~uint8](values []T) common.Hash {
	raw := make([]byte, len(values))
	for i, value := range values {
		raw[i] = byte(value)
	}
	return sha256.Sum256(raw)
}

// Group is an observation and the operators that signed it.
type Group struct {
	Observation
	quorum.Certificate
}

// Packed is an Observation as it travels and is stored.
type Packed struct {
	Verdicts     []byte      `json:"verdicts" doc:"Differences from the reference statuses"`
	Documents    common.Hash `json:"documents" doc:"Merkle root of the status documents"`
	Attestations []byte      `json:"attestations,omitempty" doc:"Differences from all abstaining"`
	Heads        []byte      `json:"heads,omitempty" doc:"Differences from the heads of the observation before it in its list"`
}

// Pack encodes an observation as differences from some statuses and heads.
func (o Observation) Pack(reference []status.Status, heads Heads) Packed {
	return Packed{Diff(reference, o.Verdicts), o.Documents, Diff(nil, o.Attestations), o.Heads.Diff(heads)}
}

// Unpack is the inverse of Pack, for n agents.
func (p Packed) Unpack(reference []status.Status, heads Heads, n int) (o Observation, err error) {
	o.Documents = p.Documents
	if o.Verdicts, err = Patch[status.Verdict](reference, n, p.Verdicts); err == nil && len(p.Attestations) > 0 {
		o.Attestations, err = Patch[status.Verdict](nil, n, p.Attestations)
	}
	if err == nil {
		o.Heads, err = heads.Patch(n, p.Heads)
	}
	return o, err
}

// PackedGroup is a Group as it travels and is stored.
type PackedGroup struct {
	Packed
	quorum.Certificate
}

// Pack encodes groups as differences from a reference.
func Pack(reference []status.Status, groups []Group) []PackedGroup {
	var heads Heads
	packed := make([]PackedGroup, len(groups))
	for i, group := range groups {
		packed[i], heads = PackedGroup{group.Pack(reference, heads), group.Certificate}, group.Heads
	}
	return packed
}

// Unpack is the inverse of Pack, for n agents.
func Unpack(reference []status.Status, n int, packed []PackedGroup) ([]Group, error) {
	if len(packed) > quorum.MaxOperators {
		return nil, errors.New("there are more observations than operators")
	}
	var heads Heads
	groups := make([]Group, len(packed))
	for i, p := range packed {
		observation, err := p.Unpack(reference, heads, n)
		if err != nil {
			return nil, err
		}
		groups[i], heads = Group{observation, p.Certificate}, observation.Heads
	}
	return groups, nil
}

// checkGroups proves that the groups were signed, by distinct operators that hold two thirds of the stake.
func checkGroups(domain eip712.Domain, scope Scope, table quorum.Table, groups []Group) error {
	var seen quorum.Signers
	claims := make([]bls.Claim, len(groups))
	for i, group := range groups {
		if group.Signers == (quorum.Signers{}) || group.Signers.Without(table.All().Without(seen)) != (quorum.Signers{}) {
			return errors.New("an observation names no operator, an unknown one, or one that is already counted")
		}
		seen = seen.Union(group.Signers)
		claims[i] = group.Claim(table, group.Digest(domain, scope))
	}
	if !table.Reached(seen) {
		return fmt.Errorf("the observations come from %.1f%% of the stake, less than two thirds", 100*table.Share(seen))
	}
	if !bls.Verify(claims...) {
		return errors.New("an observation's signature is false")
	}
	return nil
}

// commit binds a report to its table, and to who observed what.
func commit(table quorum.Table, groups []Group) common.Hash {
	fields := [][]byte{table.Hash().Bytes()}
	for _, group := range groups {
		fields = append(fields, group.Signers.Bytes(), Hash(group.Verdicts).Bytes(), group.Documents.Bytes(), group.enclaves().Bytes())
	}
	return crypto.Keccak256Hash(fields...)
}
