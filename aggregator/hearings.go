package aggregator

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/quorum"
)

const (
	// hearingTime is a little more than operators give a webhook.
	hearingTime = 7 * time.Second
	docketTime  = 25 * time.Second
	maxHearings = 1024
	// docketSize hearings of the largest kind fit in policy.MaxDocket.
	docketSize = 32
)

// court puts requests to the operators, as they come and not by rounds.
type court struct {
	mu     sync.Mutex
	last   uint64
	open   map[uint64]*session
	called chan struct{} // closed when one opens
}

// session is a hearing under way.
type session struct {
	policy.Hearing
	table      quorum.Table
	signatures *quorum.Collector
	heard      chan struct{}

	mu      sync.Mutex
	results map[int]policy.Result // by operator
}

func (c *court) begin(h policy.Hearing, table quorum.Table) (*session, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.open) >= maxHearings {
		return nil, quorum.ErrBusy
	}
	// By the clock, so that numbers rise across restarts.
	c.last = max(c.last+1, uint64(time.Now().UnixMicro()))
	h.Number = c.last
	c.open[h.Number] = &session{Hearing: h, table: table, signatures: quorum.NewCollector(table), heard: make(chan struct{}, 1), results: map[int]policy.Result{}}
	close(c.called)
	c.called = make(chan struct{})
	return c.open[h.Number], nil
}

func (c *court) end(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.open, s.Number)
}

// docket waits for hearings after a number.
func (c *court) docket(ctx context.Context, after uint64) (d policy.Docket) {
	for timeout := time.After(docketTime); ; {
		c.mu.Lock()
		for _, number := range slices.Sorted(maps.Keys(c.open)) {
			if number > after && len(d.Hearings) < docketSize {
				d.Hearings = append(d.Hearings, c.open[number].Hearing)
			}
		}
		called := c.called
		if c.mu.Unlock(); len(d.Hearings) > 0 {
			return d
		}
		select {
		case <-called:
		case <-timeout:
			return d
		case <-ctx.Done():
			return d
		}
	}
}

// takeVerdict thanks an operator that comes after the end, too.
func (a *Aggregator) takeVerdict(ctx context.Context, v policy.Verdict) error {
	a.court.mu.Lock()
	s := a.court.open[v.Hearing]
	if a.court.mu.Unlock(); s == nil {
		return nil
	}
	operator := s.table.Index(v.Operator)
	if operator < 0 {
		return errStranger
	}
	if slices.ContainsFunc(v.Charges, func(c policy.Charge) bool { return c.Amount == nil || c.Limit == nil }) {
		return fmt.Errorf("charges: %w", errMalformed)
	}
	if err := s.signatures.Add(ctx, operator, s.Digest(a.net.ApprovalDomain(), v.Result), v.Signature); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.results[operator]; !known {
		s.results[operator] = v.Result
	}
	notify(s.heard)
	return nil
}

// hear returns the quorum's ruling, and the approval if that is an allow.
func (a *Aggregator) hear(ctx context.Context, h policy.Hearing) (_ policy.Ruling, approval []byte, _ error) {
	b, err := a.latestBallot()
	if err != nil {
		return policy.Ruling{}, nil, err
	}
	s, err := a.court.begin(h, b.Table)
	if err != nil {
		return policy.Ruling{}, nil, err
	}
	defer a.court.end(s)
	ctx, cancel := context.WithTimeout(ctx, hearingTime)
	defer cancel()
	for {
		select {
		case <-s.heard:
		case <-ctx.Done():
		}
		result, decided := s.tally(func(r policy.Result) common.Hash { return s.Digest(a.net.ApprovalDomain(), r) })
		if result.Decision == policy.Allow {
			certificate := s.signatures.Certificate(s.Digest(a.net.ApprovalDomain(), result))
			approval = s.Approval(a.net.ApprovalDomain(), result, b.Scope.Round, b.Scope.Table, b.Table, certificate)
		}
		if decided || ctx.Err() != nil {
			return policy.Ruling{Time: time.Now().UTC(), Decision: result.Decision, Reasons: result.Reasons}, approval, nil
		}
	}
}

// tally allows with two thirds of the stake on one approval. More than a third, of which some is honest, can deny or
// leave it pending. The reasons are those of the most stake, so a minority cannot word them either.
func (s *session) tally(digest func(policy.Result) common.Hash) (_ policy.Result, decided bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	type wording struct {
		digest  common.Hash
		reasons string
	}
	var answered quorum.Signers
	sides, wordings, results := map[common.Hash]quorum.Signers{}, map[wording]quorum.Signers{}, map[wording]policy.Result{}
	for operator, r := range s.results {
		w := wording{digest(r), strings.Join(r.Reasons, "\n")}
		answered, sides[w.digest], wordings[w], results[w] = answered.With(operator), sides[w.digest].With(operator), wordings[w].With(operator), r
	}
	for _, w := range slices.SortedFunc(maps.Keys(wordings), func(a, b wording) int {
		return cmp.Or(s.table.Stake(wordings[b]).Cmp(s.table.Stake(wordings[a])), cmp.Compare(a.reasons, b.reasons))
	}) {
		if r, side := results[w], sides[w.digest]; s.table.Reached(answered) && (s.table.Reached(side) || (r.Decision != policy.Allow && !s.table.Reached(s.table.All().Without(side)))) {
			return r, true
		}
	}
	reason := fmt.Sprintf("no two thirds of the stake agree yet; %.0f%% answered", 100*s.table.Share(answered))
	return policy.Result{Decision: policy.Pending, Reasons: []string{reason}}, answered == s.table.All()
}
