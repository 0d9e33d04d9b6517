package pulse

import (
	"slices"

	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
)

// Tally gives each of n agents its status. Up or down wins with more stake than the other, and with more than a third
// of all stake, so that one honest operator at least stands behind it.
func Tally(table quorum.Table, n int, groups []Group) []status.Status {
	return tally(table, n, groups, func(o Observation) []status.Verdict { return o.Verdicts })
}

// tallyAttested finds the agents that are attested, by the same rule.
func tallyAttested(table quorum.Table, groups []Group) []bool {
	n := 0
	for _, group := range groups {
		n = max(n, len(group.Attestations))
	}
	attested := make([]bool, n)
	for i, won := range tally(table, n, groups, func(o Observation) []status.Verdict { return o.Attestations }) {
		attested[i] = won == status.Status(status.Up)
	}
	return attested
}

// third returns what a stake must be above. For whole numbers, 3w > total exactly when w > floor(total / 3).
func third(table quorum.Table) *uint256.Int {
	return new(uint256.Int).Div(table.Stake(table.All()), uint256.NewInt(3))
}

func tally(table quorum.Table, n int, groups []Group, verdicts func(Observation) []status.Verdict) []status.Status {
	weights := make([][3]uint256.Int, n) // by agent and verdict
	for _, group := range groups {
		stake := table.Stake(group.Signers)
		for i, verdict := range verdicts(group.Observation) {
			weights[i][verdict].Add(&weights[i][verdict], stake)
		}
	}
	third := third(table)
	statuses := make([]status.Status, n)
	for i := range weights {
		switch up, down := &weights[i][status.Up], &weights[i][status.Down]; {
		case up.Gt(down) && up.Gt(third):
			statuses[i] = status.Status(status.Up)
		case down.Gt(up) && down.Gt(third):
			statuses[i] = status.Status(status.Down)
		}
	}
	return statuses
}

// idle returns the operators that are in none of the groups, or that only abstained.
func idle(table quorum.Table, groups []Group) quorum.Signers {
	rest := table.All()
	for _, group := range groups {
		if slices.ContainsFunc(group.Verdicts, func(v status.Verdict) bool { return v != status.Abstain }) {
			rest = rest.Without(group.Signers)
		}
	}
	return rest
}
