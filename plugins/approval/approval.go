// Package approval has an operator judge agents' transactions. It fetches each one's policy from the chain, evaluates the
// action for itself, and signs an approval only for an allow. It believes nothing that an aggregator says.
package approval

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/holiman/uint256"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/wait"
)

// Name is the plugin's key in a node's config.
const Name = "approval"

const (
	// atOnce is the most hearings of one aggregator that are being judged.
	atOnce      = 64
	hearingTime = 8 * time.Second
	// A webhook's host gets this many requests in a second, so that the network cannot be turned on a victim.
	webhookRate, webhookBurst = 5, 100
	// slack is how far an aggregator's clock may be ahead.
	slack = time.Minute
)

// Config is the plugin's part of a node's. It runs unless it is disabled, since approvals need two thirds of the stake.
type Config struct {
	plugin.Address `json:",inline"`

	Disabled bool `json:"disabled"`
}

// Check has nothing to refuse.
func (*Config) Check() error { return nil }

type judge struct {
	http.Handler
	plugin.Env
	transport *http.Transport
	decisions *prometheus.CounterVec

	mu       sync.Mutex
	hosts    lru.BasicLRU[string, *rate.Limiter]
	problems map[string]error // by aggregator
}

// Open needs a seat.
func (c *Config) Open(_ context.Context, env plugin.Env) (_ plugin.Plugin, err error) {
	if env.Seat == nil {
		return nil, errors.New("it runs only in an operator")
	}
	j := &judge{Handler: http.NotFoundHandler(), Env: env, hosts: lru.NewBasicLRU[string, *rate.Limiter](4096), problems: map[string]error{}}
	j.decisions = promauto.With(env.Metrics).NewCounterVec(prometheus.CounterOpts{Name: "autonome_approval_verdicts_total", Help: "Hearings by our verdict."}, []string{"decision"})
	j.transport, err = env.Guard.Transport()
	return j, err
}

// Health is bad while no aggregator can be asked.
func (j *judge) Health() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	var last error
	for _, problem := range j.problems {
		if last = problem; problem == nil {
			return nil
		}
	}
	return last
}

// Run keeps a request open at each listed aggregator.
func (j *judge) Run(ctx context.Context) error {
	defer j.transport.CloseIdleConnections()
	group, ctx := errgroup.WithContext(ctx)
	following := map[string]func(){}
	for ok := true; ok; ok = wait.For(ctx, 100*time.Millisecond) {
		listed := j.Seat.Aggregators()
		for url, stop := range following {
			if !slices.Contains(listed, url) {
				stop()
				delete(following, url)
			}
		}
		for _, url := range listed {
			if following[url] == nil {
				own, stop := context.WithCancel(ctx)
				following[url] = stop
				group.Go(plugin.Safely(func() error { return j.follow(own, url) }))
			}
		}
	}
	return group.Wait()
}

func (j *judge) note(url string, problem error, listed bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.problems[url] = problem; !listed {
		delete(j.problems, url)
	}
}

func (j *judge) follow(ctx context.Context, url string) error {
	defer j.note(url, nil, false)
	hearings, ctx := errgroup.WithContext(ctx)
	hearings.SetLimit(atOnce)
	pace := rate.NewLimiter(200, 500)
	for after := uint64(0); pace.Wait(ctx) == nil; {
		var docket policy.Docket
		err := j.Seat.Call(ctx, url, http.MethodGet, fmt.Sprint("/v1/hearings?after=", after), nil, &docket)
		if j.note(url, err, true); err != nil {
			wait.For(ctx, time.Second)
			after = 0 // it may have restarted with another clock
		}
		for _, h := range docket.Hearings {
			if after = h.Number; pace.Wait(ctx) == nil {
				hearings.Go(plugin.Safely(func() error {
					j.hear(ctx, url, h)
					return nil
				}))
			}
		}
	}
	return hearings.Wait()
}

func (j *judge) hear(ctx context.Context, url string, h policy.Hearing) {
	ctx, cancel := context.WithTimeout(ctx, hearingTime)
	defer cancel()
	result, err := j.evaluate(ctx, h)
	if err == nil {
		j.decisions.WithLabelValues(string(result.Decision)).Inc()
		err = j.Seat.Call(ctx, url, http.MethodPost, "/v1/hearings", j.Seat.SignVerdict(h, result), nil)
	}
	t := h.Request.Transaction
	j.Log.Info("transaction judged", "agent", t.Agent, "account", t.Account, "to", t.To, "nonce", t.Nonce, "decision", result.Decision, "reasons", result.Reasons, "error", err)
}

func (j *judge) evaluate(ctx context.Context, h policy.Hearing) (policy.Result, error) {
	n, t := j.Network, h.Request.Transaction
	registered, err := n.PolicyOf(ctx, t.Agent)
	if err == nil {
		err = h.Request.Check(n.ApprovalDomain(), registered.Key)
	}
	switch {
	case err != nil:
		return policy.Result{}, err
	case h.PolicyHash != registered.Hash:
		return policy.Result{}, errors.New("the agent has another policy")
	case h.Expiry > t.Deadline || h.Expiry > uint64(time.Now().Add(policy.Lifetime+slack).Unix()):
		return policy.Result{}, errors.New("the approval would last too long")
	case !j.Seat.Serves(t.Agent):
		return policy.Result{Decision: policy.Pending, Reasons: []string{"the agent is new, removed, or has not paid its fee"}}, nil
	}
	return registered.Evaluate(ctx, h.Request.Action(n.ApprovalDomain(), h.Votes), policy.World{
		Standing:  func(ctx context.Context) (policy.Standing, error) { return n.Standing(ctx, t.Agent) },
		Spent:     func(ctx context.Context, c policy.Charge) (*uint256.Int, error) { return n.Spent(ctx, t.Agent, c) },
		Transport: j, Sign: j.Seat.SignWebhook,
	}), nil
}

// RoundTrip rations the requests to each host.
func (j *judge) RoundTrip(request *http.Request) (*http.Response, error) {
	j.mu.Lock()
	budget, known := j.hosts.Get(request.URL.Hostname())
	if !known {
		budget = rate.NewLimiter(webhookRate, webhookBurst)
		j.hosts.Add(request.URL.Hostname(), budget)
	}
	j.mu.Unlock()
	if !budget.Allow() {
		return nil, errors.New("the host has had its share")
	}
	return j.transport.RoundTrip(request)
}
