package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
)

// DefaultMaxAge allows for one missed scrape at Prometheus's default interval.
const DefaultMaxAge = "2m30s"

// Metric holds a PromQL query against a threshold. Whether the source is Prometheus itself or Grafana is each
// operator's own affair.
type Metric struct {
	Source string `json:"source"`
	// Query must be on the source's allow-list. It runs once in a round, for all agents that name it.
	Query string `json:"query"`
	// Labels picks this agent's series out of the result.
	Labels map[string]config.Text `json:"labels,omitempty"`
	// Min and Max bound the value, and are themselves up.
	Min *float64 `json:"min,omitzero"`
	Max *float64 `json:"max,omitzero"`
	// MaxAge is the age of the oldest sample that counts.
	MaxAge string `json:"max_age,omitzero"`
}

func (m *Metric) check() error {
	if err := source.CheckName(m.Source); err != nil {
		return fmt.Errorf("source: %w", err)
	}
	if _, err := source.ParseQuery(m.Query); err != nil {
		return fmt.Errorf("query: %w", err)
	}
	finite := func(bound *float64) bool { return bound == nil || (!math.IsNaN(*bound) && !math.IsInf(*bound, 0)) }
	switch {
	case m.Min == nil && m.Max == nil:
		return errors.New("min, max: at least one is required")
	case !finite(m.Min) || !finite(m.Max) || (m.Min != nil && m.Max != nil && *m.Min > *m.Max):
		return errors.New("min, max: must be numbers, with min not above max")
	case m.maxAge() <= 0:
		return errors.New("max_age: must be a duration such as 90s")
	}
	return nil
}

func (m *Metric) maxAge() time.Duration {
	age, _ := time.ParseDuration(cmp.Or(m.MaxAge, DefaultMaxAge))
	return age
}

type metricQuestion struct{ source, query string }

// metricAnswer is a result, indexed so that each agent costs only its own series.
type metricAnswer struct {
	values seriesIndex
	ages   []seriesIndex
}

func (m *Metric) attempt(ctx context.Context, env *Env) status.Finding {
	server := env.Sources.Metrics[m.Source]
	if server == nil {
		return noSource("metrics", m.Source)
	}
	query, err := source.ParseQuery(m.Query)
	if err != nil {
		return Invalid(err)
	}
	answer, err := share(ctx, env, metricQuestion{m.Source, query.Text}, func(ctx context.Context, _ *Env) (metricAnswer, error) {
		result, err := server.Run(ctx, query)
		answer := metricAnswer{values: indexSeries(result.Values)}
		for _, ages := range result.Ages {
			answer.ages = append(answer.ages, indexSeries(ages))
		}
		return answer, err
	})
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return Abstain(source.ErrUnreachable.Error())
	} else if err != nil {
		return Abstain(err.Error())
	}
	return m.judge(answer)
}

// judge abstains on no series, on NaN and on old samples. Each may as well mean that the scraping has stopped as that
// the agent has.
func (m *Metric) judge(answer metricAnswer) status.Finding {
	values := answer.values.having(m.Labels, false)
	if len(values) == 0 {
		return Abstain("the query returns no series for this agent")
	}
	// A label of the result need not be on the samples: a join or label_replace may have added it.
	sampled := false
	for _, ages := range answer.ages {
		for _, age := range ages.having(m.Labels, true) {
			if sampled = true; !(age.Value <= m.maxAge().Seconds()) {
				return Abstain("a sample is older than " + m.maxAge().String())
			}
		}
	}
	if !sampled {
		return Abstain("the query's result rests on no recent sample")
	}

	finding := up()
	for _, series := range values {
		switch value := series.Value; {
		case m.Min != nil && value < *m.Min:
			return down(Unhealthy, fmt.Sprintf("the value is below %v", *m.Min))
		case m.Max != nil && value > *m.Max:
			return down(Unhealthy, fmt.Sprintf("the value is above %v", *m.Max))
		case math.IsNaN(value):
			finding = Abstain("the value is not a number")
		}
	}
	return finding
}

type seriesIndex struct {
	all     []source.Series
	byLabel map[string]map[string][]source.Series
}

func indexSeries(all []source.Series) seriesIndex {
	x := seriesIndex{all, map[string]map[string][]source.Series{}}
	for _, series := range all {
		for name, value := range series.Labels {
			if x.byLabel[name] == nil {
				x.byLabel[name] = map[string][]source.Series{}
			}
			x.byLabel[name][value] = append(x.byLabel[name][value], series)
		}
	}
	return x
}

// having returns the series with some labels. With lax, a label that no series has is ignored.
func (x seriesIndex) having(labels map[string]config.Text, lax bool) (matching []source.Series) {
	candidates, wanted := x.all, map[string]string{}
	for name, value := range labels {
		if lax && x.byLabel[name] == nil {
			continue
		}
		wanted[name] = string(value)
		if fewer := x.byLabel[name][string(value)]; len(fewer) < len(candidates) {
			candidates = fewer
		}
	}
next:
	for _, series := range candidates {
		for name, value := range wanted {
			if series.Labels[name] != value {
				continue next
			}
		}
		matching = append(matching, series)
	}
	return matching
}
