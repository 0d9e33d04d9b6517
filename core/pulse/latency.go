package pulse

import (
	"math"
	"time"

	"github.com/autonome-avs/autonome/core/quorum"
)

// Latency is how long a probe took, from 0.1 ms to 6 s, to within 3%. Zero is none.
type Latency uint8

const (
	latencyUnit  = 0.1 // in milliseconds
	latencySteps = 16  // for each doubling
)

// LatencyOf rounds a duration.
func LatencyOf(took time.Duration) Latency {
	return Latency(min(max(1, math.Round(latencySteps*math.Log2(took.Seconds()*1000/latencyUnit))), math.MaxUint8))
}

// Milliseconds is the inverse of LatencyOf.
func (l Latency) Milliseconds() float64 {
	return math.Round(100*latencyUnit*math.Exp2(float64(l)/latencySteps)) / 100
}

// MedianLatencies gives each of n agents the median, by stake, of what operators measured. Those are by position in
// the table. An agent has none unless over a third of the stake gave one, so a dishonest minority cannot make one up alone.
func MedianLatencies(table quorum.Table, n int, measured map[int][]byte) []byte {
	var (
		rows   [][]byte
		shares []float64
	)
	for operator := range table {
		if row := measured[operator]; len(row) == n {
			rows, shares = append(rows, row), append(shares, table.Share(quorum.Signers{}.With(operator)))
		}
	}
	medians := make([]byte, n)
	for agent := range medians {
		var (
			behind [math.MaxUint8 + 1]float64
			total  float64
		)
		for i, row := range rows {
			if row[agent] != 0 {
				behind[row[agent]] += shares[i]
				total += shares[i]
			}
		}
		for left := total / 2; total > 1.0/3 && left > 0; left -= behind[medians[agent]] {
			medians[agent]++
		}
	}
	return medians
}
