package operator

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
)

// turn is our part in one round, once the probing is done.
type turn struct {
	*Operator
	round       *pulse.Round
	address     common.Address
	observation pulse.Observation
	latencies   []byte
	signature   bls.Signature
	documents   status.Tree
	presence    pulse.Presence
	confirmed   atomic.Bool
}

// with gives one aggregator our observation, and confirms its report if it leads.
func (t *turn) with(ctx context.Context, url string, told *told) error {
	aggregator := t.link(t.round, url)
	// A report can be confirmed even if it came too late for our own observation.
	if err := t.observe(ctx, aggregator, told); err != nil && ctx.Err() != nil {
		return err
	} else if err != nil {
		t.log.Warn("observation refused", "round", t.round.Scope.Round, "aggregator", url, "error", err)
	}

	var first pulse.Presence
	if err := aggregator.call(ctx, http.MethodPost, "/presence", t.presence, &first); err != nil {
		return err
	}
	if t.sentry.see(t.round.Scope.Round, first); t.sentry.permit(t.round.Scope.Round) != nil {
		return nil // play says why, once for all aggregators
	}

	var proposal *pulse.Proposal
	if err := aggregator.call(ctx, http.MethodGet, "/proposal", nil, &proposal); err != nil || proposal == nil {
		return err
	}
	draft, err := t.check(ctx, proposal, aggregator)
	if err != nil {
		return err
	}
	// Another aggregator may have shown us a twin meanwhile.
	if err := t.sentry.permit(draft.Report.Round); err != nil {
		return err
	}
	// Record before signing: after a crash we would rather miss a round than sign it twice.
	if err := t.history.claim(draft.Report.Round, draft.Digest); err != nil {
		return err
	}
	t.follower.Expect(draft.Next)
	t.survey.chains.learn(t.round, draft.Anchors)
	confirmation := pulse.Confirmation{Operator: t.address, Report: draft.Report, Signature: t.key.Sign(draft.Digest)}
	// The others hear of it too, or nobody would hold both halves of a double signature. They can do without it.
	var copies sync.WaitGroup
	defer copies.Wait()
	for _, other := range t.round.Aggregators {
		if other.Url != url {
			copies.Go(func() { _ = t.link(t.round, other.Url).call(ctx, http.MethodPost, "/confirmations", confirmation, nil) })
		}
	}
	if err := aggregator.call(ctx, http.MethodPost, "/confirmations", confirmation, nil); err != nil {
		return err
	}
	t.confirmed.Store(true)
	t.log.Info("report confirmed", "round", draft.Report.Round, "agents", t.documents.Len(), "report", draft.Digest)
	return nil
}

func (t *turn) observe(ctx context.Context, aggregator link, told *told) error {
	var reply pulse.ObservationReply
	send := func(reference common.Hash, statuses []status.Status) error {
		return aggregator.call(ctx, http.MethodPost, "/observations", pulse.SignedObservation{
			Scope: t.round.Scope, Operator: t.address, Signature: t.signature, Reference: reference, Packed: t.observation.Pack(statuses, nil), Latencies: t.latencies,
		}, &reply)
	}
	err := errNoBase
	if state, stateErr := t.follower.State(ctx); stateErr == nil {
		err = send(state.Reference(), state.Statuses)
	}
	if errors.Is(err, errNoBase) {
		err = send(common.Hash{}, nil)
	}
	if err == nil && reply.NeedDocuments {
		path := "/documents/" + t.documents.Root().Hex()
		err = aggregator.call(ctx, http.MethodPut, path, pulse.NewUpload(told.documents, t.documents), nil)
		if errors.Is(err, errNoBase) {
			err = aggregator.call(ctx, http.MethodPut, path, pulse.NewUpload(status.Tree{}, t.documents), nil)
		}
	}
	if err != nil {
		return err
	}
	told.documents = t.documents

	if reply.NeedSources || !told.sources {
		published := pulse.Sources{Operator: t.address, Names: t.survey.sources.Names()}
		published.Signature = t.key.Sign(published.Digest(t.round.Domain, t.round.Scope.Round))
		err = aggregator.call(ctx, http.MethodPost, "/sources", published, nil)
		told.sources = err == nil
	}
	return err
}

// check waits for our RPC node to catch up with the leader's, if that is all that is wrong.
func (t *turn) check(ctx context.Context, proposal *pulse.Proposal, aggregator link) (pulse.Draft, error) {
	for {
		var draft pulse.Draft
		base, err := t.follower.State(ctx)
		if err == nil {
			if draft, err = t.round.Check(base, proposal); !errors.Is(err, pulse.ErrOtherBase) {
				return draft, err
			}
		}
		if !wait.For(ctx, aggregator.pause) {
			return draft, err
		}
	}
}
