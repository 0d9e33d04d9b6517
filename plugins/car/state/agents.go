package state

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/router"
)

const (
	// MaxAgents is the most in one store.
	MaxAgents = 200_000
	// strangersRate is how many messages in a minute an agent may send that no admin registered.
	strangersRate = 600
	pulsePrefix   = "pulse-"
)

// Agent is a registration. It is replaced and never changed, so other goroutines may read one.
type Agent struct {
	ID string `json:"id"`
	router.Declaration
	Secrets
	// Since is its first tick. Earlier messages under its id were another's.
	Since     string    `json:"since"`
	CreatedAt time.Time `json:"createdAt"`

	// Policy is over its messages, and gives Humans a vote.
	Policy string           `json:"policy,omitzero"`
	Humans []common.Address `json:"humans,omitempty"`

	PulseAgent uint32 `json:"pulseAgent,omitzero"`
	// Owner is whose signature made it. Its token is good for as long as that account owns the agent in Pulse.
	Owner common.Address `json:"owner,omitzero"`
}

// Secrets is what is kept of an agent's.
type Secrets struct {
	TokenHash     common.Hash `json:"tokenHash"`
	SigningSecret string      `json:"signingSecret"`
}

// Timeout returns the time for one attempt.
func (a *Agent) Timeout() time.Duration {
	return time.Duration(cmp.Or(a.TimeoutMs, 60_000)) * time.Millisecond
}

func (a *Agent) pulls() bool { return a.Endpoint == "" }

// Sees tells whether the agent is a party of a message.
func (a *Agent) Sees(e router.Envelope) bool {
	return (e.From == a.ID || e.Target == a.ID) && e.ID > a.Since
}

// Caller is who has shown a token: an agent as it was then, or nil for the admin.
type Caller = *Agent

// Refusals that need no details.
var (
	ErrToken     = router.Refuse(http.StatusUnauthorized, "unauthorized", "Authorization: needs a current token, after Bearer")
	ErrNotAdmin  = router.Refuse(http.StatusForbidden, "forbidden", "only the admin may do this")
	ErrNotAgent  = router.Refuse(http.StatusForbidden, "forbidden", "only an agent may do this; use its token, and not the admin's")
	ErrNotSelf   = router.Refuse(http.StatusForbidden, "forbidden", "only that agent and the admin may do this")
	ErrNoAgent   = router.Refuse(http.StatusNotFound, "unknown_agent", "id: no such agent is registered")
	ErrNoMessage = router.Refuse(http.StatusNotFound, "unknown_message", "id: you have no such message")
)

// current returns the caller as it is now, unless its token has been replaced since.
func (s *State) current(by Caller) (*Agent, error) {
	if by == nil {
		return nil, ErrNotAgent
	}
	if agent := s.agents[by.ID]; agent != nil && agent.TokenHash == by.TokenHash {
		return agent, nil
	}
	return nil, ErrToken
}

// managed returns an agent that is the caller, or any for the admin.
func (s *State) managed(by Caller, id string) (*Agent, error) {
	switch {
	case by != nil && by.ID != id:
		return nil, ErrNotSelf
	case by != nil:
		return s.current(by)
	case s.agents[id] == nil:
		return nil, ErrNoAgent
	}
	return s.agents[id], nil
}

func (s *State) put(a Agent) *Agent {
	s.agents[a.ID], s.dirty[AgentKey+a.ID] = &a, &a
	return &a
}

func (s *State) enrol(a Agent, credits int64) (*Agent, error) {
	if len(s.agents) >= MaxAgents {
		return nil, router.Refuse(http.StatusConflict, "registry_full", "a router holds at most %d agents", MaxAgents)
	}
	a.Since, a.CreatedAt, s.accounts[a.ID] = stamp(s.tick()), s.time(), new(Account)
	s.move(Movement{Kind: granted, Agent: a.ID, Amount: credits})
	return s.put(a), nil
}

// Register adds an agent for the admin.
func (s *State) Register(r router.Registration, secrets Secrets) (*Agent, error) {
	if strings.HasPrefix(strings.ToLower(r.ID), pulsePrefix) {
		return nil, router.Refuse(http.StatusUnprocessableEntity, "invalid", "id: those that start with %s are for owners who sign in", pulsePrefix)
	}
	if s.agents[r.ID] != nil {
		return nil, router.Refuse(http.StatusConflict, "agent_exists", "id: %s is registered already", r.ID)
	}
	return s.enrol(Agent{ID: r.ID, Declaration: r.Declaration, Secrets: secrets, PulseAgent: r.PulseAgent}, r.MaxCredits)
}

// PulseID returns the id that a Pulse agent gets by signing in.
func PulseID(agent uint32) string { return fmt.Sprint(pulsePrefix, agent) }

// SignIn adds a Pulse agent for its owner, or gives it new secrets. A new owner gets nothing of the last one's. It
// asks for SignInOf.
func (s *State) SignIn(in router.SignIn, name string, owner common.Address, secrets Secrets) (*Agent, error) {
	if last, err := read[uint64](s, SignInOf(in.Agent)); err != nil || (last != nil && in.Time <= *last) {
		return nil, cmp.Or[error](err, router.Refuse(http.StatusUnauthorized, "unauthorized", "time: this signature, or a later one, has been used"))
	}
	s.dirty[SignInOf(in.Agent)] = &in.Time
	id := PulseID(in.Agent)
	if held := s.agents[id]; held != nil && held.Owner == owner {
		return s.Rotate(nil, id, secrets)
	} else if held != nil {
		s.remove(held)
	}
	a := Agent{ID: id, Secrets: secrets, PulseAgent: in.Agent, Owner: owner}
	a.Name, a.MaxRequestsPerWindow = name, strangersRate
	return s.enrol(a, 0)
}

// Update replaces an agent's declaration.
func (s *State) Update(by Caller, id string, change func(router.Declaration) (router.Declaration, error)) (*Agent, error) {
	agent, err := s.managed(by, id)
	if err != nil {
		return nil, err
	}
	next := *agent
	if next.Declaration, err = change(agent.Declaration); err != nil {
		return nil, err
	}
	if by != nil && next.Limits != agent.Limits {
		return nil, router.Refuse(http.StatusForbidden, "forbidden", "only the admin may change a rate limit")
	}
	s.stir(place{agent: id})
	return s.put(next), nil
}

// Rotate replaces an agent's secrets.
func (s *State) Rotate(by Caller, id string, secrets Secrets) (*Agent, error) {
	agent, err := s.managed(by, id)
	if err != nil {
		return nil, err
	}
	next := *agent
	next.Secrets = secrets
	return s.put(next), nil
}

// Remove fails the messages to and from an agent, and closes its account.
func (s *State) Remove(by Caller, id string) error {
	agent, err := s.managed(by, id)
	if err == nil {
		s.remove(agent)
	}
	return err
}

func (s *State) remove(a *Agent) {
	for _, e := range s.entries {
		if e.From == a.ID || e.Target == a.ID {
			s.fail(e, &router.Failure{Code: router.Removed, Message: a.ID + " was removed"})
		}
	}
	s.move(Movement{Kind: closed, Agent: a.ID})
	delete(s.agents, a.ID)
	delete(s.accounts, a.ID)
	s.dirty[AgentKey+a.ID], s.dirty[AccountKey+a.ID] = nil, nil
}
