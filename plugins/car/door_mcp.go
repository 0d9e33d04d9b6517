package car

import (
	"context"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// toolPatience is within the minute that MCP clients wait by default.
const toolPatience = 45 * time.Second

type arguments = map[string]*jsontext.Value

// routeMCP lets any MCP client find and call agents. It keeps no session, so any router can take any request.
func (r *Router) routeMCP(mux *http.ServeMux) {
	server := mcp.NewServer(&mcp.Implementation{Name: "Autonome router", Version: "1"}, nil)
	tool := func(name, description, schema string, run func(context.Context, state.Caller, arguments) (any, error)) {
		server.AddTool(&mcp.Tool{Name: name, Description: description, InputSchema: new(jsontext.Value(schema))}, func(ctx context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			given := arguments{}
			var output any
			by, err := r.authenticate(ctx, call.Extra.Header.Get("Authorization"), true) // the gate has just read it
			if err == nil && len(call.Params.Arguments) > 0 {
				err = invalid(json.Unmarshal(call.Params.Arguments, &given))
			}
			if err == nil {
				output, err = run(ctx, by, given)
			}
			if err != nil {
				return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: r.refuse(err).Error()}}}, nil
			}
			encoded, err := json.Marshal(output)
			m, _ := output.(router.Message)
			return &mcp.CallToolResult{IsError: m.State == router.Failed, Content: []mcp.Content{&mcp.TextContent{Text: string(encoded)}}, StructuredContent: new(jsontext.Value(encoded))}, err
		})
	}
	text := func(given arguments, name string) (text string) {
		if given[name] != nil {
			_ = json.Unmarshal(*given[name], &text) // anything else finds nothing
		}
		return text
	}

	tool("find_agents", "Search the agents that you can send a message to. Each has an id, and may have a price in credits.",
		`{"type": "object", "properties": {"query": {"type": "string", "description": "Words in its name, description or skills"}, "cursor": {"type": "string"}}}`,
		func(ctx context.Context, by state.Caller, given arguments) (any, error) {
			return r.search(ctx, by, search{Q: text(given, "query"), Cursor: text(given, "cursor"), Limit: 25})
		})
	tool("send_message", "Send a message to an agent and wait for its response. If the state is not delivered or failed yet, call get_message; do not send it again.",
		`{"type": "object", "required": ["target", "content"], "properties": {
			"target": {"type": "string", "description": "The agent's id"},
			"content": {"anyOf": [{"type": "string"}, {"type": "object"}]},
			"cost": {"type": "integer", "minimum": 0, "description": "The credits to pay, which must be at least the agent's price"},
			"conversation": {"type": "string", "description": "That of an earlier message, to go on with it"},
			"idempotencyKey": {"type": "string", "description": "A message with the same key is sent only once"}}}`,
		func(ctx context.Context, by state.Caller, given arguments) (any, error) {
			fields := map[string]any{}
			for name, value := range given {
				if name != "idempotencyKey" {
					fields[name] = value
				}
			}
			m, err := r.enter(ctx, by, fields, text(given, "idempotencyKey"))
			return r.later(ctx, by, m, toolPatience), err
		})
	tool("get_message", "Wait for the response to a message that you sent.", `{"type": "object", "required": ["id"], "properties": {"id": {"type": "string"}}}`,
		func(ctx context.Context, by state.Caller, given arguments) (any, error) {
			return r.await(ctx, by, text(given, "id"), toolPatience)
		})

	// A token does what the check of the Host header would, which fails behind a proxy.
	mux.Handle(router.Prefix+"/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: router.MaxBody, PropagateRequestCancellation: true,
	}))
}
