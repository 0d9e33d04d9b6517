package contracts_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// expectStakes wants 1,000 tokens of every operator but some.
func expectStakes(b *bed.Bed, others map[common.Address]int64) {
	b.T.Helper()
	for _, row := range b.NextRound().Table {
		if want := bed.Tokens(cmp.Or(others[row.Address], 1000)); row.Stake.ToBig().Cmp(want) != 0 {
			b.T.Fatalf("%s has %s, want %s", row.Address, row.Stake, want)
		}
	}
}

func slashFirst(b *bed.Bed) common.Address {
	r := b.NextRound()
	b.Check(slash(b, doubleSign(r, 0, r.Agree(status.Up).Report)))
	return r.Table[0].Address
}

func TestATableThatOutgrowsATransactionIsStillRefreshedAndSlashed(t *testing.T) {
	t.Parallel()
	b := bed.New(t, slices.Repeat([]int64{690}, 40)...)
	b.AddAgents(1)
	b.AddStrategies(31, 10)
	if b.Try(b.Stranger, b.Net.Contracts.Quorum, network.Quorum.PackRefresh()) == nil {
		t.Fatal("one transaction was enough")
	}
	offender := slashFirst(b)
	t.Log(bed.Must(b.Net.RefreshTable(t.Context(), b.Stranger, bed.Must(b.Net.LiveStakes(t.Context(), chain.Block{}))(t)))(t))
	expectStakes(b, map[common.Address]int64{offender: 900})
	b.Report(status.Up)
	b.Expect(status.Up)
}

func TestAWeighingCountsOnceAndBriefly(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1000, 1000, 1000)
	b.AddAgents(1)
	b.Check(setLookAhead(b, b.Owner, 2000)) // a weighing lasts ten blocks
	members := bed.Must(b.Net.LiveStakes(t.Context(), chain.Block{}))(t).Members
	send := func(data []byte) { b.Send(b.Stranger, b.Net.Contracts.Quorum, data) }

	send(network.Quorum.PackWeigh(members))
	offender := slashFirst(b)
	send(network.Quorum.PackRefresh())
	expectStakes(b, nil)
	send(network.Quorum.PackWeigh(nil))
	send(network.Quorum.PackRefresh())
	expectStakes(b, map[common.Address]int64{offender: 900})

	send(network.Quorum.PackWeigh(members))
	slashFirst(b)
	for range 10 {
		b.Warp(b.Chain.Time().Add(time.Second))
	}
	send(network.Quorum.PackRefresh())
	expectStakes(b, map[common.Address]int64{offender: 810})
}
