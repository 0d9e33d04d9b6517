package network

import (
	"context"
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
func (n *Network) ReportOf(ctx context.Context, round uint32) (common.Hash, error) {
	head, err := n.Client.Head(ctx)
	began := n.Schedule.Time(round, pulse.Begin)
	if err != nil || round == 0 || began.Unix() > head.Time {
		return common.Hash{}, err
	}
	// The contract takes a report only between the start of its round and the maximum age.
	from, err := n.Client.LastBlockBy(ctx, head, began.Add(-time.Second))
	if err != nil {
		return common.Hash{}, err
	}
	to, err := n.Client.LastBlockBy(ctx, head, began.Add(n.MaxAge))
	if err != nil {
		return common.Hash{}, err
	}
	var digest common.Hash
	err = n.Client.Follow(ctx, n.Contracts.Pulse, from, to, func(logs []types.Log, _ chain.Block) error {
		for i := range logs {
			if event, err := Pulse.UnpackReportedEvent(&logs[i]); err == nil && event.Round == round {
				digest = event.Digest
			}
		}
		return nil
	})
	return digest, err
}
