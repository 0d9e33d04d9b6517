package state

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
)

const (
	// reviewsAtOnce is for each sender.
	reviewsAtOnce = 16
	// A message that is pending is looked at again after a vote, and otherwise each time twice as late, in milliseconds.
	firstReview, lastReview = 1000, 60_000
)

// Review is what a policy has made of a message.
type Review struct {
	Held bool `json:"held,omitzero"`
	policy.Poll
	Log   []policy.Ruling `json:"log,omitempty"`
	Delay int64           `json:"delay,omitzero"`
	// Counted gives the length of each period that it was counted in, and which one that was.
	Counted map[uint32]int64 `json:"counted,omitempty"`
}

// Hold is what a ballot has of one time that a message was held, and the votes.
type Hold struct {
	Order   uint64 `json:"order"`
	Expires int64  `json:"expires"`
	policy.Poll
}

// Hold returns the entry's.
func (e *Entry) Hold() *Hold { return &Hold{e.Order, e.Expires, e.Poll} }

// Tally is what an agent has spent in one period.
type Tally struct {
	Period int64 `json:"period"`
	Total  int64 `json:"total"`
}

// SetPolicy is for the admin and for an owner, and never for the agent. Its held messages are judged again.
func (s *State) SetPolicy(id, text string, humans []common.Address) (*Agent, error) {
	agent, err := s.managed(nil, id)
	if err != nil {
		return nil, err
	}
	for _, e := range s.held {
		if e.From == id {
			s.edit(e, Attempt{})
		}
	}
	next := *agent
	next.Policy, next.Humans = text, humans
	return s.put(next), nil
}

// review gives an entry a new review, and so perhaps another queue.
func (s *State) review(e *Entry, r Review, a Attempt) {
	s.revise(e, r, a)
	s.dirty[EntryKey+e.ID], s.Changed = e, append(s.Changed, e.ID)
}

// Judge applies the result of a review. Spending is counted here, where it is atomic.
func (s *State) Judge(id string, lease uint64, result policy.Result) {
	e := s.entries[id]
	if e == nil || !e.Held || e.Lease != lease {
		return
	}
	account, r := s.accounts[e.From], e.Review
	tallies := map[uint32]Tally{}
	for _, c := range result.Charges {
		tally := account.Tallies[c.Period]
		if period := s.now / 1000 / int64(c.Period); period > tally.Period {
			tally = Tally{Period: period}
		}
		if tally.Total += e.Cost; c.Limit.LtUint64(uint64(tally.Total)) {
			result = policy.Result{Decision: policy.Deny, Reasons: []string{fmt.Sprintf("spend: deny: %d after %d is over the cap of %s credits", e.Cost, tally.Total-e.Cost, c.Limit.Dec())}}
		}
		tallies[c.Period] = tally
	}
	switch r.Log = policy.Record(r.Log, policy.Ruling{Time: s.time(), Decision: result.Decision, Reasons: result.Reasons}); result.Decision {
	case policy.Allow:
		r = Review{Poll: r.Poll, Log: r.Log, Counted: map[uint32]int64{}}
		if account.Tallies == nil {
			account.Tallies = map[uint32]Tally{}
		}
		for length, tally := range tallies {
			account.Tallies[length], r.Counted[length], s.dirty[AccountKey+e.From] = tally, tally.Period, account
		}
		s.review(e, r, Attempt{})
	case policy.Pending:
		r.Delay = min(max(2*r.Delay, firstReview), lastReview)
		s.review(e, r, Attempt{Until: s.now + r.Delay})
	default:
		e.Log = r.Log
		denials := slices.DeleteFunc(slices.Clone(result.Reasons), func(reason string) bool { return len(result.Reasons) > 1 && !strings.Contains(reason, ": deny: ") })
		s.fail(e, &router.Failure{Code: router.Denied, Message: strings.Join(denials, "; ")})
	}
}

// uncount takes a message that failed off its sender's caps.
func (s *State) uncount(e *Entry) {
	for length, period := range e.Counted {
		if tallies := s.accounts[e.From].Tallies; tallies[length].Period == period {
			tallies[length] = Tally{period, tallies[length].Total - e.Cost}
		}
	}
}

// Vote adds one that has been checked against this turn of a held message.
func (s *State) Vote(id string, order uint64, voter common.Address, v policy.Vote) error {
	e := s.entries[id]
	if e == nil || !e.Held || e.Order != order || len(e.Votes) >= 2*policy.MaxVotes {
		return ErrDecided
	}
	r := e.Review
	r.Poll = r.With(voter, v)
	s.review(e, r, Attempt{})
	return nil
}

// ErrDecided is about a vote that comes too late.
var ErrDecided = router.Refuse(http.StatusConflict, "too_late", "the message is not held any more")

// Held lists the held messages before an id whose senders pass a test, the newest first.
func (s *State) Held(before string, limit int, from func(*Agent) bool) (ids []string) {
	passes := map[string]bool{}
	for id, e := range s.held {
		pass, known := passes[e.From]
		if !known {
			pass = from(s.agents[e.From])
			passes[e.From] = pass
		}
		if pass && id < cmp.Or(before, "~") {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(b, a) })
	return ids[:min(len(ids), limit)]
}
