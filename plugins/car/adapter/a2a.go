package adapter

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
)

// A task is asked about less often the longer it takes, so as to stay within a server's rate limit.
const firstPoll, slowestPoll = 250 * time.Millisecond, 4 * time.Second

// thread is an A2A agent's own name for a conversation, and the task in it that waits for input.
type thread struct {
	Context string     `json:"context"`
	Task    a2a.TaskID `json:"task,omitzero"`
}

// sendA2A follows a task to its end, or to where it asks for input. The conversation's next message is that input.
func sendA2A(ctx context.Context, c *Call) (Reply, error) {
	var t thread
	session, err := c.session(ctx)
	if err != nil {
		return Reply{}, err
	}
	_ = json.Unmarshal([]byte(session), &t) // there may be none, or another adapter's
	client, err := a2aClient(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	// The task may have ended since it asked, and each kind of server refuses input for such a one in its own way.
	if t.Task != "" {
		task, err := client.GetTask(ctx, &a2a.GetTaskRequest{ID: t.Task})
		if errors.Is(err, a2a.ErrTaskNotFound) || (err == nil && task.Status.State.Terminal()) {
			t.Task = ""
		}
	}
	result, err := client.SendMessage(ctx, &a2a.SendMessageRequest{Message: &a2a.Message{
		ID: c.ID, Role: a2a.MessageRoleUser, Parts: PartsOf(c.Content), ContextID: t.Context, TaskID: t.Task, Metadata: map[string]any{"from": c.From, "type": c.Type},
	}})
	task, isTask := result.(*a2a.Task)
	if err == nil && isTask {
		task, err = follow(ctx, c, client, task)
	}
	switch {
	case errors.Is(err, a2a.ErrInternalError):
		return Reply{}, c.wire.transient(err)
	case err != nil:
		return Reply{}, err
	case isTask:
		return replyOfTask(task)
	}
	message := result.(*a2a.Message)
	return replyOf(message.Parts, thread{Context: message.ContextID})
}

// follow asks about a task until it stops. It bears with a server that is busy, since another attempt would have the
// work done twice.
func follow(ctx context.Context, c *Call, client *a2aclient.Client, task *a2a.Task) (*a2a.Task, error) {
	var asked time.Duration
	for pause := firstPoll; task.Status.State == a2a.TaskStateSubmitted || task.Status.State == a2a.TaskStateWorking; pause = min(pause*5/4, slowestPoll) {
		if asked = max(asked, pause); !wait.For(ctx, asked) {
			return nil, ctx.Err()
		}
		later, err := client.GetTask(ctx, &a2a.GetTaskRequest{ID: task.ID})
		if err == nil {
			task, asked = later, 0
		} else if failure := c.wire.explain(err); failure.Code == router.Unavailable || failure.Code == router.Unreachable {
			asked = failure.RetryAfter
		} else {
			return nil, err
		}
	}
	return task, nil
}

func a2aClient(ctx context.Context, c *Call) (*a2aclient.Client, error) {
	address := c.wire.endpoint
	if !strings.HasSuffix(address.Path, ".json") {
		address = address.JoinPath(".well-known/agent-card.json")
	}
	// An agent that has both versions shows the older card unless it is asked for the newer.
	body, err := c.wire.exchange(http.MethodGet, address.String(), nil, http.Header{"A2a-Version": {string(a2a.Version)}})
	if err != nil {
		return nil, err
	}
	card, err := a2av0.NewAgentCardParser()(body)
	if err != nil {
		return nil, fail(router.BadReply, "its card is not an A2A agent card")
	}
	card.SupportedInterfaces = slices.DeleteFunc(card.SupportedInterfaces, func(offered *a2a.AgentInterface) bool { return offered == nil })
	// A card of 0.3 need not name its transport, and the library then drops it.
	var old struct {
		URL string `json:"url"`
	}
	if len(card.SupportedInterfaces) == 0 && json.Unmarshal(body, &old) == nil && old.URL != "" {
		card.SupportedInterfaces = []*a2a.AgentInterface{{URL: old.URL, ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: a2av0.Version}}
	}
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithDefaultsDisabled(),
		a2aclient.WithJSONRPCTransport(c.wire.client), a2aclient.WithRESTTransport(c.wire.client),
		a2av0.WithJSONRPCTransport(a2av0.JSONRPCTransportConfig{Client: c.wire.client}), a2av0.WithRESTTransport(a2av0.RESTTransportConfig{Client: c.wire.client}))
	if err != nil {
		return nil, fail(router.BadReply, "its card offers neither JSON-RPC nor HTTP+JSON, of version 1.0 or 0.3")
	}
	return client, nil
}

// transient is for a server's own error, unless the request's fate says more.
func (w *wire) transient(err error) *router.Failure {
	failure := w.explain(err)
	if w.status/100 == 2 && failure.Code == router.Rejected {
		failure.Code = router.Unavailable
	}
	return failure
}

func replyOfTask(task *a2a.Task) (Reply, error) {
	var said, made a2a.ContentParts
	if task.Status.Message != nil {
		said = task.Status.Message.Parts
	}
	for _, artifact := range task.Artifacts {
		made = append(made, artifact.Parts...)
	}
	switch state := task.Status.State; {
	case state == a2a.TaskStateInputRequired:
		return replyOf(said, thread{task.ContextID, task.ID})
	case state != a2a.TaskStateCompleted:
		why, _ := ContentOf(said) // the state is reason enough
		return Reply{}, fail(router.Rejected, "%s: %s", state, Text(why))
	case len(made) == 0:
		made = said
	}
	return replyOf(made, thread{Context: task.ContextID})
}

func replyOf(parts a2a.ContentParts, t thread) (Reply, error) {
	response, err := ContentOf(parts)
	session, _ := json.Marshal(t) // it has only text
	return Reply{response, string(session)}, err
}

type withParts struct {
	Parts a2a.ContentParts `json:"parts"`
}

// ContentOf makes text a string, one piece of data that data, and anything else {"parts": […]}.
func ContentOf(parts a2a.ContentParts) (jsontext.Value, error) {
	var text strings.Builder
	for _, part := range parts {
		if part == nil {
			return nil, errors.New("a part is null")
		}
		if data, is := part.Content.(a2a.Data); is && len(parts) == 1 {
			return json.Marshal(data.Value, json.Deterministic(true))
		}
		if _, is := part.Content.(a2a.Text); !is {
			return json.Marshal(withParts{parts})
		}
		text.WriteString(part.Text())
	}
	return quote(text.String()), nil
}

// PartsOf is the inverse of ContentOf.
func PartsOf(content jsontext.Value) a2a.ContentParts {
	if content.Kind() != '{' { // version 0.3 takes no other data
		return a2a.ContentParts{a2a.NewTextPart(Text(content))}
	}
	if given := (withParts{}); json.Unmarshal(content, &given, json.RejectUnknownMembers(true)) == nil && len(given.Parts) > 0 {
		if _, err := ContentOf(given.Parts); err == nil {
			return given.Parts
		}
	}
	// Its values stay as they were written, so that a large number keeps its digits.
	var fields map[string]*jsontext.Value
	_ = json.Unmarshal(content, &fields) // it is a valid object
	data := make(map[string]any, len(fields))
	for name, value := range fields {
		data[name] = value
	}
	return a2a.ContentParts{a2a.NewDataPart(data)}
}
