package bed

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"sync"
	"testing"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car"
)

// Router is one in the test's process. Its client is the admin's.
type Router struct {
	router.Client
	Config *car.Config
	// Host, if it is set, is run in place of Config.
	Host plugin.Config
	Env  plugin.Env
	Stop func()

	t testing.TB
}

// NewRouter returns one that may deliver to 127.0.0.1, and has yet to be started. The database may be empty.
func NewRouter(t testing.TB, postgres string) *Router {
	r := &Router{t: t, Config: car.DefaultConfig(), Env: plugin.Env{
		Dir: t.TempDir(), Guard: Must(guard.Parse([]string{"127.0.0.1"}))(t), Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}}
	r.Config.Listen, r.Config.Postgres = FreeAddress(t), postgres
	r.URL, r.HTTP = "http://"+r.Config.Listen, &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1024}}
	return r
}

// Start runs it until Stop is called or the test ends.
func (r *Router) Start() *Router {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	host := plugin.NewHost(cmp.Or(r.Host, plugin.Config(r.Config)), r.Env)
	go func() { ended <- host.Run(ctx) }()
	r.Stop = sync.OnceFunc(func() {
		r.HTTP.CloseIdleConnections()
		cancel()
		if err := <-ended; err != nil {
			r.t.Error(err)
		}
	})
	r.t.Cleanup(r.Stop)
	Eventually(r.t, "the router", func() bool { return !errors.Is(host.Health(), plugin.ErrStarting) })
	Must(0, host.Health())(r.t)
	r.Token = Must(config.ReadSecret(filepath.Join(r.Env.Dir, car.TokenFile)))(r.t)
	return r
}

// Add registers an agent, and returns its client.
func (r *Router) Add(id string, credits int64, d router.Declaration) router.Client {
	r.t.Helper()
	return r.As(Must(r.Register(r.t.Context(), router.Registration{ID: id, MaxCredits: credits, Declaration: d}))(r.t).Token)
}

// As returns a client with another token.
func (r *Router) As(token string) router.Client {
	return router.Client{URL: r.URL, Token: token, HTTP: r.HTTP}
}
