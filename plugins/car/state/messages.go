package state

import (
	"cmp"
	"net/http"
	"time"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
)

// The most messages that are not final: from one agent, to one agent, and in a store.
const (
	MaxFromOne = 25_000
	MaxToOne   = 100_000
	MaxQueued  = 250_000

	defaultTTL = 24 * 60 * 60 * 1000
)

// Letter is what never changes of a message.
type Letter struct {
	router.Envelope
	policy.Evidence
	Key        string `json:"key,omitzero"`
	TTLMs      int64  `json:"ttlMs,omitzero"`
	MaxRetries *int   `json:"maxRetries,omitzero"`
}

// Outcome is how a message ended.
type Outcome struct {
	router.Progress
	// Session is what the adapter needs to go on with the conversation.
	Session string `json:"session,omitzero"`
	Hold    *Hold  `json:"hold,omitzero"`
	// Withheld says that it ended before its policy let it pass.
	Withheld bool `json:"withheld,omitzero"`
}

// indexes returns the keys that list a letter.
func (l *Letter) indexes() []string {
	keys := []string{HistoryOf(l.From) + l.ID, HistoryOf(l.Target) + l.ID}
	if l.Conversation != l.ID {
		keys = append(keys, ConversationOf(l.From, l.Conversation)+l.ID, ConversationOf(l.Target, l.Conversation)+l.ID)
	}
	return keys
}

// claim is what an idempotency key was first used for.
type claim struct {
	ID          string `json:"id"`
	Fingerprint string `json:"fingerprint"`
}

// claimed returns the id of what was done under a key since an agent was registered, if anything was.
func (s *State) claimed(key string, agent *Agent, fingerprint string) (string, error) {
	c, err := read[claim](s, key)
	switch {
	case err != nil || c == nil || c.ID < agent.Since:
		return "", err
	case c.Fingerprint != fingerprint:
		return "", router.Refuse(http.StatusConflict, "idempotency_conflict", "Idempotency-Key: it was used with another body")
	}
	return c.ID, nil
}

// Progress returns that of a message that is not final.
func (s *State) Progress(id string) router.Progress { return s.entries[id].Progress() }

// Send reserves the cost and queues a message. With a key it asks for ClaimOf, and if that was used before for the same
// fingerprint it returns only the id.
func (s *State) Send(by Caller, d router.Draft, key, fingerprint string) (id string, _ *Letter, _ error) {
	sender, err := s.current(by)
	if err != nil {
		return "", nil, err
	}
	if id, err := s.claimed(ClaimOf(sender.ID, key), sender, fingerprint); id != "" || err != nil {
		return id, nil, err
	}
	l := &Letter{Evidence: d.Evidence, Key: key, TTLMs: d.TTLMs, MaxRetries: d.MaxRetries, Envelope: router.Envelope{
		From: sender.ID, Target: d.Target, Type: cmp.Or(d.Type, "request"), Content: d.Content, Priority: d.Priority, CreatedAt: s.time(),
	}}
	if d.Cost != nil {
		l.Cost = *d.Cost
	} else if target := s.agents[d.Target]; target != nil && target.Price <= sender.MaxPrice {
		l.Cost = target.Price
	}
	if err := s.admit(l); err != nil {
		return "", nil, err
	}
	l.ID = newID(s.tick())
	l.Conversation, s.dirty[LetterKey+l.ID] = cmp.Or(d.Conversation, l.ID), l
	for _, index := range l.indexes() {
		s.dirty[index] = listed
	}
	if key != "" {
		s.dirty[ClaimOf(sender.ID, key)] = &claim{l.ID, fingerprint}
	}
	s.enqueue(l, nil)
	return l.ID, l, nil
}

// admit counts a letter against its sender's rate, unless it refuses it.
func (s *State) admit(l *Letter) error {
	sender, account, target, q := s.agents[l.From], s.accounts[l.From], s.agents[l.Target], s.queues[place{agent: l.Target}]
	switch {
	case target == nil:
		return router.Refuse(http.StatusNotFound, "unknown_target", "target: no agent %q is registered", l.Target)
	case l.Cost < 0:
		return router.Refuse(http.StatusUnprocessableEntity, "invalid", "cost: must not be negative")
	case l.Cost < target.Price:
		return router.Refuse(http.StatusPaymentRequired, "price_not_met", "cost: %s takes no message for less than %d", l.Target, target.Price)
	case l.Cost > account.Available:
		return router.Refuse(http.StatusPaymentRequired, "insufficient_credits", "cost: %d is more than the %d credits available", l.Cost, account.Available)
	case s.sending[l.From] >= MaxFromOne || len(s.entries) >= MaxQueued || (q != nil && q.entries >= MaxToOne):
		return router.Refuse(http.StatusTooManyRequests, "queue_full", "too many messages are waiting, from you, to %s or in all", l.Target).For(time.Second)
	case sender.MaxRequestsPerWindow > 0:
		window, wait := account.Window.take(s.now, sender.Limits)
		if wait > 0 {
			return router.Refuse(http.StatusTooManyRequests, "rate_limited", "you have sent the %d messages of your window", sender.MaxRequestsPerWindow).For(time.Duration(wait) * time.Millisecond)
		}
		account.Window, s.dirty[AccountKey+l.From] = window, account
	}
	return nil
}

