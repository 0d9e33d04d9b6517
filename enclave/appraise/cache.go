package appraise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/enclave/quote"
)

const (
	// DefaultRefresh is the age at which collateral is asked for again.
	DefaultRefresh = 10 * time.Minute
	fetchTimeout   = 30 * time.Second
	// patience is how long a quote waits for a refresh before it is judged by what we have.
	patience = 500 * time.Millisecond
	// retryPause passes before a refresh that failed is tried again, unless the service asks for longer.
	retryPause = 30 * time.Second

	collateralBucket store.Bucket = "collateral" // platform -> cached
)

// Cache keeps collateral in a store, refreshes what is in use, and never takes an older edition in place of a newer.
type Cache struct {
	root    quote.Root
	service string
	refresh time.Duration
	db      *bbolt.DB
	log     *slog.Logger
	ctx     context.Context // of the refreshes
	stop    func()
	running sync.WaitGroup

	mu      sync.Mutex
	entries map[quote.Platform]*entry
	latest  *quote.Collateral
}

type cached struct {
	Platform quote.Platform `json:"platform"`
	Files    quote.Files    `json:"files"`
}

type entry struct {
	collateral *quote.Collateral
	failure    error
	due        time.Time
	// refreshed is closed once the last refresh has ended. Nobody who has collateral waits for it past impatient.
	refreshed chan struct{}
	impatient time.Time
}

// NewCache resumes the cache in a store. The caller must close it before the store. With no store it is in
// memory only.
func NewCache(db *bbolt.DB, root quote.Root, service string, refresh time.Duration, log *slog.Logger) (*Cache, error) {
	c := &Cache{root: root, service: cmp.Or(service, IntelPCS), refresh: cmp.Or(refresh, DefaultRefresh), db: db, log: log, entries: map[quote.Platform]*entry{}}
	c.ctx, c.stop = context.WithCancel(context.Background())
	if db == nil {
		return c, nil
	}
	return c, db.View(func(tx *bbolt.Tx) error {
		for key, encoded := range collateralBucket.From(tx, nil) {
			var stored cached
			err := json.Unmarshal(encoded, &stored)
			if err == nil {
				c.latest, err = root.Load(stored.Files)
			}
			if err != nil {
				return fmt.Errorf("the stored collateral of %s: %w", key, err)
			}
			c.entries[stored.Platform] = &entry{collateral: c.latest}
		}
		return nil
	})
}

// Close ends the refreshes.
func (c *Cache) Close() {
	c.stop()
	c.running.Wait()
}

// Verify is Collateral.Verify with the newest collateral that can be had.
func (c *Cache) Verify(ctx context.Context, q *quote.Quote, at time.Time) (quote.TCB, error) {
	c.mu.Lock()
	latest := c.latest
	c.mu.Unlock()
	platform, err := c.root.PlatformOf(q, latest)
	if err != nil {
		return quote.TCB{}, err
	}
	collateral, err := c.get(ctx, platform)
	if err != nil {
		return quote.TCB{}, err
	}
	return collateral.Verify(q, at)
}

func (c *Cache) get(ctx context.Context, platform quote.Platform) (*quote.Collateral, error) {
	c.mu.Lock()
	e := c.entries[platform]
	if e == nil {
		e = new(entry)
		c.entries[platform] = e
	}
	if now := time.Now(); now.After(e.due) {
		refreshed := make(chan struct{})
		e.due, e.impatient, e.refreshed = now.Add(2*fetchTimeout), now.Add(patience), refreshed
		c.running.Go(func() {
			defer close(refreshed)
			c.update(platform, e)
		})
	}
	refreshed := e.refreshed
	if e.collateral != nil {
		var cancel func()
		ctx, cancel = context.WithDeadline(ctx, e.impatient)
		defer cancel()
	}
	c.mu.Unlock()

	select {
	case <-refreshed:
	case <-ctx.Done():
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.collateral == nil {
		return nil, cmp.Or(e.failure, fmt.Errorf("%w: it has not arrived yet", quote.ErrCollateral))
	}
	return e.collateral, nil
}

func (c *Cache) update(platform quote.Platform, e *entry) {
	ctx, cancel := context.WithTimeout(c.ctx, fetchTimeout)
	defer cancel()
	var fetched *quote.Collateral
	files, err := Fetch(ctx, c.service, platform)
	if err == nil {
		fetched, err = c.root.Load(files)
	}
	if err == nil {
		// Platforms share their revocation lists, so a new one must not begin with older ones.
		c.mu.Lock()
		for _, other := range c.entries {
			if other.collateral != nil {
				fetched = fetched.Newest(other.collateral)
			}
		}
		c.mu.Unlock()
		err = fetched.Suits(platform)
	}
	if err == nil && c.db != nil {
		err = c.db.Update(func(tx *bbolt.Tx) error {
			return collateralBucket.PutJSON(tx, fmt.Append(nil, platform), cached{platform, fetched.Files()})
		})
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		e.collateral, c.latest, e.due = fetched, fetched, time.Now().Add(c.refresh)
		return
	}
	refused, _ := errors.AsType[refusal](err)
	if e.failure, e.due = fmt.Errorf("%w: it could not be had", quote.ErrCollateral), time.Now().Add(min(max(retryPause, refused.retryAfter), c.refresh)); c.ctx.Err() == nil {
		c.log.Warn("collateral was not refreshed; check collateral.url", "platform", platform, "error", err)
	}
}
