package bed

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
)

// Happen does one random thing of those that make a history: mostly a report, and else a wait of up to some rounds, a
// report that stops halfway, or a change to the registry. Agent 1 is never updated or removed.
func (b *Bed) Happen(random *rand.Rand, longestWait int) {
	b.T.Helper()
	pattern := make([]status.Verdict, 7)
	for i := range pattern {
		pattern[i] = []status.Verdict{status.Up, status.Up, status.Up, status.Down, status.Abstain}[random.IntN(5)]
	}
	agents, _, err := b.Net.Agents(b.T.Context(), 2, 100)
	b.Check(err)
	switch choice := random.IntN(12); {
	case choice < 2:
		b.Warp(b.Chain.Time().Add(time.Duration(1+random.IntN(longestWait)) * b.Net.Schedule.Length))
	case choice == 2:
		b.AddAgents(1)
	case choice == 3 && len(agents) > 0:
		probe := fmt.Sprintf(`{"http":{"url":"https://%d.invalid/"}}`, random.Int())
		Must(b.Agents().Update(b.T.Context(), []admin.Registration{{Name: agents[random.IntN(len(agents))].Name, Probe: probe}}))(b.T)
	case choice == 4 && len(agents) > 2:
		Must(b.Agents().Remove(b.T.Context(), []string{agents[random.IntN(len(agents))].Name}))(b.T)
	default:
		r := b.NextRound()
		draft := r.Agree(pattern...)
		if choice > 6 || draft.Changes() < 2 {
			r.Land(draft)
			return
		}
		changes, half := draft.Parts[0].Changes, draft.Changes()/2*pulse.ChangeSize
		second := contracts.PulsePart{Changes: changes[half:]}
		first := contracts.PulsePart{Changes: changes[:half], Next: crypto.Keccak256Hash(second.Changes, common.Hash{}.Bytes())}
		draft.Parts, draft.Report.Changes = []contracts.PulsePart{first, second}, crypto.Keccak256Hash(slices.Concat(first.Changes, first.Next[:]))
		draft.Digest = draft.Report.Digest(r.Domain)
		Must(b.Submit(r.Calls(draft, r.Table.All())[:choice-4]...))(b.T)
	}
}
