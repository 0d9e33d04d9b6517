package aggregator

import (
	"math"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/autonome-avs/autonome/core/serve"
)

type metrics struct {
	registry *prometheus.Registry
	rounds   *prometheus.CounterVec
	refusals *prometheus.CounterVec
	gas      prometheus.Counter
	balance  prometheus.Gauge
	runway   prometheus.Gauge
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
		gas:     with.NewCounter(prometheus.CounterOpts{Name: "autonome_report_gas_total", Help: "Gas used by our reports."}),
		balance: with.NewGauge(prometheus.GaugeOpts{Name: "autonome_balance_ether", Help: "What the paying account holds."}),
		runway:  with.NewGauge(prometheus.GaugeOpts{Name: "autonome_balance_reports", Help: "The quiet reports that this pays for at today's fee."}),
	}
	m.balance.Set(math.NaN())
	m.runway.Set(math.NaN())
	for _, outcome := range []string{outcomeLanded, outcomeQuiet, outcomeMissed, outcomeStandby, outcomeFailed} {
		m.rounds.WithLabelValues(outcome)
	}
	return m
}
