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
	// harmlessPart is the part of an attempt that a delay may take and not count. An exchange waits for the processor
	// at most a dozen times, which then leaves the agent three quarters of its time.
	harmlessPart = 50
)

// strain measures the time for which this process could not have read an agent's answer, because it was short of
// processor or was suspended. That time must not count against the agent.
type strain struct {
	harmless time.Duration

	mu   sync.Mutex
	due  time.Time // when the next tick should be over
	past time.Duration
	late bool // whether the last tick was
}

// newStrain takes the least time that an agent gets for an attempt that counts.
func newStrain(attempt time.Duration) *strain {
	return &strain{harmless: max(strainSlack, attempt/harmlessPart), due: time.Now().Add(strainTick)}
}

// run ticks until the context ends.
func (s *strain) run(ctx context.Context) {
	for wait.For(ctx, strainTick) {
		runtime.Gosched() // a timer jumps the queue of goroutines, and an answer does not
		s.mu.Lock()
		s.past, s.late, s.due = s.past+s.delayOver(s.harmless), s.delayOver(strainSlack) > 0, time.Now().Add(strainTick)
		s.mu.Unlock()
	}
}

func (s *strain) delayOver(slack time.Duration) time.Duration {
	if delay := time.Since(s.due); delay > slack {
		return delay
	}
	return 0
}

// lost returns all the time lost so far.
func (s *strain) lost() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.past + s.delayOver(s.harmless)
}

// busy tells whether the process is short of processor now.
func (s *strain) busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.late || s.delayOver(strainSlack) > 0
}
