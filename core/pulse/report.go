package pulse

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
)

const (
	// Complete is how far a report has reached once all its parts have landed.
	Complete = math.MaxUint32
	// ChangeSize is the size of one change in a part: id (4), version (3) and status (1).
	ChangeSize = 8
	// PartChanges is the most changes in one transaction. At their dearest they stay well under 2^24 gas.
	PartChanges = 1500
	// Term is how many rounds an aggregator leads at most, so that none alone decides who is on record as absent. It is
	// prime, so that reports at any heartbeat meet its end.
	Term = 359
)

// Report is what operators confirm, and the contract applies.
type Report struct {
	Scope
	Leader       uint8          `json:"leader" doc:"Position of the aggregator that led the round"`
	Base         common.Hash    `json:"base" doc:"Digest of the report that this one builds on"`
	BaseReached  uint32         `json:"base_reached" doc:"Highest agent id that the base had been applied to"`
	Observations common.Hash    `json:"observations" doc:"Commitment to the table and the observations"`
	Idle         quorum.Signers `json:"idle" doc:"The operators of which the observations hold no verdict"`
	Anchors      common.Hash    `json:"anchors" doc:"Merkle root of the heads of receipts that it anchors"`
	Changes      common.Hash    `json:"changes" doc:"Hash of the first part"`
}

// Digest returns what an operator signs to confirm the report.
func (r Report) Digest(domain eip712.Domain) common.Hash {
	return domain.Digest("Report(uint32 round,uint32 table,uint8 leader,uint64 registryBlock,bytes32 registryHash,"+
		"bytes32 base,uint32 baseReached,bytes32 observations,uint256 idle,bytes32 anchors,bytes32 changes)",
		eip712.Word(r.Round), eip712.Word(r.Table), eip712.Word(r.Leader), eip712.Word(r.RegistryBlock), r.RegistryHash,
		r.Base, eip712.Word(r.BaseReached), r.Observations, common.Hash(r.Idle.Bytes()), r.Anchors, r.Changes)
}

// ForContract returns the report as Pulse.submit takes it.
func (r Report) ForContract() contracts.PulseReport {
	return contracts.PulseReport{
		Round: r.Round, Table: r.Table, Leader: r.Leader, RegistryBlock: r.RegistryBlock, RegistryHash: r.RegistryHash,
		Base: r.Base, BaseReached: r.BaseReached, Observations: r.Observations, Idle: r.Idle.Big(), Anchors: r.Anchors, Changes: r.Changes,
	}
}

// State is what the reports so far have left on the chain, and what the next one builds on. Owners cannot change it.
type State struct {
	Round         uint32
	Leader        uint8
	RegistryBlock uint64
	Digest        common.Hash
	Reached       uint32
	// Statuses has agent i's at position i-1, up to Reached at most. Past its end, agents are Unknown.
	Statuses []status.Status
	// Attested is laid out likewise.
	Attested []bool
}

// The bits of a change's last byte, above the status. Pulse.reported gives the first too.
const (
	attestedBit   = 4
	sameStatusBit = 8
)

// SetReported fills in an agent from the byte that Pulse.reported gives for it.
func (s State) SetReported(i int, reported byte) {
	s.Statuses[i], s.Attested[i] = status.Status(reported%attestedBit), reported&attestedBit != 0
}

// IsAttested tells whether the last report found an agent attested.
func (s State) IsAttested(agent uint32) bool { return at(s.Attested, int(agent)-1) }

// Reference identifies the statuses, for verdicts that travel as differences from them.
func (s State) Reference() common.Hash {
	known := s.Statuses
	for len(known) > 0 && known[len(known)-1] == status.Unknown {
		known = known[:len(known)-1]
	}
	return Hash(known)
}

// LeaderOf returns the position of a round's leader among n aggregators. A leader stays until its term ends, and each
// round that passes without a report moves the lead on.
func (s State) LeaderOf(round uint32, n int) uint8 {
	moves := uint64(round - s.Round - 1)
	if s.Round != 0 && s.Round%Term == 0 {
		moves++
	}
	return uint8((uint64(s.Leader) + moves) % uint64(n))
}

// changes lists what the chain must be told for its statuses to become next.
func changes(base State, agents []registry.Agent, next State) []byte {
	var list []byte
	for i, agent := range agents {
		finding := uint64(next.Statuses[i])
		if next.IsAttested(agent.ID) {
			finding |= attestedBit
		}
		unreached := agent.ID > base.Reached
		// A new version reads Unknown until a report names it, even if its finding is that of the old one.
		newVersion := agent.VersionBlock > base.RegistryBlock && finding != 0
		switch {
		case unreached || newVersion || next.Statuses[i] != at(base.Statuses, i):
		case next.IsAttested(agent.ID) != base.IsAttested(agent.ID):
			finding |= sameStatusBit
		default:
			continue
		}
		list = binary.BigEndian.AppendUint64(list, uint64(agent.ID)<<32|uint64(agent.Version)<<8|finding)
	}
	return list
}

// split cuts changes into a chain of parts, of which there is at least one, and returns the hash of the first.
func split(changes []byte) (parts []contracts.PulsePart, hash common.Hash) {
	for chunk := range slices.Chunk(changes, PartChanges*ChangeSize) {
		parts = append(parts, contracts.PulsePart{Changes: chunk})
	}
	if len(parts) == 0 {
		parts = []contracts.PulsePart{{}}
	}
	for i := range slices.Backward(parts) {
		parts[i].Next = hash
		hash = crypto.Keccak256Hash(parts[i].Changes, hash[:])
	}
	return parts, hash
}
