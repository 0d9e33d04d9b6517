// Package car is the cross-agent router. It keeps a directory of agents, takes messages between them, delivers each at
// least once in its target's own protocol, and charges for it exactly once.
//
// Nothing is acknowledged before it is on disk. The rules are in package state, and this one gives them a store, a
// clock, HTTP and goroutines.
package car

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const (
	// Name is the plugin's key in a node's config.
	Name = "car"
	// DefaultListen is where a router listens unless it is told otherwise.
	DefaultListen = "127.0.0.1:7800"
	// HeapFloor is how many bytes of garbage a router lets gather at least.
	HeapFloor = 32 << 20
	// TokenFile is the admin's token, in the data directory.
	TokenFile = "admin.token"
)

// Config is the router's part of a node's. config-files/operator.yaml explains each key.
type Config struct {
	plugin.Address `json:",inline"`

	Postgres  string          `json:"postgres"`
	Retention config.Duration `json:"retention"`
}

// DefaultConfig returns what holds unless a user says otherwise.
func DefaultConfig() *Config {
	return &Config{Address: plugin.Address{Listen: DefaultListen}, Retention: 90 * config.Day}
}

// Check names the first key that is not valid.
func (c *Config) Check() error {
	if c.Listen == "" {
		return config.Invalid("listen: is required")
	}
	if c.Retention < config.Duration(10*time.Minute) {
		return config.Invalid("retention: must be at least 10m")
	}
	if c.Postgres != "" {
		return storage.CheckPostgres(c.Postgres)
	}
	return nil
}

// Router is one that has been opened.
type Router struct {
	http.Handler
	plugin.Env
	*engine

	retention time.Duration
	transport *http.Transport
	standings *standings
	// callers holds each agent as it last showed its token, and bodies the bytes of large requests.
	callers         sync.Map
	bodies          *semaphore.Weighted
	signIns, visits *rate.Limiter
}

// Open opens the store, and makes the admin's token if there is none.
func (c *Config) Open(ctx context.Context, env plugin.Env) (plugin.Plugin, error) {
	s, err := c.OpenStore(ctx, env.Dir)
	if err != nil {
		return nil, err
	}
	r, err := New(ctx, env, s, time.Duration(c.Retention))
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return r, nil
}

// OpenStore opens the database, or else a file in a directory.
func (c *Config) OpenStore(ctx context.Context, dir string) (storage.Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, config.Invalid("dir: %w", err)
	}
	if c.Postgres != "" {
		return storage.OpenPostgres(ctx, c.Postgres)
	}
	return storage.OpenBolt(filepath.Join(dir, Name+".db"))
}

// New returns a router that takes over a store.
func New(ctx context.Context, env plugin.Env, s storage.Store, retention time.Duration) (r *Router, err error) {
	r = &Router{
		Env: env, retention: retention, standings: &standings{net: env.Network},
		bodies: semaphore.NewWeighted(largeBodies), signIns: rate.NewLimiter(signInRate, 10*signInRate), visits: rate.NewLimiter(5*signInRate, 10*signInRate),
	}
	r.engine = newEngine(s, env, r.standings.down, r.deliver)
	if r.adminHash, err = adminToken(filepath.Join(env.Dir, TokenFile)); err != nil {
		return nil, err
	}
	if r.transport, err = env.Guard.Transport(); err != nil {
		return nil, err
	}
	news, err := s.Peek(ctx)
	if err == nil {
		err = r.learn(news)
	}
	if err != nil {
		return nil, fmt.Errorf("read the store: %w", err)
	}
	r.Handler = r.routes()
	return r, nil
}

// Run routes until the context ends.
func (r *Router) Run(ctx context.Context) error {
	defer r.transport.CloseIdleConnections()
	// Never written, so it takes no memory itself. Without it a small heap is collected every 150 messages, for an eighth
	// of the router's time.
	defer runtime.KeepAlive(make([]byte, HeapFloor))
	group, ctx := errgroup.WithContext(ctx)
	for _, work := range []func(context.Context) error{r.run, r.retain, r.watchPulse} {
		group.Go(plugin.Safely(func() error { return work(ctx) }))
	}
	return errors.Join(group.Wait(), r.store.Close())
}

// Health names what is wrong now.
func (r *Router) Health() error {
	if r.broken.Load() {
		return errStore
	}
	return nil
}
