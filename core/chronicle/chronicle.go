// Package chronicle follows the contracts' logs, and gives every agent's status at the head of the chain with the history
// behind it. It stores what is confirmed and lays the newer logs over that, so a reorganisation costs one query, and a
// round only what changed in it.
package chronicle

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/uptime"
)

var errNoRound = errors.New("no round has been read from the chain yet")

// Chronicle is for one goroutine, but for Expire. Its views are for any.
type Chronicle struct {
	net      *network.Network
	follower *network.Follower
	db       *bbolt.DB
	horizon  atomic.Uint64

	// What is confirmed. latest has each agent's last change.
	progress progress
	latest   map[uint32]uptime.Change
	gaps     []uptime.Gap

	// The logs after that, up to tip, and what was fetched for them.
	recent []types.Log
	tip    chain.Block
	gas    map[common.Hash]uint64
	seats  map[uint32][]Seat

	// stale says that the view lacks some of that.
	stale bool
	view  *View
}

// Open resumes the chronicle in a store. It confirms what the follower's rounds have.
func Open(n *network.Network, follower *network.Follower, db *bbolt.DB) (*Chronicle, error) {
	c := &Chronicle{net: n, follower: follower, db: db}
	return c, c.load()
}

// Pause is how long to wait between two calls of Sync.
func (c *Chronicle) Pause() time.Duration {
	return min(max(c.net.Schedule.Length/10, 200*time.Millisecond), 5*time.Second)
}

// Sync returns the view at the head. After an error it is the last one, in which statuses lapse as they would on the
// chain, or nil if there has been none.
func (c *Chronicle) Sync(ctx context.Context) (*View, error) {
	err := c.follow(ctx)
	if c.view != nil && uint64(time.Now().Unix()) >= c.view.expires {
		c.view = c.derive(*c.view)
	}
	return c.view, err
}

func (c *Chronicle) follow(ctx context.Context) error {
	snapshot, settled := c.follower.Registry()
	if settled == (chain.Block{}) {
		return errNoRound
	}
	if settled.Number > c.progress.Cursor.Number {
		if err := c.confirm(ctx, settled); err != nil {
			return err
		}
	}

	head, err := c.net.Client.Head(ctx)
	if err != nil || head.Number < c.tip.Number { // an endpoint that is behind the last one
		return err
	}
	if err = c.extend(ctx, head); errors.Is(err, chain.ErrReorganised) {
		c.forgetRecent()
		err = c.extend(ctx, head)
	}
	switch {
	case err != nil:
		return err
	case c.stale:
		view, err := c.read(ctx, snapshot)
		if err != nil {
			c.forgetRecent()
			return err
		}
		c.view, c.stale = c.derive(view), view.outrun()
	case head != c.view.Block:
		next := *c.view
		if next.Block, c.view = head, &next; uint64(head.Time) >= next.expires {
			c.view = c.derive(next)
		}
	}
	return nil
}

func (c *Chronicle) search(ctx context.Context, from, to chain.Block, apply func([]types.Log, chain.Block) error) error {
	all := c.net.Contracts
	return c.net.Client.Search(ctx, ethereum.FilterQuery{Addresses: []common.Address{all.Pulse, all.AgentRegistry, all.Slasher}}, from, to, apply)
}

func (c *Chronicle) extend(ctx context.Context, head chain.Block) error {
	if head == c.tip {
		return nil
	}
	return c.search(ctx, c.tip, head, func(logs []types.Log, cursor chain.Block) error {
		c.recent, c.tip, c.stale = append(c.recent, logs...), cursor, c.stale || len(logs) > 0
		return nil
	})
}

func (c *Chronicle) forgetRecent() {
	c.recent, c.tip, c.gas, c.seats, c.stale = nil, c.progress.Cursor, map[common.Hash]uint64{}, map[uint32][]Seat{}, true
}

func (c *Chronicle) confirm(ctx context.Context, settled chain.Block) error {
	err := c.search(ctx, c.progress.Cursor, settled, func(logs []types.Log, cursor chain.Block) error {
		b, err := c.fold(ctx, logs, false)
		if err != nil {
			return err
		}
		b.Cursor = cursor
		return c.save(b)
	})
	if c.tip.Number < c.progress.Cursor.Number {
		c.forgetRecent()
	}
	c.recent = slices.DeleteFunc(c.recent, func(log types.Log) bool { return log.BlockNumber <= c.progress.Cursor.Number })
	if errors.Is(err, chain.ErrReorganised) {
		return errors.Join(err, c.clear())
	}
	return err
}
