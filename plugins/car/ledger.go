package car

import (
	"context"
	"time"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const (
	sweepEvery = time.Minute
	// sweepBatch is the most messages that one operation forgets, and foldBatch the most pages that it folds.
	sweepBatch = 256
	foldBatch  = 10_000
)

// eachPage reads the ledger from its start to before a key, or until visit says to stop.
func (r *Router) eachPage(ctx context.Context, end string, visit func(key string, page *state.Page) bool) error {
	for row, err := range scan(ctx, r.store, storage.Range{Prefix: state.PageKey, Limit: 256}) {
		if err != nil || row.Key >= end {
			return err
		}
		page, err := state.Decode[state.Page](row.Value)
		if err != nil || !visit(row.Key, page) {
			return err
		}
	}
	return nil
}

// audit holds the ledger against the balances and queues of one moment, while the router goes on.
func (r *Router) audit(ctx context.Context) (audit router.Audit, _ error) {
	var held *state.Books
	var end string
	if err := r.do(ctx, operation{apply: func(s *state.State) error {
		held, end = s.Books()
		return nil
	}}); err != nil {
		return audit, err
	}
	sum := state.NewBooks()
	err := r.eachPage(ctx, end, func(_ string, page *state.Page) bool {
		sum.Post(page)
		audit.Movements += len(page.Movements)
		return true
	})
	audit.Agents, audit.Problems = len(held.Credits), sum.Reconcile(held)
	audit.Balanced = len(audit.Problems) == 0
	return audit, err
}

func (r *Router) retain(ctx context.Context) error {
	for wait.For(ctx, sweepEvery) {
		if err := r.Sweep(ctx, time.Now().Add(-r.retention)); err != nil && ctx.Err() == nil {
			r.Log.Warn("old messages were not removed", "error", err)
		}
	}
	return nil
}

// Sweep forgets the messages from before a time that are final, and folds the ledger up to it.
func (r *Router) Sweep(ctx context.Context, before time.Time) error {
	if err := r.forget(ctx, state.Stamp(before)); err != nil {
		return err
	}
	for {
		var pages []string
		sum := state.NewBooks()
		err := r.eachPage(ctx, state.PageKey+state.Stamp(before), func(key string, page *state.Page) bool {
			sum.Post(page)
			pages = append(pages, key)
			return len(pages) < foldBatch
		})
		if err != nil || len(pages) < 2 {
			return err
		}
		if err := r.do(ctx, operation{ask: pages[:1], apply: func(s *state.State) error {
			s.Fold(pages, sum)
			return nil
		}}); err != nil {
			return err
		}
	}
}

func (r *Router) forget(ctx context.Context, before string) error {
	var letters []*state.Letter
	var claims []string
	flush := func() error {
		defer func() { letters, claims = nil, nil }()
		if len(letters) == 0 {
			return nil
		}
		return r.do(ctx, operation{ask: claims, apply: func(s *state.State) error {
			for _, l := range letters {
				s.Forget(l)
			}
			return nil
		}})
	}
	for row, err := range scan(ctx, r.store, storage.Range{Prefix: state.LetterKey, Limit: readTogether}) {
		if err != nil {
			return err
		}
		if row.Key >= state.LetterKey+before {
			break
		}
		l, err := state.Decode[state.Letter](row.Value)
		if err != nil {
			return err
		}
		if l.Content, letters, claims = nil, append(letters, l), append(claims, state.ClaimOf(l.From, l.Key)); len(letters) == sweepBatch {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	return flush()
}
