package aggregator

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"go.etcd.io/bbolt"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

const (
	// A reader has the chain looked at first, so that it sees what it has just done. It waits this long for that.
	glance = 25 * time.Millisecond
	// longGlance is for a reader who would otherwise get nothing.
	longGlance = 2 * time.Second
	// Readers cause this many looks in a second at most, since RPC providers charge for each.
	glanceRate, glanceBurst = 1, 30
	// maxTurnWait is how long a reader queues before it is refused.
	maxTurnWait = 10 * time.Second
)

// board is what readers see. It never changes.
type board struct {
	*chronicle.View
	// behind says that the last look at the chain failed.
	behind bool
	*standings
}

// standings is worked out once for each revision of the view.
type standings struct {
	counts Counts
	// troubled has the agents that are not well though reports land, by rising id.
	troubled []*network.Agent
	// day has each agent's uptime over 24 hours, or infinity.
	day []float64
}

// boards keeps the board current.
type boards struct {
	chronicle          *chronicle.Chronicle
	last               atomic.Pointer[board]
	events             *events
	turns              chan struct{}
	glances, borrowing *rate.Limiter
	due                chan struct{}

	mu sync.Mutex
	// looked is closed once a look that has not begun yet is over.
	looked chan struct{}
}

func newBoards(n *network.Network, follower *network.Follower, db *bbolt.DB) (*boards, error) {
	c, err := chronicle.Open(n, follower, db)
	return &boards{
		chronicle: c, events: newEvents(), turns: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
		glances: rate.NewLimiter(glanceRate, glanceBurst), borrowing: rate.NewLimiter(5, 20), due: make(chan struct{}, 1), looked: make(chan struct{}),
	}, err
}

// current returns the board. If an agent is named, it has been registered.
func (s *boards) current(ctx context.Context, agent uint32) (*board, error) {
	lacks := func(b *board) bool { return b == nil || int(agent) > len(b.Agents) }
	s.mu.Lock()
	looked := s.looked
	s.mu.Unlock()
	if patience := glance; s.glances.Allow() {
		if notify(s.due); lacks(s.last.Load()) {
			patience = longGlance
		}
		select {
		case <-looked:
		case <-time.After(patience):
		case <-ctx.Done():
		}
	}
	b := s.last.Load()
	if b == nil {
		return nil, huma.Error503ServiceUnavailable("the aggregator is still reading the chain")
	} else if lacks(b) {
		return nil, fmt.Errorf("id: agent %d: %w", agent, errNotFound)
	}
	return b, nil
}

func (s *boards) inTurn(ctx context.Context, read func() error) error {
	select {
	case s.turns <- struct{}{}:
		defer func() { <-s.turns }()
		return read()
	case <-time.After(maxTurnWait):
		return huma.Error503ServiceUnavailable("too many readers; try again")
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *Aggregator) keepBoard(ctx context.Context) {
	s := a.boards
	for failing := false; ctx.Err() == nil; {
		s.mu.Lock()
		looked := s.looked
		s.looked = make(chan struct{})
		s.mu.Unlock()

		view, err := s.chronicle.Sync(ctx)
		if view != nil {
			err = errors.Join(err, a.post(&board{View: view, behind: err != nil}))
		}
		if close(looked); err != nil && !failing && ctx.Err() == nil {
			a.log.Warn("the dashboard is behind the chain", "error", err)
		}
		failing = err != nil
		select {
		case <-s.due:
		case <-time.After(s.chronicle.Pause()):
		case <-ctx.Done():
		}
	}
}

// post shows a board, and tells the streams what is new in it.
func (a *Aggregator) post(b *board) error {
	before := a.boards.last.Load()
	revised := before == nil || before.Revision != b.Revision
	err := a.db.View(func(tx *bbolt.Tx) error {
		if revised {
			b.standings = rank(tx, b.View)
		} else {
			b.standings = before.standings
		}
		a.boards.last.Store(b)
		if !revised && b.behind == before.behind && !a.boards.events.idle() {
			return nil
		}
		return a.announce(tx, before, b)
	})
	if err != nil || !revised {
		return err
	}
	return a.noteReasons(b)
}

func rank(tx *bbolt.Tx, view *chronicle.View) *standings {
	s := &standings{day: make([]float64, len(view.Agents))}
	for i := range view.Agents {
		agent := &view.Agents[i]
		if s.day[i] = math.Inf(1); agent.Version == 0 {
			continue
		}
		s.counts.add(agent)
		if view.Live && !agent.Well() {
			s.troubled = append(s.troubled, agent)
		}
		if share := view.Timeline(tx, agent.ID, math.MaxUint64).Figures(false, uptime.Day)[0].Uptime; share != nil {
			s.day[i] = *share
		}
	}
	return s
}

// Counts is the number of agents with each status.
type Counts struct {
	Up       int `json:"up"`
	Down     int `json:"down"`
	Unknown  int `json:"unknown"`
	Attested int `json:"attested"`
}

func (c *Counts) add(agent *network.Agent) {
	*[]*int{status.Unknown: &c.Unknown, status.Up: &c.Up, status.Down: &c.Down}[agent.Status]++
	if agent.Attested {
		c.Attested++
	}
}
