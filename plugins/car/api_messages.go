package car

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// Patient is a request that may be held.
type Patient struct {
	WaitMs int `query:"waitMs" minimum:"0" maximum:"60000" doc:"How long to wait for a message to be final, or for one to pull"`
}

func (p Patient) patience() time.Duration { return time.Duration(p.WaitMs) * time.Millisecond }

func (r *Router) routeMessages(api huma.API) {
	op := func(method, path, summary string) huma.Operation {
		return huma.Operation{Method: method, Path: path, Summary: summary, Tags: []string{"messages"}, MaxBodyBytes: router.MaxBody + 1}
	}
	send := op(http.MethodPost, "/messages", "Send a message")
	send.DefaultStatus = http.StatusAccepted
	route(r, api, send, r.postMessage)
	route(r, api, op(http.MethodGet, "/messages/{id}", "Get a message"), func(ctx context.Context, in *struct {
		Named
		Patient
	},
	) (router.Message, error) {
		return r.await(ctx, callerOf(ctx), in.ID, in.patience())
	})
	route(r, api, op(http.MethodPost, "/messages/{id}/cancel", "Cancel a message that its target does not have"), r.change((*state.State).Cancel))
	route(r, api, op(http.MethodPost, "/messages/{id}/replay", "Queue a failed message again, for its cost"), r.change((*state.State).Replay))
	route(r, api, op(http.MethodPost, "/inbox", "Pull your messages, if you have no endpoint"), r.postInbox)
	route(r, api, op(http.MethodPost, "/messages/{id}/ack", "Answer a message that you pulled"), r.postAck)
	route(r, api, op(http.MethodGet, "/agents/{id}/messages", "List an agent's history, a conversation, or its dead letters"), r.getHistory)

	events := op(http.MethodGet, router.Prefix+"/messages/{id}/events", "Stream a message each time that it moves on, for up to a minute")
	events.OperationID, events.Responses = "stream-message", map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{"text/event-stream": {}}}}
	huma.Register(api, events, r.getEvents)
}

// send is the way in for every door.
func (r *Router) send(ctx context.Context, by state.Caller, d router.Draft, key string) (m router.Message, _ error) {
	op, fingerprint := operation{bytes: len(d.Content)}, ""
	if by == nil {
		return m, state.ErrNotAgent
	}
	if !adapter.Shallow(d.Content) {
		return m, invalid(fmt.Errorf("content: %w", adapter.ErrDeep))
	}
	if key != "" {
		// The same JSON, however it is spaced or ordered.
		body, err := json.Marshal(d)
		if err == nil {
			err = (*jsontext.Value)(&body).Format(jsontext.ReorderRawObjects(true))
		}
		if err != nil {
			return m, invalid(err)
		}
		sum := sha256.Sum256(body)
		op.ask, fingerprint = []string{state.ClaimOf(by.ID, key)}, base64.RawStdEncoding.EncodeToString(sum[:18])
	}
	var letter *state.Letter
	op.apply = func(s *state.State) (err error) {
		if m.ID, letter, err = s.Send(by, d, key, fingerprint); letter != nil {
			m = router.Message{Envelope: letter.Envelope, Progress: s.Progress(m.ID)}
		}
		return err
	}
	switch err := r.do(ctx, op); {
	case err != nil:
		return router.Message{}, err
	case letter == nil:
		return r.message(ctx, by, m.ID)
	case m.State == router.Held:
		return r.ruled(ctx, by, m), nil
	}
	return m, nil
}

func (r *Router) postMessage(ctx context.Context, in *struct {
	Keyed
	Patient
	Body router.Draft
},
) (router.Message, error) {
	m, err := r.send(ctx, callerOf(ctx), in.Body, in.Key)
	return r.later(ctx, callerOf(ctx), m, in.patience()), err
}

// later waits for a message that has been accepted, which the reply must say whatever else fails.
func (r *Router) later(ctx context.Context, by state.Caller, m router.Message, patience time.Duration) router.Message {
	if patience > 0 && m.ID != "" {
		if later, err := r.await(ctx, by, m.ID, patience); err == nil {
			return later
		}
	}
	return m
}

func (r *Router) change(change func(*state.State, state.Caller, string) error) func(context.Context, *Named) (router.Message, error) {
	return func(ctx context.Context, in *Named) (router.Message, error) {
		by := callerOf(ctx)
		if err := r.do(ctx, operation{ask: state.RowsOf(in.ID), apply: func(s *state.State) error { return change(s, by, in.ID) }}); err != nil {
			return router.Message{}, err
		}
		return r.message(ctx, by, in.ID)
	}
}

func pageOf(records []record, next string) router.Messages {
	page := router.Messages{Next: next}
	for _, m := range records {
		page.Messages = append(page.Messages, m.Message)
	}
	return page
}

func (r *Router) postInbox(ctx context.Context, in *struct {
	Patient
	Limit int `query:"limit" minimum:"1" maximum:"256" default:"10"`
},
) (router.Messages, error) {
	by := callerOf(ctx)
	if by == nil {
		return router.Messages{}, state.ErrNotAgent
	}
	mail, stop := r.mail.listen(by.ID)
	defer stop()
	for timeout := time.After(in.patience()); ; {
		var ids []string
		if err := r.do(ctx, operation{apply: func(s *state.State) (err error) {
			if ctx.Err() == nil { // or nobody would get them
				ids, err = s.Pull(by, in.Limit)
			}
			return err
		}}); err != nil {
			return router.Messages{}, err
		}
		if len(ids) > 0 {
			records, err := r.records(ctx, ids...)
			for i := range records {
				records[i].Decisions = nil
			}
			return pageOf(records, ""), err
		}
		select {
		case <-mail:
		case <-timeout:
			return router.Messages{}, nil
		case <-ctx.Done():
			return router.Messages{}, nil
		}
	}
}

func (r *Router) postAck(ctx context.Context, in *struct {
	Named
	Body *router.Ack
},
) (struct{}, error) {
	var ack router.Ack
	if in.Body != nil {
		ack = *in.Body
	}
	if !adapter.Shallow(ack.Response) {
		return struct{}{}, invalid(fmt.Errorf("response: %w", adapter.ErrDeep))
	}
	return struct{}{}, r.do(ctx, operation{ask: state.RowsOf(in.ID), bytes: len(ack.Response), apply: func(s *state.State) error {
		return s.Ack(callerOf(ctx), in.ID, ack)
	}})
}

func (r *Router) getHistory(ctx context.Context, in *struct {
	Named
	HistoryQuery
},
) (router.Messages, error) {
	if by := callerOf(ctx); by != nil && by.ID != in.ID {
		return router.Messages{}, state.ErrNotSelf
	}
	agent, err := r.agent(ctx, in.ID)
	if err != nil {
		return router.Messages{}, err
	}
	records, next, err := r.history(ctx, agent, in.HistoryQuery)
	return pageOf(records, next), err
}

func (r *Router) getEvents(ctx context.Context, in *Named) (*huma.StreamResponse, error) {
	if _, err := r.message(ctx, callerOf(ctx), in.ID); err != nil {
		return nil, r.refuse(err)
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		stream.SetHeader("Content-Type", "text/event-stream")
		w := stream.BodyWriter().(http.ResponseWriter)
		for m, err := range r.watch(ctx, callerOf(ctx), in.ID, router.MaxWait) {
			data, _ := json.Marshal(m) // it was read as JSON
			if err != nil {
				return // the client asks again
			}
			fmt.Fprintf(w, "event: %s\ndata: %s\n\n", m.State, data)
			_ = http.NewResponseController(w).Flush() // the client may have left
		}
	}}, nil
}
