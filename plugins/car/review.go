package car

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/webhook"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// firstRuling is how long the reply to a send waits for its policy's first word.
const firstRuling = 2 * time.Second

// policies holds those that were used last, by their text.
var policies = lru.NewCache[string, *policy.Policy](1024)

func parsePolicy(text string) (_ *policy.Policy, err error) {
	p, known := policies.Get(text)
	if !known {
		if p, err = policy.Parse("policy", []byte(text)); err != nil {
			return nil, err
		}
		policies.Add(text, p)
	}
	return p, nil
}

func actionOf(l *state.Letter, order uint64, expires int64, votes []policy.Vote) *policy.Action {
	return &policy.Action{Evidence: l.Evidence, Votes: votes, Message: &policy.Message{
		Agent: l.From, Target: l.Target, Type: l.Type, Cost: uint64(l.Cost), Content: l.Content, Conversation: l.Conversation, Priority: l.Priority,
		Key: l.Key, Turn: fmt.Sprint(l.ID, "/", order), Deadline: uint64(expires / 1000),
	}}
}

// review puts a held message to its sender's policy.
func (r *Router) review(ctx context.Context, d state.Delivery) policy.Result {
	sender := d.To
	if sender.Policy == "" {
		return policy.Result{Decision: policy.Allow, Reasons: []string{"the policy was removed"}}
	}
	p, err := parsePolicy(sender.Policy)
	if err != nil {
		return policy.Result{Decision: policy.Deny, Reasons: []string{err.Error()}}
	}
	world := policy.World{Transport: r.transport, Sign: func(body []byte) (http.Header, error) { return webhook.Sign(sender.SigningSecret, d.ID, body) }}
	if r.Network != nil && sender.PulseAgent != 0 {
		world.Standing = func(ctx context.Context) (policy.Standing, error) { return r.Network.Standing(ctx, sender.PulseAgent) }
	}
	return p.Evaluate(ctx, actionOf(d.Letter, d.Held.Order, d.Held.Expires, d.Held.Votes), world)
}

// ruled waits a little until a message's policy has ruled, more often than it had.
func (r *Router) ruled(ctx context.Context, by state.Caller, m router.Message) router.Message {
	before := len(m.Decisions)
	for later, err := range r.watch(ctx, by, m.ID, firstRuling) {
		if err == nil {
			m = later
		}
		if m.State != router.Held || len(m.Decisions) != before {
			break
		}
	}
	return m
}