// enqueue is the only way into the queue, so no message gets past its sender's policy.
func (s *State) enqueue(l *Letter, log []policy.Ruling) {
	e := &Entry{
		ID: l.ID, Order: s.tick(), lane: lane{l.From, l.Target, l.Conversation, l.Priority},
		Cost: l.Cost, Size: len(l.Content), MaxRetries: l.MaxRetries, Expires: s.now + cmp.Or(l.TTLMs, defaultTTL),
		Review: Review{Held: s.agents[l.From].Policy != "", Log: log},
	}
	s.move(Movement{reserved, l.From, l.Cost, l.ID})
	s.dirty[EntryKey+l.ID] = e
	s.add(e)
}

// finish is the only way out of the queue, so a message is charged or refunded once.
func (s *State) finish(e *Entry, o Outcome) {
	settlement, cause := spent, ""
	if o.State, o.FinishedAt = router.Delivered, s.time(); o.Error != nil {
		o.State, settlement, cause = router.Failed, released, string(o.Error.Code)
		if s.uncount(e); o.Error.Code != router.Cancelled {
			s.dirty[DeadOf(e.From)+e.ID] = listed
		}
	}
	if o.Decisions, o.Withheld = e.Log, e.Held; len(e.Log) > 0 {
		o.Hold = e.Hold()
	}
	s.move(Movement{settlement, e.From, e.Cost, e.ID})
	s.drop(e)
	s.dirty[EntryKey+e.ID], s.dirty[OutcomeKey+e.ID] = nil, &o
	if s.Changed = append(s.Changed, e.ID); s.Finished == nil {
		s.Finished = map[string]int{}
	}
	s.Finished[cause]++
}

func (s *State) fail(e *Entry, why *router.Failure) {
	s.finish(e, Outcome{Progress: router.Progress{Attempts: e.Attempts, Error: why}})
}

// RowsOf returns the keys that Cancel, Replay and Ack ask for.
func RowsOf(id string) []string { return []string{LetterKey + id, OutcomeKey + id} }

// sent returns a message of the caller's, or any for the admin. Its outcome is nil until it is final.
func (s *State) sent(by Caller, id string) (*Letter, *Outcome, error) {
	l, err := read[Letter](s, LetterKey+id)
	if err != nil || l == nil || (by != nil && !by.Sees(l.Envelope)) {
		return nil, nil, cmp.Or[error](err, ErrNoMessage)
	}
	if by != nil {
		if _, err := s.managed(by, l.From); err != nil {
			return nil, nil, err
		}
	}
	o, err := read[Outcome](s, OutcomeKey+id)
	return l, o, err
}

// Cancel fails a message that its target does not have. Doing so again is no error.
func (s *State) Cancel(by Caller, id string) error {
	_, o, err := s.sent(by, id)
	switch e := s.entries[id]; {
	case err != nil || (o != nil && o.Error != nil && o.Error.Code == router.Cancelled):
		return err
	case e == nil || (e.Holder != "" && !e.Held):
		return router.Refuse(http.StatusConflict, "too_late", "the message is with its target, or is final")
	default:
		s.fail(e, &router.Failure{Code: router.Cancelled, Message: "it was cancelled"})
		return nil
	}
}

// Replay queues a failed message again, as if it were new but for its id.
func (s *State) Replay(by Caller, id string) error {
	l, o, err := s.sent(by, id)
	if err != nil {
		return err
	}
	if o == nil || o.State != router.Failed {
		return router.Refuse(http.StatusConflict, "not_failed", "only a message that has failed can be replayed")
	}
	for _, party := range []*Agent{s.agents[l.From], s.agents[l.Target]} {
		if party == nil || !party.Sees(l.Envelope) {
			return router.Refuse(http.StatusConflict, "party_removed", "its sender or its target has been removed")
		}
	}
	if err := s.admit(l); err != nil {
		return err
	}
	s.dirty[OutcomeKey+id], s.dirty[DeadOf(l.From)+id] = nil, nil
	s.enqueue(l, o.Decisions)
	return nil
}

// Forget removes every trace of a message but the ledger's, unless it is not final. It asks for the letter's ClaimOf.
func (s *State) Forget(l *Letter) {
	if s.entries[l.ID] != nil {
		return
	}
	for _, key := range append(l.indexes(), LetterKey+l.ID, OutcomeKey+l.ID, DeadOf(l.From)+l.ID) {
		s.dirty[key] = nil
	}
	if c, _ := read[claim](s, ClaimOf(l.From, l.Key)); c != nil && c.ID == l.ID { // a damaged one can stay
		s.dirty[ClaimOf(l.From, l.Key)] = nil
	}
}
