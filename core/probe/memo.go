package probe

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
)

// maxListBytes is the most that one round reads of strangers' shared lists.
const maxListBytes = 128 << 20

// Memo lets the probes of one round share an answer, such as a query's result or a namespace's pods. Their retries
// share a second, later one.
type Memo struct {
	ctx       context.Context
	cancel    context.CancelFunc
	fetches   sync.WaitGroup
	listBytes atomic.Int64

	mu      sync.Mutex
	answers map[memoKey]*answer
	asked   map[memoKey]int
}

type memoKey struct {
	question any
	retry    bool
}

type answer struct {
	done  chan struct{}
	value any
	err   error
}

// NewMemo returns an empty memo, which must be closed.
func NewMemo(ctx context.Context) *Memo {
	m := &Memo{answers: map[memoKey]*answer{}, asked: map[memoKey]int{}}
	m.ctx, m.cancel = context.WithCancel(ctx)
	return m
}

// Close ends the fetches that nobody waits for any more.
func (m *Memo) Close() {
	m.cancel()
	m.fetches.Wait()
}

// popular counts a question, and tells whether more than a few probes have had it.
func (e *Env) popular(question any) bool {
	if e.Memo == nil {
		return false
	}
	e.Memo.mu.Lock()
	defer e.Memo.mu.Unlock()
	key := memoKey{question, e.retry}
	e.Memo.asked[key]++
	return e.Memo.asked[key] > 2
}

// share returns the round's answer to a question, which must be comparable. The fetch has a time limit of its own,
// since others may have longer to wait than the probe that started it.
func share[T any](ctx context.Context, env *Env, question any, fetch func(context.Context, *Env) (T, error)) (zero T, _ error) {
	m, key := env.Memo, memoKey{question, env.retry}
	if m == nil {
		return fetch(ctx, env)
	}
	for {
		m.mu.Lock()
		a, started := m.answers[key]
		if !started {
			a = &answer{done: make(chan struct{})}
			m.answers[key] = a
			own := *env
			m.fetches.Go(func() {
				ctx, cancel := context.WithTimeout(m.ctx, MaxAttempt)
				defer cancel()
				defer close(a.done)
				// A refusal by the host's budget is about the probe that asked. An older one may get through.
				if a.value, a.err = fetch(ctx, &own); isStopped(a.err) {
					m.mu.Lock()
					defer m.mu.Unlock()
					delete(m.answers, key)
				}
			})
		}
		m.mu.Unlock()

		select {
		case <-ctx.Done():
			return zero, ctx.Err()
		case <-a.done:
		}
		if !started || !isStopped(a.err) {
			return a.value.(T), a.err
		}
	}
}

func isStopped(err error) bool {
	_, ok := errors.AsType[stopped](err)
	return ok
}
