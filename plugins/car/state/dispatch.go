package state

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/router"
)

const (
	// A router delivers up to usualLoad messages at once, a large one counting as several. Past that, up to maxLoad, it
	// serves only targets that have none, so that slow ones cannot keep the others waiting.
	usualLoad = 1024
	maxLoad   = 4096

	defaultConcurrency = 64
	defaultRetries     = 5
	defaultRetryDelay  = 1000
	longestBackoff     = 10 * 60 * 1000
	longestPause       = time.Hour

	// A router that shares a store says every heartbeat that it lives, and loses its leases after silence. Times
	// are in milliseconds.
	heartbeat = 2000
	silence   = 8000
	parkedFor = 1000
	// maxTimers is the most that one turn sees to.
	maxTimers = 4096
)

// Router is one that shares the store.
type Router struct {
	// AdminHash is of its admin token, which the others accept for as long as it lives.
	AdminHash common.Hash `json:"adminHash"`
	Seen      int64       `json:"seen"`
}

// Lives tells whether the router has been heard of lately.
func (r *Router) Lives(now time.Time) bool { return r != nil && now.UnixMilli() < r.Seen+silence }

// Delivery is a lease that this router has taken.
type Delivery struct {
	ID    string
	Lease uint64
	To    *Agent
	// Letter is nil unless it came in the same turn.
	Letter *Letter
	// Held is set for a review, and To is then the sender.
	Held *Hold
}

// Result is how an attempt ended.
type Result struct {
	ID    string
	Lease uint64
	Outcome
}

// Beat says that this router lives, if that is due.
func (s *State) Beat(adminHash common.Hash) {
	if s.BeatDue() {
		r := &Router{adminHash, s.now}
		s.routers[s.name], s.dirty[RouterKey+s.name] = r, r
	}
}

// BeatDue tells whether it is.
func (s *State) BeatDue() bool {
	return s.routers[s.name] == nil || s.now >= s.routers[s.name].Seen+heartbeat
}

// Leave says that this router has stopped, so that others need not wait for its silence.
func (s *State) Leave() {
	delete(s.routers, s.name)
	s.dirty[RouterKey+s.name] = nil
}

// Abandon gives up this router's leases that it is not working on, as after a commit of unknown outcome.
func (s *State) Abandon(working func(lease uint64) bool) {
	for e := range s.leased[s.name] {
		if !working(e.Lease) {
			s.release(e)
		}
	}
}

// release costs no attempt: the fault was a router's.
func (s *State) release(e *Entry) { s.edit(e, Attempt{Attempts: e.Attempts, Error: e.Error}) }

func (s *State) gone(name string) bool { return name != s.name && !s.routers[name].Lives(s.time()) }

// room returns how many more messages a target may have now.
func (s *State) room(target *Agent, q *queue) int {
	if q.pausedUntil > s.now || (target.PulseAgent != 0 && s.down(target.PulseAgent)) {
		return 0
	}
	return min(q.byAge.Len(), cmp.Or(target.Concurrency, defaultConcurrency)-q.inFlight)
}

// deliverable tells whether this router should take a target's next message. It notes mail for one that pulls.
func (s *State) deliverable(at place) bool {
	q := s.queues[at]
	room := min(q.byAge.Len(), reviewsAtOnce-q.inFlight)
	if !at.held {
		room = s.room(s.agents[at.agent], q)
	}
	if room <= 0 || (!at.held && s.agents[at.agent].pulls()) {
		if room > 0 {
			s.Mail = append(s.Mail, at.agent)
		}
		if delete(s.ready, at); q.byAge.Len() > 0 {
			s.parked[at] = q
		}
		return false
	}
	return s.load < usualLoad || (q.inFlight == 0 && s.load < maxLoad)
}

// Idle returns for how long Dispatch will have nothing to do, by what is known now, and at most some time.
func (s *State) Idle(most time.Duration) time.Duration {
	if s.now-s.unparked >= parkedFor {
		maps.Copy(s.ready, s.parked)
		clear(s.parked)
		s.unparked = s.now
	}
	next := s.now + most.Milliseconds()
	if e, found := s.timers.Min(); found {
		next = min(next, e.due)
	}
	for name := range s.leased {
		if s.gone(name) {
			next = s.now
		}
	}
	for at := range s.ready {
		if s.deliverable(at) {
			next = s.now
		}
	}
	return time.Duration(max(0, next-s.now)) * time.Millisecond
}

