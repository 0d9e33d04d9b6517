package contracts_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestUptimeFeed(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	registered := now(b)
	factory, feed := contracts.NewUptimeFeeds(), contracts.NewUptimeFeed()
	for range 2 {
		b.Send(b.Stranger, b.Net.Contracts.UptimeFeeds, factory.PackCreate(common.Big1))
	}
	address := bed.Read(b, b.Net.Contracts.UptimeFeeds, factory.PackFeedOf(common.Big1), factory.UnpackFeedOf)
	expect := func(answer int64, startedAt, updatedAt uint64) contracts.LatestRoundDataOutput {
		t.Helper()
		got := bed.Read(b, address, crypto.Keccak256([]byte("latestRoundData()"))[:4], feed.UnpackLatestRoundData)
		if got.Answer.Int64() != answer || got.StartedAt.Uint64() != startedAt || got.UpdatedAt.Uint64() != updatedAt {
			t.Fatalf("got %+v, want answer %d from %d, updated at %d", got, answer, startedAt, updatedAt)
		}
		return got
	}

	expect(1, registered, 0)
	first := b.Report(up)
	second := b.Report(up)
	latest := expect(0, first.Began(), second.Began())
	if got := bed.Read(b, address, feed.PackGetRoundData(latest.RoundId), feed.UnpackGetRoundData); got.Answer.Sign() != 0 {
		t.Fatalf("got %+v", got)
	}
	third := b.Report(down)
	expect(1, third.Began(), third.Began())
	b.Reverts(b.Try(b.Stranger, address, feed.PackGetRoundData(latest.RoundId)), "NoDataPresent")

	last := b.Report(up)
	b.Warp(b.Chain.Time().Add(b.Net.MaxAge))
	expect(1, last.Began()+uint64(b.Net.MaxAge.Seconds()), last.Began())
}

func TestFallbackActsOnlyOnObservedDowntime(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	desk, c, grace := contracts.NewMarginDesk(), b.Net.Contracts, b.Net.Schedule.Length*3/2
	agent, fallback := b.User, b.Stranger
	address := b.Create(contracts.MarginDeskMetaData.Bin,
		desk.PackConstructor(c.Pulse, c.AgentRegistry, common.Big1, agent.Address(), fallback.Address(), uint64(grace/time.Second)))
	expect := func(inCharge bool, when string) {
		t.Helper()
		b.Check(b.Try(agent, address, desk.PackMarginCall(common.Big1)))
		b.Reverts(b.Try(b.Owner, address, desk.PackMarginCall(common.Big1)), "NotInCharge")
		if err := b.Try(fallback, address, desk.PackMarginCall(common.Big1)); (err == nil) != inCharge {
			t.Fatalf("%s: the fallback got %v", when, err)
		}
	}

	expect(false, "never observed")
	b.Report(up)
	expect(false, "up")
	b.Warp(b.Chain.Time().Add(2 * b.Net.MaxAge))
	expect(false, "the operators are out")
	b.Report(down)
	b.Warp(b.Chain.Time().Add(2 * grace))
	expect(false, "seen down once, and then nobody looked")
	b.Report(up)
	b.Report(down)
	b.Report(down)
	expect(false, "down within the grace period")
	b.Report(down)
	expect(true, "down past the grace period")

	update(b, "1", "something that is always down")
	for range 3 {
		b.Report(down)
	}
	expect(false, "down under a probe that the desk did not pin")
}
