package adapter

import (
	"context"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/autonome-avs/autonome/core/router"
)

// callTool takes {"tool", "arguments"}, or just the arguments if the agent has one tool.
func callTool(ctx context.Context, c *Call) (Reply, error) {
	call := struct {
		Tool      string         `json:"tool"`
		Arguments jsontext.Value `json:"arguments"`
	}{c.To.Tool, c.Content}
	if c.To.Tool == "" {
		if call.Arguments = jsontext.Value("{}"); json.Unmarshal(c.Content, &call) != nil || call.Tool == "" {
			return Reply{}, fail(router.Rejected, `content: must be {"tool": "…", "arguments": {…}}`)
		}
	}
	if call.Arguments.Kind() != '{' {
		return Reply{}, fail(router.Rejected, "content: a tool's arguments must be an object")
	}

	session, err := mcp.NewClient(&mcp.Implementation{Name: "Autonome-CAR", Version: "1"}, nil).Connect(ctx, &mcp.StreamableClientTransport{
		Endpoint: c.To.Endpoint, HTTPClient: c.wire.client, MaxRetries: -1, DisableStandaloneSSE: true,
	}, nil)
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = session.Close() }() // a failed farewell changes nothing
	params := &mcp.CallToolParams{
		Name: call.Tool, Arguments: &call.Arguments, Meta: mcp.Meta{"autonome/id": c.ID, "autonome/from": c.From, "autonome/conversation": c.Conversation},
	}
	result, err := session.CallTool(ctx, params)
	// A tool may want some arguments in headers too. The library adds those once it has seen the tool in a list.
	if refusal, is := errors.AsType[*jsonrpc.Error](err); is && refusal.Code == mcp.CodeHeaderMismatch {
		for tool, err := range session.Tools(ctx, nil) {
			if err != nil {
				return Reply{}, err
			} else if tool.Name == call.Tool {
				break
			}
		}
		result, err = session.CallTool(ctx, params)
	}
	if err != nil {
		return Reply{}, err
	}

	response := result.StructuredContent
	if response == nil || result.IsError {
		response = map[string]any{"content": result.Content}
		if len(result.Content) == 1 {
			if text, is := result.Content[0].(*mcp.TextContent); is {
				response = text.Text
			}
		}
	}
	encoded, err := json.Marshal(response, json.Deterministic(true))
	if result.IsError {
		return Reply{}, fail(router.Rejected, "%s", Text(encoded))
	}
	return Reply{Response: encoded}, err
}
