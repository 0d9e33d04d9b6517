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
	weights := make([][3]uint256.Int, n) // by agent and verdict
	for _, group := range groups {
		stake := table.Stake(group.Signers)
		for i, verdict := range group.Verdicts {
			weights[i][verdict].Add(&weights[i][verdict], stake)
		}
	}
	// For whole numbers, 3w > total exactly when w > floor(total / 3).
	third := new(uint256.Int).Div(table.Stake(table.All()), uint256.NewInt(3))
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
