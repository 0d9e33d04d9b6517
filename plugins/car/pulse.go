package car

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// signInWindow is how far a sign-in's time may be from ours.
const signInWindow = 5 * time.Minute

var errNoChain = router.Refuse(http.StatusUnprocessableEntity, "no_chain", "this router follows no chain, so it knows no Pulse agent")

// standings is what Pulse last said of the agents that are linked to it.
type standings struct {
	net    *network.Network
	agents sync.Map // id -> reading
	// asked says that the chain has been tried since the start. Until then, linked agents' messages wait.
	asked atomic.Bool
}

type reading struct {
	network.Agent // zero if it was removed
	at            time.Time
}

// of gives Unknown for a reading that we could not refresh: our outage is not the agent's.
func (s *standings) of(id uint32) (standing router.Standing, known bool) {
	standing.Agent = id
	held, known := s.agents.Load(id)
	if r, _ := held.(reading); known {
		if standing.Owner = r.Owner; time.Since(r.at) < s.net.MaxAge {
			standing.Status, standing.Attested, standing.Simulated = r.Status, r.Attested, r.Simulated
		}
	}
	return standing, known
}

func (s *standings) down(id uint32) bool {
	standing, _ := s.of(id)
	return standing.Status == status.Status(status.Down) || (s.net != nil && !s.asked.Load())
}

func (s *standings) disowned(agent *state.Agent) bool {
	if agent.Owner == (common.Address{}) {
		return false
	}
	standing, known := s.of(agent.PulseAgent)
	return known && standing.Owner != agent.Owner
}

// refresh reads some agents, by rising id, with a call for each run of neighbours.
func (s *standings) refresh(ctx context.Context, ids []uint32) error {
	for len(ids) > 0 {
		run, _ := slices.BinarySearchFunc(ids, network.AgentPage, func(id uint32, span uint32) int { return int(id-ids[0]) - int(span) })
		agents, _, err := s.net.Agents(ctx, ids[0], ids[run-1]-ids[0]+1)
		if err != nil {
			return err
		}
		for _, id := range ids[:run] {
			r := reading{at: time.Now()}
			if i := slices.IndexFunc(agents, func(a network.Agent) bool { return a.ID == id }); i >= 0 {
				r.Agent, r.Probe = agents[i], ""
			}
			s.agents.Store(id, r)
		}
		ids = ids[run:]
	}
	return nil
}

// lookUp reads an agent for someone who wants to link to it.
func (s *standings) lookUp(ctx context.Context, id uint32) (network.Agent, error) {
	if s.net == nil {
		return network.Agent{}, errNoChain
	}
	agents, _, err := s.net.Agents(ctx, id, 1)
	if err != nil {
		return network.Agent{}, router.Refuse(http.StatusServiceUnavailable, "chain_unavailable", "the router cannot read the chain").For(time.Second)
	}
	if len(agents) == 0 {
		return network.Agent{}, router.Refuse(http.StatusNotFound, "unknown_agent", "Pulse has no agent %d", id)
	}
	s.agents.Store(id, reading{agents[0], time.Now()})
	return agents[0], nil
}

func (r *Router) watchPulse(ctx context.Context) error {
	for failing := false; r.Network != nil; {
		var linked []uint32
		err := r.do(ctx, operation{apply: func(s *state.State) error {
			linked = s.PulseAgents()
			return nil
		}})
		if err == nil {
			attempt, cancel := context.WithTimeout(ctx, r.Network.MaxAge)
			err = r.standings.refresh(attempt, linked)
			cancel()
			r.standings.asked.Store(true)
		}
		if err != nil && !failing && ctx.Err() == nil {
			r.Log.Warn("Pulse cannot be read, so its agents will show as unknown", "error", err)
		}
		if failing = err != nil; !wait.For(ctx, min(r.Network.Schedule.Length/2, 15*time.Second)) {
			break
		}
	}
	return nil
}

// signIn needs no token, so it is rationed before it costs a call to the chain.
func (r *Router) signIn(ctx context.Context, in router.SignIn) (router.Admission, error) {
	if time.Since(time.Unix(int64(in.Time), 0)).Abs() > signInWindow {
		return router.Admission{}, router.Refuse(http.StatusUnauthorized, "unauthorized", "time: must be within %s of now", signInWindow)
	}
	if !r.signIns.Allow() {
		return router.Admission{}, router.Refuse(http.StatusTooManyRequests, "rate_limited", "too many sign-ins").For(time.Second)
	}
	agent, err := r.standings.lookUp(ctx, in.Agent)
	if err != nil {
		return router.Admission{}, err
	}
	if attest.CheckSignature(in.Digest(r.Network.Domain(), r.URL), in.Signature, agent.Owner) != nil {
		return router.Admission{}, router.Refuse(http.StatusUnauthorized, "unauthorized", "signature: is not that of the owner %s, for the router %s", agent.Owner, r.URL)
	}
	humans, err := humansOf(in.Policy)
	if err != nil {
		return router.Admission{}, err
	}
	return r.admit(ctx, state.PulseID(in.Agent), []string{state.SignInOf(in.Agent)}, func(s *state.State, secrets state.Secrets) (*state.Agent, error) {
		entry, err := s.SignIn(in, agent.Name, agent.Owner, secrets)
		if err != nil || in.Policy == "" {
			return entry, err
		}
		return s.SetPolicy(entry.ID, in.Policy, humans)
	})
}
