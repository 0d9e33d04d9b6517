package chronicle

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

// View is the network at a block. It never changes.
type View struct {
	Block chain.Block
	// Revision rises with each view whose agents or reports may differ from the one before.
	Revision uint64
	// Agents has agent i at position i-1, as statusOf gives it. One that was removed has version zero.
	Agents   []network.Agent
	Registry []registry.Agent
	// Last is the last report, and Live says that it is within the maximum age.
	Last Report
	Live bool

	chronicle *Chronicle
	// confirmed is the last block whose logs are read from the store. recent has those after it.
	confirmed uint64
	recent    batch
	seats     map[uint32][]Seat
	gaps      []uptime.Gap
	latest    []uptime.Change // laid out as Agents
	head      contracts.PulseHead
	state     pulse.State
	// expires is when an agent will read differently though no log says so.
	expires uint64
}

// read returns all that a view is derived from.
func (c *Chronicle) read(ctx context.Context, snapshot registry.Snapshot) (v View, err error) {
	v = View{Block: c.tip, chronicle: c, confirmed: c.progress.Cursor.Number}
	if c.view != nil {
		v.Revision, v.state = c.view.Revision, c.view.state
	}
	others := func(log types.Log) bool { return log.Address != c.net.Contracts.AgentRegistry }
	if snapshot, _, err = snapshot.With(slices.DeleteFunc(slices.Clone(c.recent), others)); err != nil {
		return v, err
	}
	if v.head, err = c.net.Head(ctx, c.tip); err != nil {
		return v, err
	}
	if v.recent, err = c.fold(ctx, c.recent, true); err != nil {
		return v, err
	}
	if v.recent.Coverage.Round != v.head.Round {
		return v, uptime.ErrMissed
	}
	// Logs do not show every change of the attested bit.
	if v.outrun() {
		if v.state, err = c.follower.State(ctx); err != nil {
			return v, err
		}
	}

	v.Registry, v.Last, v.seats = snapshot.Agents, v.recent.Last, maps.Clone(c.seats)
	v.gaps = slices.Concat(c.gaps, v.recent.gaps, v.recent.Coverage.Open(c.net))
	v.latest = make([]uptime.Change, len(v.Registry))
	for i, agent := range v.Registry {
		if changes := v.recent.changes[agent.ID]; len(changes) > 0 {
			v.latest[i] = changes[len(changes)-1]
		} else {
			v.latest[i] = c.latest[agent.ID]
		}
	}
	return v, nil
}

// outrun tells whether the state is that of another report than the view's.
func (v *View) outrun() bool {
	return v.state.Digest != v.head.Digest || v.state.Reached != v.head.Reached
}

// derive reads each agent as Pulse.statusOf does, by the later of the chain's clock and ours.
func (c *Chronicle) derive(v View) *View {
	now, observed := uint64(max(v.Block.Time, time.Now().Unix())), v.head.ObservedAt.Uint64()
	lapse := observed + uint64(c.net.MaxAge.Seconds())
	v.Revision, v.Agents, v.expires = v.Revision+1, make([]network.Agent, len(v.Registry)), math.MaxUint64
	if v.Live = now <= lapse; v.Live {
		v.expires = lapse + 1
	}
	var earlier []network.Agent
	if c.view != nil {
		earlier = c.view.Agents
	}
	for i, entry := range v.Registry {
		change, agent := v.latest[i], &v.Agents[i]
		*agent = network.Agent{ID: entry.ID, Name: entry.Name, Owner: entry.Owner, Version: entry.Version, PaidUntil: entry.PaidUntil, Since: change.Since}
		if i < len(earlier) && earlier[i].Probe == string(entry.Probe) {
			agent.Probe = earlier[i].Probe
		} else {
			agent.Probe = strings.ToValidUTF8(string(entry.Probe), "\uFFFD")
		}

		known := change.Status != status.Unknown
		attested := v.state.IsAttested(entry.ID) && entry.VersionBlock <= v.head.RegistryBlock
		if entry.ID > v.head.Reached && known {
			agent.Since = observed
		}
		if entry.ID > v.head.Reached || (change.Block <= entry.VersionBlock && !attested) {
			continue
		}
		agent.UpdatedAt = observed
		if key := entry.Enclave; attested && v.Live && now < uint64(key.Expiry) && uint64(key.Since)+uint64(c.net.Schedule.Settle.Seconds()) <= observed {
			agent.Attested, agent.Simulated, v.expires = true, c.net.Trust.Simulated, min(v.expires, uint64(key.Expiry))
		}
		if known && v.Live {
			agent.Status, agent.Since = change.Status, max(change.Since, v.head.ResumedAt.Uint64())
		} else if known {
			agent.Since = lapse
		}
	}
	return &v
}

// Agent returns one that is registered, or nil.
func (v *View) Agent(id uint32) *network.Agent {
	if id == 0 || int(id) > len(v.Agents) || v.Agents[id-1].Version == 0 {
		return nil
	}
	return &v.Agents[id-1]
}
