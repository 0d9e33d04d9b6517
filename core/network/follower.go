package network

import (
	"context"
	"errors"
	"math/big"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// A node still takes part in a round of which 1/lateJoin has passed.
	lateJoin = 5
	// statusPage is the most reported statuses in one call.
	statusPage = 10_000
)

// ErrNoTable says that no operator table applies to a round.
var ErrNoTable = errors.New("no operator table applies to this round yet")

// Follower gives a node each round as the chain settled it, and the state that the next report builds on.
type Follower struct {
	net    *Network
	mirror *registry.Mirror

	tableID uint32
	tableAt chain.Block
	table   quorum.Table

	mu       sync.Mutex
	state    pulse.State
	expected pulse.State
}

// NewFollower resumes the registry's mirror in a store, and brings it up to date so that the first round need not.
func NewFollower(ctx context.Context, n *Network, db *bbolt.DB) (*Follower, error) {
	mirror, err := registry.NewMirror(n.Client, db, n.Contracts.AgentRegistry, n.StartBlock)
	if err != nil {
		return nil, err
	}
	// No further than the current round, which the node may still join. That round reports a failure that lasts.
	began := n.Schedule.Time(max(1, n.Schedule.RoundAt(time.Now())), pulse.Begin)
	if settled, err := n.Settled(ctx, began); err == nil {
		_, _ = mirror.Sync(ctx, settled)
	}
	return &Follower{net: n, mirror: mirror}, nil
}

// Registry returns the registry at the last confirmed block that a round was read at. That is zero before the first.
func (f *Follower) Registry() (registry.Snapshot, chain.Block) { return f.mirror.Last() }

// Rounds calls play at the start of each round from the first on, until the context ends. It gets the round, or why that could not be
// read, and a context that ends with the round.
func (f *Follower) Rounds(ctx context.Context, first uint32, play func(ctx context.Context, number uint32, round *pulse.Round, err error)) {
	schedule := f.net.Schedule
	for number := first; ; number++ {
		number = max(number, schedule.RoundAt(time.Now().Add(-schedule.Length/lateJoin))+1)
		if !wait.Until(ctx, schedule.Time(number, pulse.Begin)) {
			return
		}
		// Not under the round's deadline: the first read of a long chain may take several rounds.
		round, err := f.Open(ctx, number)
		if ctx.Err() != nil {
			return
		}
		roundCtx, cancel := context.WithDeadline(ctx, schedule.Time(number, pulse.End))
		play(roundCtx, number, round, err)
		cancel()
	}
}

// Open reads a round that has begun. It is for one goroutine.
func (f *Follower) Open(ctx context.Context, number uint32) (*pulse.Round, error) {
	n := f.net
	settled, err := n.Settled(ctx, n.Schedule.Time(number, pulse.Begin))
	if err != nil {
		return nil, err
	}
	snapshot, err := f.mirror.Sync(ctx, settled)
	if err != nil {
		return nil, err
	}
	if err := f.readTable(ctx, settled, number); err != nil {
		return nil, err
	}
	aggregators, err := n.Aggregators(ctx, settled)
	if err != nil {
		return nil, err
	}
	if len(aggregators) == 0 {
		return nil, errors.New("the service manager lists no aggregator")
	}

	scope := pulse.Scope{Round: number, Table: f.tableID, RegistryBlock: snapshot.Block, RegistryHash: snapshot.Hash}
	if snapshot.Revision == 0 {
		// An empty registry has no last change. The genesis block stands in for it.
		genesis, err := n.Client.BlockAt(ctx, 0)
		if err != nil {
			return nil, err
		}
		scope.RegistryHash = genesis.Hash
	}
	return &pulse.Round{
		Domain: n.Domain(), Scope: scope, Table: f.table, Agents: snapshot.Agents, Aggregators: aggregators,
		Block: settled.Number, BlockHash: settled.Hash,
	}, nil
}

// Settled returns the last block that counts as confirmed at a time.
func (n *Network) Settled(ctx context.Context, t time.Time) (chain.Block, error) {
	head, err := n.Client.Head(ctx)
	// An endpoint with no block since that moment may be stuck, and would hide what came before it too.
	cutoff := t.Add(-n.Schedule.Settle)
	if err == nil && head.Time < cutoff.Unix() && n.Client.Rotate() {
		head, err = n.Client.Head(ctx)
	}
	if err != nil {
		return head, err
	}
	return n.Client.LastBlockBy(ctx, head, cutoff)
}

func (f *Follower) readTable(ctx context.Context, at chain.Block, round uint32) error {
	id, err := chain.Read(ctx, f.net.Client, at, f.net.Contracts.Quorum, Quorum.PackTableAt(round), Quorum.UnpackTableAt)
	if err != nil {
		return err
	}
	if id == 0 {
		return ErrNoTable
	}
	// After a deep reorganisation the same id may name another table.
	if id == f.tableID && f.net.Client.Canonical(ctx, f.tableAt) == nil {
		return nil
	}
	table, _, err := f.net.Table(ctx, at, id)
	if err == nil {
		f.tableID, f.tableAt, f.table = id, at, table
	}
	return err
}

// Expect tells the follower what a report will leave behind, so that State need not read it back if it lands.
func (f *Follower) Expect(next pulse.State) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.expected = next
}

// State returns the state at the head of the chain. It costs one call while reports land as expected.
func (f *Follower) State(ctx context.Context) (pulse.State, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	head, err := f.net.Head(ctx, chain.Block{})
	if err != nil {
		return pulse.State{}, err
	}
	switch {
	case head.Digest == f.state.Digest && head.Reached == f.state.Reached:
	case head.Digest == f.expected.Digest && head.Reached == f.expected.Reached:
		f.state = f.expected
	default:
		state, err := f.net.readState(ctx)
		if err != nil {
			return pulse.State{}, err
		}
		f.state = state
	}
	return f.state, nil
}

func (n *Network) readState(ctx context.Context) (pulse.State, error) {
	block, err := n.Client.Head(ctx)
	if err != nil {
		return pulse.State{}, err
	}
	head, err := n.Head(ctx, block)
	if err != nil {
		return pulse.State{}, err
	}
	lastID, err := n.LastID(ctx, block)
	if err != nil {
		return pulse.State{}, err
	}
	state := pulse.State{
		Round: head.Round, Leader: head.Leader, RegistryBlock: head.RegistryBlock, Digest: head.Digest, Reached: head.Reached,
		Statuses: make([]status.Status, min(lastID, head.Reached)), Attested: make([]bool, min(lastID, head.Reached)),
	}
	err = EachPage(ctx, state.Statuses, statusPage, func(ctx context.Context, offset int, page []status.Status) error {
		call := Pulse.PackReported(big.NewInt(int64(offset+1)), big.NewInt(int64(len(page))))
		reported, err := chain.Read(ctx, n.Client, block, n.Contracts.Pulse, call, Pulse.UnpackReported)
		for i := range min(len(page), len(reported)) {
			state.SetReported(offset+i, reported[i])
		}
		return err
	})
	return state, err
}
