package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave/appraise"
)

// grantRounds is how many rounds a petition is repeated for, beyond the confirmation depth.
const grantRounds = 6

// Attestation is what the sender wants of an agent's enclave. What is not set stays as it is.
type Attestation struct {
	URL       string
	Policy    *probe.Policy
	Custodian string
	// Key, if set, is the only key that will be registered.
	Key common.Address
	// NewChain raises the agent's version in any case, so that operators forget the receipts that they have seen.
	NewChain bool
}

// LookUp finds one of the sender's agents by name, or anyone's by id.
func (a Agents) LookUp(ctx context.Context, reference string) (network.Agent, probe.Spec, error) {
	found, err := a.Find(ctx, []string{reference})
	if err != nil {
		return network.Agent{}, probe.Spec{}, err
	}
	agents, _, err := a.Network.Agents(ctx, found[0].ID, 1)
	if err == nil && len(agents) == 0 {
		err = a.notOwned(&found[0])
	}
	if err != nil {
		return network.Agent{}, probe.Spec{}, err
	}
	spec, _ := probe.Parse([]byte(agents[0].Probe)) // one that is not valid must not stand in the way of a revocation
	return agents[0], spec, nil
}

func (w Attestation) applyTo(spec probe.Spec) (probe.Spec, error) {
	enclave := *cmp.Or(spec.Enclave, new(probe.Enclave))
	if enclave.URL = cmp.Or(w.URL, enclave.URL); enclave.URL == "" && spec.HTTP != nil {
		address, _ := url.Parse(spec.HTTP.URL) // it has been checked
		enclave.URL = address.Scheme + "://" + address.Host
	}
	enclave.Policy, enclave.Custodian = *cmp.Or(w.Policy, &enclave.Policy), cmp.Or(config.Text(w.Custodian), enclave.Custodian)
	if spec.Enclave = &enclave; w.Policy == nil && !enclave.Policy.NamesCode() {
		return spec, config.Invalid("--policy: is required the first time; `autonome attest measure` prints one")
	}
	return spec, nil
}

// Attest has the operators verify the enclave that answers for an agent, and registers its key. It does nothing if that
// key is registered, and changes nothing if the enclave does not claim to be what the policy says.
func (a Agents) Attest(ctx context.Context, reference string, w Attestation) (Outcome, error) {
	agent, spec, err := a.LookUp(ctx, reference)
	if err != nil {
		return Outcome{}, err
	}
	if spec, err = w.applyTo(spec); err != nil {
		return Outcome{}, err
	}
	wanted, err := NewUpdate(reference, spec)
	if err != nil {
		return Outcome{}, err
	}
	n, outcome := a.Network, &Outcome{ID: agent.ID, Name: agent.Name, Version: agent.Version, Result: Unchanged, probe: wanted.Probe}
	block, err := n.Client.Head(ctx)
	if err != nil {
		return Outcome{}, err
	}
	var answer attest.Answer
	challenge := attest.Challenge{Nonce: block.Hash}
	if err := network.Call(ctx, challenge.URL(spec.Enclave.Base()), nil, &answer); err != nil {
		return Outcome{}, fmt.Errorf("the enclave does not answer: %w", err)
	}
	id := attest.Identity{Domain: n.EnclaveDomain(), Agent: agent.ID, Custodian: spec.Enclave.CustodianOr(agent.Owner)}
	q, err := appraise.Claims(id, spec.Enclave.Policy, cmp.Or(w.Key, answer.Key), challenge, answer)
	if err != nil {
		return Outcome{}, fmt.Errorf("the enclave at %s: %w", spec.Enclave.URL, err)
	}
	outcome.Enclave = &EnclaveOutcome{answer.Key, q.Code(), n.Trust.Simulated}

	if wanted.Probe != agent.Probe || w.NewChain {
		if err := a.update(ctx, []*Outcome{outcome}); err != nil {
			return Outcome{}, err
		}
	}
	current, err := n.EnclaveOf(ctx, agent.ID)
	if err != nil || (current.Key == answer.Key && current.Measurement == q.Code() && !n.Trust.Due(current, time.Now())) {
		return *outcome, err
	}
	call, err := Petition(ctx, n, answer.Petition(agent.ID, outcome.Version, block.Number))
	if err != nil {
		return Outcome{}, err
	}
	err = a.sendFor(ctx, outcome, Registered, call)
	return *outcome, err
}

// Petition repeats a petition to every aggregator until one has a grant, and returns the transaction for it.
func Petition(ctx context.Context, n *network.Network, petition attest.Petition) (chain.Call, error) {
	aggregators, err := n.Aggregators(ctx, chain.Block{})
	if err != nil {
		return chain.Call{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, n.Schedule.Settle+grantRounds*n.Schedule.Length)
	defer cancel()
	last := errors.New("no aggregator has had it heard")
	for again := true; again; again = wait.For(ctx, min(2*time.Second, n.Schedule.Length/10)) {
		refusals := 0
		for _, aggregator := range aggregators {
			var ruling network.Ruling
			if err := network.Call(ctx, aggregator.Url+"/v1/petitions", petition, &ruling); err != nil && ctx.Err() == nil {
				if refusal, _ := errors.AsType[network.Refusal](err); refusal.Code == http.StatusUnprocessableEntity {
					refusals++
				}
				last = err
			} else if g := ruling.Grant; g != nil && g.Registration.Agent == petition.Agent && g.Registration.Key == petition.Key {
				// The aggregator is not believed about the key, which the transaction authorises.
				table, _, err := n.Table(ctx, chain.Block{}, g.Registration.Table)
				if err != nil {
					return chain.Call{}, err
				}
				return n.RegisterCall(*g, table), nil
			}
		}
		if refusals == len(aggregators) {
			break
		}
	}
	return chain.Call{}, fmt.Errorf("the operators have not signed the registration: %w", last)
}

// Revoke ends an agent's attestation, and bars its key for good.
func (a Agents) Revoke(ctx context.Context, reference string) (Outcome, error) {
	return a.tellEnclaves(ctx, reference, Revoked, network.Enclaves.PackRevoke)
}

// Delegate lets an account register and revoke an agent's keys. The zero address ends that.
func (a Agents) Delegate(ctx context.Context, reference string, to common.Address) (Outcome, error) {
	return a.tellEnclaves(ctx, reference, Delegated, func(id *big.Int) []byte { return network.Enclaves.PackSetDelegate(id, to) })
}

func (a Agents) tellEnclaves(ctx context.Context, reference, result string, encode func(id *big.Int) []byte) (Outcome, error) {
	agent, _, err := a.LookUp(ctx, reference)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{ID: agent.ID, Name: agent.Name, Version: agent.Version}
	err = a.sendFor(ctx, &outcome, result, chain.Call{To: &a.Network.Contracts.Enclaves, Data: encode(outcome.id())})
	return outcome, err
}

func (a Agents) sendFor(ctx context.Context, o *Outcome, result string, call chain.Call) error {
	return a.send(ctx, []*Outcome{o}, result, func([]*Outcome) chain.Call { return call })
}
