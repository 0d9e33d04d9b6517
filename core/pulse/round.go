package pulse

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
)

// ErrOtherBase says that a proposal builds on another state than ours. One of us may simply be a block behind.
var ErrOtherBase = errors.New("the proposal builds on another report than the last one on the chain")

// Round is what the chain had settled when a round began. Each node reads it for itself.
type Round struct {
	Domain      eip712.Domain
	Scope       Scope
	Table       quorum.Table
	Agents      []registry.Agent
	Aggregators []contracts.ServiceManagerAggregator
	// Block and BlockHash name the block that it was read at, in which nodes may differ.
	Block     uint64
	BlockHash common.Hash
}

// Draft is a report before it is confirmed, with all that follows from it.
type Draft struct {
	Report  Report
	Digest  common.Hash
	Parts   []contracts.PulsePart
	Anchors Anchors
	// Next is the chain's state once the report has landed.
	Next State
}

// Changes counts the statuses that the report writes.
func (d Draft) Changes() (n int) {
	for _, part := range d.Parts {
		n += len(part.Changes) / ChangeSize
	}
	return n
}

// Proposal is the leader's request to confirm a report. It carries the observations and not the result.
type Proposal struct {
	Report       Report        `json:"report"`
	Observations []PackedGroup `json:"observations" doc:"Relative to the statuses of the report's base"`
	Signature    hexutil.Bytes `json:"signature" doc:"The leader's ECDSA signature"`
}

// Leader returns the account of the aggregator that leads the round.
func (r *Round) Leader(base State) common.Address {
	return r.Aggregators[base.LeaderOf(r.Scope.Round, len(r.Aggregators))].Account
}

// Draft tallies observations into the one report that follows from them.
func (r *Round) Draft(base State, groups []Group) Draft {
	next := State{Reached: Complete, Statuses: Tally(r.Table, len(r.Agents), groups), Attested: tallyAttested(r.Table, groups)}
	parts, firstPart := split(changes(base, r.Agents, next))
	anchors := r.anchors(groups)
	report := Report{
		Scope:        r.Scope,
		Leader:       base.LeaderOf(r.Scope.Round, len(r.Aggregators)),
		Base:         base.Digest,
		BaseReached:  base.Reached,
		Observations: commit(r.Table, groups),
		Idle:         idle(r.Table, groups),
		Anchors:      anchors.Tree().Root(),
		Changes:      firstPart,
	}
	next.Round, next.Leader, next.RegistryBlock, next.Digest = report.Round, report.Leader, report.RegistryBlock, report.Digest(r.Domain)
	return Draft{report, next.Digest, parts, anchors, next}
}

// Propose signs a report as its leader.
func (r *Round) Propose(key *ecdsa.PrivateKey, base State, report Report, groups []Group) (*Proposal, error) {
	signature, err := crypto.Sign(r.proposalDigest(report), key)
	return &Proposal{report, Pack(base.Statuses, groups), signature}, err
}

// Check returns the draft that an operator may confirm. It believes nothing that the leader says: the observations
// must be signed by a quorum, and the report must be the one that the operator computes from them.
func (r *Round) Check(base State, proposal *Proposal) (Draft, error) {
	report := proposal.Report
	switch {
	case report.Scope != r.Scope:
		return Draft{}, fmt.Errorf("the proposal is about %+v, and we see %+v", report.Scope, r.Scope)
	case report.Base != base.Digest || report.BaseReached != base.Reached:
		return Draft{}, ErrOtherBase
	case base.Round >= r.Scope.Round:
		return Draft{}, errors.New("the round has already been reported")
	}
	signer, err := crypto.SigToPub(r.proposalDigest(report), proposal.Signature)
	if err != nil || crypto.PubkeyToAddress(*signer) != r.Leader(base) {
		return Draft{}, fmt.Errorf("the proposal is not signed by the round's leader, %s", r.Leader(base))
	}
	groups, err := Unpack(base.Statuses, len(r.Agents), proposal.Observations)
	if err != nil {
		return Draft{}, err
	}
	if err := checkGroups(r.Domain, r.Scope, r.Table, groups); err != nil {
		return Draft{}, err
	}
	draft := r.Draft(base, groups)
	if draft.Report != report {
		return Draft{}, errors.New("the report does not follow from its observations")
	}
	return draft, nil
}

// Documented is an observation and the documents that bear it out.
type Documented struct {
	Observation
	Tree status.Tree
}

// CheckDocuments proves that a tree holds one document for each agent, about its current version and with the verdict
// that the operator gave. It looks only at what differs from one that has passed in this round, which may be nil.
func (r *Round) CheckDocuments(d Documented, passed *Documented) error {
	if d.Tree.Get(0) != nil || int(d.Tree.Last()) > len(r.Agents) {
		return errors.New("a document is about an agent that is not registered")
	}
	var changed []uint32
	if passed != nil {
		changed = slices.Sorted(maps.Keys(d.Tree.Since(passed.Tree)))
	}
	for i := range r.Agents {
		id, verdict, attestation := uint32(i+1), d.Verdicts[i], at(d.Attestations, i)
		if len(changed) > 0 && changed[0] == id {
			changed = changed[1:]
		} else if passed != nil && verdict == passed.Verdicts[i] && attestation == at(passed.Attestations, i) {
			continue
		}
		switch agent, leaf := &r.Agents[i], d.Tree.Get(id); {
		case leaf == nil && !agent.Removed():
			return fmt.Errorf("agent %d has no document", id)
		case leaf == nil && (verdict != status.Abstain || attestation != status.Abstain):
			return fmt.Errorf("agent %d has a verdict, but was removed", id)
		case leaf != nil && (agent.Removed() || leaf.Version != agent.Version || leaf.Name != agent.Name || leaf.Verdict != verdict || leaf.Attestation.Verdict != attestation):
			return fmt.Errorf("the document of agent %d does not match its registration or the verdict", id)
		}
	}
	return nil
}

func (r *Round) proposalDigest(report Report) []byte {
	return r.Domain.Digest("Proposal(bytes32 report)", report.Digest(r.Domain)).Bytes()
}
