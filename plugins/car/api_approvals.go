package car

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// approvalsPath is all that a wallet's visit opens, but for mePath.
const approvalsPath = "/approvals"

type visitorKey struct{}

// visitor reads a token that a wallet made. Anyone can make one, and it shows only what that address has a vote on.
func (r *Router) visitor(token string) (common.Address, error) {
	text, signature, _ := strings.Cut(token, ".")
	expiry, _ := strconv.ParseUint(text, 10, 63) // what does not parse has expired
	raw, _ := hexutil.Decode(signature)
	if !r.visits.Allow() {
		return common.Address{}, router.Refuse(http.StatusTooManyRequests, "rate_limited", "too many requests by wallet").For(time.Second)
	}
	address := attest.Signer(router.Visit(r.URL, expiry).Digest(), raw)
	if left := time.Until(time.Unix(int64(expiry), 0)); address == (common.Address{}) || left < 0 || left > router.MaxVisit+signInWindow {
		return address, state.ErrToken
	}
	return address, nil
}

// sees returns the test of whose held messages the caller may see.
func sees(ctx context.Context) func(sender *state.Agent) bool {
	return func(sender *state.Agent) bool {
		if address, visits := ctx.Value(visitorKey{}).(common.Address); visits {
			return slices.Contains(sender.Humans, address)
		}
		by := callerOf(ctx)
		return by == nil || by.ID == sender.ID
	}
}

func (r *Router) routeApprovals(api huma.API) {
	op := func(method, path, summary string) huma.Operation {
		return huma.Operation{Method: method, Path: path, Summary: summary, Tags: []string{"approvals"}, MaxBodyBytes: 3 * policy.MaxSize}
	}
	route(r, api, op(http.MethodPut, "/agents/{id}/policy", "Set the policy over an agent's messages, as the admin"), r.putPolicy)
	route(r, api, op(http.MethodGet, approvalsPath, "List the held messages that you may see, the newest first"), r.getApprovals)
	route(r, api, op(http.MethodGet, approvalsPath+"/{id}", "Get every decision on a message"), func(ctx context.Context, in *Named) (policy.Case, error) {
		c, _, err := r.caseOf(ctx, in.ID)
		return c, err
	})
	route(r, api, op(http.MethodPost, approvalsPath+"/{id}/votes", "Approve or reject a held message, as one of its policy's people"), r.postVote)
}

// humansOf checks a policy that may be empty.
func humansOf(text string) ([]common.Address, error) {
	if text == "" {
		return nil, nil
	}
	p, err := parsePolicy(text)
	if err != nil {
		return nil, invalid(err)
	}
	return p.Humans(), nil
}

func (r *Router) putPolicy(ctx context.Context, in *struct {
	Named
	Body router.Policy
},
) (router.Agent, error) {
	if callerOf(ctx) != nil {
		return router.Agent{}, state.ErrNotAdmin
	}
	humans, err := humansOf(in.Body.Policy)
	var agent *state.Agent
	if err == nil {
		err = r.do(ctx, operation{apply: func(s *state.State) (err error) {
			agent, err = s.SetPolicy(in.ID, in.Body.Policy, humans)
			return err
		}})
	}
	if err != nil {
		return router.Agent{}, err
	}
	return r.show(nil, agent), nil
}

// caseOf also returns the message.
func (r *Router) caseOf(ctx context.Context, id string) (policy.Case, record, error) {
	records, err := r.records(ctx, id)
	if err != nil || len(records) == 0 {
		return policy.Case{}, record{}, cmp.Or[error](err, state.ErrNoMessage)
	}
	m := records[0]
	sender, err := r.agent(ctx, m.From)
	if err != nil || !sender.Sees(m.Envelope) || !sees(ctx)(sender) || (m.State != router.Held && len(m.Decisions) == 0) {
		return policy.Case{}, m, state.ErrNoMessage
	}
	action, log := actionOf(m.letter, m.review.Order, m.review.Expires, m.review.Votes), m.Decisions
	// A replay is pending, whatever was said before, and what was cancelled is not.
	if last := len(log) - 1; m.State == router.Held && last >= 0 && log[last].Decision != policy.Pending {
		log = append(log, policy.Ruling{Time: time.Now().UTC(), Decision: policy.Pending})
	} else if m.State == router.Failed && last >= 0 && log[last].Decision == policy.Pending {
		log = append(log, policy.Ruling{Time: m.FinishedAt, Decision: policy.Deny, Reasons: []string{m.Error.Message}})
	}
	return policy.Case{ID: id, Summary: action.Message.Summary(), Action: *action, Log: log, Humans: sender.Humans, Voters: m.review.Voters}.Complete(), m, nil
}

func (r *Router) getApprovals(ctx context.Context, in *struct {
	Cursor string `query:"cursor" maxLength:"32"`
	Limit  int    `query:"limit" minimum:"1" maximum:"100" default:"20"`
},
) (page policy.Cases, _ error) {
	var ids []string
	if err := r.do(ctx, operation{apply: func(s *state.State) error {
		ids = s.Held(in.Cursor, in.Limit+1, sees(ctx))
		return nil
	}}); err != nil {
		return page, err
	}
	size := 0
	for i, id := range ids {
		if i == in.Limit || size > pageBytes {
			page.Next = ids[i-1]
			break
		}
		if c, m, err := r.caseOf(ctx, id); err == nil {
			page.Approvals, size = append(page.Approvals, c), size+3*len(m.Content)
		}
	}
	return page, nil
}

func (r *Router) postVote(ctx context.Context, in *struct {
	Named
	Body policy.Vote
},
) (policy.Case, error) {
	c, m, err := r.caseOf(ctx, in.ID)
	if err != nil {
		return c, err
	}
	voter := c.Voter(in.Body, c.Summary)
	if i := slices.Index(c.Voters, voter); i >= 0 && c.Votes[i].Approve == in.Body.Approve {
		return c, nil
	} else if !slices.Contains(c.Humans, voter) {
		return c, router.Refuse(http.StatusForbidden, "forbidden", "signature: is not that of anyone who has a vote on this message")
	}
	if err := r.do(ctx, operation{apply: func(s *state.State) error { return s.Vote(in.ID, m.review.Order, voter, in.Body) }}); err != nil {
		return c, err
	}
	r.ruled(ctx, nil, m.Message)
	c, _, err = r.caseOf(ctx, in.ID)
	return c, err
}
