package car_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/autonome-avs/autonome/core/router"
)

func (r *rig) adapt(id string, d router.Declaration, handle http.HandlerFunc) {
	server := httptest.NewServer(handle)
	r.t.Cleanup(server.Close)
	d.Endpoint, d.MaxRetries = server.URL+d.Endpoint, new(0)
	r.Add(id, 0, d)
}

func (r *rig) say(c router.Client, target, conversation, content string) string {
	d := draft(target, 0, content)
	d.Conversation = conversation
	m := r.ask(c, d)
	if m.Error != nil {
		return m.Error.Error()
	}
	return string(m.Response)
}

func (r *rig) equal(got, want string) {
	if r.t.Helper(); got != want {
		r.t.Errorf("got %s, want %s", got, want)
	}
}

// Each door is the agent of the adapter of its own protocol, so a message crosses the router twice.
func TestTheDoorsAndTheAdaptersSpeakTheSameProtocols(t *testing.T) {
	r := newRig(t)
	r.serve("echo", router.Declaration{Profile: router.Profile{Price: 2}}, func(w http.ResponseWriter, m router.Envelope) {
		if string(m.Content) == `"no"` {
			w.WriteHeader(http.StatusBadRequest)
		}
		echo(w, m)
	})
	a, relay := r.Add("a", 0, router.Declaration{}), r.Add("relay", 8, router.Declaration{Settings: router.Settings{MaxPrice: 2}})
	for framework, path := range map[string]string{"a2a": "/a2a/echo", "mcp": "/mcp"} {
		r.Add(framework, 0, router.Declaration{Profile: router.Profile{Framework: framework}, Settings: router.Settings{Endpoint: r.URL + router.Prefix + path, Credential: relay.Token}})
	}
	for _, content := range []string{`"text"`, `{"n":1}`, `{"parts":[{"text":"see"},{"url":"https://example.com/x"}]}`} {
		r.equal(r.say(a, "a2a", "c", content), content)
	}
	r.equal(r.say(a, "a2a", "", `"no"`), `rejected: TASK_STATE_FAILED: rejected: HTTP 400: "no"`)
	for content, want := range map[string]string{
		`{"tool":"find_agents","arguments":{"query":"ECHO"}}`:                          `"price":2`,
		`{"tool":"send_message","arguments":{"target":"echo","content":"hi"}}`:         `"response":"hi"`,
		`{"tool":"send_message","arguments":{"target":"echo","content":1,"cost":2.5}}`: "cost",
		`{"tool":"send_message","arguments":{"target":"echo","content":1,"cost":99}}`:  "rejected: cost: 99 is more",
		`{"tool":"none"}`: "unknown tool",
		`"text"`:          "content: must be",
	} {
		if got := r.say(a, "mcp", "", content); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", content, got)
		}
	}
	r.balance("relay", 0, 0, 8)
	r.expect(r.As(""), "GET /a2a/nobody/.well-known/agent-card.json", "", 200, `"name": "nobody"`)
}

func TestAChatModelIsShownItsOwnConversationOnly(t *testing.T) {
	r := newRig(t)
	asked := make(chan string, 9)
	r.adapt("model", router.Declaration{Profile: router.Profile{Framework: "openai"}, Settings: router.Settings{Endpoint: "/v1/", Model: "m"}}, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		asked <- fmt.Sprint(r.URL.Path, " ", strings.Count(string(body), `"role"`), " ", strings.Contains(string(body), `"model":"m"`))
		io.WriteString(w, `{"choices":[{"message":{"role":"assistant","content":"yes"}}]}`)
	})
	a, b := r.Add("a", 0, router.Declaration{}), r.Add("b", 0, router.Declaration{})
	for _, turn := range []struct {
		as      router.Client
		content string
		roles   int
	}{{a, `"one"`, 1}, {a, `{"model":"dear"}`, 3}, {b, `"three"`, 1}, {a, `"four"`, 5}, {a, `{"model":"dear","messages":[{"role":"user"},{"role":"user"}]}`, 2}} {
		r.equal(r.say(turn.as, "model", "c", turn.content), `"yes"`)
		r.equal(<-asked, fmt.Sprint("/v1/chat/completions ", turn.roles, " true"))
	}
}

func TestAnElizaSessionIsKeptAndMadeAgainWhenItIsGone(t *testing.T) {
	r := newRig(t)
	var sessions, gone atomic.Int64
	r.adapt("eliza", router.Declaration{Profile: router.Profile{Framework: "ElizaOS"}}, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/api/agents":
			io.WriteString(w, `{"data":{"agents":[{"id":"1","status":"active"},{"id":"2","status":"inactive"}]}}`)
		case "/api/messaging/sessions":
			fmt.Fprintf(w, `{"sessionId":"00000000-0000-4000-8000-%012d"}`, sessions.Add(1))
		default:
			if code := gone.Swap(0); code != 0 {
				w.WriteHeader(int(code))
			}
			fmt.Fprintf(w, `{"agentResponse":{"text":%q}}`, r.URL.Path[59:60])
		}
	})
	a := r.Add("a", 0, router.Declaration{})
	for i, want := range []string{`"1"`, `"1"`, `"2"`, `"3"`, `"3"`} {
		gone.Store(map[int]int64{2: 404, 3: 410}[i])
		r.equal(r.say(a, "eliza", "c", `"hi"`), want)
	}
}

func TestEveryAdapterFailsInTheSameWords(t *testing.T) {
	r := newRig(t)
	a := r.Add("a", 0, router.Declaration{})
	for want, handle := range map[string]http.HandlerFunc{
		"unavailable": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) },
		"rejected":    func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) },
		"unreachable": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"bad_reply": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			io.WriteString(w, strings.Repeat(" ", router.MaxBody+1))
		},
	} {
		for _, framework := range []string{"http", "a2a", "mcp", "elizaos", "openai"} {
			r.adapt(framework+want, router.Declaration{Profile: router.Profile{Framework: framework}, Settings: router.Settings{Model: "m", Tool: "t"}}, handle)
			cause, _, _ := strings.Cut(r.say(a, framework+want, "", "{}"), ":")
			r.equal(framework+" "+cause, framework+" "+want)
		}
	}
	r.adapt("moved", router.Declaration{Settings: router.Settings{Endpoint: "/old"}}, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/old" {
			http.Redirect(w, r, "/new", http.StatusFound)
		}
	})
	r.equal(r.say(a, "moved", "", "1"), "rejected: HTTP 302")
}

func TestAToolGetsTheHeadersThatItAsksFor(t *testing.T) {
	r, server := newRig(t), mcp.NewServer(&mcp.Implementation{Name: "x"}, &mcp.ServerOptions{PageSize: 1})
	for _, name := range []string{"a", "b", "c"} {
		schema := map[string]any{"type": "object", "properties": map[string]any{"region": map[string]any{"type": "string", "x-mcp-header": "Region"}}}
		server.AddTool(&mcp.Tool{Name: name, InputSchema: schema}, func(_ context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: call.Extra.Header.Get("Mcp-Param-Region")}}}, nil
		})
	}
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: true})
	r.adapt("tool", router.Declaration{Profile: router.Profile{Framework: "mcp"}, Settings: router.Settings{Tool: "b"}}, handler.ServeHTTP)
	r.equal(r.say(r.Add("a", 0, router.Declaration{}), "tool", "", `{"region":"north"}`), `"north"`)
}
