package car

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const (
	// A turn takes all operations that wait, up to these limits, so that they share one write to disk.
	maxOperations = 2048
	maxTurnBytes  = 16 << 20

	turnTimeout = 30 * time.Second
	// A router with nothing to do looks this often for what others did, and for targets that are up again.
	idlePeek = 100 * time.Millisecond
	// failurePause is how long all is refused after the store failed.
	failurePause = 250 * time.Millisecond
	// drainTime is how long deliveries may go on once a router is told to stop.
	drainTime = 5 * time.Second
)

var (
	errStore    = router.Refuse(http.StatusServiceUnavailable, "store_unavailable", "the store cannot be written; its admin should check the disk or the database").For(time.Second)
	errStopping = router.Refuse(http.StatusServiceUnavailable, "stopping", "the router is stopping").For(time.Second)
)

// operation is a change of the state, and the cold rows that it reads.
type operation struct {
	ask   []string
	bytes int
	apply func(*state.State) error

	done chan error
}

// engine is the one goroutine that has the state.
type engine struct {
	store     storage.Store
	log       *slog.Logger
	metrics   *metrics
	adminHash common.Hash
	deliver   func(context.Context, state.Delivery) (operation, error)

	operations chan *operation
	stopped    chan struct{}
	broken     atomic.Bool
	// messages wakes those who wait for one to move on, and mail the agents who wait to pull.
	messages, mail bell

	state *state.State
	// unsure says that the state may hold leases of ours that nobody works on.
	unsure   bool
	stopping bool
	working  sync.Map // by lease
	couriers sync.WaitGroup
}

func newEngine(s storage.Store, env plugin.Env, down func(uint32) bool, deliver func(context.Context, state.Delivery) (operation, error)) *engine {
	return &engine{
		store: s, log: env.Log, metrics: newMetrics(env.Metrics), deliver: deliver,
		operations: make(chan *operation, maxOperations), stopped: make(chan struct{}), state: state.New(rand.Text()[:12], down),
	}
}

// do returns once an operation is on disk, or has been refused. After errStore it may or may not have been done.
func (e *engine) do(ctx context.Context, op operation) error {
	op.done = make(chan error, 1)
	select {
	case e.operations <- &op:
	case <-ctx.Done():
		return ctx.Err()
	case <-e.stopped:
		return errStopping
	}
	select {
	case err := <-op.done:
		return err
	case <-e.stopped:
		return errStopping
	}
}

// run goes on after the context has ended, until the deliveries under way are recorded or given up.
func (e *engine) run(ctx context.Context) error {
	work, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer e.couriers.Wait()
	defer close(e.stopped)
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(drainTime, giveUp) })()
	timer, stop := time.NewTimer(0), ctx.Done()
	for work.Err() == nil {
		var batch []*operation
		select {
		case op := <-e.operations:
			batch = e.gather(op)
		case <-timer.C:
		case <-stop:
			e.stopping, stop = true, nil
			go func() { e.couriers.Wait(); giveUp() }()
		case <-work.Done():
			continue
		}
		if err := e.step(work, batch); err != nil && work.Err() == nil {
			if !e.broken.Swap(true) {
				e.log.Error("the store failed, and all is refused until it works", "error", err)
			}
			wait.For(work, failurePause)
			timer.Reset(0)
		} else {
			timer.Reset(e.idle())
			e.announce(e.state.Take())
		}
	}
	e.leave(context.WithoutCancel(ctx))
	return nil
}

// gather lets what is about to ask for an operation run first. A lone one waits for nothing, and a busy router makes few
// and large commits.
func (e *engine) gather(first *operation) []*operation {
	batch, size := []*operation{first}, first.bytes
	for quiet := 0; quiet < 2 && len(batch) < maxOperations && size < maxTurnBytes; {
		select {
		case op := <-e.operations:
			batch, size, quiet = append(batch, op), size+op.bytes, 0
		default:
			quiet++
			runtime.Gosched()
		}
	}
	return batch
}

func (e *engine) idle() time.Duration {
	switch idle := e.state.Idle(idlePeek); {
	case e.stopping:
		return idlePeek
	case e.unsure || (e.store.Shared() && e.state.BeatDue()):
		return 0
	default:
		return idle
	}
}

func (e *engine) learn(news storage.News) error {
	if e.unsure = e.unsure || news.Whole; news.Whole {
		e.messages.ringAll()
	}
	return e.state.Begin(news)
}

// step takes a turn, unless there turns out to be nothing to do.
func (e *engine) step(work context.Context, batch []*operation) error {
	ctx, cancel := context.WithTimeout(work, turnTimeout)
	defer cancel()
	if len(batch) == 0 && !e.broken.Load() {
		news, err := e.store.Peek(ctx)
		if err == nil {
			err = e.learn(news)
		}
		if err != nil || e.idle() > 0 {
			return err
		}
	}
	began := time.Now()
	results, err := e.turn(ctx, batch)
	if err != nil {
		for _, op := range batch {
			op.done <- errStore
		}
		return err
	}
	if e.broken.Swap(false) {
		e.log.Info("the store works again")
	}
	effects := e.state.Take()
	for i, op := range batch {
		op.done <- results[i]
	}
	e.dispatch(work, effects.Deliveries)
	e.announce(effects)
	e.metrics.observe(e.state, effects, time.Since(began))
	return nil
}

func (e *engine) turn(ctx context.Context, batch []*operation) (results []error, _ error) {
	var ask []string
	for _, op := range batch {
		ask = append(ask, op.ask...)
	}
	news, err := e.store.Begin(ctx, ask)
	if err != nil {
		return nil, err
	}
	must(e.learn(news))
	if e.store.Shared() {
		e.state.Beat(e.adminHash)
	}
	if e.unsure {
		e.state.Abandon(func(lease uint64) bool {
			_, working := e.working.Load(lease)
			return working
		})
	}
	if e.broken.Load() {
		e.state.Touch() // only a write shows that the store is well
	}
	for _, op := range batch {
		results = append(results, op.apply(e.state))
	}
	if !e.stopping {
		e.state.Dispatch()
	}
	rows, err := e.state.End()
	must(err)
	err = e.store.Commit(ctx, rows)
	e.unsure = err != nil
	return results, err
}

// must ends the plugin, which starts again from its store, when the state can no longer be trusted.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (e *engine) announce(effects state.Effects) {
	e.messages.ring(effects.Changed)
	e.mail.ring(effects.Mail)
}

// leave hands this router's leases to the others at once. If that fails, they take them after its silence.
func (e *engine) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if e.stopping = true; e.store.Shared() {
		_, _ = e.turn(ctx, []*operation{{apply: func(s *state.State) error { s.Leave(); return nil }}})
	}
}
