package pulse

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/quorum"
)

func TestLatencyIsKeptToThreePercent(t *testing.T) {
	for took := time.Millisecond; took < 6*time.Second; took += took / 7 {
		if got := LatencyOf(took).Milliseconds(); math.Abs(got/took.Seconds()/1000-1) > 0.03 {
			t.Fatal(took, got)
		}
	}
	if LatencyOf(0) != 1 || LatencyOf(time.Hour) != math.MaxUint8 {
		t.Fatal("it is not held to its range")
	}
}

func TestAMinorityCannotMoveOrMakeUpALatency(t *testing.T) {
	table := quorum.Table{{Stake: uint256.NewInt(30)}, {Stake: uint256.NewInt(35)}, {Stake: uint256.NewInt(34)}, {Stake: uint256.NewInt(1)}}
	got := MedianLatencies(table, 3, map[int][]byte{0: {255, 1, 200}, 1: {50, 50, 0}, 2: {52, 52, 0}, 3: {9}})
	if !slices.Equal(got, []byte{52, 50, 0}) {
		t.Fatal(got)
	}
}
