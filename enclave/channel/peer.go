package channel

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// Appraiser verifies a quote against collateral, as appraise.Cache does.
type Appraiser interface {
	Verify(ctx context.Context, q *quote.Quote, at time.Time) (quote.TCB, error)
}

// Registry returns an agent's registration while it is attested and else the zero one, as network.Network does.
type Registry interface {
	AttestedEnclave(ctx context.Context, agent uint32) (registry.Enclave, error)
}

// Peer is the enclave on the other side.
type Peer struct {
	Agent       uint32         `json:"agent"`
	Key         common.Address `json:"key"`
	Measurement common.Hash    `json:"measurement"`
}

// evidence is a handshake's payload.
type evidence struct {
	WantsQuote bool            `json:"wants_quote,omitzero"`
	Identity   attest.Identity `json:"identity,omitzero"`
	Key        common.Address  `json:"key,omitzero"`
	Program    string          `json:"program,omitzero"`
	Signature  hexutil.Bytes   `json:"signature,omitempty"`
	Answer     *attest.Answer  `json:"answer,omitzero"`
}

// programHash is H(π).
func programHash(measurement common.Hash, name string) [32]byte {
	return sha256.Sum256(append(measurement[:], name...))
}

// statement is what an enclave's key signs. The handshake's hash so far holds the other side's ephemeral key, so it is
// fresh, and is another for each of the two sides.
func statement(handshake [32]byte, static []byte, program string) common.Hash {
	return sha256.Sum256(slices.Concat(handshake[:], static, []byte(program)))
}

// vouch needs the signature as well as the quote, since anyone can have an enclave quote any nonce.
func (c *Channel) vouch(withQuote bool) (e evidence, err error) {
	runtime, h := c.config.Runtime, c.handshake
	said := statement([32]byte(h.noise.ChannelBinding()), h.static.Public, c.config.Program.Name)
	e = evidence{WantsQuote: c.config.Quotes != nil, Identity: runtime.Card().Identity, Key: runtime.Card().Key, Program: c.config.Program.Name}
	if e.Signature, err = runtime.Vouch(said); err == nil && withQuote {
		e.Answer = new(attest.Answer)
		*e.Answer, err = runtime.Answer(attest.Challenge{Nonce: said})
	}
	return e, err
}

func (c *Channel) check(ctx context.Context, e evidence, handshake [32]byte, static []byte) (Peer, error) {
	own, said, peer := c.config.Runtime.Card(), statement(handshake, static, e.Program), Peer{Agent: e.Identity.Agent, Key: e.Key}
	switch {
	case e.Key == own.Key:
		return peer, ErrReflected
	case attest.CheckSignature(e.Identity.ChannelDigest(said), e.Signature, e.Key) != nil:
		return peer, ErrForged
	case e.Identity.Domain != own.Domain || (c.initiator && peer.Agent != c.handshake.wanted) ||
		(!c.initiator && len(c.config.Agents) > 0 && !slices.Contains(c.config.Agents, peer.Agent)):
		return peer, fmt.Errorf("%w: %d, on chain %d", ErrOtherAgent, peer.Agent, e.Identity.ChainID)
	}

	if c.config.Quotes != nil {
		var err error
		if peer.Measurement, err = c.appraise(ctx, e, said); err != nil {
			return peer, fmt.Errorf("%w: %w", ErrNotAttested, err)
		}
	}
	if c.config.Registry != nil {
		registered, err := c.config.Registry.AttestedEnclave(ctx, peer.Agent)
		if err != nil {
			return peer, fmt.Errorf("read the peer's registration: %w", err)
		}
		if registered.Key != peer.Key || (c.config.Quotes != nil && registered.Measurement != peer.Measurement) {
			return peer, fmt.Errorf("%w: its key is not attested on the chain", ErrNotAttested)
		}
		peer.Measurement = registered.Measurement
	}
	allowed := c.config.Measurements
	if len(allowed) == 0 {
		allowed = []common.Hash{c.config.Runtime.Code()}
	}
	if !slices.Contains(allowed, peer.Measurement) || e.Program != c.config.Program.Name {
		return peer, fmt.Errorf("%w: %.100q in %s", ErrMeasurement, e.Program, peer.Measurement)
	}
	return peer, nil
}

func (c *Channel) appraise(ctx context.Context, e evidence, said common.Hash) (measurement common.Hash, _ error) {
	if e.Answer == nil {
		return measurement, errors.New("it gave no quote")
	}
	policy := probe.Policy{AcceptAdvisories: c.config.AcceptAdvisories}
	q, err := appraise.Claims(e.Identity, policy, e.Key, attest.Challenge{Nonce: said}, *e.Answer)
	if err != nil {
		return measurement, err
	}
	tcb, err := c.config.Quotes.Verify(ctx, q, c.config.Now())
	if err != nil {
		return measurement, err
	}
	return q.Code(), appraise.CheckTCB(policy, tcb)
}
