// Package adapter speaks each kind of agent's protocol. All take the same envelope, give a JSON response, and fail with
// the same causes.
//
// Text is a JSON string. An adapter whose agent takes only text gives it any other content as JSON.
package adapter

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
)

// Call is one attempt.
type Call struct {
	router.Envelope
	To            router.Declaration
	SigningSecret string
	// Earlier returns up to some number of the latest messages of the conversation, from this sender to this target, that
	// were delivered. The oldest is first.
	Earlier func(ctx context.Context, limit int) ([]Exchange, error)

	wire *wire
}

// Exchange is a message and the reply to it.
type Exchange struct {
	Content jsontext.Value
	Reply
}

// Reply is a target's answer, and what the adapter will need for the conversation's next message.
type Reply struct {
	Response jsontext.Value
	Session  string
}

// Pull is the adapter of an agent that has no endpoint.
const Pull = "pull"

var adapters = map[string]func(context.Context, *Call) (Reply, error){
	"http": post, "a2a": sendA2A, "mcp": callTool, "elizaos": tellEliza, "openai": chat,
}

// Of returns the name of an agent's adapter.
func Of(d router.Declaration) string {
	switch name := strings.ToLower(strings.TrimSpace(d.Framework)); {
	case d.Endpoint == "":
		return Pull
	case name == "eliza":
		return "elizaos"
	case adapters[name] != nil:
		return name
	}
	return "http"
}

// Check names the first field that an adapter could not work with.
func Check(d router.Declaration) error {
	switch u, err := url.Parse(d.Endpoint); {
	case d.Endpoint == "":
	case err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https"):
		return errors.New("endpoint: must be a URL that starts with https:// or http://")
	case u.User != nil:
		return errors.New("endpoint: must not hold a user name or password; give a credential")
	case Of(d) == "openai" && d.Model == "":
		return errors.New("model: is required for openai")
	}
	if !Shallow(d.Metadata) {
		return fmt.Errorf("metadata: %w", ErrDeep)
	}
	if strings.ContainsFunc(d.Credential, func(r rune) bool { return r < ' ' || r > '~' }) {
		return errors.New("credential: must be printable ASCII, with no line end")
	}
	return nil
}

// Deliver makes an attempt, through a transport that guards addresses. Neither result holds the target's secrets.
func Deliver(ctx context.Context, transport http.RoundTripper, c Call) (Reply, *router.Failure) {
	c.wire = newWire(ctx, transport, c.To)
	reply, err := adapters[Of(c.To)](ctx, &c)
	secrets := c.wire.secrets(c.SigningSecret)
	if err != nil {
		failure := *c.wire.explain(err)
		for _, secret := range secrets {
			failure.Message = strings.ReplaceAll(failure.Message, secret, redacted)
		}
		failure.Message = strings.ToValidUTF8(fmt.Sprintf("%.500s", failure.Message), "\uFFFD")
		return Reply{}, &failure
	}
	for _, secret := range secrets {
		if quoted := quote(secret); bytes.Contains(reply.Response, quoted[1:len(quoted)-1]) {
			reply.Response = valueOf(bytes.ReplaceAll(reply.Response, quoted[1:len(quoted)-1], []byte(redacted)))
		}
	}
	if !Shallow(reply.Response) {
		return Reply{}, fail(router.BadReply, "the reply %v", ErrDeep)
	}
	return reply, nil
}

const redacted = "[redacted]"

func fail(cause router.Cause, format string, args ...any) *router.Failure {
	return &router.Failure{Code: cause, Message: fmt.Sprintf(format, args...)}
}

func quote(text string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(nil, text) // it replaces what is not UTF-8
	return quoted
}

// valueOf takes a body as JSON if it is, and else as text.
func valueOf(body []byte) jsontext.Value {
	if len(body) == 0 {
		return nil
	}
	if value := jsontext.Value(body); value.Format() == nil {
		return value
	}
	return quote(string(body))
}

// Text returns content as an agent gets it that takes only text.
func Text(content jsontext.Value) string {
	var text string
	if content.Kind() == '"' && json.Unmarshal(content, &text) == nil {
		return text
	}
	return cmp.Or(string(content), "null")
}

// session returns what the conversation's last exchange left.
func (c *Call) session(ctx context.Context) (string, error) {
	earlier, err := c.Earlier(ctx, 1)
	if len(earlier) == 0 {
		return "", err
	}
	return earlier[0].Session, nil
}

// maxDepth leaves room below the 10,000 levels at which JSON can no longer be stored inside a row, or a row in a page.
const maxDepth = 200

// ErrDeep is about JSON that is not Shallow.
var ErrDeep = errors.New("is nested more than 200 deep")

// Shallow tells whether valid JSON is nested at most 200 deep.
func Shallow(value jsontext.Value) bool {
	if bytes.Count(value, []byte("["))+bytes.Count(value, []byte("{")) <= maxDepth {
		return true
	}
	for decoder := jsontext.NewDecoder(bytes.NewBuffer(value)); decoder.StackDepth() <= maxDepth; {
		if _, err := decoder.ReadToken(); err != nil {
			return true
		}
	}
	return false
}
