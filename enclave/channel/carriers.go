package channel

import (
	"context"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// Path is where an enclave mounts its Endpoint, for peers that come directly.
	Path = attest.Prefix + "channel"
	// MessageType is that of a router's messages that hold frames.
	MessageType = "channel"
	// pollTime is within the time of a call.
	pollTime = 5 * time.Second
)

// DialHTTP opens a channel to the agent whose enclave is at a URL. Only this side makes requests.
func (e *Endpoint) DialHTTP(ctx context.Context, url string, agent uint32) (*Conn, error) {
	url = strings.TrimRight(url, "/") + Path
	return e.dial(ctx, agent, func(ctx context.Context, b batch) error { return network.Call(ctx, url, b, new(batch)) }, func(ctx context.Context, conn *Conn) {
		for ctx.Err() == nil {
			var b batch
			if network.Call(ctx, url+"?id="+conn.ID().String(), nil, &b) != nil {
				wait.For(ctx, e.config.Resend/20)
			}
			e.deliver(ctx, b, func(context.Context, batch) error { return errors.New("a peer that was dialled opens no channel") })
		}
	})
}

// hold keeps frames until the peer's host asks for them.
func (c *Conn) hold(ctx context.Context, b batch) error {
	select {
	case c.outbox <- b:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// ParseID is the inverse of ID.String. What is not one names no channel.
func ParseID(text string) (id ID) {
	raw, _ := hex.DecodeString(text)
	copy(id[:], raw)
	return id
}

// ServeHTTP takes frames in a POST, and gives those of one channel to a GET.
func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var in, out batch
	if r.Method == http.MethodPost {
		if json.UnmarshalRead(http.MaxBytesReader(w, r.Body, router.MaxBody), &in) != nil {
			http.Error(w, ErrMalformed.Error(), http.StatusBadRequest)
			return
		}
		e.deliver(r.Context(), in, nil)
	} else if conn := e.Conn(ParseID(r.URL.Query().Get("id"))); conn == nil {
		http.NotFound(w, r)
		return
	} else {
		select {
		case out = <-conn.outbox:
		case <-time.After(pollTime):
		case <-r.Context().Done():
		}
	}
	w.Header().Set("Cache-Control", "no-store")
	_ = json.MarshalWrite(w, out) // what is lost is sent again
}

// through sends frames in no conversation, since the channel keeps the order, and one that is stuck must not hold up its
// own repeat.
func (e *Endpoint) through(via router.Client, target string) carrier {
	return func(ctx context.Context, b batch) error {
		content, err := json.Marshal(b)
		if err == nil {
			_, err = via.Send(ctx, router.Draft{Target: target, Type: MessageType, Content: content, TTLMs: e.config.Deadline.Milliseconds()}, "")
		}
		return err
	}
}

// DialRouter opens a channel to the agent that a router knows as target. Both sides must be in ServeRouter.
func (e *Endpoint) DialRouter(ctx context.Context, via router.Client, target string, agent uint32) (*Conn, error) {
	return e.dial(ctx, agent, e.through(via, target), nil)
}

// ServeRouter pulls frames until the context ends or the router refuses the client, whose agent must have no endpoint.
// It rejects that agent's other messages.
func (e *Endpoint) ServeRouter(ctx context.Context, via router.Client) error {
	for ctx.Err() == nil {
		messages, err := via.Pull(ctx, 16, router.MaxWait/2)
		if problem, refused := errors.AsType[*router.Problem](err); refused && problem.Status < http.StatusInternalServerError {
			return err
		} else if err != nil {
			wait.For(ctx, e.config.Resend)
		}
		var acks sync.WaitGroup
		for _, m := range messages {
			var b batch
			var ack router.Ack
			if m.Type != MessageType || json.Unmarshal(m.Content, &b) != nil {
				ack.Error = "this agent takes only the frames of a channel"
			}
			acks.Go(func() { _ = via.Ack(ctx, m.ID, ack) }) // or it comes again, and is dropped
			e.deliver(ctx, b, e.through(via, m.From))
		}
		acks.Wait()
	}
	return nil
}
