package uptime

import (
	"slices"
	"strconv"

	"github.com/autonome-avs/autonome/core/status"
)

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// Period is a time that ends now, and the width of its bars, both in seconds.
type Period struct {
	Name         string
	Length, Step uint64
}

// Day is the period that lists show.
var Day = Period{"24h", day, 30 * minute}

// Periods are those that figures are given for, the longest last.
var Periods = []Period{{"1h", hour, minute}, Day, {"7d", 7 * day, 3 * hour}, {"30d", 30 * day, 12 * hour}, {"90d", 90 * day, day}}

// Named returns one of Periods, or the longest.
func Named(name string) Period {
	return Periods[min(uint(slices.IndexFunc(Periods, func(p Period) bool { return p.Name == name })), uint(len(Periods)-1))]
}

// Figure is how an agent spent a period. Time before its registration counts as nothing.
type Figure struct {
	Period  string   `json:"period" enum:"1h,24h,7d,30d,90d"`
	From    uint64   `json:"from" doc:"Unix seconds. It is later than the period's start if the history is shorter."`
	To      uint64   `json:"to"`
	Up      uint64   `json:"up" doc:"Seconds"`
	Down    uint64   `json:"down"`
	Unknown uint64   `json:"unknown"`
	Uptime  *float64 `json:"uptime" doc:"up / (up + down); null if both are zero"`
	Bars    Bars     `json:"bars,omitzero"`
}

// Bars cuts a period into steps, on the clock's own boundaries in UTC. The last is still running.
type Bars struct {
	From    uint64      `json:"from"`
	Step    uint64      `json:"step"`
	Seconds [][3]uint32 `json:"seconds" doc:"For each step, the seconds unknown, up and down"`
}

// Figures gives one for each period, the longest last, that ends at the timeline's end.
func (t Timeline) Figures(bars bool, periods ...Period) []Figure {
	figures := make([]Figure, len(periods))
	for i, p := range periods {
		figures[i] = Figure{Period: p.Name, From: t.Until, To: t.Until}
		if bars {
			figures[i].Bars = Bars{(t.Until-1)/p.Step*p.Step + p.Step - p.Length, p.Step, make([][3]uint32, p.Length/p.Step)}
		}
	}
	t.From = max(t.From, t.Until-periods[len(periods)-1].Length)
	for span := range t.Spans {
		for i := len(periods) - 1; i >= 0 && span.To > t.Until-periods[i].Length; i-- {
			figures[i].add(span.Status, max(span.From, t.Until-periods[i].Length), span.To)
		}
	}
	for i, f := range figures {
		if f.Up+f.Down > 0 {
			figures[i].Uptime = new(float64(f.Up) / float64(f.Up+f.Down))
		}
	}
	return figures
}

func (f *Figure) add(s status.Status, from, to uint64) {
	f.From = from
	*[]*uint64{&f.Unknown, &f.Up, &f.Down}[s] += to - from
	for b, at := f.Bars, max(from, f.Bars.From); b.Step != 0 && at < to; {
		i := (at - b.From) / b.Step
		next := min(to, b.From+(i+1)*b.Step)
		b.Seconds[i][s] += uint32(next - at)
		at = next
	}
}

// Percent rounds down to two places, so that only an agent that was never down shows 100%.
func (f Figure) Percent() string {
	if f.Up+f.Down == 0 {
		return "no data"
	}
	return strconv.FormatFloat(float64(10_000*f.Up/(f.Up+f.Down))/100, 'f', -1, 64) + "%"
}
