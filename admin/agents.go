package admin

import (
	"context"
	"math/big"
	"strconv"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/registry"
)

// What happened to an agent.
const (
	Added      = "added"
	Updated    = "updated"
	Unchanged  = "unchanged"
	Removed    = "removed"
	Absent     = "absent"
	Offered    = "offered"
	Accepted   = "accepted"
	Paid       = "paid"
	Registered = "key registered"
	Revoked    = "key revoked"
	Delegated  = "delegated"
	SecretSet  = "secret set"
)

// Outcome is an agent after a command.
type Outcome struct {
	ID          uint32                `json:"id"`
	Name        string                `json:"name"`
	Version     uint32                `json:"version"`
	Result      string                `json:"result"`
	PaidUntil   registry.Subscription `json:"paid_until,omitzero"`
	Transaction common.Hash           `json:"transaction,omitzero"`
	Enclave     *EnclaveOutcome       `json:"enclave,omitzero"`

	probe string
}

// EnclaveOutcome is the enclave that a command was about.
type EnclaveOutcome struct {
	Key         common.Address `json:"key"`
	Measurement common.Hash    `json:"measurement"`
	Simulated   bool           `json:"simulated"`
}

// Agents changes one owner's agents. Add, Update and Remove do only what is left to do, so running one again finishes
// an interrupted run and repeats nothing.
type Agents struct {
	Network *network.Network
	Sender  *chain.Sender
	// Days is how far ahead Add and Pay pay the fee, on a network that has one.
	Days uint16
	// Progress, if set, is told how many of the agents that need a transaction have had it.
	Progress func(done, total int)
}

