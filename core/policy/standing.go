package policy

import (
	"context"

	"github.com/autonome-avs/autonome/core/attest"
)

// alive allows while the agent is Up. On the chain that is checked again when the approval is used.
type alive struct {
	Condition `json:",inline"`
	Attested  bool `json:"attested"`
}

func (*alive) check(*Policy) error { return nil }

func (a *alive) decide(ctx context.Context, t *trial) (Decision, string) {
	switch standing, err := t.standing(ctx); {
	case err != nil:
		return Pending, err.Error()
	case !standing.Up:
		return Deny, "the agent is not up in Pulse"
	case a.Attested && !standing.Attested:
		return Deny, "the agent is not attested"
	case a.Attested:
		t.Needs |= NeedsAlive | NeedsAttested
		return Allow, "the agent is up and attested"
	}
	t.Needs |= NeedsAlive
	return Allow, "the agent is up"
}

// receipt allows an action whose hash the agent's attested enclave has signed as an output.
type receipt struct {
	Condition `json:",inline"`
}

func (*receipt) check(*Policy) error { return nil }

func (*receipt) decide(ctx context.Context, t *trial) (Decision, string) {
	standing, err := t.standing(ctx)
	switch r, hash := t.Receipt, t.Hash(); {
	case err != nil:
		return Pending, err.Error()
	case t.Message != nil && t.Message.Key == "":
		return Deny, errNoKey
	case r == nil || r.Output != hash:
		return Deny, "it needs a receipt whose output is " + hash.Hex()
	case !standing.Attested:
		return Deny, "the agent is not attested"
	case r.Agent != standing.Agent || attest.CheckSignature(r.Digest(standing.Domain), r.Signature, standing.Key) != nil:
		return Deny, "the receipt is not from the agent's enclave"
	}
	t.Needs |= NeedsAttested
	return Allow, "the agent's enclave signed it"
}

const errNoKey = "the message needs an idempotency key, or this could be used for another"
