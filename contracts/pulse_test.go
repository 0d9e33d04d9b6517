package contracts_test

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

func submit(b *bed.Bed, r bed.Round, draft pulse.Draft, signers quorum.Signers) error {
	_, err := b.Submit(r.Calls(draft, signers)[0])
	return err
}

func update(b *bed.Bed, agent, probe string) {
	bed.Must(b.Agents().Update(b.T.Context(), []admin.Registration{{Name: agent, Probe: probe}}))(b.T)
}

func expectTimes(b *bed.Bed, agent int, verdict status.Verdict, since, updatedAt uint64) {
	b.T.Helper()
	want := contracts.StatusOfOutput{Status: uint8(verdict), Since: since, UpdatedAt: updatedAt}
	if got := b.StatusOf(agent); got != want {
		b.T.Fatalf("agent %d: got %+v, want %+v", agent, got, want)
	}
	if alive := bed.Read(b, b.Net.Contracts.Pulse, network.Pulse.PackIsAlive(big.NewInt(int64(agent))), network.Pulse.UnpackIsAlive); alive != (verdict == up) {
		b.T.Fatalf("agent %d: isAlive is %t beside %s", agent, alive, verdict)
	}
}

func now(b *bed.Bed) uint64 { return uint64(b.Chain.Time().Unix()) }

func TestLiarsCannotReportByThemselves(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	r := b.NextRound()
	liars, lie, truth := r.Signers(0, 1), r.Agree(down), r.Agree(up)
	b.Reverts(submit(b, r, lie, liars), "NotEnoughStake")

	// They claim that all signed; then they add the honest signatures on the true report.
	claimed := r.Sign(lie.Digest, liars)
	claimed.Signers = r.Table.All()
	for range 2 {
		_, err := b.Submit(b.Net.ReportCalls(lie, r.Table, claimed)...)
		b.Reverts(err, "InvalidSignature")
		claimed.Signature = claimed.Signature.Add(r.Sign(truth.Digest, r.Signers(2, 3, 4)).Signature)
	}

	// The true report, with their changes in place of its own.
	swapped := truth
	swapped.Parts = lie.Parts
	b.Reverts(submit(b, r, swapped, r.Table.All()), "WrongPart")
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.Pulse, network.Pulse.PackSubmitPart(lie.Parts[0])), "WrongPart")
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.Pulse, network.Pulse.PackOnVersion(common.Big1, common.Big2)), "NotRegistry")
	b.Expect(unknown)

	// Nor can they stop the others by staying away.
	b.Check(submit(b, r, truth, r.Signers(2, 3, 4)))
	b.Expect(up)
}

func TestAgentsAreIndependent(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(5)
	b.Report(up)

	r := b.NextRound()
	draft := r.Draft(r.Base(), []pulse.Group{
		r.Observe(r.Signers(0, 1), r.Verdicts(up, down, up, up, down)),     // liars, 333
		r.Observe(r.Signers(2), r.Verdicts(down, unknown, down, down, up)), // 334
		r.Observe(r.Signers(3, 4), r.Verdicts(down, up, down, down, up)),   // 333
	})
	// While that is being signed, the owner of agents 3 and 4 does all that an owner can.
	update(b, "3", "a")
	update(b, "3", "b")
	bed.Must(b.Agents().Remove(t.Context(), []string{"4"}))(t)
	b.AddAgents(1)

	// A node that reads the chain only now must come to the same report.
	b.Follower = b.NewFollower(b.Net)
	if base := r.Base(); !slices.Equal(base.Statuses[:5], slices.Repeat([]status.Status{status.Status(up)}, 5)) {
		t.Fatalf("an owner changed the state that reports build on: %v", base.Statuses)
	}
	b.Check(submit(b, r, draft, r.Signers(2, 3, 4)))
	b.Expect(down, unknown, unknown, unknown, up, unknown)
	b.Report(down)
	b.Expect(down, down, down, unknown, down, down)
}

func TestReportIsBoundToItsPlace(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	first := b.NextRound()
	all, one := first.Table.All(), first.Agree(up)

	for name, domain := range map[string]eip712.Domain{
		"chain":    {ChainID: 1, Contract: first.Domain.Contract},
		"contract": {ChainID: first.Domain.ChainID, Contract: b.Net.Contracts.Quorum},
	} {
		elsewhere := one
		elsewhere.Digest = one.Report.Digest(domain)
		t.Log("signed for another", name)
		b.Reverts(submit(b, first, elsewhere, all), "InvalidSignature")
	}
	early := one
	early.Report.Round++
	b.Reverts(submit(b, first, early, all), "RoundNotStarted")

	second := b.NextRound()
	sibling := second.Agree(down) // builds on the same state as the first
	b.Reverts(submit(b, first, early, all), "InvalidSignature")
	for _, alter := range []func(*pulse.Report){
		func(r *pulse.Report) { r.Leader++ },
		func(r *pulse.Report) { r.Observations[0]++ },
		func(r *pulse.Report) { r.BaseReached-- },
	} {
		altered := one
		alter(&altered.Report)
		b.Reverts(submit(b, first, altered, all), "InvalidSignature")
	}

	two := second.Draft(one.Next, []pulse.Group{second.Observe(all, second.Verdicts(down))})
	b.Reverts(submit(b, second, two, all), "WrongBase") // before the one that it builds on
	first.Land(one)
	b.Reverts(submit(b, first, one, all), "RoundReported")
	b.Reverts(submit(b, second, sibling, all), "WrongBase")

	older := *second.Round
	older.Scope.RegistryBlock--
	b.Reverts(submit(b, second, older.Draft(one.Next, nil), all), "WrongRegistryBlock")
	second.Land(two)
	b.Reverts(submit(b, first, one, all), "RoundReported")
	b.Expect(down)
}

