package state

import (
	"cmp"
	"slices"
	"time"
)

// Queue counts the messages that are not final.
type Queue struct {
	Agent       string    `json:"agent"`
	Waiting     int       `json:"waiting" doc:"For it"`
	Delivering  int       `json:"delivering" doc:"To it"`
	Held        int       `json:"held" doc:"Of its own, by its policy"`
	PausedUntil time.Time `json:"pausedUntil,omitzero" doc:"It asked for nothing to be sent until then"`
}

// Queues returns the longest that a caller may see.
func (s *State) Queues(by Caller, limit int) (list []Queue) {
	for at := range s.queues {
		if (by != nil && by.ID != at.agent) || (at.held && s.queues[place{agent: at.agent}] != nil) {
			continue
		}
		to, held := cmp.Or(s.queues[place{agent: at.agent}], new(queue)), cmp.Or(s.queues[place{at.agent, true}], new(queue))
		q := Queue{Agent: at.agent, Waiting: to.entries - to.inFlight, Delivering: to.inFlight, Held: held.entries}
		if to.pausedUntil > s.now {
			q.PausedUntil = time.UnixMilli(to.pausedUntil).UTC()
		}
		list = append(list, q)
	}
	slices.SortFunc(list, func(a, b Queue) int {
		return cmp.Or(cmp.Compare(b.Waiting+b.Delivering+b.Held, a.Waiting+a.Delivering+a.Held), cmp.Compare(a.Agent, b.Agent))
	})
	return list[:min(limit, len(list))]
}
