package aggregator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

const (
	maxWaitingPetitions = 8 * attest.MaxPetitions
	// maxPerAgent keeps one agent's keys from filling the queue.
	maxPerAgent = 4
)

var errNotGranted = errors.New("the registration was not granted")

// petitions are those that we found good, from their arrival until the round after their hearing. They are kept in
// memory only: a sender repeats its petition until it has a ruling.
type petitions struct {
	mu   sync.Mutex
	list []*hearing // the oldest first
}

// hearing is a petition. The rest is set once it has a round.
type hearing struct {
	petition     attest.Petition
	registration attest.Registration
	digest       common.Hash
	table        quorum.Table
	signatures   *quorum.Collector
}

// grant returns nil until two thirds have signed, and the share that has.
func (h *hearing) grant() (*network.Grant, float64) {
	certificate := h.signatures.Certificate(h.digest)
	if !h.table.Reached(certificate.Signers) {
		return nil, h.table.Share(certificate.Signers)
	}
	return &network.Grant{Petition: h.petition, Registration: h.registration, Certificate: certificate}, 1
}

func (ps *petitions) index(p attest.Petition) int {
	return slices.IndexFunc(ps.list, func(h *hearing) bool {
		return h.petition.Agent == p.Agent && h.petition.Version == p.Version && h.petition.Key == p.Key
	})
}

// rule says what became of a petition for the same key, if we have one.
func (ps *petitions) rule(p attest.Petition, now uint32) (ruling network.Ruling, known bool, _ error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	i := ps.index(p)
	if i < 0 || ps.list[i].signatures == nil {
		return ruling, i >= 0, nil
	}
	h := ps.list[i]
	grant, share := h.grant()
	if grant == nil && now > h.registration.Round {
		ps.list = slices.Delete(ps.list, i, i+1)
		return ruling, true, fmt.Errorf("%w: %.1f%% of the stake signed it in round %d", errNotGranted, 100*share, h.registration.Round)
	}
	return network.Ruling{Grant: grant}, true, nil
}

func (ps *petitions) add(p attest.Petition, registration attest.Registration) error {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	same := 0
	for _, h := range ps.list {
		if h.petition.Agent == p.Agent {
			same++
		}
	}
	switch {
	case ps.index(p) >= 0:
	case len(ps.list) >= maxWaitingPetitions || same >= maxPerAgent:
		return quorum.ErrBusy
	default:
		ps.list = append(ps.list, &hearing{petition: p, registration: registration})
	}
	return nil
}

// hear gives a round the petitions that have waited longest.
func (ps *petitions) hear(round *pulse.Round, domain eip712.Domain) (hearings []*hearing) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.list = slices.DeleteFunc(ps.list, func(h *hearing) bool { return h.signatures != nil && h.registration.Round+1 < round.Scope.Round })
	for _, h := range ps.list {
		if h.signatures == nil && len(hearings) < attest.MaxPetitions {
			h.registration.Round, h.registration.Table = round.Scope.Round, round.Scope.Table
			h.digest, h.table, h.signatures = h.registration.Digest(domain, h.petition), round.Table, quorum.NewCollector(round.Table)
			hearings = append(hearings, h)
		}
	}
	return hearings
}

// queueRenewals takes the grants of a round that renew an attested key in the second half of its life. So nobody can
// make us pay for many in a lifetime.
func (a *Aggregator) queueRenewals(b *ballot) {
	var calls []chain.Call
	for _, h := range b.hearings {
		if grant, _ := h.grant(); grant != nil && b.reference.IsAttested(h.petition.Agent) {
			registered := b.Agents[h.petition.Agent-1].Enclave
			if registered.Key == h.petition.Key && a.net.Trust.Due(registered, time.Now()) {
				calls = append(calls, a.net.RegisterCall(*grant, b.Table))
			}
		}
	}
	if len(calls) > 0 && len(a.renewals) == 0 {
		a.renewals <- calls
	}
}

// renew leaves out what someone else has renewed meanwhile. What fails is petitioned for again.
func (a *Aggregator) renew(ctx context.Context, calls []chain.Call) error {
	ctx, cancel := context.WithTimeout(ctx, a.net.MaxAge/2)
	defer cancel()
	calls = slices.DeleteFunc(calls, func(call chain.Call) bool { return a.net.Client.Simulate(ctx, a.sender.Address(), call) != nil })
	return a.sender.SendAll(ctx, calls, func(_ int, receipt *types.Receipt) { a.log.Info("enclave renewed", "transaction", receipt.TxHash) })
}