// Dispatch does what time has brought, and takes leases on all that can go.
func (s *State) Dispatch() {
	for name, entries := range s.leased {
		if s.gone(name) {
			for e := range entries {
				s.release(e)
			}
		}
	}
	for name := range s.routers {
		if s.gone(name) {
			delete(s.routers, name)
			s.dirty[RouterKey+name] = nil
		}
	}
	if !s.runTimers() {
		return // what is ready may have expired
	}

	// One from each target in turn, so that all share what room there is.
	for open := slices.Collect(maps.Keys(s.ready)); len(open) > 0; open = open[1:] {
		if at := open[0]; s.deliverable(at) {
			e := s.lease(s.queues[at], s.name, 0)
			d := Delivery{ID: e.ID, Lease: e.Lease, To: s.agents[at.agent]}
			if d.Letter, _ = s.dirty[LetterKey+e.ID].(*Letter); at.held {
				d.Held = e.Hold()
			}
			s.Deliveries, open = append(s.Deliveries, d), append(open, at)
		}
	}
}

// runTimers tells whether it has seen to all that are due.
func (s *State) runTimers() bool {
	for range maxTimers {
		switch e, found := s.timers.Min(); {
		case !found || e.due > s.now:
			return true
		case e.Holder == byTarget:
			s.Settle(Result{e.ID, e.Lease, Failed(router.TimedOut, "it was pulled, and not acknowledged in time")})
		case e.Expires <= s.now:
			s.fail(e, &router.Failure{Code: router.Expired, Message: "it was not approved and delivered within its ttlMs"})
		default:
			s.unindex(e)
			s.index(e)
		}
	}
	return false
}

// Failed returns the outcome of an attempt that did.
func Failed(cause router.Cause, message string) Outcome {
	return Outcome{Progress: router.Progress{Error: &router.Failure{Code: cause, Message: message}}}
}

func (s *State) lease(q *queue, holder string, until int64) *Entry {
	e := q.next(s.now)
	s.edit(e, Attempt{Attempts: e.Attempts, Error: e.Error, Holder: holder, Lease: s.tick(), Until: until})
	return e
}

// Settle records an attempt. A success counts even if its lease has passed to another, since the target has done the work.
func (s *State) Settle(r Result) {
	e := s.entries[r.ID]
	if e == nil || e.Held || (r.Error != nil && e.Lease != r.Lease) {
		return
	}
	target := s.agents[e.Target]
	retries := *cmp.Or(target.MaxRetries, new(defaultRetries))
	if r.Attempts = e.Attempts + 1; r.Error == nil || !r.Error.Transient() || r.Attempts > min(retries, *cmp.Or(e.MaxRetries, &retries)) {
		s.finish(e, r.Outcome)
		return
	}
	first := cmp.Or(target.RetryDelayMs, defaultRetryDelay)
	delay, pause := min(first<<min(e.Attempts, 30), max(first, longestBackoff)), min(r.Error.RetryAfter, longestPause).Milliseconds()
	// Up to a quarter more, so that what failed together does not come back together.
	delay += rand.Int64N(delay/4 + 1)
	s.edit(e, Attempt{Attempts: r.Attempts, Error: r.Error, Until: s.now + cmp.Or(pause, delay), Pause: pause > 0})
	s.Changed = append(s.Changed, e.ID)
}

// Pull leases messages to a caller that has no endpoint.
func (s *State) Pull(by Caller, limit int) (ids []string, _ error) {
	target, err := s.current(by)
	if err != nil {
		return nil, err
	}
	if !target.pulls() {
		return nil, router.Refuse(http.StatusConflict, "has_endpoint", "your messages go to your endpoint; remove it to pull them")
	}
	if !s.runTimers() {
		return nil, nil
	}
	for q, weight := s.queues[place{agent: target.ID}], 0; q != nil && s.room(target, q) > 0 && len(ids) < limit && weight < 256; {
		e := s.lease(q, byTarget, s.now+target.Timeout().Milliseconds())
		ids, weight = append(ids, e.ID), weight+e.weight()
	}
	return ids, nil
}

// Ack settles a message for its target. Doing so again is no error.
func (s *State) Ack(by Caller, id string, ack router.Ack) error {
	target, err := s.current(by)
	if err != nil {
		return err
	}
	if l, err := read[Letter](s, LetterKey+id); err != nil || l == nil || l.Target != target.ID || !target.Sees(l.Envelope) {
		return cmp.Or[error](err, ErrNoMessage)
	}
	result := Outcome{Progress: router.Progress{Response: ack.Response}}
	if ack.Retry {
		result = Failed(router.Unavailable, cmp.Or(ack.Error, "the target asked for a retry"))
	} else if ack.Error != "" {
		result = Failed(router.Rejected, ack.Error)
	}
	switch e := s.entries[id]; {
	case e == nil:
		if o, err := read[Outcome](s, OutcomeKey+id); err != nil || o == nil || (o.Error != nil && result.Error == nil) {
			return cmp.Or[error](err, router.Refuse(http.StatusConflict, "too_late", "the message has failed meanwhile"))
		}
	case e.Holder == byTarget || (target.pulls() && e.Holder == "" && e.Attempts > 0):
		if e.Holder != "" || !ack.Retry {
			s.Settle(Result{id, e.Lease, result})
		}
	default:
		return router.Refuse(http.StatusConflict, "not_pulled", "you have not pulled this message")
	}
	return nil
}