func TestVerdictDoesNotSurviveAReorganisedRegistration(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	fork := bed.Must(b.Net.Client.BlockNumber(t.Context()))(t)
	b.AddProbes("the probe that was observed")
	r := b.NextRound()
	draft := r.Agree(up)

	b.Mine(nil)
	b.Check(b.Chain.Rewind(fork))
	b.Mine(b.Chain.RunInstant)
	b.AddProbes("another, with the same id and version")
	b.Warp(b.Chain.Time())
	b.Warp(time.Unix(int64(r.Began()), 0))
	b.Reverts(submit(b, r, draft, r.Table.All()), "WrongRegistryBlock")

	if probe := string(b.Open(r.Scope.Round).Agents[0].Probe); probe != "another, with the same id and version" {
		t.Fatalf("the follower kept %q", probe)
	}
}

func TestTimesAreThoseOfObservation(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(2)
	expectTimes(b, 1, unknown, now(b), 0)

	// The aggregator sits on the report for four rounds.
	held := b.NextRound()
	draft := held.Agree(up, down)
	b.Warp(b.Chain.Time().Add(4 * b.Net.Schedule.Length))
	held.Land(draft)
	expectTimes(b, 1, up, held.Began(), held.Began())

	r := b.NextRound()
	late := r.Agree(up)
	b.Warp(b.Chain.Time().Add(b.Net.MaxAge + time.Second))
	b.Reverts(submit(b, r, late, r.Table.All()), "RoundTooOld")
}

func TestStatusesLapseAndBeginAgain(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	if b.Net.MaxAge != 5*b.Net.Schedule.Length {
		t.Fatalf("the maximum age is %s", b.Net.MaxAge)
	}
	b.AddAgents(2)
	first := b.Report(up, down)
	b.NextRound() // a missed round is no gap
	last := b.Report(up, down)

	lapse := last.Began() + uint64(b.Net.MaxAge.Seconds())
	b.Warp(time.Unix(int64(lapse), 0))
	expectTimes(b, 1, up, first.Began(), last.Began())
	b.Warp(b.Chain.Time())
	expectTimes(b, 1, unknown, lapse, last.Began())
	expectTimes(b, 2, unknown, lapse, last.Began())

	again := b.NextRound()
	draft := again.Agree(up, down)
	if len(draft.Parts[0].Changes) != 0 {
		t.Fatal("a gap must not cost a write for each agent")
	}
	again.Land(draft)
	after := b.Report(up, down)
	expectTimes(b, 1, up, again.Began(), after.Began())
	expectTimes(b, 2, down, again.Began(), after.Began())

	for _, id := range []*big.Int{common.Big0, common.Big3, big.NewInt(1<<32 + 1), math.MaxBig256} {
		if got := bed.Read(b, b.Net.Contracts.Pulse, network.Pulse.PackStatusOf(id), network.Pulse.UnpackStatusOf); got != (contracts.StatusOfOutput{}) {
			t.Fatalf("id %s is not registered, and reads %+v", id, got)
		}
	}
}

func TestNewProbeReadsUnknownUntilObserved(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	b.Report(down)

	// The owner points the probe at something healthy, and back again while the report on that is under way.
	update(b, "1", "healthy")
	expectTimes(b, 1, unknown, now(b), 0)
	r := b.NextRound()
	draft := r.Agree(up)
	update(b, "1", "the real one")
	changed := now(b)
	for _, log := range r.Land(draft)[0].Logs {
		if event, err := network.Pulse.UnpackStatusChangedEvent(log); err == nil {
			t.Fatalf("an event for a version that is gone: %+v", event)
		}
	}
	expectTimes(b, 1, unknown, changed, 0)

	// The same status as the old version had is news all the same.
	r = b.Report(up)
	expectTimes(b, 1, up, r.Began(), r.Began())
	identity := bed.Read(b, b.Net.Contracts.AgentRegistry, network.AgentRegistry.PackIdentityOf(common.Big1), network.AgentRegistry.UnpackIdentityOf)
	if identity.Owner != b.User.Address() || identity.Version.Int64() != 3 {
		t.Fatalf("got %+v", identity)
	}
}

func TestLargeReportNeverShowsAStaleStatusAsFresh(t *testing.T) {
	t.Parallel()
	const agents, edge = 2*pulse.PartChanges + 10, pulse.PartChanges
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(agents)
	b.Report(up)

	r := b.NextRound()
	calls := r.Calls(r.Agree(down), r.Table.All())
	bed.Must(b.Submit(calls[0]))(t)
	expectTimes(b, edge, down, r.Began(), r.Began())
	expectTimes(b, edge+1, unknown, r.Began(), 0)
	_, err := b.Submit(calls[2])
	b.Reverts(err, "WrongPart")

	// The aggregator keeps the rest back, and lets one part go just before the next report, in order to void it.
	next := b.NextRound()
	draft := next.Agree(up)
	bed.Must(b.Submit(calls[1]))(t)
	expectTimes(b, edge+1, down, r.Began(), r.Began())
	next.Land(draft)
	_, err = b.Submit(calls[2])
	b.Reverts(err, "WrongPart")
	// The last agent was Up before and is Up now, but not without a gap.
	for _, agent := range []int{1, edge, edge + 1, agents} {
		expectTimes(b, agent, up, next.Began(), next.Began())
	}
}
