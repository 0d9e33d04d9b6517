package operator

import (
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/autonome-avs/autonome/core/wait"
)

const (
	strainTick = 10 * time.Millisecond
	// strainSlack is the delay that any healthy process sees now and then.
	strainSlack = 20 * time.Millisecond
)

// strain measures the time for which this process could not have read an agent's answer, because it was short of
// processor or was suspended. That time must not count against the agent.
type strain struct {
	mu   sync.Mutex
	due  time.Time // when the next tick should be over
	past time.Duration
	late bool // whether the last tick was
}

func newStrain() *strain { return &strain{due: time.Now().Add(strainTick)} }

// run ticks until the context ends.
func (s *strain) run(ctx context.Context) {
	for wait.For(ctx, strainTick) {
		runtime.Gosched() // a timer jumps the queue of goroutines, and an answer does not
		s.mu.Lock()
		delay := s.delay()
		s.past, s.late, s.due = s.past+delay, delay > 0, time.Now().Add(strainTick)
		s.mu.Unlock()
	}
}

func (s *strain) delay() time.Duration {
	if delay := time.Since(s.due); delay > strainSlack {
		return delay
	}
	return 0
}

// lost returns all the time lost so far.
func (s *strain) lost() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.past + s.delay()
}

// busy tells whether time is being lost now.
func (s *strain) busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.late || s.delay() > 0
}
