package probe

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/status"
)

// statelessMCP is the version of the protocol that has no ping. In it, connecting is itself a round trip.
const statelessMCP = "2026-07-28"

// MCP opens a session over streamable HTTP, pings, and closes it. It calls no tool.
type MCP struct {
	URL string `json:"url"`
}

func (m *MCP) check() error {
	if err := checkURL(m.URL); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	return nil
}

func (m *MCP) attempt(ctx context.Context, env *Env) status.Finding {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	transport := &mcpTransport{ctx: ctx, env: *env}
	session, err := mcp.NewClient(&mcp.Implementation{Name: attest.ProbeAgent, Version: "1"}, nil).Connect(ctx, &mcp.StreamableClientTransport{
		Endpoint: m.URL, MaxRetries: -1, DisableStandaloneSSE: true,
		// Each of the transport's requests follows its own redirects.
		HTTPClient: &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return errRedirects }},
	}, nil)
	if err == nil {
		defer func() { _ = session.Close() }() // a failed farewell says nothing new
		if session.InitializeResult().ProtocolVersion < statelessMCP {
			err = session.Ping(ctx, nil)
		}
	}

	transport.mu.Lock()
	defer transport.mu.Unlock()
	switch {
	case err == nil:
		return up()
	case transport.failed != nil:
		return protocolFailure(transport.failed)
	case ctx.Err() != nil:
		return failure(ctx.Err())
	}
	return down(Unhealthy, "the answer is not MCP")
}

// mcpTransport sends the SDK's requests through the guard and within the attempt's time, and keeps the last one's
// failure, which the SDK would reword.
type mcpTransport struct {
	ctx context.Context
	env Env

	mu       sync.Mutex
	requests int
	failed   error
}

// maxMCPRequests covers discovery, the handshake, the ping and the farewell. The SDK would answer any number of a
// server's own requests.
const maxMCPRequests = 8

func (t *mcpTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	t.mu.Lock()
	t.requests++
	tooMany := t.requests > maxMCPRequests
	t.mu.Unlock()
	if tooMany {
		return nil, errors.New("too many requests for one ping")
	}

	response, err := t.env.do(request.Clone(t.ctx), true)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failed = err; err != nil {
		return nil, err
	}
	if response.StatusCode/100 != 2 {
		t.failed = refusedWith(response.StatusCode)
	}
	// The SDK closes a body while it reads it, which ours does not allow. The pipe does.
	body := response.Body
	reader, writer := io.Pipe()
	stop := context.AfterFunc(t.ctx, func() { writer.CloseWithError(t.ctx.Err()) })
	go func() {
		defer stop()
		defer body.Close()
		_, err := io.Copy(writer, io.LimitReader(body, MaxBody))
		writer.CloseWithError(err)
	}()
	response.Body = reader
	return response, nil
}
