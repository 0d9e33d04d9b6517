package aggregator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/wait"
)

// maxGrace is the longest wait for slower operators once a quorum has confirmed.
const maxGrace = 2 * time.Second

var (
	errNoQuorum = errors.New("no quorum")
	errQuiet    = errors.New("nothing to report")
	errStandby  = errors.New("another aggregator leads")
)

func (a *Aggregator) roundNow() uint32 { return a.net.Schedule.RoundAt(time.Now()) }

func (a *Aggregator) prepare(ctx context.Context, round *pulse.Round) (*ballot, error) {
	if !slices.ContainsFunc(round.Aggregators, func(listed contracts.ServiceManagerAggregator) bool { return listed.Account == a.account }) {
		return nil, fmt.Errorf("the service manager does not list our account %s; the network's owner can add it", a.account)
	}
	state, err := a.follower.State(ctx)
	if err != nil {
		return nil, err
	}
	b := newBallot(round, state, a.documents)
	for _, agent := range round.Agents {
		if agent.Enclave.Expiry != 0 {
			b.enclaves++
		}
	}
	b.hearings = a.petitions.hear(round, a.net.EnclaveDomain())
	return b, nil
}

// lead takes a round from its first observation to a confirmed report, which it queues for submission.
func (a *Aggregator) lead(ctx context.Context, b *ballot) error {
	draft, groups, err := a.propose(ctx, b)
	close(b.decided)
	if err != nil {
		return err
	}

	b.await(ctx, a.net.Schedule.Time(b.Scope.Round, pulse.End), func() bool { return b.Table.Reached(b.confirmers()) })
	// Each absent operator costs gas and goes on record, so those that observed get a moment more.
	observers := b.observers()
	b.await(ctx, time.Now().Add(min(maxGrace, a.net.Schedule.Length/10)), func() bool {
		confirmers := b.confirmers()
		return confirmers.Union(observers) == confirmers
	})
	certificate := b.confirmations.Certificate(draft.Digest)
	if !b.Table.Reached(certificate.Signers) {
		return fmt.Errorf("%w: %.1f%% of the stake confirmed", errNoQuorum, 100*b.Table.Share(certificate.Signers))
	}

	// Operators have confirmed as ever, so they know that they are well. The certificate is not kept: whoever sent it
	// later would void the next report.
	// A new key counts only from the first report that knew of it, so a change of the registry is one too.
	if draft.Changes() == 0 && b.base.Round != 0 && b.base.RegistryBlock == b.Scope.RegistryBlock && b.Scope.Round-b.base.Round < a.heartbeat {
		return errQuiet
	}

	report := &confirmed{draft: draft, table: b.Table, record: &roundRecord{
		Number: b.Scope.Round, Outcome: outcomeConfirmed, Table: b.Table.Hash(), Signatures: b.signatures,
		Signed: new(pulse.NewRecord(draft, certificate, groups)), Changes: draft.Changes(),
	}}
	// The evidence is on disk before the report can be on the chain.
	if err := a.saveRound(report.record, b); err != nil {
		return err
	}
	a.follower.Expect(draft.Next)
	select {
	case stale := <-a.reports:
		a.conclude(stale.record, errors.New("the report before it was still pending when the next was confirmed"))
	default:
	}
	a.reports <- report
	return nil
}

func (a *Aggregator) propose(ctx context.Context, b *ballot) (pulse.Draft, []pulse.Group, error) {
	number, schedule := b.Scope.Round, a.net.Schedule
	due := schedule.Time(number, pulse.ObservationsDue)
	b.await(ctx, due, func() bool { return b.observers() == b.Table.All() })
	b.await(ctx, schedule.Time(number, pulse.LastProposal), func() bool { return b.Table.Reached(b.observers()) })
	groups := b.seal()
	a.closed.Store(b)
	select {
	case a.sealed <- b:
	default: // the dashboard's figures never hold up a round
	}

	// The last round's report may be about to land. It decides both who leads and what to build on.
	base, err := a.follower.State(ctx)
	for (err != nil || base.Round != number-1 || base.Reached != pulse.Complete) && time.Now().Before(due) && wait.For(ctx, schedule.Length/25) {
		base, err = a.follower.State(ctx)
	}
	if err != nil {
		return pulse.Draft{}, nil, err
	}
	b.base, b.leads = base, b.Leader(base) == a.account
	switch observers := b.observers(); {
	case !b.Table.Reached(observers):
		return pulse.Draft{}, nil, fmt.Errorf("%w: %.1f%% of the stake observed", errNoQuorum, 100*b.Table.Share(observers))
	case !b.leads || base.Round >= number:
		return pulse.Draft{}, nil, errStandby
	}
	draft := b.Draft(base, groups)
	proposal, err := b.Propose(a.key, base, draft.Report, groups)
	if err == nil {
		b.encoded, err = json.Marshal(proposal)
	}
	if err == nil {
		b.proposal = proposal
	}
	return draft, groups, err
}

// await returns once done says so, or at the deadline.
func (b *ballot) await(ctx context.Context, deadline time.Time, done func() bool) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	for !done() && ctx.Err() == nil {
		select {
		case <-b.changed:
		case <-ctx.Done():
		}
	}
}
