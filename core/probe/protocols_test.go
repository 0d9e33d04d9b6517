package probe

import (
	"io"
	"net/http"
	"slices"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/status"
)

func answering(t *testing.T, code int, body string) string {
	return serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		io.WriteString(w, body)
	}).URL
}

func TestA2A(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(&a2a.AgentCard{
		Name: "test", SupportedInterfaces: []*a2a.AgentInterface{a2a.NewAgentInterface("https://agent.invalid", a2a.TransportProtocolJSONRPC)},
	}))
	official := serve(t, mux.ServeHTTP).URL
	card := func(url string) Spec { return Spec{A2A: &A2A{URL: url}} }
	expect(t, card(official), Env{}, status.Up, "")
	expect(t, card(official+a2asrv.WellKnownAgentCardPath), Env{}, status.Up, "")
	expect(t, card(official+"/elsewhere"), Env{}, status.Down, "HTTP 404")
	expect(t, card(answering(t, 200, `{"name":"old","url":"https://agent.invalid","protocolVersion":"0.3.0"}`)), Env{}, status.Up, "")
	expect(t, card(answering(t, 200, `{"name":"no way in"}`)), Env{}, status.Down, "not an A2A agent card")
	expect(t, card(answering(t, 200, `<html>`)), Env{}, status.Down, "not an A2A agent card")
}

func TestMCP(t *testing.T) {
	t.Parallel()
	ping := func(url string) Spec { return Spec{MCP: &MCP{URL: url}} }
	for _, options := range []mcp.StreamableHTTPOptions{{}, {JSONResponse: true}, {Stateless: true}} {
		server := mcp.NewServer(&mcp.Implementation{Name: "test", Version: "1"}, nil)
		url := serve(t, mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &options).ServeHTTP).URL
		env := Env{Pool: new(Pool)}
		expect(t, ping(url), env, status.Up, "")
		env.Pool.Close()
		if left := slices.Collect(server.Sessions()); len(left) != 0 && !options.Stateless {
			t.Errorf("%+v: the probe left %d sessions open", options, len(left))
		}
		expect(t, ping(url), Env{Admit: guard.Guard(nil).Check}, status.Abstain, "not public")
	}
	expect(t, ping(closedURL(t)), Env{}, status.Down, "connection refused")
	expect(t, ping(answering(t, 200, `{"status":"ok"}`)), Env{}, status.Down, "not MCP")
	expect(t, ping(answering(t, 502, ``)), Env{}, status.Down, "HTTP 502")
	expect(t, ping(answering(t, 401, ``)), Env{}, status.Abstain, "HTTP 401")
	expect(t, ping(serve(t, func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "text/event-stream")
		http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}).URL), Env{}, status.Down, "timed out")
}

func TestEliza(t *testing.T) {
	t.Parallel()
	server := answering(t, 200, `{"success":true,"data":{"agents":[
		{"id":"b850bc30-45f8-0041-a00a-83df46d8555d","name":"Eliza","status":"active"},{"id":"2","name":"Sleeper","status":"inactive"}]}}`)
	agent := func(url, name string) Spec { return Spec{Eliza: &Eliza{URL: url, Agent: name}} }
	expect(t, agent(server, "eliza"), Env{}, status.Up, "")
	expect(t, agent(server, "B850BC30-45f8-0041-a00a-83df46d8555d"), Env{}, status.Up, "")
	expect(t, agent(server, "Sleeper"), Env{}, status.Down, "inactive")
	expect(t, agent(server, "../x"), Env{}, status.Down, "no such agent")
	expect(t, agent(answering(t, 200, `<html>`), "a"), Env{}, status.Down, "not ElizaOS's")
	expect(t, agent(answering(t, 401, `{}`), "a"), Env{}, status.Abstain, "HTTP 401")
	expect(t, agent(answering(t, 429, `{}`), "a"), Env{}, status.Abstain, "HTTP 429")
}
