package admin

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/quorum"
)

func TestAPayoutNeverPassesThePotOrTheGasShare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var table quorum.Table
		for i, stake := range rapid.SliceOfN(rapid.Uint64Min(1), 1, 6).Draw(t, "stakes") {
			table = append(table, quorum.Operator{Address: common.Address{byte(9 - i)}, Stake: uint256.NewInt(stake)})
		}
		c, ever := newCredits(), quorum.Signers{}
		for _, observed := range rapid.SliceOfN(rapid.Uint64Max(1<<len(table)-1), 0, 9).Draw(t, "reports") {
			ever[0] |= observed
			c.count(attendance{table: table, observed: quorum.Signers{observed}, sender: common.Address{byte(observed % 3)}})
		}
		pot, share := new(big.Int).SetUint64(rapid.Uint64().Draw(t, "pot")), rapid.Uint8Max(90).Draw(t, "share")
		operators, senders := c.divide(pot, share)

		all, gas := new(big.Int), new(big.Int)
		for i, o := range operators {
			if all.Add(all, o.Amount); o.Amount.Sign() <= 0 || !ever.Has(table.Index(o.Account)) || (i > 0 && o.Account.Cmp(operators[i-1].Account) <= 0) {
				t.Fatalf("got %+v", operators)
			}
		}
		for _, s := range senders {
			gas.Add(gas, s.Amount)
		}
		if all.Add(all, gas); all.Cmp(pot) > 0 || times(gas, 100).Cmp(times(all, int(share))) > 0 {
			t.Fatalf("%s in all and %s for gas", all, gas)
		}
	})
}
