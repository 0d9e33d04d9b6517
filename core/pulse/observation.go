package pulse

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/bls"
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
}

// Digest returns what an operator signs.
func (o Observation) Digest(domain quorum.Domain, scope Scope) common.Hash {
	return domain.Digest(
		"Observation(uint32 round,uint32 table,uint64 registryBlock,bytes32 registryHash,bytes32 verdicts,bytes32 documents)",
		quorum.Word(scope.Round), quorum.Word(scope.Table), quorum.Word(scope.RegistryBlock), scope.RegistryHash,
		Hash(o.Verdicts), o.Documents)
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

// PackedGroup is a Group as it travels and is stored.
type PackedGroup struct {
	Verdicts  []byte      `json:"verdicts" doc:"Differences from the reference statuses"`
	Documents common.Hash `json:"documents" doc:"Merkle root of the status documents"`
	quorum.Certificate
}

// Pack encodes groups as differences from a reference.
func Pack(reference []status.Status, groups []Group) []PackedGroup {
	packed := make([]PackedGroup, len(groups))
	for i, group := range groups {
		packed[i] = PackedGroup{Diff(reference, group.Verdicts), group.Documents, group.Certificate}
	}
	return packed
}

// Unpack is the inverse of Pack, for n agents.
func Unpack(reference []status.Status, n int, packed []PackedGroup) ([]Group, error) {
	if len(packed) > quorum.MaxOperators {
		return nil, errors.New("there are more observations than operators")
	}
	groups := make([]Group, len(packed))
	for i, p := range packed {
		verdicts, err := Patch[status.Verdict](reference, n, p.Verdicts)
		if err != nil {
			return nil, err
		}
		groups[i] = Group{Observation{verdicts, p.Documents}, p.Certificate}
	}
	return groups, nil
}

// checkGroups proves that the groups were signed, by distinct operators that hold two thirds of the stake.
func checkGroups(domain quorum.Domain, scope Scope, table quorum.Table, groups []Group) error {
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
		fields = append(fields, group.Signers.Bytes(), Hash(group.Verdicts).Bytes(), group.Documents.Bytes())
	}
	return crypto.Keccak256Hash(fields...)
}