// Find looks up the owner's agents by name or id. An agent that the owner does not have is Absent.
func (a Agents) Find(ctx context.Context, references []string) ([]Outcome, error) {
	outcomes := make([]Outcome, len(references))
	var named []*Outcome
	for i, reference := range references {
		outcomes[i] = Outcome{Name: reference, Result: Absent}
		if id, err := strconv.ParseUint(reference, 10, 32); err == nil {
			outcomes[i].ID = uint32(id)
		} else if err := registry.CheckName(reference); err != nil {
			return nil, config.Invalid("%w", err)
		} else {
			named = append(named, &outcomes[i])
		}
	}
	owner, binding := a.Sender.Address(), network.AgentRegistry
	err := a.readEach(ctx, named, func(o *Outcome) []byte { return binding.PackIdOf(owner, o.Name) }, func(o *Outcome, result []byte) error {
		id, err := binding.UnpackIdOf(result)
		if err == nil {
			o.ID = uint32(id.Uint64())
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	known := pick(outcomes, func(o *Outcome) bool { return o.ID != 0 })
	err = a.readEach(ctx, known, func(o *Outcome) []byte { return binding.PackAgents(o.id(), common.Big1) }, func(o *Outcome, result []byte) error {
		page, err := binding.UnpackAgents(result)
		if err == nil && len(page) == 1 && page[0].Owner == owner {
			o.Name, o.Version, o.probe, o.Result = page[0].Name, uint32(page[0].Version.Uint64()), page[0].Probe, Unchanged
			o.PaidUntil = registry.Subscription(page[0].PaidUntil.Int64())
		}
		return err
	})
	return outcomes, err
}

// Add registers the agents that the owner does not have yet. It refuses, before it sends anything, a name that is
// registered with another probe.
func (a Agents) Add(ctx context.Context, wanted []Registration) ([]Outcome, error) {
	outcomes, differing, err := a.compare(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if len(differing) > 0 {
		return nil, config.Invalid("name: you already have an agent %q, id %d, with another probe; change it with `autonome agent update`",
			differing[0].Name, differing[0].ID)
	}
	return outcomes, a.register(ctx, outcomes)
}

// Update gives the owner's agents their new probes. A name may also be an id.
func (a Agents) Update(ctx context.Context, wanted []Registration) ([]Outcome, error) {
	outcomes, differing, err := a.compare(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if absent := pick(outcomes, isAbsent); len(absent) > 0 {
		return nil, a.notOwned(absent[0])
	}
	return outcomes, a.update(ctx, differing)
}

// Apply adds the agents that are missing, and updates those that differ.
func (a Agents) Apply(ctx context.Context, wanted []Registration) ([]Outcome, error) {
	outcomes, differing, err := a.compare(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if err := a.register(ctx, outcomes); err != nil {
		return nil, err
	}
	return outcomes, a.update(ctx, differing)
}

// Remove removes the owner's agents, by name or id, and refunds their deposits.
func (a Agents) Remove(ctx context.Context, references []string) ([]Outcome, error) {
	outcomes, err := a.Find(ctx, references)
	if err != nil {
		return nil, err
	}
	return outcomes, a.send(ctx, present(outcomes), Removed, a.multicall(func(o *Outcome) []byte {
		return network.AgentRegistry.PackRemove(o.id(), a.Sender.Address())
	}))
}

// Offer lets another account take over one of the owner's agents.
func (a Agents) Offer(ctx context.Context, reference string, to common.Address) (Outcome, error) {
	outcomes, err := a.Find(ctx, []string{reference})
	if err != nil {
		return Outcome{}, err
	}
	agent := &outcomes[0]
	if isAbsent(agent) {
		return Outcome{}, a.notOwned(agent)
	}
	err = a.send(ctx, []*Outcome{agent}, Offered, a.multicall(func(o *Outcome) []byte { return network.AgentRegistry.PackTransfer(o.id(), to) }))
	return *agent, err
}

// Accept takes over an agent that was offered to the sender.
func (a Agents) Accept(ctx context.Context, id uint32) (Outcome, error) {
	agent := Outcome{ID: id}
	err := a.send(ctx, []*Outcome{&agent}, Accepted, a.multicall(func(o *Outcome) []byte { return network.AgentRegistry.PackAccept(o.id()) }))
	return agent, err
}

// compare finds the agents, gives each its wanted probe, and returns those whose probe on the chain is another.
func (a Agents) compare(ctx context.Context, wanted []Registration) (outcomes []Outcome, differing []*Outcome, err error) {
	names := make([]string, len(wanted))
	for i, registration := range wanted {
		names[i] = registration.Name
	}
	if outcomes, err = a.Find(ctx, names); err != nil {
		return nil, nil, err
	}
	for i := range outcomes {
		if o := &outcomes[i]; !isAbsent(o) && o.probe != wanted[i].Probe {
			differing = append(differing, o)
		}
		outcomes[i].probe = wanted[i].Probe
	}
	return outcomes, differing, nil
}

func (a Agents) register(ctx context.Context, outcomes []Outcome) error {
	absent := pick(outcomes, isAbsent)
	if len(absent) == 0 {
		return nil
	}
	client, contract := a.Network.Client, a.Network.Contracts.AgentRegistry
	deposit, err := chain.Read(ctx, client, chain.Block{}, contract, network.AgentRegistry.PackDEPOSIT(), network.AgentRegistry.UnpackDEPOSIT)
	if err != nil {
		return err
	}
	fee, err := a.fee(ctx)
	if err != nil {
		return err
	}
	each := deposit.Add(deposit, times(fee, int(a.Days)))
	if err := a.afford(ctx, times(each, len(absent))); err != nil {
		return err
	}
	return a.send(ctx, absent, Added, func(batch []*Outcome) chain.Call {
		registrations := make([]contracts.AgentRegistryRegistration, len(batch))
		for i, o := range batch {
			registrations[i] = contracts.AgentRegistryRegistration{Name: o.Name, Probe: o.probe}
		}
		return chain.Call{To: &contract, Data: network.AgentRegistry.PackRegisterMany(registrations), Value: times(each, len(batch))}
	})
}

func (a Agents) update(ctx context.Context, agents []*Outcome) error {
	return a.send(ctx, agents, Updated, a.multicall(func(o *Outcome) []byte { return network.AgentRegistry.PackUpdate(o.id(), o.probe) }))
}

func (a Agents) notOwned(o *Outcome) error {
	return config.Invalid("name: account %s has no agent %q", a.Sender.Address(), o.Name)
}

func (o *Outcome) id() *big.Int { return big.NewInt(int64(o.ID)) }

func isAbsent(o *Outcome) bool { return o.Result == Absent }

func pick(outcomes []Outcome, keep func(*Outcome) bool) (picked []*Outcome) {
	for i := range outcomes {
		if keep(&outcomes[i]) {
			picked = append(picked, &outcomes[i])
		}
	}
	return picked
}

// present returns each agent that was found, once.
func present(outcomes []Outcome) []*Outcome {
	seen := map[uint32]bool{}
	return pick(outcomes, func(o *Outcome) bool {
		first := !isAbsent(o) && !seen[o.ID]
		seen[o.ID] = true
		return first
	})
}
