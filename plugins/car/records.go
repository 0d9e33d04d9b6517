package car

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const (
	newestFirst = "newest"
	// Messages are read a few at a time, and a page ends early once it holds pageBytes.
	readTogether = 25
	pageBytes    = 4 << 20
)

// record is a message as the store has it.
type record struct {
	router.Message
	session  string
	letter   *state.Letter
	review   state.Hold
	withheld bool
}

// shownTo tells whether an agent may see a message, and takes out what it may not. A target sees nothing that its
// sender's policy has not let pass, or a denial would hold nothing back.
func (m *record) shownTo(agent *state.Agent) bool {
	if agent.ID != m.From {
		m.Decisions = nil
	}
	return agent.Sees(m.Envelope) && (!m.withheld || agent.ID == m.From)
}

// row reads one that is committed, or fails with missing.
func row[T any](ctx context.Context, s storage.Store, key string, missing error) (*T, error) {
	rows, err := s.Get(ctx, key)
	if err != nil || rows[key] == nil {
		return nil, cmp.Or(err, missing)
	}
	return state.Decode[T](rows[key])
}

// scan yields the rows of a range, which it reads a limit at a time.
func scan(ctx context.Context, s storage.Store, r storage.Range) iter.Seq2[storage.Row, error] {
	return func(yield func(storage.Row, error) bool) {
		for {
			rows, err := s.Scan(ctx, r)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				yield(storage.Row{}, err)
				return
			}
			for _, row := range rows {
				if r.After = row.Key; !yield(row, nil) {
					return
				}
			}
			if len(rows) < r.Limit {
				return
			}
		}
	}
}

func (r *Router) agent(ctx context.Context, id string) (*state.Agent, error) {
	return row[state.Agent](ctx, r.store, state.AgentKey+id, state.ErrNoAgent)
}

// records reads those of some messages that exist, each at one moment.
func (r *Router) records(ctx context.Context, ids ...string) (records []record, _ error) {
	var keys []string
	for _, id := range ids {
		keys = append(append(keys, state.EntryKey+id), state.RowsOf(id)...)
	}
	rows, err := r.store.Get(ctx, keys...)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		letter, letterErr := state.Decode[state.Letter](rows[state.LetterKey+id])
		entry, entryErr := state.Decode[state.Entry](rows[state.EntryKey+id])
		outcome, outcomeErr := state.Decode[state.Outcome](rows[state.OutcomeKey+id])
		switch err := cmp.Or(letterErr, entryErr, outcomeErr); {
		case err != nil:
			return nil, err
		case letter != nil && outcome != nil:
			records = append(records, record{router.Message{Envelope: letter.Envelope, Progress: outcome.Progress}, outcome.Session, letter, *cmp.Or(outcome.Hold, new(state.Hold)), outcome.Withheld})
		case letter != nil && entry != nil:
			records = append(records, record{router.Message{Envelope: letter.Envelope, Progress: entry.Progress()}, "", letter, *entry.Hold(), entry.Held})
		}
	}
	return records, nil
}

// message reads one of which the caller is a party, or any for the admin.
func (r *Router) message(ctx context.Context, by state.Caller, id string) (router.Message, error) {
	records, err := r.records(ctx, id)
	if err != nil || len(records) == 0 || (by != nil && !records[0].shownTo(by)) {
		return router.Message{}, cmp.Or[error](err, state.ErrNoMessage)
	}
	return records[0].Message, nil
}

// watch yields a message, and again whenever it has moved on, until it is final or some time has passed.
func (r *Router) watch(ctx context.Context, by state.Caller, id string, patience time.Duration) iter.Seq2[router.Message, error] {
	return func(yield func(router.Message, error) bool) {
		moved, stop := r.messages.listen(id)
		defer stop()
		var last router.Progress
		for timeout := time.After(patience); ; {
			m, err := r.message(ctx, by, id)
			if news := err != nil || m.State != last.State || m.Attempts != last.Attempts || len(m.Decisions) != len(last.Decisions); (news && !yield(m, err)) || err != nil || m.State.Final() {
				return
			}
			last = m.Progress
			select {
			case <-moved:
			case <-timeout:
				return
			case <-ctx.Done():
				return
			}
		}
	}
}

// await returns a message once it is final, or as it is after some time.
func (r *Router) await(ctx context.Context, by state.Caller, id string, patience time.Duration) (m router.Message, err error) {
	for m, err = range r.watch(ctx, by, id, patience) {
	}
	return m, err
}

// HistoryQuery picks some of an agent's messages.
type HistoryQuery struct {
	Conversation string `query:"conversation" maxLength:"200"`
	Dead         bool   `query:"dead" doc:"Only the dead letters that it sent"`
	Order        string `query:"order" enum:"oldest,newest" default:"oldest" doc:"Which come first"`
	Limit        int    `query:"limit" minimum:"1" maximum:"1000" default:"100"`
	Cursor       string `query:"cursor" maxLength:"32" doc:"The id after which the page begins"`
}

// history returns a page of an agent's messages, and the cursor of the next if there may be one.
func (r *Router) history(ctx context.Context, agent *state.Agent, q HistoryQuery) (page []record, next string, _ error) {
	keys := storage.Range{Prefix: state.HistoryOf(agent.ID), Descending: q.Order == newestFirst, Limit: q.Limit + 1}
	if q.Dead {
		keys.Prefix = state.DeadOf(agent.ID)
	} else if q.Conversation != "" {
		keys.Prefix = state.ConversationOf(agent.ID, q.Conversation)
	}
	if !keys.Descending {
		keys.After = keys.Prefix + max(q.Cursor, agent.Since)
	} else if q.Cursor != "" {
		keys.After = keys.Prefix + q.Cursor
	}
	rows, err := r.store.Scan(ctx, keys)
	if err != nil {
		return nil, "", err
	}
	var ids []string
	for _, row := range rows {
		if id := strings.TrimPrefix(row.Key, keys.Prefix); id > agent.Since {
			ids = append(ids, id)
		}
	}
	// The message that named a conversation is in no index of it.
	if first := q.Conversation; first != "" && !q.Dead {
		if _, err := r.message(ctx, agent, first); err == nil && !keys.Descending && q.Cursor < first {
			ids = slices.Insert(ids, 0, first)
		} else if err == nil && keys.Descending && (q.Cursor == "" || first < q.Cursor) {
			ids = append(ids, first)
		}
	}

	size, more := 0, len(ids) > q.Limit
	for some := range slices.Chunk(ids[:min(len(ids), q.Limit)], readTogether) {
		records, err := r.records(ctx, some...)
		if err != nil {
			return nil, "", err
		}
		for _, m := range records {
			if size >= pageBytes {
				return page, page[len(page)-1].ID, nil
			}
			if m.shownTo(agent) && (q.Conversation == "" || m.Conversation == q.Conversation) {
				page, size = append(page, m), size+len(m.Content)+len(m.Response)
			}
		}
	}
	if more {
		next = ids[q.Limit-1]
	}
	return page, next, nil
}
