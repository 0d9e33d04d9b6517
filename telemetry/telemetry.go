// Package telemetry is the status API that a hosting provider runs in front of its cluster, so that operators can watch
// pods with no credential.
//
// It shows only the namespaces that it is told to, and of a pod only its status. It would rather answer 503 than give a
// status that may be out of date.
package telemetry

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
)

// DefaultListen is where the server listens unless it is told otherwise.
const DefaultListen = "127.0.0.1:7700"

// minToken is the length of the shortest token.
const minToken = 16

// Config describes a server.
type Config struct {
	Cluster    pods.Cluster
	Namespaces []string
	Listen     string
	// Dir keeps the projects. Without it the server has none, and needs no disk.
	Dir string
	// TokenFile holds the token that writes need. Without it there are none.
	TokenFile string
}

// Server is a server that is ready to run.
type Server struct {
	log      *slog.Logger
	cache    *pods.Cache
	db       *bbolt.DB // nil without a directory
	token    string
	listener net.Listener
}

// Open checks a config and binds the listener. The caller must call Run.
func Open(ctx context.Context, c Config, log *slog.Logger) (s *Server, err error) {
	if err := pods.CheckNamespaces(c.Namespaces); err != nil {
		return nil, config.Invalid("namespace: %w", err)
	}
	client, err := c.Cluster.Connect()
	if err != nil {
		return nil, config.Invalid("%w", err)
	}
	s = &Server{log: log, cache: pods.NewCache(client, c.Namespaces, log)}
	if c.TokenFile != "" {
		if s.token, err = config.ReadSecret(c.TokenFile); err != nil {
			return nil, fmt.Errorf("token-file: %w", err)
		}
		if s.token = strings.TrimSpace(s.token); len(s.token) < minToken {
			return nil, config.Invalid("token-file: the token must have at least %d characters", minToken)
		}
		if c.Dir == "" {
			return nil, config.Invalid("dir: is required beside a token, or the projects would be lost at the next start")
		}
	}
	if s.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", c.Listen); err != nil {
		return nil, config.Invalid("listen: %w", err)
	}
	if c.Dir != "" {
		if s.db, err = store.Open(filepath.Join(c.Dir, "telemetry.db"), "a telemetry server"); err != nil {
			s.listener.Close()
			return nil, err
		}
	}
	return s, nil
}

// URL returns where the server listens.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Run serves until the context ends.
func (s *Server) Run(ctx context.Context) error {
	s.log.Info("telemetry server started", "url", s.URL())
	ctx, stop := context.WithCancel(ctx)
	var watching sync.WaitGroup
	watching.Go(func() { s.cache.Run(ctx) })

	mux := http.NewServeMux()
	api := serve.API(mux, "Autonome telemetry")
	s.routeStatus(api)
	s.routeProjects(api)
	err := serve.HTTP(ctx, s.listener, mux, s.log)
	stop()
	watching.Wait()
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	return err
}
