package admin

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
)

const secondsInDay = 86_400

// Pay buys the whole days that the owner's agents, by name or id, lack to be paid for Days ahead.
func (a Agents) Pay(ctx context.Context, references []string) ([]Outcome, error) {
	outcomes, err := a.Find(ctx, references)
	if err != nil {
		return nil, err
	}
	fee, err := a.fee(ctx)
	if err != nil || fee.Sign() == 0 {
		return outcomes, err
	}
	head, err := a.Network.Client.Head(ctx)
	if err != nil {
		return nil, err
	}
	// A day that has begun counts as paid, or a second run would buy another.
	lacks := func(o *Outcome) int {
		return int(a.Days) - int((max(0, int64(o.PaidUntil)-head.Time)+secondsInDay-1)/secondsInDay)
	}
	price := func(agents []*Outcome) *big.Int {
		days := 0
		for _, o := range agents {
			days += lacks(o)
		}
		return times(fee, days)
	}
	due := slices.DeleteFunc(present(outcomes), func(o *Outcome) bool { return lacks(o) <= 0 })
	if err := a.afford(ctx, price(due)); err != nil {
		return nil, err
	}
	return outcomes, a.send(ctx, due, Paid, func(batch []*Outcome) chain.Call {
		renewals := make([]contracts.AgentRegistryRenewal, len(batch))
		for i, o := range batch {
			renewals[i] = contracts.AgentRegistryRenewal{AgentId: o.id(), NumDays: uint16(lacks(o))}
		}
		return chain.Call{To: &a.Network.Contracts.AgentRegistry, Data: network.AgentRegistry.PackPay(renewals), Value: price(batch)}
	})
}

func (a Agents) fee(ctx context.Context) (*big.Int, error) {
	return chain.Read(ctx, a.Network.Client, chain.Block{}, a.Network.Contracts.AgentRegistry, network.AgentRegistry.PackFEE(), network.AgentRegistry.UnpackFEE)
}

// afford refuses before the first transaction what the account could not finish.
func (a Agents) afford(ctx context.Context, needed *big.Int) error {
	balance, err := a.Network.Client.BalanceAt(ctx, a.Sender.Address(), nil)
	if err == nil && balance.Cmp(needed) < 0 {
		return fmt.Errorf("account %s has %s wei, and the deposits and fees alone take %s", a.Sender.Address(), balance, needed)
	}
	return err
}

func times(amount *big.Int, n int) *big.Int { return new(big.Int).Mul(amount, big.NewInt(int64(n))) }
