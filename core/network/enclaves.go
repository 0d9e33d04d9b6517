package network

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
)

// Trust is what the Enclaves contract fixes.
type Trust struct {
	Root      common.Hash
	Simulated bool
	Lifetime  time.Duration
}

func (n *Network) readTrust(ctx context.Context) (Trust, error) {
	root, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, Enclaves.PackROOT(), Enclaves.UnpackROOT)
	if err != nil {
		return Trust{}, err
	}
	simulated, simulatedErr := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, Enclaves.PackSIMULATED(), Enclaves.UnpackSIMULATED)
	lifetime, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, Enclaves.PackLIFETIME(), Enclaves.UnpackLIFETIME)
	return Trust{root, simulated, time.Duration(lifetime) * time.Second}, errors.Join(simulatedErr, err)
}

// Due tells whether a registration has under half of its lifetime left at a time.
func (t Trust) Due(e registry.Enclave, at time.Time) bool {
	left := time.Unix(int64(e.Expiry), 0).Sub(at)
	return left > 0 && left < t.Lifetime/2
}

// EnclaveDomain returns what registrations, receipts and secrets are bound to.
func (f File) EnclaveDomain() eip712.Domain {
	return eip712.Domain{ChainID: f.ChainID, Contract: f.Contracts.Enclaves}
}

// EnclaveOf returns an agent's current registration, or the zero one.
func (n *Network) EnclaveOf(ctx context.Context, agent uint32) (registry.Enclave, error) {
	found, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Enclaves, Enclaves.PackEnclaveOf(big.NewInt(int64(agent))), Enclaves.UnpackEnclaveOf)
	return registry.Enclave{Key: found.Key, Measurement: found.Measurement, Since: found.Since, Expiry: found.Expiry}, err
}

// AttestedEnclave is EnclaveOf while the agent is attested.
func (n *Network) AttestedEnclave(ctx context.Context, agent uint32) (registry.Enclave, error) {
	// In this order, since a key that has just replaced an attested one is not attested yet.
	registered, err := n.EnclaveOf(ctx, agent)
	if err != nil {
		return registered, err
	}
	agents, _, err := n.Agents(ctx, agent, 1)
	if err != nil || len(agents) == 0 || !agents[0].Attested {
		return registry.Enclave{}, err
	}
	return registered, nil
}

// Docket is the petitions that an aggregator wants heard in a round.
type Docket struct {
	Petitions []attest.Petition `json:"petitions"`
}

// Endorsements are an operator's signatures on those that it found good, by their positions.
type Endorsements struct {
	Operator   common.Address `json:"operator"`
	Signatures []Endorsement  `json:"signatures" maxItems:"32"`
}

// Endorsement is one of them.
type Endorsement struct {
	Petition  uint8         `json:"petition"`
	Signature bls.Signature `json:"signature"`
}

// Grant is a registration that two thirds of the stake has signed.
type Grant struct {
	Petition     attest.Petition     `json:"petition"`
	Registration attest.Registration `json:"registration"`
	Certificate  quorum.Certificate  `json:"certificate"`
}

// Ruling is an aggregator's reply to a petition.
type Ruling struct {
	Grant *Grant `json:"grant,omitzero" doc:"Absent while the operators have not signed; send the petition again"`
}

// RegisterCall returns the transaction that puts a grant on the chain.
func (n *Network) RegisterCall(g Grant, table quorum.Table) chain.Call {
	r := g.Registration
	return chain.Call{To: &n.Contracts.Enclaves, Data: Enclaves.PackRegister(
		contracts.EnclavesRegistration{
			Agent: r.Agent, Version: r.Version, Key: r.Key, Measurement: r.Measurement, BlockHash: r.BlockHash, BlockTime: r.BlockTime, Round: r.Round, Table: r.Table,
		},
		g.Petition.Quote, attest.Convert[[32]byte](g.Petition.Path), g.Certificate.ForContract(table, r.Digest(n.EnclaveDomain(), g.Petition)))}
}
