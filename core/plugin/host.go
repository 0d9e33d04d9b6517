package plugin

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/net/netutil"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// maxConnections leaves the node its share of files and of the processor. More wait to be accepted.
	maxConnections = 4096
	firstPause     = time.Second
	longestPause   = time.Minute
)

// ErrStarting is the health of a plugin that has not been opened yet.
var ErrStarting = errors.New("it is starting")

// Host runs one plugin.
type Host struct {
	config Config
	env    Env
	health atomic.Pointer[func() error]
}

// NewHost returns the host of a plugin.
func NewHost(c Config, env Env) *Host {
	h := &Host{config: c, env: env}
	h.failWith(ErrStarting)
	return h
}

func (h *Host) failWith(err error) { h.health.Store(new(func() error { return err })) }

// Health is the plugin's own, or why it is not running.
func (h *Host) Health() error { return Safely(*h.health.Load())() }

// Keep runs the plugin until the context ends, and starts it again whenever it fails.
func (h *Host) Keep(ctx context.Context) {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		began, err := time.Now(), h.Run(ctx)
		if ctx.Err() != nil {
			return
		}
		if time.Since(began) > longestPause {
			pause = firstPause
		}
		h.env.Log.Error("the plugin failed, and will start again", "after", pause, "error", err)
		wait.For(ctx, pause)
	}
}

// Run runs the plugin until it fails or the context ends.
func (h *Host) Run(ctx context.Context) error {
	err := Safely(func() error { return h.run(ctx) })()
	cause, _, _ := strings.Cut(cmp.Or(err, context.Canceled).Error(), "\n")
	h.failWith(errors.New(cause))
	return err
}

func (h *Host) run(ctx context.Context) error {
	if err := check(h.config); err != nil {
		return err
	}
	address, env, metrics := h.config.Reach(), h.env, serve.NewMetrics()
	env.Metrics, env.URLGiven = metrics, address.URL != ""
	var listener net.Listener
	if address.Listen != "" {
		var err error
		if listener, err = serve.Listen(ctx, address.Listen, address.TLS); err != nil {
			return err
		}
		defer listener.Close()
		env.URL = strings.TrimRight(cmp.Or(address.URL, address.TLS.Scheme()+"://"+listener.Addr().String()), "/")
	}
	p, err := h.config.Open(ctx, env)
	if err != nil {
		return err
	}
	h.health.Store(new(p.Health))
	env.Log.Info("plugin started", "url", env.URL)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(Safely(func() error { return cmp.Or(p.Run(ctx), context.Canceled) }))
	if listener != nil {
		group.Go(func() error {
			return serve.HTTP(ctx, netutil.LimitListener(listener, maxConnections), h.handler(p, metrics, env.Log), env.Log)
		})
	}
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func (h *Host) handler(p Plugin, metrics prometheus.Gatherer, log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", p)
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn)}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		reply := map[string]any{"healthy": true}
		if err := h.Health(); err != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
			reply["healthy"], reply["detail"] = false, err.Error()
		}
		_ = json.MarshalWrite(w, reply) // the client may have left
	})
	return mux
}
