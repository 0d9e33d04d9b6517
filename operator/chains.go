package operator

import (
	"maps"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/store"
)

const chainBucket store.Bucket = "chains" // agent -> memory

// memory is what we hold one agent's receipts against. It outlasts the agent's keys, and ends with its version.
type memory struct {
	Version      uint32 `json:"version"`
	VersionBlock uint64 `json:"version_block"`
	// Seen is the last head that the enclave showed us, and Anchored another that a report has taken since.
	Seen     attest.Head `json:"seen"`
	Anchored attest.Head `json:"anchored"`
	// Broken says how the enclave once went back on a head.
	Broken string `json:"broken,omitzero"`
}

func (m memory) known() (heads []attest.Head, sizes []uint64) {
	for _, head := range []attest.Head{m.Seen, m.Anchored} {
		if head.Size > 0 {
			heads, sizes = append(heads, head), append(sizes, head.Size)
		}
	}
	return heads, sizes
}

// chains is the memory of every agent.
type chains struct {
	db *bbolt.DB

	mu      sync.Mutex
	agents  map[uint32]memory
	unsaved map[uint32]bool
}

func openChains(db *bbolt.DB) (*chains, error) {
	c := &chains{db: db, agents: map[uint32]memory{}, unsaved: map[uint32]bool{}}
	return c, db.View(func(tx *bbolt.Tx) error {
		for key, encoded := range chainBucket.From(tx, nil) {
			var m memory
			if err := json.Unmarshal(encoded, &m); err != nil {
				return err
			}
			c.agents[uint32(store.Number(key))] = m
		}
		return nil
	})
}

// edit changes an agent's memory, if it is given a change, and returns it.
func (c *chains) edit(agent registry.Agent, change func(*memory)) memory {
	c.mu.Lock()
	defer c.mu.Unlock()
	m := c.agents[agent.ID]
	if m.Version != agent.Version || m.VersionBlock != agent.VersionBlock {
		m = memory{Version: agent.Version, VersionBlock: agent.VersionBlock}
	}
	if change != nil {
		if change(&m); m != c.agents[agent.ID] {
			c.agents[agent.ID], c.unsaved[agent.ID] = m, true
		}
	}
	return m
}

// learn notes anchors that other operators vouched for, so that an enclave cannot show them one branch and us another.
func (c *chains) learn(round *pulse.Round, anchors pulse.Anchors) {
	for _, anchor := range anchors {
		c.edit(round.Agents[anchor.Agent-1], func(m *memory) {
			if m.Seen != anchor.Head {
				m.Anchored = anchor.Head
			}
		})
	}
}

func (c *chains) save() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.unsaved) == 0 {
		return nil
	}
	err := c.db.Update(func(tx *bbolt.Tx) error {
		for _, agent := range slices.Sorted(maps.Keys(c.unsaved)) {
			if err := chainBucket.PutJSON(tx, store.Key(agent), c.agents[agent]); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		clear(c.unsaved)
	}
	return err
}
