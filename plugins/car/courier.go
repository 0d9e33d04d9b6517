package car

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

// dispatch starts a courier for each lease. The letters that waited are read together.
func (e *engine) dispatch(ctx context.Context, deliveries []state.Delivery) {
	var keys []string
	for _, d := range deliveries {
		if d.Letter == nil {
			keys = append(keys, state.LetterKey+d.ID)
		}
	}
	letters := sync.OnceValues(func() (storage.Rows, error) { return e.store.Get(ctx, keys...) })
	for _, d := range deliveries {
		e.working.Store(d.Lease, true)
		e.couriers.Go(func() {
			var settle operation
			err := plugin.Safely(func() (err error) {
				if d.Letter == nil {
					var rows storage.Rows
					if rows, err = letters(); err == nil {
						d.Letter, err = state.Decode[state.Letter](rows[state.LetterKey+d.ID])
					}
				}
				if err == nil {
					settle, err = e.deliver(ctx, d)
				}
				return err
			})()
			e.record(ctx, d, settle, err)
		})
	}
}

// record keeps an outcome until the store takes it, so that a full disk does not make the target work twice. An error is
// the router's own, and costs no attempt.
func (e *engine) record(ctx context.Context, d state.Delivery, op operation, ours error) {
	defer e.working.Delete(d.Lease)
	if ours != nil && wait.For(ctx, time.Second) {
		e.log.Warn("a message could not be read, and will be tried again", "id", d.ID, "error", ours)
	}
	if ours != nil {
		op.apply = func(s *state.State) error {
			s.Abandon(func(lease uint64) bool { return lease != d.Lease })
			return nil
		}
	}
	for ctx.Err() == nil && errors.Is(e.do(ctx, op), errStore) {
	}
}

// deliver makes one attempt or one review, and returns the operation that records it. An error is the store's.
func (r *Router) deliver(ctx context.Context, d state.Delivery) (_ operation, unread error) {
	if d.Held != nil {
		result := r.review(ctx, d)
		return operation{apply: func(s *state.State) error {
			s.Judge(d.ID, d.Lease, result)
			return nil
		}}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, d.To.Timeout())
	defer cancel()
	began := time.Now()
	reply, failure := adapter.Deliver(ctx, r.transport, adapter.Call{
		Envelope: d.Letter.Envelope, To: d.To.Declaration, SigningSecret: d.To.SigningSecret,
		Earlier: func(ctx context.Context, limit int) (earlier []adapter.Exchange, _ error) {
			earlier, unread = r.earlier(ctx, d, limit)
			return earlier, unread
		},
	})
	r.metrics.attempts.WithLabelValues(adapter.Of(d.To.Declaration)).Observe(time.Since(began).Seconds())
	if failure != nil {
		r.Log.Debug("an attempt failed", "id", d.ID, "target", d.To.ID, "cause", failure.Code)
	}
	outcome := state.Outcome{Progress: router.Progress{Response: reply.Response, Error: failure}, Session: reply.Session}
	return operation{bytes: len(reply.Response), apply: func(s *state.State) error {
		s.Settle(state.Result{ID: d.ID, Lease: d.Lease, Outcome: outcome})
		return nil
	}}, unread
}

// lookBack is how many of a conversation's latest messages are searched for earlier exchanges.
const lookBack = 100

func (r *Router) earlier(ctx context.Context, d state.Delivery, limit int) (exchanges []adapter.Exchange, _ error) {
	sender, err := r.agent(ctx, d.Letter.From)
	if d.Letter.Conversation == d.ID || errors.Is(err, state.ErrNoAgent) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	query := HistoryQuery{Conversation: d.Letter.Conversation, Cursor: d.ID, Order: newestFirst, Limit: limit}
	for seen := 0; len(exchanges) < limit && query.Cursor != "" && seen < lookBack; seen += limit {
		var page []record
		if page, query.Cursor, err = r.history(ctx, sender, query); err != nil {
			return nil, err
		}
		for _, m := range page {
			if m.State == router.Delivered && m.From == sender.ID && m.Target == d.To.ID && d.To.Sees(m.Envelope) && len(exchanges) < limit {
				exchanges = append(exchanges, adapter.Exchange{Content: m.Content, Reply: adapter.Reply{Response: m.Response, Session: m.session}})
			}
		}
	}
	slices.Reverse(exchanges)
	return exchanges, nil
}
