package aggregator

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/autonome-avs/autonome/core/serve"
)

type metrics struct {
	registry *prometheus.Registry
	rounds   *prometheus.CounterVec
	refusals *prometheus.CounterVec
	gas      prometheus.Counter
}

func newMetrics() *metrics {
	registry := serve.NewMetrics()
	with := promauto.With(registry)
	m := &metrics{
		registry: registry,
		rounds: with.NewCounterVec(prometheus.CounterOpts{
			Name: "autonome_rounds_total", Help: "Rounds by what became of them at this aggregator.",
		}, []string{"outcome"}),
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "autonome_refusals_total", Help: "Requests that were refused, by cause.",
		}, []string{"cause"}),
		gas: with.NewCounter(prometheus.CounterOpts{Name: "autonome_report_gas_total", Help: "Gas used by our reports."}),
	}
	for _, outcome := range []string{outcomeLanded, outcomeMissed, outcomeStandby, outcomeFailed} {
		m.rounds.WithLabelValues(outcome)
	}
	return m
}
