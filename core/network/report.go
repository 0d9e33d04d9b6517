package network

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

// A later part cannot be simulated before the one ahead of it has landed, so it gets gas for its worst case.
const (
	partGas   = 150_000
	changeGas = 10_000
)

// ReportCalls returns the transactions that put a confirmed report on the chain, in order.
func (n *Network) ReportCalls(draft pulse.Draft, table quorum.Table, confirmations quorum.Certificate) []chain.Call {
	to, certificate := &n.Contracts.Pulse, confirmations.ForContract(table, draft.Report.Digest(n.Domain()))
	calls := []chain.Call{{To: to, Data: Pulse.PackSubmit(draft.Report.ForContract(), certificate, draft.Parts[0])}}
	for _, part := range draft.Parts[1:] {
		gas := partGas + changeGas*uint64(len(part.Changes)/pulse.ChangeSize)
		calls = append(calls, chain.Call{To: to, Data: Pulse.PackSubmitPart(part), Gas: gas})
	}
	return calls
}

// SlashCall returns the transaction that slashes an operator for an offence.
func (n *Network) SlashCall(offence pulse.Offence) chain.Call {
	signed := func(c pulse.Confirmation) contracts.SlasherSigned {
		return contracts.SlasherSigned{Report: c.Report.ForContract(), Sigma: c.Signature.Words(), Roots: bls.Roots(c.Report.Digest(n.Domain()))}
	}
	return chain.Call{To: &n.Contracts.Slasher, Data: Slasher.PackSlash(offence.First.Operator, offence.Key.Words(), signed(offence.First), signed(offence.Second))}
}

// ReportOf returns the digest of the report that landed for a round, or zero if none did.
func (n *Network) ReportOf(ctx context.Context, round uint32) (digest common.Hash, err error) {
	if round == 0 {
		return digest, nil
	}
	began := n.Schedule.Time(round, pulse.Begin)
	err = n.EachReport(ctx, began, began.Add(time.Second), func(event *contracts.PulseReported) error {
		digest = event.Digest
		return nil
	})
	return digest, err
}

// EachReport visits the reports that have landed for the rounds that began from one time and before another.
func (n *Network) EachReport(ctx context.Context, from, until time.Time, visit func(*contracts.PulseReported) error) error {
	head, err := n.Client.Head(ctx)
	if from.Before(n.Schedule.Start) {
		from = n.Schedule.Start
	}
	if err != nil || from.Unix() > head.Time || !from.Before(until) {
		return err
	}
	// The contract takes a report only between the start of its round and the maximum age.
	first, err := n.Client.LastBlockBy(ctx, head, from.Add(-time.Second))
	if err != nil {
		return err
	}
	last, err := n.Client.LastBlockBy(ctx, head, until.Add(n.MaxAge))
	if err != nil {
		return err
	}
	var previous uint32
	reported := Pulse.GetABI().Events["Reported"].ID
	return n.Client.Follow(ctx, n.Contracts.Pulse, first, last, func(logs []types.Log, _ chain.Block) error {
		for i := range logs {
			event, err := Pulse.UnpackReportedEvent(&logs[i])
			if err != nil {
				return err
			}
			if previous != 0 && event.Previous != previous {
				return fmt.Errorf("the RPC node left out the report of round %d", event.Previous)
			}
			previous = event.Round
			if began := n.Schedule.Time(event.Round, pulse.Begin); !began.Before(from) && began.Before(until) {
				if err := visit(event); err != nil {
					return err
				}
			}
		}
		return nil
	}, reported)
}
