package contracts_test

import (
	"math/big"
	"reflect"
	"strings"
	"testing"
	"time"

	rewards "github.com/Layr-Labs/eigensdk-go/contracts/bindings/RewardsCoordinator"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/tests/bed"
)

const (
	day = 24 * time.Hour
	// fee is a thousand wei a second.
	fee = 86_400_000
)

func TestFeesBuyWholeDaysAndGoToTheTreasury(t *testing.T) {
	t.Parallel()
	b := bed.NewWithFee(t, fee, 1)
	with := func(wei int64) *big.Int { return new(big.Int).Add(deposit(b), big.NewInt(wei)) }
	for _, wrong := range []int64{0, fee - 1, fee + 1} {
		b.Reverts(register(b, b.User, "a", "p", with(wrong)), "WrongValue")
	}
	b.Check(register(b, b.User, "a", "p", with(3*fee)))
	registered, owner := b.Chain.Time(), b.Agents()
	pay := func(days uint16, result string, until func() time.Time) {
		t.Helper()
		owner.Days = days
		if got := bed.Must(owner.Pay(t.Context(), []string{"a", "1"}))(t)[0]; got.Result != result || int64(got.PaidUntil) != until().Unix() {
			t.Fatalf("got %+v, want %s until %s", got, result, until())
		}
	}
	pay(3, admin.Unchanged, func() time.Time { return registered.Add(3 * day) })
	pay(5, admin.Paid, func() time.Time { return registered.Add(5 * day) })
	// Days for which it had lapsed cost nothing.
	b.Warp(registered.Add(9 * day))
	pay(1, admin.Paid, func() time.Time { return b.Chain.Time().Add(day) })
	if r := b.NextRound(); r.Agents[0].Version != 1 || r.Agents[0].PaidUntil.Lapsed(b.Chain.Time()) {
		t.Fatalf("nodes see %+v", r.Agents[0])
	}

	renew := func(id, wei int64) error {
		data := agents.PackPay([]contracts.AgentRegistryRenewal{{AgentId: big.NewInt(id), NumDays: 1}})
		_, err := b.Stranger.Send(t.Context(), chain.Call{To: &b.Net.Contracts.AgentRegistry, Data: data, Value: big.NewInt(wei)})
		return err
	}
	b.Reverts(renew(1, 0), "WrongValue")
	b.Reverts(renew(2, fee), "NothingToPay")
	bed.Must(owner.Remove(t.Context(), []string{"a"}))(t)
	b.Reverts(renew(1, fee), "NothingToPay")
	if held, fees := balance(b, b.Net.Contracts.AgentRegistry), balance(b, b.Net.Contracts.Treasury); held.Sign() != 0 || fees.Int64() != 6*fee {
		t.Fatalf("the registry has %s and the treasury %s", held, fees)
	}
}

