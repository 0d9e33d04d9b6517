package operator

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/release"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
)

// The services of EigenLayer's node API.
const (
	chainService   = "chain"
	tableService   = "registration"
	keyService     = "key"
	probeService   = "probes"
	reportsService = "reports"
	pluginService  = "plugin-"
)

// The states of a service, as that API spells them.
const (
	serviceUp           = "Up"
	serviceDown         = "Down"
	serviceInitializing = "Initializing"
)

const (
	// scoreRounds is the number of rounds behind the performance score.
	scoreRounds = 100
	// silentRounds is how many rounds a service may go unheard of, as when reading the chain hangs.
	silentRounds = 3
)

// Service is one thing that the node needs in order to do its job.
type Service struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Status      string `json:"status" enum:"Up,Down,Initializing"`
	Problem     string `json:"problem,omitzero" doc:"What is wrong, and what to do about it"`

	heard time.Time
}

// health is what the last rounds showed. Nothing is Up that was not lately seen to work.
type health struct {
	roundLength time.Duration
	plugins     map[string]*plugin.Host
	registry    *prometheus.Registry
	stake       prometheus.Gauge
	score       prometheus.Gauge
	verdicts    *prometheus.GaugeVec
	requests    *prometheus.CounterVec
	durations   *prometheus.HistogramVec

	mu       sync.Mutex
	services []Service
	recent   []bool // whether we confirmed, for the last rounds
}

func newHealth(roundLength time.Duration) *health {
	h := &health{roundLength: roundLength, plugins: map[string]*plugin.Host{}, registry: serve.NewMetrics(), services: []Service{
		{ID: chainService, Name: "Chain", Description: "Each round can be read from the RPC endpoints"},
		{ID: tableService, Name: "Registration", Description: "The BLS key is in the operator table"},
		{ID: keyService, Name: "Key", Description: "No other node is seen to use the BLS key"},
		{ID: probeService, Name: "Probes", Description: "The node can judge agents and store its documents"},
		{ID: reportsService, Name: "Reports", Description: "The node confirmed the last round's report"},
	}}
	for i := range h.services {
		h.services[i].Status, h.services[i].heard = serviceInitializing, time.Now()
	}
	eigen := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"avs_name": "autonome"}, h.registry))
	h.stake = eigen.NewGauge(prometheus.GaugeOpts{
		Name: "eigen_registered_stakes", Help: "Our stake in the operator table.", ConstLabels: prometheus.Labels{"quorum_number": "0", "quorum_name": "pulse"},
	})
	h.score = eigen.NewGauge(prometheus.GaugeOpts{Name: "eigen_performance_score", Help: "The percentage of the last 100 rounds whose report we confirmed."})
	h.requests = eigen.NewCounterVec(prometheus.CounterOpts{Name: "eigen_rpc_request_total", Help: "JSON-RPC requests."}, []string{"method"})
	h.durations = eigen.NewHistogramVec(prometheus.HistogramOpts{Name: "eigen_rpc_request_duration_seconds", Help: "The time of JSON-RPC requests."}, []string{"method"})
	h.verdicts = promauto.With(h.registry).NewGaugeVec(prometheus.GaugeOpts{Name: "autonome_verdicts", Help: "Agents by our last verdict."}, []string{"verdict"})
	return h
}

func (h *health) observeRPC(method string, took time.Duration) {
	h.requests.WithLabelValues(method).Inc()
	h.durations.WithLabelValues(method).Observe(took.Seconds())
}

// report records how a service did, and passes its error on.
func (h *health) report(id string, problem error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := &h.services[slices.IndexFunc(h.services, func(s Service) bool { return s.ID == id })]
	if s.Status, s.Problem, s.heard = serviceUp, "", time.Now(); problem != nil {
		s.Status, s.Problem = serviceDown, problem.Error()
	}
	return problem
}

func (h *health) countVerdicts(documents status.Tree) {
	var count [3]float64
	for leaf := range documents.All() {
		count[leaf.Verdict]++
	}
	for verdict, n := range count {
		h.verdicts.WithLabelValues(status.Verdict(verdict).String()).Set(n)
	}
}

func (h *health) endRound(confirmed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.recent = append(h.recent[max(0, len(h.recent)+1-scoreRounds):], confirmed)
	missed := len(slices.DeleteFunc(slices.Clone(h.recent), func(confirmed bool) bool { return confirmed }))
	h.score.Set(100 - 100*float64(missed)/float64(len(h.recent)))
}

func (h *health) list() []Service {
	h.mu.Lock()
	services := slices.Clone(h.services)
	h.mu.Unlock()
	for i, s := range services {
		if s.Status != serviceDown && time.Since(s.heard) > silentRounds*h.roundLength {
			services[i].Status, services[i].Problem = serviceDown, "no round has got this far lately; see the services before this one, and check rpc_urls"
		}
	}
	for _, name := range slices.Sorted(maps.Keys(h.plugins)) {
		s := Service{ID: pluginService + name, Name: name, Description: "The plugin runs, and finds nothing wrong", Status: serviceUp}
		if problem := h.plugins[name].Health(); errors.Is(problem, plugin.ErrStarting) {
			s.Status = serviceInitializing
		} else if problem != nil {
			s.Status, s.Problem = serviceDown, problem.Error()
		}
		services = append(services, s)
	}
	return services
}

type healthReply struct {
	Status int
	Body   struct {
		Services []Service `json:"services"`
	}
}

// judge gives 503 if a service is down, and 206 while one is starting. A report that is not confirmed may be the
// network's fault and not this node's, and a plugin costs it no round, so for the node as a whole those are 206 too.
func judge(services []Service) *healthReply {
	reply := &healthReply{Status: http.StatusOK}
	reply.Body.Services = services
	for _, s := range services {
		if vital := s.ID != reportsService && !strings.HasPrefix(s.ID, pluginService); s.Status == serviceDown && (vital || len(services) == 1) {
			reply.Status = http.StatusServiceUnavailable
		} else if s.Status != serviceUp {
			reply.Status = max(reply.Status, http.StatusPartialContent)
		}
	}
	return reply
}

// Node identifies the program.
type Node struct {
	Name        string `json:"node_name"`
	SpecVersion string `json:"spec_version"`
	Version     string `json:"node_version"`
}

func (h *health) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(h.registry, promhttp.HandlerOpts{}))
	api := serve.API(mux, "Autonome operator")
	huma.Get(api, "/eigen/node", func(context.Context, *struct{}) (*serve.Reply[Node], error) {
		return &serve.Reply[Node]{Body: Node{Name: "autonome", SpecVersion: "v0.0.1", Version: release.Version()}}, nil
	})
	huma.Get(api, "/eigen/node/health", func(context.Context, *struct{}) (*healthReply, error) { return judge(h.list()), nil })
	huma.Get(api, "/eigen/node/services", func(context.Context, *struct{}) (*healthReply, error) {
		reply := judge(h.list())
		reply.Status = http.StatusOK
		return reply, nil
	})
	huma.Get(api, "/eigen/node/services/{id}/health", func(_ context.Context, in *struct {
		ID string `path:"id"`
	},
	) (*healthReply, error) {
		named := slices.DeleteFunc(h.list(), func(s Service) bool { return s.ID != in.ID })
		if len(named) == 0 {
			return nil, huma.Error404NotFound("id: no such service")
		}
		return judge(named), nil
	})
	return mux
}
