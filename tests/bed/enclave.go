package bed

import (
	"math"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// NewEnclave starts one for an agent of the user, on a machine and in a directory.
func (b *Bed) NewEnclave(agent uint32, platform enclave.Platform, dir string) *enclave.Runtime {
	b.T.Helper()
	r := Must(enclave.Open(platform, attest.Identity{Domain: b.Net.EnclaveDomain(), Agent: agent, Custodian: b.User.Address()}, dir))(b.T)
	b.T.Cleanup(func() { _ = r.Close() }) // the test may have closed it
	return r
}

// Grant has some operators sign the registration of an enclave, with no check.
func (r Round) Grant(runtime *enclave.Runtime, signers quorum.Signers) network.Grant {
	t, agent := r.b.T, r.Agents[runtime.Card().Agent-1]
	block := Must(r.b.Net.Client.Head(t.Context()))(t)
	g := network.Grant{Petition: Must(runtime.Answer(attest.Challenge{Nonce: block.Hash}))(t).Petition(agent.ID, agent.Version, block.Number)}
	g.Registration = attest.Registration{
		Agent: agent.ID, Version: agent.Version, Key: g.Petition.Key, Measurement: Must(quote.Parse(g.Petition.Quote))(t).Code(),
		BlockHash: block.Hash, BlockTime: uint32(block.Time), Round: r.Scope.Round, Table: r.Scope.Table,
	}
	g.Certificate = r.Sign(g.Registration.Digest(r.b.Net.EnclaveDomain(), g.Petition), signers)
	return g
}

// Register sends a grant.
func (r Round) Register(from *chain.Sender, g network.Grant) error {
	_, err := from.Send(r.b.T.Context(), r.b.Net.RegisterCall(g, r.Table))
	return err
}

// Attest drafts the report in which all operators find every agent up, and just some enclaves attested.
func (r Round) Attest(runtimes ...*enclave.Runtime) pulse.Draft {
	o := pulse.Observation{Verdicts: r.Verdicts(status.Up), Documents: common.Hash{1}, Attestations: r.Verdicts(status.Down), Heads: pulse.Heads{}}
	for _, runtime := range runtimes {
		agent := runtime.Card().Agent
		o.Attestations[agent-1] = status.Up
		if head := Must(runtime.Answer(attest.Challenge{Before: math.MaxUint64}))(r.b.T).Head; head.Size > 0 {
			o.Heads[agent] = head
		}
	}
	return r.Draft(r.Base(), []pulse.Group{{Observation: o, Certificate: r.Sign(o.Digest(r.Domain, r.Scope), r.Table.All())}})
}
