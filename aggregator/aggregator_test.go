package aggregator

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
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
		live := network.Stakes{Members: c.members, Stakes: []*big.Int{big.NewInt(c.a), big.NewInt(c.b)}}
		if why := outdated(table, live, c.age); (why != "") != c.want {
			t.Errorf("%+v: got %q", c, why)
		}
	}
}
