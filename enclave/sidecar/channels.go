package sidecar

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/enclave/channel"
)

const (
	// program is the name under which sidecars talk. The agent beside one is measured, and is itself the program.
	program = "sidecar"
	// patience is how long the agent's request waits for a channel or a message.
	patience = 30 * time.Second
)

// channels offers an endpoint to the agent.
type channels struct {
	*channel.Endpoint
	router router.Client
	// held keeps a channel until the agent has closed it, so that it can read what is left of one that has ended.
	held sync.Map
}

// beside uses no ServeMux, which would redirect the agent's own paths that are not clean.
func beside(endpoint *channel.Endpoint, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		map[bool]http.Handler{true: endpoint, false: rest}[r.URL.Path == channel.Path].ServeHTTP(w, r)
	})
}

func (s *channels) route(mux *http.ServeMux) {
	mux.HandleFunc("POST /channels", func(w http.ResponseWriter, r *http.Request) {
		var to struct {
			Agent  uint32 `json:"agent"`
			URL    string `json:"url"`
			Target string `json:"target"`
		}
		switch err := json.UnmarshalRead(io.LimitReader(r.Body, 4096), &to); {
		case err != nil || to.Agent == 0 || (to.URL == "") == (to.Target == ""):
			http.Error(w, `the body must be {"agent": ID, "url": "…"}, or have "target" for its id at the router`, http.StatusBadRequest)
		case to.URL != "":
			s.give(w)(s.DialHTTP(r.Context(), to.URL, to.Agent))
		case s.router.URL == "":
			http.Error(w, "the sidecar has no --router", http.StatusBadRequest)
		default:
			s.give(w)(s.DialRouter(r.Context(), s.router, to.Target, to.Agent))
		}
	})
	mux.HandleFunc("GET /channels/next", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		s.give(w)(s.Accept(ctx))
	})
	s.on(mux, "GET /channels/{id}", func(w http.ResponseWriter, _ *http.Request, conn *channel.Conn) error { return describe(w, conn) })
	s.on(mux, "DELETE /channels/{id}", func(w http.ResponseWriter, r *http.Request, conn *channel.Conn) error {
		defer s.held.Delete(conn.ID())
		if err := conn.Close(r.Context()); err != nil {
			return err
		}
		return describe(w, conn)
	})
	s.on(mux, "POST /channels/{id}/messages", func(_ http.ResponseWriter, r *http.Request, conn *channel.Conn) error {
		message, err := io.ReadAll(io.LimitReader(r.Body, channel.MaxMessage+1))
		if err != nil {
			return err
		}
		return conn.Write(r.Context(), message)
	})
	s.on(mux, "GET /channels/{id}/messages", func(w http.ResponseWriter, r *http.Request, conn *channel.Conn) error {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		message, err := conn.Read(ctx)
		if err == nil {
			w.Header().Set("Content-Type", "application/octet-stream")
			_, _ = w.Write(message) // the agent may have left
		}
		return err
	})
}

func (s *channels) on(mux *http.ServeMux, pattern string, handle func(http.ResponseWriter, *http.Request, *channel.Conn) error) {
	mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		conn, held := s.held.Load(channel.ParseID(r.PathValue("id")))
		if !held {
			http.Error(w, "there is no such channel", http.StatusNotFound)
		} else if err := handle(w, r, conn.(*channel.Conn)); err != nil {
			refuse(w, err)
		}
	})
}

func (s *channels) give(w http.ResponseWriter) func(*channel.Conn, error) {
	return func(conn *channel.Conn, err error) {
		if err != nil {
			refuse(w, err)
			return
		}
		s.held.Store(conn.ID(), conn)
		_ = describe(w, conn) // the agent may have left
	}
}

func describe(w http.ResponseWriter, conn *channel.Conn) error {
	w.Header().Set("Content-Type", "application/json")
	return json.MarshalWrite(w, map[string]any{"id": conn.ID().String(), "peer": conn.Peer(), "transcript": common.Hash(conn.Transcript())}, json.Deterministic(true))
}

func refuse(w http.ResponseWriter, err error) {
	switch {
	case errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, channel.ErrDelayed):
		w.WriteHeader(http.StatusNoContent)
	case errors.Is(err, io.EOF) && !errors.Is(err, channel.ErrDelayed):
		http.Error(w, "the peer has closed the channel", http.StatusGone)
	case errors.Is(err, channel.ErrTooLarge):
		http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
	case errors.Is(err, channel.ErrPeer):
		http.Error(w, err.Error(), http.StatusForbidden)
	default:
		http.Error(w, err.Error(), http.StatusBadGateway)
	}
}
