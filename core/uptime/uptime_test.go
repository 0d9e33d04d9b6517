package uptime

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/status"
)

func TestEverySecondHasTheStatusThatChangesAndGapsGiveIt(t *testing.T) {
	const agent, end = 7, 60
	rapid.Check(t, func(t *rapid.T) {
		statuses := rapid.MapOfN(rapid.Uint64Range(1, end+5), rapid.Uint8Max(2), 1, 10).Draw(t, "changes")
		var changes []Change
		for _, since := range slices.Backward(slices.Sorted(maps.Keys(statuses))) {
			changes = append(changes, Change{Status: status.Status(statuses[since]), Since: since})
		}
		line := Timeline{Agent: agent, Changes: slices.Values(changes), From: rapid.Uint64Range(0, 20).Draw(t, "from"), Until: rapid.Uint64Range(41, end).Draw(t, "until")}
		edges := slices.Sorted(slices.Values(rapid.SliceOfN(rapid.Uint64Range(1, end+5), 0, 10).Draw(t, "edges")))
		for i := 1; i < len(edges); i += 2 {
			line.Gaps = append(line.Gaps, Gap{edges[i-1], edges[i], rapid.SampledFrom([]uint32{0, agent - 1, agent}).Draw(t, "past")})
		}

		want, got := map[uint64]status.Status{}, map[uint64]status.Status{}
		for second := line.From; second < line.Until; second++ {
			if i := slices.IndexFunc(changes, func(c Change) bool { return c.Since <= second }); i >= 0 {
				want[second] = changes[i].Status
				if slices.ContainsFunc(line.Gaps, func(g Gap) bool { return g.From <= second && second < g.To && agent > g.Past }) {
					want[second] = status.Unknown
				}
			}
		}
		reached := line.Until
		for span := range line.Spans {
			if span.To != reached || span.From >= span.To {
				t.Fatalf("%+v does not end at %d", span, reached)
			}
			for ; reached > span.From; reached-- {
				got[reached-1] = span.Status
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got  %v\nwant %v", got, want)
		}

		periods := []Period{{"short", 12, 4}, {"long", 35, 5}}
		for i, f := range line.Figures(true, periods...) {
			var sums [3]uint64
			bars := make([][3]uint32, len(f.Bars.Seconds))
			for second, s := range want {
				if second >= line.Until-periods[i].Length {
					sums[s]++
				}
				if second >= f.Bars.From {
					bars[(second-f.Bars.From)/f.Bars.Step][s]++
				}
			}
			if sums != [3]uint64{f.Unknown, f.Up, f.Down} || !slices.Equal(bars, f.Bars.Seconds) || (f.Uptime == nil) != (f.Up+f.Down == 0) {
				t.Fatalf("got %+v, want %v and %v", f, sums, bars)
			}
		}
	})
}

func TestOneSecondDownIsNotAHundredPercent(t *testing.T) {
	if got := (Figure{Up: 90 * day, Down: 1}).Percent(); got != "99.99%" {
		t.Fatal(got)
	}
}
