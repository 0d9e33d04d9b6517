package admin

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/pulse"
)

// CheckCoverage refuses a probe whose source too few operators have for any verdict to win. It warns of one that a few
// absentees would leave in that state.
func CheckCoverage(ctx context.Context, n *network.Network, registrations []Registration) (warnings []string, err error) {
	needed := map[string]bool{}
	for _, registration := range registrations {
		if spec, err := probe.Parse([]byte(registration.Probe)); err == nil && spec.Source() != "" {
			needed[spec.Source()] = true
		}
	}
	if len(needed) == 0 {
		return nil, nil
	}
	var coverage pulse.Coverage
	if err := n.Ask(ctx, "/v1/sources", &coverage); err != nil {
		return nil, fmt.Errorf("source: the aggregator did not say which sources operators have: %w", err)
	}
	return judgeCoverage(coverage, slices.Sorted(maps.Keys(needed)))
}

func judgeCoverage(coverage pulse.Coverage, needed []string) (warnings []string, err error) {
	const rounding = 1e-9
	silent := ""
	if coverage.Silent > 0 {
		silent = fmt.Sprintf("; %.1f%% of the stake has not published its sources", 100*coverage.Silent)
	}
	for _, name := range needed {
		switch share, known := coverage.Shares[name]; {
		case !known:
			return nil, config.Invalid("source: no operator has %s; they have %.63q%s", name, slices.Sorted(maps.Keys(coverage.Shares)), silent)
		case share < 1.0/3+rounding:
			return nil, config.Invalid("source: only %.1f%% of the stake has %s, and a status needs more than a third%s", 100*share, name, silent)
		case share < 2.0/3+rounding:
			warnings = append(warnings, fmt.Sprintf("%.1f%% of the stake has %s, so the agent may read unknown when some of it is absent", 100*share, name))
		}
	}
	return warnings, nil
}
