package appraise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// freshness is the age of the oldest block that a petition may answer, unless the maximum age is longer.
const freshness = 10 * time.Minute

// ErrNotYet says that a petition is about a version that has not settled, or a block that has not reached us.
var ErrNotYet = errors.New("we do not have this version of the agent, or this block, yet")

// Appraiser judges the enclaves of one network, for a node.
type Appraiser struct {
	*Cache
	net *network.Network
}

// New returns an appraiser that trusts the root in the network's contract, and no other.
func New(n *network.Network, db *bbolt.DB, c network.Collateral, log *slog.Logger) (*Appraiser, error) {
	cache, err := NewCache(db, quote.Root(n.Trust.Root), cmp.Or(c.URL, n.CollateralURL), time.Duration(c.Refresh), log)
	return &Appraiser{cache, n}, err
}

// Claims checks all of an answer that needs no collateral.
func Claims(id attest.Identity, policy probe.Policy, key common.Address, c attest.Challenge, answer attest.Answer) (*quote.Quote, error) {
	q, err := quote.Parse(answer.Quote)
	if err != nil {
		return nil, err
	}
	return q, cmp.Or(CheckCode(policy, q), answer.Check(id, key, c, q.ReportData()))
}

// Answer proves that an answer comes from a key, in code that the policy names, on a platform that it accepts.
func (a *Appraiser) Answer(ctx context.Context, agent registry.Agent, enclave *probe.Enclave, key common.Address, c attest.Challenge, answer attest.Answer) (*quote.Quote, quote.TCB, error) {
	id := attest.Identity{Domain: a.net.EnclaveDomain(), Agent: agent.ID, Custodian: enclave.CustodianOr(agent.Owner)}
	q, err := Claims(id, enclave.Policy, key, c, answer)
	if err != nil {
		return nil, quote.TCB{}, err
	}
	tcb, err := a.Verify(ctx, q, time.Now())
	if err == nil {
		err = CheckTCB(enclave.Policy, tcb)
	}
	return q, tcb, err
}

// Petition returns the registration that an operator may sign in a round.
func (a *Appraiser) Petition(ctx context.Context, round *pulse.Round, p attest.Petition) (r attest.Registration, _ error) {
	if p.Agent == 0 || int(p.Agent) > len(round.Agents) {
		return r, ErrNotYet
	}
	agent := round.Agents[p.Agent-1]
	spec, err := probe.Parse(agent.Probe)
	switch {
	case !agent.Removed() && agent.Version < p.Version:
		return r, ErrNotYet
	case agent.Version != p.Version || err != nil || spec.Enclave == nil:
		return r, fmt.Errorf("agent %d has no enclave at version %d", p.Agent, p.Version)
	}
	block, err := a.net.Client.BlockAt(ctx, p.Block)
	if errors.Is(err, ethereum.NotFound) {
		return r, ErrNotYet
	} else if err != nil {
		return r, err
	}
	if a.net.Schedule.Time(round.Scope.Round, pulse.Begin).Sub(time.Unix(block.Time, 0)) > a.net.Schedule.Settle+max(freshness, a.net.MaxAge) {
		return r, fmt.Errorf("block %d is too old", p.Block)
	}
	q, _, err := a.Answer(ctx, agent, spec.Enclave, p.Key, attest.Challenge{Nonce: block.Hash}, attest.Answer{Path: p.Path, Quote: p.Quote})
	if err != nil {
		return r, err
	}
	if len(q.Raw) != len(p.Quote) {
		return r, errors.New("the quote has an envelope or trailing bytes, which would only cost gas")
	}
	return attest.Registration{
		Agent: p.Agent, Version: p.Version, Key: p.Key, Measurement: q.Code(), BlockHash: block.Hash, BlockTime: uint32(block.Time),
		Round: round.Scope.Round, Table: round.Scope.Table,
	}, nil
}
