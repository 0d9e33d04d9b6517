package admin

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"math/big"
	"net/http"
	"net/url"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
)

// SetPolicy registers a policy that has been checked, and the key that may ask under it.
func (a Agents) SetPolicy(ctx context.Context, reference string, key common.Address, text []byte) (Outcome, error) {
	agent, _, err := a.LookUp(ctx, reference)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{ID: agent.ID, Name: agent.Name, Version: agent.Version}
	err = a.sendFor(ctx, &outcome, "policy set", chain.Call{To: &a.Network.Contracts.Approvals, Data: network.Approvals.PackSetPolicy(big.NewInt(int64(agent.ID)), key, text)})
	return outcome, err
}

// Desk is a network's aggregators, as those see them who ask for approvals and vote. A request stays with the one that
// took it.
type Desk struct {
	Network *network.Network

	urls []string
}

// OpenDesk reads who they are.
func OpenDesk(ctx context.Context, n *network.Network) (Desk, error) {
	d := Desk{Network: n}
	aggregators, err := n.Aggregators(ctx, chain.Block{})
	for _, aggregator := range aggregators {
		d.urls = append(d.urls, aggregator.Url+"/v1/approvals")
	}
	return d, err
}

// first passes over an aggregator that is away, or does not have the request.
func first[T any](ctx context.Context, d Desk, path string, body any) (reply T, err error) {
	err = errors.New("the network lists no aggregator")
	var failures error
	for _, base := range d.urls {
		err = network.Call(ctx, base+path, body, &reply)
		if refusal, answered := errors.AsType[network.Refusal](err); err == nil || (answered && refusal.Code < http.StatusInternalServerError && refusal.Code != http.StatusNotFound) {
			return reply, err
		}
		failures = errors.Join(failures, err)
	}
	return reply, cmp.Or(failures, err)
}

// Request signs a transaction with its agent's key, and returns the quorum's ruling. Asking again has one that is
// pending looked at again, and renews an approval that has expired.
func (d Desk) Request(ctx context.Context, key *ecdsa.PrivateKey, r policy.Request) (_ policy.Case, err error) {
	if r.Signature, err = attest.Sign(r.Action(d.Network.ApprovalDomain(), nil).Hash(), key); err != nil {
		return policy.Case{}, err
	}
	return first[policy.Case](ctx, d, "", r)
}

// Approvals lists requests, by agent, pending, limit and cursor, from the first aggregator that answers.
func (d Desk) Approvals(ctx context.Context, query url.Values) (policy.Cases, error) {
	return first[policy.Cases](ctx, d, "?"+query.Encode(), nil)
}

// Approval gets a request. The aggregator is not believed about which transaction has that id.
func (d Desk) Approval(ctx context.Context, id string) (policy.Case, error) {
	c, err := first[policy.Case](ctx, d, "/"+url.PathEscape(id), nil)
	if t := c.Transaction; err == nil && (t == nil || t.Value == nil || t.Nonce == nil || c.Domain != d.Network.ApprovalDomain() || c.Hash() != common.HexToHash(id)) {
		err = errors.New("the aggregator showed another transaction than the one with this id")
	}
	return c, err
}

// Vote approves or rejects a request.
func (d Desk) Vote(ctx context.Context, id string, v policy.Vote) (policy.Case, error) {
	return first[policy.Case](ctx, d, "/"+url.PathEscape(id)+"/votes", v)
}
