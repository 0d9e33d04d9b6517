package admin

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
)

// ProvenReceipt is a receipt and, once it has one, its way to a report. With that, checking it needs only the chain.
type ProvenReceipt struct {
	attest.Receipt
	Proof *ReceiptProof `json:"proof,omitzero"`
}

// ReceiptProof is as Enclaves.verifyReceipt takes it.
type ReceiptProof struct {
	Size     uint64        `json:"size"`
	InHead   []common.Hash `json:"in_head"`
	InReport []common.Hash `json:"in_report"`
}

// ReceiptCheck is how far a receipt could be followed.
type ReceiptCheck struct {
	Receipt ProvenReceipt `json:"receipt"`
	// Measurement is that of the code that signed; zero if no enclave of the agent did.
	Measurement common.Hash `json:"measurement,omitzero"`
	// AnchoredAt is the start of the round whose report anchors it; zero while it is provisional.
	AnchoredAt uint64 `json:"anchored_at,omitzero"`
	// Current says that its key is still the agent's, and attested now.
	Current   bool `json:"current"`
	Simulated bool `json:"simulated"`
	// Fault is the first link that does not hold.
	Fault string `json:"reason,omitzero"`
}

// CheckReceipt follows a receipt to its measurement and to a report. If it has no proof, the aggregators and the enclave
// are asked for one. They are not believed: the contract decides.
func CheckReceipt(ctx context.Context, n *network.Network, r ProvenReceipt) (c ReceiptCheck, err error) {
	c = ReceiptCheck{Receipt: r, Simulated: n.Trust.Simulated}
	if attest.CheckSignature(r.Digest(n.EnclaveDomain()), r.Signature, r.Key) != nil {
		c.Fault = "the receipt is altered, or is of another network"
		return c, nil
	}
	call := network.Enclaves.PackMeasurementOf(big.NewInt(int64(r.Agent)), r.Key)
	if c.Measurement, err = chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, call, network.Enclaves.UnpackMeasurementOf); err != nil {
		return c, err
	}
	if c.Measurement == (common.Hash{}) {
		c.Fault = fmt.Sprintf("its key was never registered for agent %d", r.Agent)
		return c, nil
	}

	proofs, why := []*ReceiptProof{r.Proof}, error(nil)
	if r.Proof == nil {
		proofs, why = findProofs(ctx, n, r.Receipt)
	}
	for _, proof := range proofs {
		found, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, network.Enclaves.PackVerifyReceipt(
			contracts.IEnclavesReceipt{Agent: r.Agent, Key: r.Key, Sequence: r.Sequence, Input: r.Input, Output: r.Output, Previous: r.Previous}, r.Signature,
			contracts.IEnclavesProof{Size: proof.Size, InHead: attest.Convert[[32]byte](proof.InHead), InReport: attest.Convert[[32]byte](proof.InReport)},
		), network.Enclaves.UnpackVerifyReceipt)
		if _, refused := errors.AsType[*chain.Revert](err); refused {
			why = errors.New("it is not in the chain of receipts that was anchored")
			continue
		} else if err != nil {
			return c, err
		}
		if c.Receipt.Proof, c.AnchoredAt, c.Current = proof, found.AnchoredAt, found.Current; !c.Current {
			c.Fault = "it was anchored, but its key is not attested now: that was replaced, revoked or has expired, or fails its challenges"
		}
		return c, nil
	}
	c.Fault = "the receipt is provisional: " + why.Error()
	return c, nil
}

// findProofs returns one for each aggregator that has anchored enough, and why there may be none.
func findProofs(ctx context.Context, n *network.Network, r attest.Receipt) (proofs []*ReceiptProof, why error) {
	aggregators, err := n.Aggregators(ctx, chain.Block{})
	if err != nil {
		return nil, err
	}
	agents, _, err := n.Agents(ctx, r.Agent, 1)
	if err != nil {
		return nil, err
	}
	var spec probe.Spec
	if len(agents) == 1 {
		spec, _ = probe.Parse([]byte(agents[0].Probe)) // one that is not valid has no enclave
	}
	if spec.Enclave == nil {
		return nil, errors.New("the agent no longer has an enclave to ask for the proof")
	}
	why = errors.New("no report has anchored it yet")
	for _, aggregator := range aggregators {
		var anchor attest.Anchored
		if network.Call(ctx, fmt.Sprintf("%s/v1/agents/%d/anchors/%s", aggregator.Url, r.Agent, r.Key), nil, &anchor) != nil || anchor.Size < r.Sequence {
			continue
		}
		proof := &ReceiptProof{Size: anchor.Size, InReport: anchor.Path}
		if err := network.Call(ctx, fmt.Sprintf("%s%sproof?sequence=%d&size=%d", spec.Enclave.Base(), attest.Prefix, r.Sequence, anchor.Size), nil, &proof.InHead); err != nil {
			why = fmt.Errorf("the enclave gave no proof: %w", err)
			continue
		}
		proofs = append(proofs, proof)
	}
	return proofs, why
}
