package admin

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	rewards "github.com/Layr-Labs/eigensdk-go/contracts/bindings/RewardsCoordinator"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
)

// Payout is what a span has earned. It follows from the chain's logs alone, and is the same whenever it is computed.
type Payout struct {
	// Start and End are in Unix seconds.
	Start   int64 `json:"start"`
	End     int64 `json:"end"`
	Reports int   `json:"reports"`
	// Pot is the wei that had become income by the end, less what was paid for earlier spans.
	Pot       *big.Int `json:"pot"`
	Operators []Share  `json:"operators"`
	Senders   []Share  `json:"senders"`
	// Settled says that the treasury has paid for this span, or a later one.
	Settled bool `json:"settled"`
}

// Obstacle says why the payout cannot be sent, if it cannot.
func (p Payout) Obstacle() error {
	switch {
	case p.Settled:
		return errors.New("these days have been paid for")
	case len(p.Operators) == 0:
		return errors.New("no operator has earned anything in these days")
	}
	return nil
}

// ComputePayout takes the days that have not been paid for in place of a zero time.
func ComputePayout(ctx context.Context, n *network.Network, start, end time.Time) (p Payout, err error) {
	head, err := n.Client.Head(ctx)
	if err != nil {
		return p, err
	}
	if p, err = chooseSpan(ctx, n, head, start, end); err != nil {
		return p, err
	}
	if p.Pot, err = readPot(ctx, n, head, p); err != nil {
		return p, err
	}
	gasShare, err := chain.Read(ctx, n.Client, head, n.Contracts.Treasury, network.Treasury.PackGASSHARE(), network.Treasury.UnpackGASSHARE)
	if err != nil {
		return p, err
	}
	c := newCredits()
	err = eachAttendance(ctx, n, time.Unix(p.Start, 0), time.Unix(p.End, 0), func(a attendance) error {
		c.count(a)
		return nil
	})
	p.Reports = c.reports
	p.Operators, p.Senders = c.divide(p.Pot, gasShare)
	return p, err
}

// chooseSpan keeps to what EigenLayer takes: whole intervals that are over, not too many and not too long ago.
func chooseSpan(ctx context.Context, n *network.Network, head chain.Block, start, end time.Time) (Payout, error) {
	coordinator, _ := rewards.NewContractRewardsCoordinatorCaller(n.Contracts.RewardsCoordinator, n.Client) // fails only on an ABI that does not parse
	opts := &bind.CallOpts{Context: ctx}
	seconds, intervalErr := coordinator.CALCULATIONINTERVALSECONDS(opts)
	longest, longestErr := coordinator.MAXREWARDSDURATION(opts)
	oldest, oldestErr := coordinator.MAXRETROACTIVELENGTH(opts)
	settled, err := chain.Read(ctx, n.Client, head, n.Contracts.Treasury, network.Treasury.PackSettledUntil(), network.Treasury.UnpackSettledUntil)
	if err = errors.Join(intervalErr, longestErr, oldestErr, err); err != nil {
		return Payout{}, err
	}
	interval := int64(seconds)
	floor := func(t int64) int64 { return t - t%interval }
	// A report may land until its maximum age, and then has to be confirmed.
	wait := int64((n.MaxAge + n.Schedule.Settle).Seconds())
	final := floor(head.Time - wait)

	p := Payout{Start: start.Unix(), End: end.Unix()}
	if start.IsZero() {
		// With a day to spare, in which a Safe's owners can sign.
		p.Start = max(int64(settled), floor(n.Schedule.Start.Unix()), floor(head.Time-int64(oldest)+secondsInDay)+interval)
	}
	if end.IsZero() {
		p.End = min(final, floor(p.Start+int64(longest)))
	}
	p.Settled = p.Start < int64(settled)
	switch {
	case p.Start%interval != 0 || p.End%interval != 0:
		return p, config.Invalid("start, end: EigenLayer takes multiples of %s from 1970 on", time.Duration(interval)*time.Second)
	case !end.IsZero() && p.End <= p.Start:
		return p, config.Invalid("end: must be after the start, %s", time.Unix(p.Start, 0).UTC().Format(time.DateOnly))
	case p.End > final || p.End <= p.Start:
		return p, fmt.Errorf("these days are not over; try again after %s", time.Unix(max(p.End, p.Start+interval)+wait, 0).UTC().Format(time.RFC3339))
	}
	return p, nil
}

// readPot holds the logs against the treasury's balance, so that a provider that drops a payout causes an error.
func readPot(ctx context.Context, n *network.Network, head chain.Block, p Payout) (*big.Int, error) {
	pot, logged := new(big.Int), new(big.Int)
	err := n.Client.Follow(ctx, n.Contracts.Treasury, chain.Block{Number: n.StartBlock}, head, func(logs []types.Log, _ chain.Block) error {
		for i := range logs {
			if in, err := network.Treasury.UnpackFundedEvent(&logs[i]); err == nil {
				pot.Add(pot, accrued(in, uint64(p.End)))
				logged.Add(logged, in.Amount)
			} else if out, err := network.Treasury.UnpackPaidOutEvent(&logs[i]); err == nil {
				if logged.Sub(logged, out.Amount); int64(out.Until) <= p.Start {
					pot.Sub(pot, out.Amount)
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	balance, err := n.Client.BalanceAtHash(ctx, n.Contracts.Treasury, head.Hash)
	if err == nil && balance.Cmp(logged) < 0 {
		err = errors.New("the RPC node left out some of the treasury's logs")
	}
	if pot.Sign() < 0 { // the owner has paid more than was due
		pot.SetInt64(0)
	}
	return pot, err
}

// accrued returns the part of a payment that is income before a time.
func accrued(payment *contracts.TreasuryFunded, t uint64) *big.Int {
	switch {
	case t <= payment.From:
		return new(big.Int)
	case t >= payment.Until:
		return payment.Amount
	}
	return scale(payment.Amount, new(big.Int).SetUint64(t-payment.From), new(big.Int).SetUint64(payment.Until-payment.From))
}

// Call returns the owner's transaction. Stakers share by the weights that their strategies have in the quorum.
func (p Payout) Call(ctx context.Context, n *network.Network) (chain.Call, error) {
	registry, _ := stakes.NewContractStakeRegistryCaller(n.Contracts.StakeRegistry, n.Client) // fails only on an ABI that does not parse
	opts := &bind.CallOpts{Context: ctx}
	count, err := registry.StrategyParamsLength(opts, network.OperatorSet)
	if err != nil {
		return chain.Call{}, err
	}
	weights := make([]contracts.StrategyWeight, count.Int64())
	for i := range weights {
		weight, err := registry.StrategyParamsByIndex(opts, network.OperatorSet, big.NewInt(int64(i)))
		if err != nil {
			return chain.Call{}, err
		}
		weights[i] = contracts.StrategyWeight(weight)
	}
	slices.SortFunc(weights, func(a, b contracts.StrategyWeight) int { return a.Strategy.Cmp(b.Strategy) })
	payments := func(shares []Share) (list []contracts.Payment) {
		for _, share := range shares {
			list = append(list, contracts.Payment{Account: share.Account, Amount: share.Amount})
		}
		return list
	}
	data := network.Treasury.PackPayOut(uint32(p.Start), uint32(p.End), weights, payments(p.Operators), payments(p.Senders))
	return chain.Call{To: &n.Contracts.Treasury, Data: data}, nil
}
