// Package uptime turns Pulse's logs into the time that an agent spent up, down and unknown.
package uptime

import (
	"iter"
	"sort"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/status"
)

// Change is a StatusChanged log. Times are in Unix seconds, here and throughout.
type Change struct {
	Status      status.Status
	Since       uint64
	Block       uint64
	Transaction common.Hash
}

// Gap is a time for which no report speaks, for the agents whose ids are above Past.
type Gap struct {
	From uint64 `json:"from"`
	To   uint64 `json:"to"`
	Past uint32 `json:"past,omitzero"`
}

// Span is a time in which an agent had one status.
type Span struct {
	Status      status.Status `json:"status" enum:"up,down,unknown"`
	From        uint64        `json:"from" doc:"Unix seconds"`
	To          uint64        `json:"to" doc:"Unix seconds"`
	Transaction common.Hash   `json:"transaction,omitzero" doc:"The transaction that set the status; absent where it lapsed"`
}

// Timeline is what the logs say of one agent, from one time until another.
type Timeline struct {
	Agent uint32
	// Changes yields the newest first, and Gaps has the oldest first.
	Changes     iter.Seq[Change]
	Gaps        []Gap
	From, Until uint64
}

// Spans yields the newest first, with no time between them, back to From or to the agent's registration.
func (t Timeline) Spans(yield func(Span) bool) {
	var held Span
	end := t.Until
	// cut takes the time from a moment on off what is left. Neighbours that are both unknown become one.
	cut := func(s status.Status, transaction common.Hash, from uint64) bool {
		if from = max(from, t.From); from >= end {
			return true
		}
		to := end
		if held.To != 0 && s == status.Unknown && held.Status == status.Unknown {
			to = held.To
		} else if held.To != 0 && !yield(held) {
			return false
		}
		held, end = Span{s, from, to, transaction}, from
		return true
	}

	gaps := t.Gaps[:sort.Search(len(t.Gaps), func(i int) bool { return t.Gaps[i].From >= end })]
	for change := range t.Changes {
		for ; len(gaps) > 0 && end > t.From; gaps = gaps[:len(gaps)-1] {
			gap := gaps[len(gaps)-1]
			if gap.To <= change.Since {
				break
			}
			if t.Agent > gap.Past && (!cut(change.Status, change.Transaction, gap.To) || !cut(status.Unknown, common.Hash{}, max(gap.From, change.Since))) {
				return
			}
			if gap.From < change.Since {
				break // it covers the change before too
			}
		}
		if !cut(change.Status, change.Transaction, change.Since) {
			return
		}
		if end <= t.From {
			break
		}
	}
	if held.To != 0 {
		yield(held)
	}
}
