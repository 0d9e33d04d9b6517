package policy

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/membership"
)

// proof allows with a Groth16 proof whose public inputs are the root, the action's recipient and the action's hash.
type proof struct {
	Condition `json:",inline"`
	Key       config.Text `json:"key"`
	Root      config.Text `json:"root"`

	verifier *membership.Verifier
}

func (p *proof) check(*Policy) error {
	key, err := hexutil.Decode(string(p.Key))
	if err != nil {
		return fmt.Errorf("key: %w", err)
	}
	root, err := hexutil.Decode(string(p.Root))
	if err != nil {
		return fmt.Errorf("root: %w", err)
	}
	p.verifier, err = membership.NewVerifier(key, root)
	return err
}

func (p *proof) decide(_ context.Context, t *trial) (Decision, string) {
	switch recipient, known := t.policy.Recipient(t.Action); {
	case !known:
		return Deny, "the call cannot be decoded, so its recipient is not known"
	case len(t.Proof) == 0:
		return Deny, "it needs a proof for the hash " + t.Hash().Hex()
	case t.Message != nil && t.Message.Key == "":
		return Deny, errNoKey
	case p.verifier.Verify(t.Proof, recipient, t.Hash()) != nil:
		return Deny, "the proof is not valid for this action"
	}
	return Allow, "the proof is valid"
}

// Recipient returns the target of a message, or the address that a transaction is for.
func (p *Policy) Recipient(a *Action) (_ string, known bool) {
	if a.Message != nil {
		return a.Message.Target, a.Message.Target != ""
	}
	call := p.decode(a.Transaction)
	return lower(call.recipient), call.known
}
