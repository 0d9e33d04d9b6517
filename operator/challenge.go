package operator

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// slack is for how many rounds a head is still offered after a report should have anchored it.
const slack = 2

// challenge is an agent that has an enclave, and what came of it in the last round.
type challenge struct {
	agent   registry.Agent
	enclave *probe.Enclave

	attestation status.Attestation
	head        attest.Head
	latest      uint64
	renewal     *attest.Petition
}

// cutoff returns the time from before which a round takes receipts.
func (s *survey) cutoff(round uint32) uint64 {
	return uint64(s.schedule.Time(round, pulse.Begin).Add(-s.schedule.Settle).Unix())
}

func (s *survey) challenge(ctx context.Context, c *challenge, round *pulse.Round, position int, env probe.Env, deadline time.Time) {
	*c = challenge{agent: c.agent, enclave: c.enclave, attestation: status.Attestation{Verdict: status.Down, Simulated: s.trust.Simulated}}
	began, registered := s.schedule.Time(round.Scope.Round, pulse.Begin), c.agent.Enclave
	switch broken := s.chains.edit(c.agent, nil).Broken; {
	case broken != "":
		c.attestation.Reason = broken
		return
	case registered.Expiry == 0:
		c.attestation.Reason = "no key is registered"
		return
	case began.Unix() >= int64(registered.Expiry):
		c.attestation.Reason = "the registration has expired"
		return
	}

	finding := probe.Exchange(func() (string, func(context.Context, []byte) (status.Verdict, string)) {
		known, sizes := s.chains.edit(c.agent, nil).known()
		asked := attest.Challenge{Before: s.cutoff(round.Scope.Round), Known: sizes}
		rand.Read(asked.Nonce[:])
		return asked.URL(c.enclave.Base()), func(ctx context.Context, body []byte) (status.Verdict, string) {
			switch err := s.judge(ctx, c, asked, known, body); {
			case errors.Is(err, quote.ErrCollateral):
				return status.Abstain, "the operator has no current collateral"
			case err != nil:
				return status.Down, err.Error()
			}
			return status.Up, status.NotApplicable
		}
	}).Run(ctx, env, deadline)
	c.attestation.Verdict, c.attestation.Reason = finding.Verdict, finding.Reason

	// Operators take turns, so that an enclave is asked for one more quote and not for hundreds.
	if finding.Verdict == status.Up && s.trust.Due(registered, began) && int(round.Scope.Round+c.agent.ID)%len(round.Table) == position {
		probe.Exchange(func() (string, func(context.Context, []byte) (status.Verdict, string)) {
			return attest.Challenge{Nonce: round.BlockHash}.URL(c.enclave.Base()), func(_ context.Context, body []byte) (status.Verdict, string) {
				if answer := (attest.Answer{}); json.Unmarshal(body, &answer) == nil {
					c.renewal = new(answer.Petition(c.agent.ID, c.agent.Version, round.Block))
				}
				return status.Up, ""
			}
		}).Run(ctx, env, deadline)
	}
}

func (s *survey) judge(ctx context.Context, c *challenge, asked attest.Challenge, known []attest.Head, body []byte) error {
	var answer attest.Answer
	if json.Unmarshal(body, &answer) != nil {
		return errors.New("the reply is not an answer")
	}
	q, tcb, err := s.appraiser.Answer(ctx, c.agent, c.enclave, c.agent.Enclave.Key, asked, answer)
	if c.attestation.TCBStatus = string(tcb.Status); err != nil {
		return err
	}
	if q.Code() != c.agent.Enclave.Measurement {
		return errors.New("other code: the measurement is not the registered one")
	}
	// Only now is it the enclave's own word, which may count against it for good.
	remembered := s.chains.edit(c.agent, func(m *memory) {
		if err := answer.Extends(known); err != nil {
			m.Broken = err.Error()
		} else {
			m.Seen, m.Anchored = answer.Head, attest.Head{}
		}
	})
	if remembered.Broken != "" {
		return errors.New(remembered.Broken)
	}
	c.head, c.latest = answer.Head, answer.Latest
	return nil
}

// heads returns those that may not be anchored yet. A report that found an agent attested has anchored its receipts up
// to that round's cutoff, so an idle agent costs nothing.
func (s *survey) heads(base pulse.State) pulse.Heads {
	heads := pulse.Heads{}
	for agent, c := range s.challenges {
		anchored := base.IsAttested(agent) && base.Round > slack && c.latest < s.cutoff(base.Round-slack)
		if c.attestation.Verdict == status.Up && c.head.Size > 0 && !anchored {
			heads[agent] = c.head
		}
	}
	return heads
}
