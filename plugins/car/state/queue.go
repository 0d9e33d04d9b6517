package state

import (
	"github.com/tidwall/btree"

	"github.com/autonome-avs/autonome/core/router"
)

const (
	// Every fairShare-th message that a target gets is the one that has waited longest, if that is over starving
	// milliseconds. So a low priority is slow, and never stops.
	fairShare = 8
	starving  = 5000
)

// Entry is a message that is not final, less its content.
type Entry struct {
	ID string `json:"-"`
	// Order is the tick at which it was queued.
	Order uint64 `json:"order"`
	lane
	Cost       int64 `json:"cost,omitzero"`
	Size       int   `json:"size"`
	MaxRetries *int  `json:"maxRetries,omitzero"`
	Expires    int64 `json:"expires"`
	Attempt
	Review

	before, after *Entry // in its lane
	due           int64  // its place among the timers; zero for none
}

// lane is the messages that keep their order: each waits until the one before it is final.
type lane struct {
	From         string `json:"from"`
	Target       string `json:"target"`
	Conversation string `json:"conversation"`
	Priority     int    `json:"priority,omitzero"`
}

// Attempt is the part of an entry that changes.
type Attempt struct {
	Attempts int             `json:"attempts,omitzero"`
	Error    *router.Failure `json:"error,omitzero"`
	// Holder is the router that is delivering it, or byTarget. Lease is the tick at which that began.
	Holder string `json:"holder,omitzero"`
	Lease  uint64 `json:"lease,omitzero"`
	// Until is when the target's lease ends, or else before when there is no attempt.
	Until int64 `json:"until,omitzero"`
	// Pause says that the target wants nothing at all until then.
	Pause bool `json:"pause,omitzero"`
}

// byTarget holds a message that was pulled.
const byTarget = "target"

// Progress returns what a message's parties are told.
func (e *Entry) Progress() router.Progress {
	return router.Progress{State: map[bool]router.State{true: router.Held, false: router.Queued}[e.Held], Attempts: e.Attempts, Error: e.Error, Decisions: e.Log}
}

// weight is an entry's share of what a router may have in flight.
func (e *Entry) weight() int { return 1 + e.Size>>16 }

// place names a queue: that of a target, or that of a sender's messages that are held.
type place struct {
	agent string
	held  bool
}

func (e *Entry) place() place {
	if e.Held {
		return place{e.From, true}
	}
	return place{agent: e.Target}
}

// queue is the entries of one place.
type queue struct {
	// Both hold those that could go now.
	byPriority, byAge *btree.BTreeG[*Entry]

	entries, inFlight, picks int
	pausedUntil              int64
}

func (q *queue) next(now int64) *Entry {
	e, _ := q.byPriority.Min()
	if q.picks++; q.picks%fairShare == 0 {
		if oldest, _ := q.byAge.Min(); int64(oldest.Order/1000) < now-starving {
			return oldest
		}
	}
	return e
}

func (s *State) join(e *Entry) {
	if s.queues[e.place()] == nil {
		s.queues[e.place()] = &queue{
			byPriority: sorted(func(a, b *Entry) bool {
				return a.Priority > b.Priority || (a.Priority == b.Priority && a.Order < b.Order)
			}),
			byAge: sorted(func(a, b *Entry) bool { return a.Order < b.Order }),
		}
	}
	if s.queues[e.place()].entries++; e.Held {
		s.held[e.ID] = e
	}
	s.index(e)
}

func (s *State) leave(e *Entry) {
	s.unindex(e)
	delete(s.held, e.ID)
	if s.queues[e.place()].entries--; s.queues[e.place()].entries == 0 {
		delete(s.queues, e.place())
	}
}

// revise keeps an entry's place in its lane.
func (s *State) revise(e *Entry, r Review, a Attempt) {
	if r.Held == e.Held {
		s.unindex(e)
		defer s.index(e)
	} else {
		s.leave(e)
		defer s.join(e)
	}
	e.Review, e.Attempt = r, a
}

func (s *State) add(e *Entry) {
	if e.before = s.lanes[e.lane]; e.before != nil {
		e.before.after = e
	}
	s.entries[e.ID], s.lanes[e.lane] = e, e
	s.sending[e.From]++
	s.join(e)
}

func (s *State) drop(e *Entry) {
	s.leave(e)
	delete(s.entries, e.ID)
	if e.before != nil {
		e.before.after = e.after
	}
	switch next := e.after; {
	case next != nil:
		s.unindex(next)
		next.before = e.before
		s.index(next)
	case e.before != nil:
		s.lanes[e.lane] = e.before
	default:
		delete(s.lanes, e.lane)
	}
	if s.sending[e.From]--; s.sending[e.From] == 0 {
		delete(s.sending, e.From)
	}
}

// edit gives an entry its next attempt.
func (s *State) edit(e *Entry, a Attempt) {
	s.revise(e, e.Review, a)
	s.dirty[EntryKey+e.ID] = e
}

// index puts an entry where its attempt says, and unindex takes it out again.
func (s *State) index(e *Entry) {
	q := s.queues[e.place()]
	switch e.due = e.Expires; {
	case e.Holder == byTarget:
		e.due = e.Until
		q.inFlight++
	case e.Holder != "":
		if s.leased[e.Holder] == nil {
			s.leased[e.Holder] = map[*Entry]bool{}
		}
		if e.Holder == s.name {
			s.load += e.weight()
		}
		e.due, s.leased[e.Holder][e] = 0, true
		q.inFlight++
		return
	case e.Until > s.now:
		if e.due = min(e.Until, e.Expires); e.Pause {
			q.pausedUntil = max(q.pausedUntil, e.Until)
		}
	case e.before == nil || e.Held:
		q.byPriority.Set(e)
		q.byAge.Set(e)
		s.stir(e.place())
	}
	s.timers.Set(e)
}

func (s *State) unindex(e *Entry) {
	q := s.queues[e.place()]
	if e.due != 0 {
		s.timers.Delete(e)
	}
	if e.Holder != "" {
		if delete(s.leased[e.Holder], e); len(s.leased[e.Holder]) == 0 {
			delete(s.leased, e.Holder)
		}
		if q.inFlight--; e.Holder == s.name {
			s.load -= e.weight()
		}
	} else if _, was := q.byAge.Delete(e); was {
		q.byPriority.Delete(e)
	}
	s.stir(e.place())
}

// stir has a target's queue looked at again.
func (s *State) stir(target place) {
	delete(s.parked, target)
	if q := s.queues[target]; q != nil && q.byAge.Len() > 0 {
		s.ready[target] = q
	} else {
		delete(s.ready, target)
	}
}
