package admin

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"time"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
)

// SetSecret encrypts a value to the enclave that is attested now, and to no other. An empty value unsets the name.
func SetSecret(ctx context.Context, n *network.Network, custodian *ecdsa.PrivateKey, reference, name string, value []byte) (Outcome, error) {
	if err := attest.CheckSecret(name, value); err != nil {
		return Outcome{}, config.Invalid("%w", err)
	}
	a := Agents{Network: n, Sender: chain.NewSender(n.Client, n.ChainID, chain.LocalAccount(custodian))}
	agent, spec, err := a.LookUp(ctx, reference)
	if err != nil {
		return Outcome{}, err
	}
	registered, err := n.EnclaveOf(ctx, agent.ID)
	if err != nil {
		return Outcome{}, err
	}
	if !agent.Attested || spec.Enclave == nil {
		return Outcome{}, fmt.Errorf("agent %d is not attested, so nothing was sent; `autonome status` says why", agent.ID)
	}
	id := attest.Identity{Domain: n.EnclaveDomain(), Agent: agent.ID, Custodian: spec.Enclave.CustodianOr(agent.Owner)}
	if id.Custodian != a.Sender.Address() {
		return Outcome{}, fmt.Errorf("agent %d takes secrets only from its custodian, %s", agent.ID, id.Custodian)
	}
	var card attest.Card
	if err := network.Call(ctx, spec.Enclave.Base()+attest.Prefix+"card", nil, &card); err != nil {
		return Outcome{}, err
	}
	if card.Identity != id || attest.CheckSignature(card.Hash(), card.Signature, registered.Key) != nil {
		return Outcome{}, fmt.Errorf("what answers at %s is not the attested enclave, so nothing was sent", spec.Enclave.URL)
	}
	sealed, err := card.Seal(name, uint64(time.Now().UnixMicro()), value, custodian)
	if err == nil {
		err = network.Call(ctx, spec.Enclave.Base()+attest.Prefix+"secrets", sealed, new(struct{}))
	}
	return Outcome{
		ID: agent.ID, Name: agent.Name, Version: agent.Version, Result: SecretSet,
		Enclave: &EnclaveOutcome{registered.Key, registered.Measurement, n.Trust.Simulated},
	}, err
}
