// Package policy decides whether an agent's action may go ahead. A router and each operator run this same code.
//
// Every module must allow. Any deny wins, and then any pending. An error never allows: one in the action denies, and one
// in the world around it leaves it pending.
package policy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/eip712"
)

// Decision is a module's answer, or a policy's.
type Decision string

// The decisions.
const (
	Allow   Decision = "allow"
	Pending Decision = "pending"
	Deny    Decision = "deny"
)

func worse(a, b Decision) Decision {
	if a == Deny || b == Allow {
		return a
	}
	return b
}

// What an approval needs of its agent when it is used.
const (
	NeedsAlive uint8 = 1 << iota
	NeedsAttested
)

// Charge is spending that must be counted, atomically, when the action runs.
type Charge struct {
	// Asset is zero for ether, and for a message's credits.
	Asset  common.Address `json:"asset"`
	Amount *uint256.Int   `json:"amount"`
	Limit  *uint256.Int   `json:"limit"`
	Period uint32         `json:"period" doc:"In seconds"`
}

// Result is a decision, each module's reason, and the terms of an allow.
type Result struct {
	Decision Decision `json:"decision" enum:"allow,pending,deny"`
	Reasons  []string `json:"reasons" maxItems:"32"`
	Charges  []Charge `json:"charges,omitempty" maxItems:"32"`
	Needs    uint8    `json:"needs,omitzero"`
}

// Standing is what Pulse says of an agent now.
type Standing struct {
	Agent        uint32
	Up, Attested bool
	// Key is its enclave's while it is attested, and Domain that of its receipts.
	Key    common.Address
	Domain eip712.Domain
}

// World is what lies outside an action. A module that needs what is nil here is pending.
type World struct {
	Standing func(context.Context) (Standing, error)
	// Spent returns the total so far in a charge's period. It only spares an approval that could not be used.
	Spent func(context.Context, Charge) (*uint256.Int, error)
	// Transport must guard addresses. Sign returns the headers that show who sends a body.
	Transport http.RoundTripper
	Sign      func(body []byte) (http.Header, error)
}

// module is one kind of check.
type module interface {
	// check refuses settings that are not valid, and prepares the rest.
	check(*Policy) error
	decide(context.Context, *trial) (Decision, string)
}

var kinds = map[string]func() module{
	"rule": func() module { return new(rule) }, "alive": func() module { return new(alive) }, "receipt": func() module { return new(receipt) },
	"spend": func() module { return new(spend) }, "humans": func() module { return new(humans) },
	"webhook": func() module { return new(webhook) }, "proof": func() module { return new(proof) },
}

// clause is a module in a policy.
type clause struct {
	module
	name string
	when *expression
}

// Policy is one that has been checked. It is safe for concurrent use.
type Policy struct {
	clauses   []clause
	functions map[[4]byte]abi.Method
}

// trial is one evaluation.
type trial struct {
	*Action
	World
	Result
	policy    *Policy
	variables map[string]any
	call      call
	thought   time.Duration
	voters    []common.Address
}

// timeout bounds a whole evaluation.
const timeout = 5 * time.Second

// Evaluate asks every module. It asks no webhook unless all the others allow, so that one hears only of what is up to it.
func (p *Policy) Evaluate(ctx context.Context, a *Action, w World) Result {
	t := &trial{Action: a, World: w, policy: p, Result: Result{Decision: Allow, Reasons: make([]string, len(p.clauses))}}
	if err := t.prepare(); err != nil {
		return Result{Decision: Deny, Reasons: []string{"the action: " + err.Error()}}
	}
	if w.Standing != nil || w.Spent != nil || w.Transport != nil {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	for _, webhooks := range []bool{false, true} {
		for i, c := range p.clauses {
			if _, is := c.module.(*webhook); is == webhooks {
				decision, reason := c.judge(ctx, t)
				if len(reason) > maxReason {
					reason = fmt.Sprintf("%.*s…", maxReason/4, reason)
				}
				t.Decision, t.Reasons[i] = worse(t.Decision, decision), c.name+": "+string(decision)+": "+reason
			}
		}
	}
	if t.Decision != Allow {
		t.Charges, t.Needs = nil, 0
	}
	return t.Result
}

const maxReason = 800

func (c clause) judge(ctx context.Context, t *trial) (decision Decision, reason string) {
	defer func() {
		if cause := recover(); cause != nil {
			decision, reason = Deny, fmt.Sprint("it failed: ", cause)
		}
	}()
	if c.when != nil {
		if applies, err := c.when.holds(t); err != nil {
			return Deny, "its when failed: " + err.Error()
		} else if !applies {
			return Allow, "it does not apply"
		}
	}
	return c.decide(ctx, t)
}

// Humans lists everyone who has a vote.
func (p *Policy) Humans() []common.Address {
	all := map[common.Address]bool{}
	for _, c := range p.clauses {
		if h, is := c.module.(*humans); is {
			for _, address := range h.people {
				all[address] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(all), common.Address.Cmp)
}

var errOffline = errors.New("there is no network to ask")

func (t *trial) standing(ctx context.Context) (Standing, error) {
	if t.Standing == nil {
		return Standing{}, errOffline
	}
	standing, err := t.Standing(ctx)
	if t.Standing = func(context.Context) (Standing, error) { return standing, err }; err != nil {
		return standing, errors.New("cannot read Pulse") // the error may hold an endpoint's key
	}
	return standing, nil
}
