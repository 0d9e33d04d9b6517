package contracts_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// modelAgent is what an agent must read, kept with no packing and no differences.
type modelAgent struct {
	version uint32
	verdict status.Verdict
	since   uint64
}

// Owners act before and during rounds, reports are skipped, and nodes restart. The contract must read as if each report
// had written every agent, and its events must tell the same story.
func TestPulseMatchesAPlainModel(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 2))
			b := bed.New(t, bed.Unequal...)
			maxAge := uint64(b.Net.MaxAge.Seconds())
			var (
				model    []modelAgent
				observed uint64
			)
			act := func() {
				i := random.IntN(len(model) + 1)
				switch {
				case i == len(model):
					b.AddAgents(1)
					model = append(model, modelAgent{version: 1})
				case model[i].version == 0:
				case random.IntN(5) == 0:
					bed.Must(b.Agents().Remove(t.Context(), []string{strconv.Itoa(i + 1)}))(t)
					model[i] = modelAgent{}
				default:
					update(b, strconv.Itoa(i+1), fmt.Sprint(random.Uint64()))
					model[i] = modelAgent{version: model[i].version + 1}
				}
			}

			for range 40 {
				for range random.IntN(2) {
					act()
				}
				for skipped := []int{0, 0, 0, 1, 3, 6}[random.IntN(6)]; skipped > 0; skipped-- {
					b.NextRound()
				}
				if random.IntN(4) == 0 {
					b.Follower = b.NewFollower(b.Net)
				}
				r := b.NextRound()
				pattern := make([]status.Verdict, len(model)+1)
				for i := range pattern {
					pattern[i] = []status.Verdict{up, up, up, down, unknown}[random.IntN(5)]
				}
				draft := r.Agree(pattern...)
				for range random.IntN(2) {
					act()
				}
				var events, changes []int
				for _, log := range r.Land(draft)[0].Logs {
					if event, err := network.Pulse.UnpackStatusChangedEvent(log); err == nil {
						events = append(events, int(event.AgentId.Int64()))
					}
				}
				b.Follower.Expect(draft.Next)

				gap := now(b) > observed+maxAge
				observed = r.Began()
				for i, agent := range r.Agents {
					m := &model[i]
					if agent.Removed() || agent.Version != m.version {
						continue
					}
					if pattern[i] != m.verdict {
						changes = append(changes, i+1)
					}
					if pattern[i] != m.verdict || gap {
						m.verdict, m.since = pattern[i], observed
					}
				}
				if !slices.Equal(events, changes) {
					t.Fatalf("round %d: events for %v, and changes of %v", r.Scope.Round, events, changes)
				}
				for i, m := range model {
					if m.verdict != unknown {
						expectTimes(b, i+1, m.verdict, m.since, observed)
					} else if got := b.StatusOf(i + 1); got.Status != 0 {
						t.Fatalf("round %d: agent %d reads %+v, want Unknown", r.Scope.Round, i+1, got)
					}
				}
			}
		})
	}
}
