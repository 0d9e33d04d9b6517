package channel

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
)

const (
	// maxChannels is the most that an endpoint has. Anyone can begin one, so past maxUnopened the oldest of those ends.
	maxChannels = 1024
	maxUnopened = 64
	// batchFrames fit in a router's message.
	batchFrames = 32
)

// batch is how frames travel.
type batch struct {
	Frames [][]byte `json:"frames"`
}

// carrier takes frames towards the peer, or loses them.
type carrier func(ctx context.Context, b batch) error

// Endpoint has the channels of one Config, and does their Transfer. It is safe for concurrent use.
type Endpoint struct {
	config   Config
	log      *slog.Logger
	ctx      context.Context
	stop     func()
	running  sync.WaitGroup
	accepted chan *Conn

	mu       sync.Mutex
	conns    map[ID]*Conn
	unopened []*Conn
}

// NewEndpoint returns one that has no channel yet. The caller must close it.
func NewEndpoint(config Config, log *slog.Logger) (*Endpoint, error) {
	config, err := config.complete()
	if err != nil && !errors.Is(err, ErrHalted) { // which each call will say
		return nil, err
	}
	e := &Endpoint{config: config, log: log, conns: map[ID]*Conn{}, accepted: make(chan *Conn, maxChannels)}
	e.ctx, e.stop = context.WithCancel(context.Background())
	return e, nil
}

// Close ends every channel at once.
func (e *Endpoint) Close() {
	e.mu.Lock()
	e.stop()
	e.mu.Unlock()
	e.running.Wait()
}

// Accept waits for a channel that a peer has opened.
func (e *Endpoint) Accept(ctx context.Context) (*Conn, error) {
	if err := e.config.Runtime.Halted(); err != nil {
		return nil, err
	}
	select {
	case conn := <-e.accepted:
		return conn, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-e.ctx.Done():
		return nil, ErrNotOpen
	}
}

// Conn returns a channel that has not ended, or nil.
func (e *Endpoint) Conn(id ID) *Conn {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.conns[id]
}

// adopt runs a channel, and any work that goes with it, until that ends.
func (e *Endpoint) adopt(ch *Channel, carry carrier, work func(context.Context, *Conn)) (*Conn, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.conns) >= maxChannels || e.conns[ch.id] != nil || e.ctx.Err() != nil {
		return nil, errors.New("the endpoint is closed, or has too many channels")
	}
	ctx, end := context.WithCancelCause(e.ctx)
	conn := &Conn{channel: ch, ctx: ctx, end: end, changed: make(chan struct{}), outbox: make(chan batch)}
	if carry == nil {
		carry = conn.hold
	}
	if e.conns[ch.id] = conn; !ch.initiator {
		if e.unopened = append(e.unopened, conn); len(e.unopened) > maxUnopened {
			e.unopened[0].end(ErrDelayed)
			e.unopened = e.unopened[1:]
		}
	}
	if work != nil {
		e.running.Go(func() { work(ctx, conn) })
	}
	e.running.Go(func() {
		end(conn.transfer(carry))
		e.opened(conn)
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.conns, ch.id)
	})
	return conn, nil
}

func (e *Endpoint) opened(conn *Conn) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.unopened = slices.DeleteFunc(e.unopened, func(other *Conn) bool { return other == conn })
}

// dial gives up on the first refusal of the peer. A host can bring that about, as it can by omitting all.
func (e *Endpoint) dial(ctx context.Context, agent uint32, carry carrier, work func(context.Context, *Conn)) (*Conn, error) {
	ch, err := Init(e.config, agent)
	if err != nil {
		return nil, err
	}
	conn, err := e.adopt(ch, carry, work)
	if err != nil {
		return nil, err
	}
	if err := conn.until(ctx, func() (bool, error) { return ch.Open(), conn.refusal }); err != nil {
		conn.end(err)
		return nil, err
	}
	return conn, nil
}

// deliver gives frames to their channels. A new channel's answers go back by a carrier, or are held if that is nil.
func (e *Endpoint) deliver(ctx context.Context, b batch, back carrier) {
	for _, raw := range b.Frames[:min(len(b.Frames), batchFrames)] {
		f, err := parse(raw)
		switch conn := e.Conn(f.id); {
		case err != nil:
		case conn != nil:
			var opened bool
			if opened, err = conn.read(ctx, raw); opened && !conn.channel.initiator {
				e.opened(conn)
				select {
				case e.accepted <- conn:
				default:
					conn.end(errors.New("nobody accepts channels"))
				}
			}
		case f.kind == hello:
			var ch *Channel
			if ch, err = Accept(e.config, raw); err == nil {
				_, _ = e.adopt(ch, back, nil) // the peer tries again
			}
			return // one quote for a batch
		}
		if errors.Is(err, ErrPeer) {
			e.log.Warn("a channel was refused", "error", err)
		}
	}
}