func TestRewardsFollowVerdictsIntoTheRealCoordinator(t *testing.T) {
	t.Parallel()
	b := bed.NewWithFee(t, fee, 400, 300, 200, 100)
	c, first := b.Net.Contracts, b.Chain.Time().Truncate(day)
	b.Check(register(b, b.User, "a", "p", new(big.Int).Add(deposit(b), big.NewInt(30*fee))))
	income := 1000 * int64(first.Add(day).Sub(b.Chain.Time()).Seconds())

	// The third operator only abstains, and the fourth misses one report of two. All confirm both.
	for _, observers := range [][]int{{0, 1, 3}, {0, 1}} {
		r := b.NextRound()
		r.Land(r.Draft(r.Base(), []pulse.Group{r.Observe(r.Signers(observers...), r.Verdicts(up)), r.Observe(r.Signers(2), r.Verdicts(unknown))}))
	}
	compute := func(start, end time.Time) (admin.Payout, error) {
		return admin.ComputePayout(t.Context(), b.Net, start, end)
	}
	b.Warp(first.Add(day))
	if _, err := compute(time.Time{}, time.Time{}); err == nil || !strings.Contains(err.Error(), "not over") {
		t.Fatalf("while a report could still land: %v", err)
	}
	b.Warp(first.Add(day + b.Net.MaxAge))
	b.Report(up) // of the next day
	payout := bed.Must(compute(time.Time{}, time.Time{}))(t)
	if payout.Pot.Int64() != income || payout.Reports != 2 || len(payout.Operators) != 3 {
		t.Fatalf("got %+v, want a pot of %d", payout, income)
	}

	call := bed.Must(payout.Call(t.Context(), b.Net))(t)
	b.Reverts(b.Try(b.Stranger, c.Treasury, call.Data), "NotNetworkOwner")
	greedy := payout
	greedy.Senders = []admin.Share{{Account: b.Owner.Address(), Amount: new(big.Int).Add(payout.Senders[0].Amount, common.Big1)}}
	b.Reverts(b.Try(b.Owner, c.Treasury, bed.Must(greedy.Call(t.Context(), b.Net))(t).Data), "TooMuchForGas")
	before := balance(b, b.Stranger.Address())
	receipt := b.Send(b.Owner, c.Treasury, call.Data)
	b.Reverts(b.Try(b.Owner, c.Treasury, call.Data), "AlreadySettled")

	submitted, coordinator := map[common.Address]int64{}, bed.Must(rewards.NewContractRewardsCoordinator(c.RewardsCoordinator, b.Net.Client))(t)
	for _, log := range receipt.Logs {
		if event, err := coordinator.ParseOperatorDirectedOperatorSetRewardsSubmissionCreated(*log); err == nil && event.OperatorSet.Avs == c.ServiceManager {
			for _, reward := range event.OperatorDirectedRewardsSubmission.OperatorRewards {
				submitted[reward.Operator] = reward.Amount.Int64()
			}
		}
	}
	for i, percent := range []int64{40, 30, 0, 5} {
		operator, want := b.Sender(b.Restakers[i].Account).Address(), income*80/100*percent/100
		if earned := bed.Must(b.Net.StandingOf(t.Context(), operator))(t).Earned; submitted[operator] != want || earned.Int64() != want {
			t.Errorf("operator %d: EigenLayer got %d and the treasury says %s, want %d", i, submitted[operator], earned, want)
		}
	}
	token := contracts.NewDevEther()
	held := bed.Read(b, c.WrappedEther, token.PackBalanceOf(c.RewardsCoordinator), token.UnpackBalanceOf)
	if refund := before.Sub(balance(b, b.Stranger.Address()), before); held.Int64() != income*60/100 || refund.Int64() != income*15/100 {
		t.Fatalf("of %d, EigenLayer holds %s and the sender got %s", income, held, refund)
	}

	// Later gifts and payouts change nothing in it. What was not earned goes into the next pot.
	bed.Must(b.User.Send(t.Context(), chain.Call{To: &c.Treasury, Value: big.NewInt(7)}))(t)
	b.Warp(first.Add(3*day - time.Second))
	if payout.Settled = true; !reflect.DeepEqual(bed.Must(compute(first, first.Add(day)))(t), payout) {
		t.Fatal("the same days give other figures")
	}
	if next := bed.Must(compute(time.Time{}, time.Time{}))(t); next.Pot.Int64() != income/4+fee+7 || next.Reports != 1 || next.Start != payout.End {
		t.Fatalf("got %+v", next)
	}
	b.Reverts(b.Try(b.User, c.Treasury, network.Treasury.PackFund(now(b)-1, now(b)+9)), "InvalidSpan")

	b.Send(b.Owner, c.ServiceManager, network.ServiceManager.PackSetRefundClaimer(b.User.Address()))
	if claimer := bed.Must(coordinator.ClaimerFor(nil, c.ServiceManager))(t); claimer != b.User.Address() {
		t.Fatalf("refunds go to %s", claimer)
	}
}

func TestOnlyALongAbsenceUnderTwoLeadersEjects(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 400, 400, 100, 100)
	b.AddAgents(1)
	b.List(contracts.ServiceManagerAggregator{Account: common.Address{1}}, contracts.ServiceManagerAggregator{Account: common.Address{2}})
	absent, abstainer := b.Sender(b.Restakers[2].Account).Address(), b.Sender(b.Restakers[3].Account).Address()
	report := func(times int) {
		for range times {
			r := b.NextRound()
			draft := r.Draft(r.Base(), []pulse.Group{r.Observe(r.Signers(0, 1), r.Verdicts(up)), r.Observe(r.Signers(3), r.Verdicts(unknown))})
			b.Check(submit(b, r, draft, r.Signers(0, 1, 3)))
		}
	}
	refused := func(operator common.Address, want string) {
		t.Helper()
		if _, err := admin.EjectCall(t.Context(), b.Net, operator, day); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
	}
	report(3)
	refused(absent, "less than half")
	b.Report(up)
	report(23)
	refused(absent, "took part in round 4")
	report(1)
	refused(absent, "one aggregator led all")
	b.NextRound() // with no report, so the lead moves
	report(1)
	refused(abstainer, "took part")
	refused(b.User.Address(), "was not in the table")

	call := bed.Must(admin.EjectCall(t.Context(), b.Net, absent, day))(t)
	b.Send(b.Owner, *call.To, call.Data)
	refresh(b)
	if table := b.NextRound().Table; len(table) != 3 || table.Index(absent) >= 0 {
		t.Fatalf("got %+v", table)
	}
}
