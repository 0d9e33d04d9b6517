package aggregator

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/network"
)

const (
	maxStreams = 4096
	// maxAnnounced is the most agents in one event.
	maxAnnounced = 100
	// keepAlive is within the idle time that proxies commonly allow.
	keepAlive = 15 * time.Second
	// writeTime is how long a reader may take over an event.
	writeTime = 10 * time.Second
)

// Changes is the agents whose status, attestation or registration differs from the event before.
type Changes struct {
	Count  int            `json:"count"`
	Agents []AgentSummary `json:"agents" doc:"The first 100. One that was removed has version zero."`
}

// events is a list that each stream walks at its own pace. An event is encoded once for all of them.
type events struct {
	last    atomic.Pointer[event]
	streams atomic.Int32
}

type event struct {
	at                time.Time
	changes, overview []byte
	next              *event
	followed          chan struct{} // closed once next is set
}

func newEvents() *events {
	e := new(events)
	e.last.Store(&event{followed: make(chan struct{})})
	return e
}

func (e *events) idle() bool { return time.Since(e.last.Load().at) > keepAlive }

func frame(name string, value any) ([]byte, error) {
	data, err := json.Marshal(value)
	return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", name, data), err
}

func (a *Aggregator) announce(tx *bbolt.Tx, before, b *board) (err error) {
	var changes Changes
	for i := 0; before != nil && before.Revision != b.Revision && i < len(b.Agents); i++ {
		var was network.Agent
		if i < len(before.Agents) {
			was = before.Agents[i]
		}
		if is := &b.Agents[i]; is.Status != was.Status || is.Attested != was.Attested || is.Version != was.Version || is.Owner != was.Owner {
			if changes.Count++; changes.Count <= maxAnnounced {
				changes.Agents = append(changes.Agents, a.summarise(tx, is))
			}
		}
	}
	next := &event{at: time.Now(), followed: make(chan struct{})}
	if changes.Count > 0 {
		if next.changes, err = frame("changes", changes); err != nil {
			return err
		}
	}
	if next.overview, err = frame("overview", a.overview(tx, b)); err != nil {
		return err
	}
	last := a.boards.events.last.Swap(next)
	last.next = next
	close(last.followed)
	return nil
}

func (a *Aggregator) getEvents(context.Context, *struct{}) (*huma.StreamResponse, error) {
	e := a.boards.events
	if e.streams.Add(1) > maxStreams {
		e.streams.Add(-1)
		return nil, huma.Error503ServiceUnavailable(fmt.Sprintf("%d streams are open, which is the most", maxStreams))
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		defer e.streams.Add(-1)
		stream.SetHeader("Content-Type", "text/event-stream")
		stream.SetHeader("Cache-Control", "no-store")
		stream.SetHeader("X-Accel-Buffering", "no")
		w := stream.BodyWriter().(http.ResponseWriter)
		control := http.NewResponseController(w)
		for at, changes := e.last.Load(), []byte(nil); ; changes = at.changes {
			_ = control.SetWriteDeadline(time.Now().Add(writeTime)) // a failure shows in Flush
			_, _ = w.Write(changes)
			_, _ = w.Write(at.overview)
			if control.Flush() != nil {
				return
			}
			_ = control.SetWriteDeadline(time.Time{}) // or HTTP/2 would end the stream while it waits
			select {
			case <-at.followed:
				at = at.next
			case <-stream.Context().Done():
				return
			}
		}
	}}, nil
}
