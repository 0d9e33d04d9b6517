package bed

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
)

// Round is a round in which the test plays every node.
type Round struct {
	*pulse.Round
	b *Bed
}

// NextRound moves the chain to the start of the next round.
func (b *Bed) NextRound() Round {
	b.T.Helper()
	number := b.Net.Schedule.RoundAt(b.Chain.Time()) + 1
	b.Warp(b.Net.Schedule.Time(number, pulse.Begin))
	return b.Open(number)
}

// Open reads a round that has begun.
func (b *Bed) Open(number uint32) Round {
	b.T.Helper()
	return Round{Must(b.Follower.Open(b.T.Context(), number))(b.T), b}
}

// Began returns the start of the round in Unix seconds.
func (r Round) Began() uint64 {
	return uint64(r.b.Net.Schedule.Time(r.Scope.Round, pulse.Begin).Unix())
}

// Signers returns the table's positions of some restakers.
func (r Round) Signers(restakers ...int) (signers quorum.Signers) {
	for _, i := range restakers {
		signers = signers.With(r.Table.IndexOfKey(r.b.Restakers[i].BLS.Public()))
	}
	return signers
}

// Key returns the key of the operator at a position of the table.
func (r Round) Key(position int) *bls.Key {
	for _, restaker := range r.b.Restakers {
		if restaker.BLS.Public() == r.Table[position].Key {
			return restaker.BLS
		}
	}
	panic("the bed has no key for this operator")
}

// Sign has some operators sign a digest.
func (r Round) Sign(digest common.Hash, signers quorum.Signers) (certificate quorum.Certificate) {
	for i := range r.Table {
		if signers.Has(i) {
			certificate = certificate.With(i, r.Key(i).Sign(digest))
		}
	}
	return certificate
}

// Verdicts repeats a pattern over the round's agents, and abstains on removed ones.
func (r Round) Verdicts(pattern ...status.Verdict) []status.Verdict {
	verdicts := make([]status.Verdict, len(r.Agents))
	for i, agent := range r.Agents {
		if !agent.Removed() {
			verdicts[i] = pattern[i%len(pattern)]
		}
	}
	return verdicts
}

// Document returns one that bears a verdict out.
func (r Round) Document(id uint32, verdict status.Verdict) *status.Leaf {
	agent, finding := r.Agents[id-1], status.Finding{Status: "Test", Reason: fmt.Sprint("a test says ", verdict), Verdict: verdict}
	return Must(status.NewLeaf(status.Document{Agent: id, Version: agent.Version, Name: agent.Name, Finding: finding}))(r.b.T)
}

// Documents returns documents that bear verdicts out.
func (r Round) Documents(verdicts []status.Verdict) status.Tree {
	changes := status.Changes{}
	for i, agent := range r.Agents {
		if !agent.Removed() {
			changes[agent.ID] = r.Document(agent.ID, verdicts[i])
		}
	}
	return status.Tree{}.With(changes)
}

// Observe has some operators sign the same verdicts.
func (r Round) Observe(signers quorum.Signers, verdicts []status.Verdict) pulse.Group {
	observation := pulse.Observation{Verdicts: verdicts, Documents: r.Documents(verdicts).Root()}
	return pulse.Group{Observation: observation, Certificate: r.Sign(observation.Digest(r.Domain, r.Scope), signers)}
}

// Base returns the chain's state.
func (r Round) Base() pulse.State {
	r.b.T.Helper()
	return Must(r.b.Follower.State(r.b.T.Context()))(r.b.T)
}

// Agree drafts the report for a pattern of verdicts that all operators give.
func (r Round) Agree(pattern ...status.Verdict) pulse.Draft {
	return r.Draft(r.Base(), []pulse.Group{r.Observe(r.Table.All(), r.Verdicts(pattern...))})
}

// Calls returns the transactions of a report that some operators confirm.
func (r Round) Calls(draft pulse.Draft, signers quorum.Signers) []chain.Call {
	return r.b.Net.ReportCalls(draft, r.Table, r.Sign(draft.Digest, signers))
}

// Submit sends transactions from an account that has no role in the network.
func (b *Bed) Submit(calls ...chain.Call) (receipts []*types.Receipt, err error) {
	err = b.Stranger.SendAll(b.T.Context(), calls, func(_ int, receipt *types.Receipt) { receipts = append(receipts, receipt) })
	return receipts, err
}

// Land puts a report that all operators confirm on the chain.
func (r Round) Land(draft pulse.Draft) []*types.Receipt {
	r.b.T.Helper()
	return Must(r.b.Submit(r.Calls(draft, r.Table.All())...))(r.b.T)
}

// Report plays the next round, in which all operators give a pattern of verdicts.
func (b *Bed) Report(pattern ...status.Verdict) Round {
	b.T.Helper()
	round := b.NextRound()
	round.Land(round.Agree(pattern...))
	return round
}

// Expect ends the test unless agents 1, 2, ... read as given.
func (b *Bed) Expect(want ...status.Verdict) {
	b.T.Helper()
	if got := b.Statuses(len(want)); !slices.Equal(got, want) {
		b.T.Fatalf("statuses: got %v, want %v (abstain stands for unknown)", got, want)
	}
}

// Statuses reads the first n agents at one block, with Abstain for Unknown.
func (b *Bed) Statuses(n int) (statuses []status.Verdict) {
	b.T.Helper()
	for _, reading := range Read(b, b.Net.Contracts.Pulse, network.Pulse.PackStatuses(common.Big1, big.NewInt(int64(n))), network.Pulse.UnpackStatuses) {
		statuses = append(statuses, status.Verdict(reading.Status))
	}
	return statuses
}
