package aggregator

import (
	"math"
	"math/big"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

func TestExampleConfigLoads(t *testing.T) {
	c, err := ReadConfig("../config-files/aggregator.yaml")
	if err != nil || c.Listen != DefaultListen || c.MaxFeeGwei != chain.DefaultMaxFeeGwei || c.DataDir != "../config-files/data" {
		t.Fatalf("got %+v, %v", c, err)
	}
}

func TestWhenATableIsOutdated(t *testing.T) {
	a, b := common.Address{1}, common.Address{2}
	table := quorum.Table{{Address: a, Stake: uint256.NewInt(9900)}, {Address: b, Stake: uint256.NewInt(100)}}
	for _, c := range []struct {
		members []common.Address
		a, b    int64
		age     float64
		want    bool
	}{
		{[]common.Address{a, b}, 9900, 100, 0.49, false},
		{[]common.Address{a, b}, 9900, 100, 0.5, true},
		{[]common.Address{b, a}, 100, 9900, 0, false},
		{[]common.Address{a}, 9900, 0, 0, true},
		{[]common.Address{a, {3}}, 9900, 100, 0, true},
		{[]common.Address{a, b}, 9950, 149, 0.4, false},
		{[]common.Address{a, b}, 9850, 150, 0, true},
		{[]common.Address{a, b}, 9900, 99, 0, false},
		{[]common.Address{a, b}, 9900, 99, 0.01, true},
	} {
		live := contracts.LiveStakesOutput{Members: c.members, Stakes: []*big.Int{big.NewInt(c.a), big.NewInt(c.b)}}
		if why := outdated(table, live, c.age); (why != "") != c.want {
			t.Errorf("%+v: got %q", c, why)
		}
	}
}

// Page by page, the history must give each second since the horizon the status that the changes and gaps give it.
func TestHistoryShowsGapsAsUnknown(t *testing.T) {
	db, err := store.Open(filepath.Join(t.TempDir(), "db"), "a test")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	db.NoSync = true
	const agent, first, end = 7, 1, 40
	rapid.Check(t, func(t *rapid.T) {
		changes := rapid.MapOfN(rapid.Uint64Range(first, end), rapid.Uint8Max(2), 0, 8).Draw(t, "changes")
		changes[first] = 1
		edges := slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.Uint64Range(first, end+5), 1, 7, rapid.ID).Draw(t, "edges")))
		edges = edges[1-len(edges)%2:] // pairs that bound gaps, and then the last lapse
		horizon := rapid.Uint64Range(first, end/2).Draw(t, "horizon")

		err := db.Update(func(tx *bbolt.Tx) error {
			_, _, _ = changeBucket.Clear(tx), gapBucket.Clear(tx), historyBucket.Clear(tx)
			for since, s := range changes {
				for _, id := range []uint64{agent - 1, agent, agent + 1} {
					_ = changeBucket.PutJSON(tx, store.Key(id, since), Span{Status: status.Status((uint64(s) + id - agent + 3) % 3), From: since})
				}
			}
			for i := 1; i < len(edges); i += 2 {
				_ = gapBucket.PutJSON(tx, store.Key(edges[i-1]), Span{From: edges[i-1], To: edges[i]})
			}
			_ = expireHistory(tx, horizon)
			old := 0
			for key := range changeBucket.From(tx, nil) {
				if store.Number(key[8:]) <= horizon {
					old++
				}
			}
			if old != 3 {
				t.Fatalf("three agents have %d changes up to the horizon", old)
			}
			return historyBucket.PutJSON(tx, historyKey, historyProgress{chain.Block{Time: end}, edges[len(edges)-1]})
		})
		if err != nil {
			t.Fatal(err)
		}

		var want, got [end]status.Status
		for second, current := uint64(first), uint8(0); second < end; second++ {
			if s, ok := changes[second]; ok {
				current = s
			}
			if passed, _ := slices.BinarySearch(edges, second+1); passed%2 == 0 && second >= horizon {
				want[second] = status.Status(current)
			}
		}
		limit, reached := rapid.IntRange(1, 5).Draw(t, "limit"), uint64(end)
		for before := uint64(math.MaxUint64); reached > horizon; before = reached {
			spans, err := (&Aggregator{db: db}).history(agent, before, limit)
			if err != nil || len(spans) == 0 || len(spans) > limit {
				t.Fatalf("got %v, %v", spans, err)
			}
			for _, span := range spans {
				if span.To != reached {
					t.Fatalf("%v does not end at %d", span, reached)
				}
				for reached > span.From {
					reached--
					got[reached] = span.Status
				}
			}
		}
		if got != want {
			t.Fatalf("got  %d\nwant %d", got, want)
		}
	})
}
