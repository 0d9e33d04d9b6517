package car

import (
	"sync"
)

// bell wakes those who wait for news of a name.
type bell struct {
	mu        sync.Mutex
	listeners map[string]map[chan struct{}]bool
}

// listen returns a channel that gets a value after each ring. Listen first and look after, so that none is missed.
func (b *bell) listen(name string) (rung <-chan struct{}, stop func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.listeners == nil {
		b.listeners = map[string]map[chan struct{}]bool{}
	}
	if b.listeners[name] == nil {
		b.listeners[name] = map[chan struct{}]bool{}
	}
	listener := make(chan struct{}, 1)
	b.listeners[name][listener] = true
	return listener, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if delete(b.listeners[name], listener); len(b.listeners[name]) == 0 {
			delete(b.listeners, name)
		}
	}
}

func (b *bell) ring(names []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, name := range names {
		b.wake(name)
	}
}

func (b *bell) ringAll() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for name := range b.listeners {
		b.wake(name)
	}
}

func (b *bell) wake(name string) {
	for listener := range b.listeners[name] {
		select {
		case listener <- struct{}{}:
		default:
		}
	}
}
