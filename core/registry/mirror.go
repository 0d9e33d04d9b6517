package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	agentBucket    store.Bucket = "agents"   // id -> Agent
	progressBucket store.Bucket = "registry" // progressKey -> progress
)

var (
	binding     = contracts.NewAgentRegistry()
	agentSet    = binding.GetABI().Events["AgentSet"].ID
	enclaveSet  = binding.GetABI().Events["EnclaveSet"].ID
	progressKey = []byte("progress")

	errMissedEvent = errors.New("the RPC node left out some of the registry's logs")
)

// Mirror follows the registry's logs, and keeps the agents and its cursor in a store. It is for one goroutine.
type Mirror struct {
	client   *chain.Client
	db       *bbolt.DB
	contract common.Address
	origin   chain.Block
	progress progress
	synced   atomic.Pointer[progress]
}

type progress struct {
	Cursor   chain.Block `json:"cursor"`
	Snapshot Snapshot    `json:"snapshot"`
}

// NewMirror resumes the mirror in a store. The registry was deployed after block origin.
func NewMirror(client *chain.Client, db *bbolt.DB, contract common.Address, origin uint64) (*Mirror, error) {
	m := &Mirror{client: client, db: db, contract: contract, origin: chain.Block{Number: origin}}
	m.progress.Cursor = m.origin
	err := db.View(func(tx *bbolt.Tx) error {
		if _, err := progressBucket.GetJSON(tx, progressKey, &m.progress); err != nil {
			return err
		}
		var agents []Agent
		for _, encoded := range agentBucket.Before(tx, nil) {
			var agent Agent
			if err := json.Unmarshal(encoded, &agent); err != nil {
				return err
			}
			agents = append(agents, agent)
		}
		slices.Reverse(agents)
		m.progress.Snapshot.Agents = agents
		return nil
	})
	return m, err
}

// Sync returns the registry as it was at a block. It checks the count of events against the contract's own, so a
// provider that drops logs causes an error and never a wrong snapshot.
func (m *Mirror) Sync(ctx context.Context, to chain.Block) (Snapshot, error) {
	err := m.follow(ctx, to)
	if errors.Is(err, chain.ErrReorganised) || errors.Is(err, errMissedEvent) {
		if err = m.rewind(ctx); err == nil {
			err = m.follow(ctx, to)
		}
	}
	if err != nil {
		return Snapshot{}, fmt.Errorf("follow the agent registry: %w", err)
	}
	m.synced.Store(&progress{to, m.progress.Snapshot})
	return m.progress.Snapshot, nil
}

// Last returns what Sync last gave, and its block, which is zero before the first. Any goroutine may call it.
func (m *Mirror) Last() (Snapshot, chain.Block) {
	last := cmp.Or(m.synced.Load(), new(progress))
	return last.Snapshot, last.Cursor
}

func (m *Mirror) follow(ctx context.Context, to chain.Block) error {
	if err := m.client.Follow(ctx, m.contract, m.progress.Cursor, to, m.apply); err != nil {
		return err
	}
	revision, err := chain.Read(ctx, m.client, to, m.contract, binding.PackRevision(), binding.UnpackRevision)
	if err == nil && revision != m.progress.Snapshot.Revision {
		return errMissedEvent
	}
	return err
}

// rewind goes back to the block of the last event, up to which nothing was missed. If that block is gone too, it
// starts again.
func (m *Mirror) rewind(ctx context.Context) error {
	last := m.progress.Snapshot
	err := m.client.Canonical(ctx, chain.Block{Number: last.Block, Hash: last.Hash})
	if err == nil && last.Revision > 0 {
		// One block earlier, since its logs may have come in part. Those that were applied are skipped.
		m.progress.Cursor = chain.Block{Number: last.Block - 1}
		return nil
	}
	if err != nil && !errors.Is(err, chain.ErrReorganised) {
		return err
	}
	err = m.db.Update(func(tx *bbolt.Tx) error { return errors.Join(agentBucket.Clear(tx), progressBucket.Clear(tx)) })
	if err == nil {
		m.progress = progress{Cursor: m.origin}
	}
	return err
}

// With returns the snapshot after some of the registry's logs, and the agents that they changed. It skips those that it
// holds already.
func (s Snapshot) With(logs []types.Log) (_ Snapshot, changed []uint32, _ error) {
	for i, log := range logs {
		id, revision, change, err := decode(&logs[i])
		if err != nil {
			return s, nil, err
		}
		if revision <= s.Revision {
			continue
		}
		if revision != s.Revision+1 || id == 0 || int(id) > len(s.Agents)+1 {
			return s, nil, errMissedEvent
		}
		if changed == nil {
			s.Agents = slices.Clone(s.Agents) // earlier snapshots are still in use
		}
		if int(id) > len(s.Agents) {
			s.Agents = append(s.Agents, Agent{ID: id})
		}
		change(&s.Agents[id-1])
		s.Block, s.Hash, s.Revision = log.BlockNumber, log.BlockHash, revision
		changed = append(changed, id)
	}
	return s, changed, nil
}

func (m *Mirror) apply(logs []types.Log, cursor chain.Block) error {
	next, changed, err := m.progress.Snapshot.With(logs)
	if err != nil {
		return err
	}
	err = m.db.Update(func(tx *bbolt.Tx) error {
		for _, id := range changed {
			if err := agentBucket.PutJSON(tx, store.Key(id), next.Agents[id-1]); err != nil {
				return err
			}
		}
		return progressBucket.PutJSON(tx, progressKey, progress{cursor, next})
	})
	if err == nil {
		m.progress = progress{cursor, next}
	}
	return err
}

// decode gives revision zero for a log that changes no agent.
func decode(log *types.Log) (id uint32, revision uint64, change func(*Agent), err error) {
	switch {
	case len(log.Topics) == 0:
	case log.Topics[0] == agentSet:
		event, err := binding.UnpackAgentSetEvent(log)
		if err != nil {
			return 0, 0, nil, err
		}
		return uint32(event.AgentId.Uint64()), event.Revision, func(agent *Agent) {
			if version := uint32(event.Version.Uint64()); version != agent.Version {
				agent.Version, agent.VersionBlock, agent.Enclave = version, log.BlockNumber, Enclave{}
			}
			agent.Owner, agent.Name, agent.Probe, agent.PaidUntil = event.Owner, event.Name, []byte(event.Probe), Subscription(event.PaidUntil.Int64())
		}, nil
	case log.Topics[0] == enclaveSet:
		event, err := binding.UnpackEnclaveSetEvent(log)
		if err != nil {
			return 0, 0, nil, err
		}
		return uint32(event.AgentId.Uint64()), event.Revision, func(agent *Agent) {
			agent.Enclave = Enclave{event.Key, event.Measurement, event.Since, event.Expiry}
		}, nil
	}
	return 0, 0, nil, nil
}
