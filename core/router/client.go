package router

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/core/webhook"
)

const (
	// MaxWait is the longest that a router holds a request.
	MaxWait = time.Minute

	retries    = 5
	retryDelay = 200 * time.Millisecond
	// longestPause is the longest Retry-After that a client sits out.
	longestPause = 10 * time.Second
	maxReply     = 64 << 20
)

// Client calls a router with an agent's token, or the admin's. It repeats a call that fails where that does no harm. A
// refusal is a *Problem.
type Client struct {
	URL, Token string
	// HTTP is http.DefaultClient unless it is set.
	HTTP *http.Client
}

// request is one call. With a key, a router does it once however often it comes.
type request struct {
	method, path, key string
	body              any
	once              bool
}

func call[T any](ctx context.Context, c Client, r request) (reply T, err error) {
	var body []byte
	if r.body != nil {
		if body, err = json.Marshal(r.body); err != nil {
			return reply, err
		}
	}
	for attempt := 0; ; attempt++ {
		err = c.attempt(ctx, r, body, &reply)
		pause := retryDelay << attempt
		problem, answered := errors.AsType[*Problem](err)
		if answered {
			pause = max(pause, problem.RetryAfter)
		}
		final := answered && problem.Status < http.StatusInternalServerError && problem.Status != http.StatusTooManyRequests
		if err == nil || final || r.once || attempt == retries || pause > longestPause || !wait.For(ctx, pause) {
			return reply, err
		}
	}
}

func (c Client) attempt(ctx context.Context, r request, body []byte, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, 2*MaxWait)
	defer cancel()
	content, err := c.open(ctx, r, body)
	if err != nil {
		return err
	}
	defer content.Close()
	text, err := io.ReadAll(io.LimitReader(content, maxReply))
	if err != nil || len(text) == 0 {
		return err
	}
	return json.Unmarshal(text, reply)
}

