package devnet

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/plugins/car"
)

const (
	routerName = "router"
	// The two samples that talk. The first is served at its name.
	pricing, trader = "pricing", "trader"
)

func (d *devnet) routerURL() string { return "http://" + loopback(d.state.RouterPort) }

// openRouter returns once the router answers, so it has begun to run before its Run is called.
func (n *nodes) openRouter(ctx context.Context) (runner, error) {
	settings := car.DefaultConfig()
	settings.Listen = loopback(n.state.RouterPort)
	loopbacks, _ := guard.Parse([]string{"127.0.0.0/8", "::1"})
	host := plugin.NewHost(settings, plugin.Env{Dir: n.home.path(routerName), Network: n.net, Guard: loopbacks, Log: n.Log.With("node", routerName)})
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	r := startedRouter{stop, make(chan error, 1)}
	go func() { r.ended <- host.Run(running) }()
	for errors.Is(host.Health(), plugin.ErrStarting) && wait.For(ctx, 5*time.Millisecond) {
	}
	if host.Health() != nil {
		stop()
		return nil, errors.Join(<-r.ended, ctx.Err())
	}
	return r, nil
}

type startedRouter struct {
	stop  func()
	ended chan error
}

func (r startedRouter) Run(ctx context.Context) error {
	defer context.AfterFunc(ctx, r.stop)()
	return <-r.ended
}

// quotePrice is the sample that answers.
func quotePrice(w http.ResponseWriter, r *http.Request) {
	var m router.Envelope
	if json.UnmarshalRead(http.MaxBytesReader(w, r.Body, router.MaxBody), &m) != nil {
		http.Error(w, "the body is not a message", http.StatusBadRequest)
		return
	}
	_ = json.MarshalWrite(w, map[string]any{"asked": m.Content, "price": 100 + time.Now().Second()}, json.Deterministic(true)) // the router may have left
}

// registerTalkers returns the client of the sample that asks.
func (d *devnet) registerTalkers(ctx context.Context) (router.Client, error) {
	token, err := config.ReadSecret(d.home.path(routerName, car.TokenFile))
	if err != nil {
		return router.Client{}, err
	}
	admin := router.Client{URL: d.routerURL(), Token: token, HTTP: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	for _, sample := range []router.Registration{
		{ID: pricing, Declaration: router.Declaration{
			Profile:  router.Profile{Description: "A sample that makes up a price for anything.", Skills: []string{"pricing"}, Price: 1},
			Settings: router.Settings{Endpoint: fmt.Sprintf("http://%s/%s", loopback(d.state.SamplePort), pricing)},
		}},
		{ID: trader, MaxCredits: 1_000_000, Declaration: router.Declaration{
			Profile: router.Profile{Description: "A sample that asks for a price in each round."}, Settings: router.Settings{MaxPrice: 1},
		}},
	} {
		if _, err = admin.Agent(ctx, sample.ID); err != nil {
			_, err = admin.Register(ctx, sample)
		} else {
			_, err = admin.Update(ctx, sample.ID, sample.Declaration)
		}
		if err != nil {
			return admin, fmt.Errorf("register the router's samples: %w", err)
		}
	}
	admission, err := admin.Rotate(ctx, trader)
	admin.Token = admission.Token
	return admin, err
}

// trade goes on when a message fails, since the user may stop the router or change the samples.
func (d *devnet) trade(ctx context.Context, as router.Client, n *network.Network) error {
	for ok := true; ok; ok = wait.For(ctx, n.Schedule.Length) {
		if _, err := as.Send(ctx, router.Draft{Target: pricing, Conversation: "quotes", Content: []byte(`{"pair":"ETH/USD"}`)}, ""); err != nil {
			d.Log.Info("the sample trader sent nothing", "error", err)
		}
	}
	return nil
}
