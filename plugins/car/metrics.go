package car

import (
	"cmp"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/autonome-avs/autonome/plugins/car/state"
)

// metrics name no agent, since anyone may read them.
type metrics struct {
	agents, queued prometheus.Gauge
	finished       *prometheus.CounterVec
	refusals       *prometheus.CounterVec
	attempts       *prometheus.HistogramVec
	turns          prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer) *metrics {
	with := promauto.With(registry)
	return &metrics{
		agents:   with.NewGauge(prometheus.GaugeOpts{Name: "autonome_car_agents", Help: "Registered agents."}),
		queued:   with.NewGauge(prometheus.GaugeOpts{Name: "autonome_car_queued", Help: "Messages that are not final."}),
		finished: with.NewCounterVec(prometheus.CounterOpts{Name: "autonome_car_messages_total", Help: "Messages that this router finished."}, []string{"outcome"}),
		refusals: with.NewCounterVec(prometheus.CounterOpts{Name: "autonome_car_refusals_total", Help: "Requests that were refused."}, []string{"code"}),
		attempts: with.NewHistogramVec(prometheus.HistogramOpts{Name: "autonome_car_attempt_seconds", Help: "The time of attempts."}, []string{"adapter"}),
		turns:    with.NewHistogram(prometheus.HistogramOpts{Name: "autonome_car_commit_seconds", Help: "The time of commits.", Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14)}),
	}
}

func (m *metrics) observe(s *state.State, effects state.Effects, took time.Duration) {
	agents, queued := s.Size()
	m.agents.Set(float64(agents))
	m.queued.Set(float64(queued))
	m.turns.Observe(took.Seconds())
	for cause, count := range effects.Finished {
		m.finished.WithLabelValues(cmp.Or(cause, "delivered")).Add(float64(count))
	}
}