func (c Client) open(ctx context.Context, r request, body []byte) (io.ReadCloser, error) {
	outgoing, err := http.NewRequestWithContext(ctx, r.method, strings.TrimRight(c.URL, "/")+Prefix+r.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	outgoing.Header = http.Header{"Authorization": {"Bearer " + c.Token}, "Content-Type": {"application/json"}}
	if r.key != "" {
		outgoing.Header.Set("Idempotency-Key", r.key)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(outgoing)
	if err != nil {
		return nil, err
	}
	if response.StatusCode/100 == 2 {
		return response.Body, nil
	}
	defer response.Body.Close()
	problem := &Problem{Status: response.StatusCode, Detail: "HTTP " + response.Status, RetryAfter: webhook.RetryAfter(response.Header)}
	_ = json.UnmarshalRead(io.LimitReader(response.Body, 4*MaxBody), problem) // a proxy's is no JSON
	return nil, problem
}

// NewKey returns an idempotency key. Keys that rise with time are the cheapest for a router to keep.
func NewKey() string { return uuid.Must(uuid.NewV7()).String() }

func agentPath(id string) string { return "/agents/" + url.PathEscape(id) }

func messagePath(id string) string { return "/messages/" + url.PathEscape(id) }

// Register adds an agent.
func (c Client) Register(ctx context.Context, r Registration) (Admission, error) {
	return call[Admission](ctx, c, request{method: http.MethodPost, path: "/agents", body: r, once: true})
}

// SignIn adds a Pulse agent, or gives it new secrets. It needs no token.
func (c Client) SignIn(ctx context.Context, s SignIn) (Admission, error) {
	return call[Admission](ctx, c, request{method: http.MethodPost, path: "/pulse", body: s, once: true})
}

// Agents searches the directory, by q, framework, type, skill, api, limit and cursor.
func (c Client) Agents(ctx context.Context, query url.Values) (Directory, error) {
	return call[Directory](ctx, c, request{method: http.MethodGet, path: "/agents?" + query.Encode()})
}

// Agent gets one entry.
func (c Client) Agent(ctx context.Context, id string) (Agent, error) {
	return call[Agent](ctx, c, request{method: http.MethodGet, path: agentPath(id)})
}

// Update changes the fields that a Declaration, or a map of its fields, has in JSON.
func (c Client) Update(ctx context.Context, id string, fields any) (Agent, error) {
	return call[Agent](ctx, c, request{method: http.MethodPatch, path: agentPath(id), body: fields})
}

// Remove ends an agent, its credits, and the messages that wait to or from it.
func (c Client) Remove(ctx context.Context, id string) error {
	_, err := call[struct{}](ctx, c, request{method: http.MethodDelete, path: agentPath(id), once: true})
	return err
}

// Rotate replaces an agent's token and signing secret.
func (c Client) Rotate(ctx context.Context, id string) (Admission, error) {
	return call[Admission](ctx, c, request{method: http.MethodPost, path: agentPath(id) + "/token", once: true})
}

// Credits gets a balance.
func (c Client) Credits(ctx context.Context, id string) (Credits, error) {
	return call[Credits](ctx, c, request{method: http.MethodGet, path: agentPath(id) + "/credits"})
}

// Grant gives credits, or takes back available ones.
func (c Client) Grant(ctx context.Context, id string, amount int64) (Credits, error) {
	return call[Credits](ctx, c, request{method: http.MethodPost, path: agentPath(id) + "/credits", key: NewKey(), body: Grant{amount}})
}

// Audit has the router add its ledger up again.
func (c Client) Audit(ctx context.Context) (Audit, error) {
	return call[Audit](ctx, c, request{method: http.MethodGet, path: "/audit"})
}

// Send returns once a message is on the router's disk. The key may be empty; give your own to be safe across your crashes.
func (c Client) Send(ctx context.Context, d Draft, key string) (Message, error) {
	return call[Message](ctx, c, request{method: http.MethodPost, path: "/messages", key: cmp.Or(key, NewKey()), body: d})
}

// Message gets a message as it is now.
func (c Client) Message(ctx context.Context, id string) (Message, error) {
	return call[Message](ctx, c, request{method: http.MethodGet, path: messagePath(id)})
}

// Await gets a message once it is delivered or has failed.
func (c Client) Await(ctx context.Context, id string) (m Message, err error) {
	for err == nil && !m.State.Final() {
		m, err = call[Message](ctx, c, request{method: http.MethodGet, path: fmt.Sprintf("%s?waitMs=%d", messagePath(id), MaxWait.Milliseconds())})
	}
	return m, err
}

// Cancel fails a message that its target does not have.
func (c Client) Cancel(ctx context.Context, id string) (Message, error) {
	return call[Message](ctx, c, request{method: http.MethodPost, path: messagePath(id) + "/cancel"})
}

// Replay queues a dead letter again.
func (c Client) Replay(ctx context.Context, id string) (Message, error) {
	return call[Message](ctx, c, request{method: http.MethodPost, path: messagePath(id) + "/replay", once: true})
}

// History lists an agent's messages, by conversation, dead, order, limit and cursor.
func (c Client) History(ctx context.Context, agent string, query url.Values) (Messages, error) {
	return call[Messages](ctx, c, request{method: http.MethodGet, path: agentPath(agent) + "/messages?" + query.Encode()})
}

// Pull takes up to some number of the caller's messages, and waits a while for the first. Each comes again after the
// agent's timeout unless it is acknowledged.
func (c Client) Pull(ctx context.Context, limit int, patience time.Duration) ([]Message, error) {
	page, err := call[Messages](ctx, c, request{method: http.MethodPost, path: fmt.Sprintf("/inbox?limit=%d&waitMs=%d", limit, patience.Milliseconds())})
	return page.Messages, err
}

// Ack answers a message that was pulled.
func (c Client) Ack(ctx context.Context, id string, ack Ack) error {
	_, err := call[struct{}](ctx, c, request{method: http.MethodPost, path: messagePath(id) + "/ack", body: ack})
	return err
}

// SetPolicy puts an agent's messages under a policy.
func (c Client) SetPolicy(ctx context.Context, id, text string) (Agent, error) {
	return call[Agent](ctx, c, request{method: http.MethodPut, path: agentPath(id) + "/policy", body: Policy{text}})
}

// Approvals lists held messages, by limit and cursor.
func (c Client) Approvals(ctx context.Context, query url.Values) (policy.Cases, error) {
	return call[policy.Cases](ctx, c, request{method: http.MethodGet, path: "/approvals?" + query.Encode()})
}

// Approval gets every decision on a message.
func (c Client) Approval(ctx context.Context, id string) (policy.Case, error) {
	return call[policy.Case](ctx, c, request{method: http.MethodGet, path: "/approvals/" + url.PathEscape(id)})
}

// Vote approves or rejects a held message.
func (c Client) Vote(ctx context.Context, id string, v policy.Vote) (policy.Case, error) {
	return call[policy.Case](ctx, c, request{method: http.MethodPost, path: "/approvals/" + url.PathEscape(id) + "/votes", body: v})
}
