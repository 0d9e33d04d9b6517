package aggregator

import (
	"context"
	"math/big"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
)

// keepTable refreshes the operator table if it no longer matches EigenLayer.
func (a *Aggregator) keepTable(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, a.net.MaxAge)
	defer cancel()
	client, contract := a.net.Client, a.net.Contracts.Quorum
	head, err := client.Head(ctx)
	if err != nil {
		return err
	}
	id, err := chain.Read(ctx, client, head, contract, network.Quorum.PackLatestTable(), network.Quorum.UnpackLatestTable)
	if err != nil {
		return err
	}
	live, err := a.net.LiveStakes(ctx, head)
	if err != nil {
		return err
	}

	why := "there is none"
	if id != 0 {
		table, validity, err := a.net.Table(ctx, head, id)
		if err != nil {
			return err
		}
		lifetime, err := chain.Read(ctx, client, head, contract, network.Quorum.PackTableLifetime(), network.Quorum.UnpackTableLifetime)
		if err != nil {
			return err
		}
		age := 1 - (float64(validity.ExpiryBlock)-float64(head.Number))/float64(lifetime)
		if why = outdated(table, live, age); why == "" {
			return nil
		}
	}
	gas, err := a.net.RefreshTable(ctx, a.sender, live)
	if err == nil {
		a.log.Info("operator table refreshed", "because", why, "gas", gas)
	}
	return err
}

// outdated says why a table should be replaced, or nothing. Its age is the part of its lifetime that has passed.
//
// A refresh is dear, and anyone can move a little stake. So a loss that is small for the network, such as the slashing
// of a small operator, is followed once the table has lived a hundredth of its time.
func outdated(table quorum.Table, live network.Stakes, age float64) string {
	if age >= 0.5 {
		return "half of its lifetime has passed"
	}
	if len(live.Members) != len(table) {
		return "operators joined or left"
	}
	hundredth := func(part, whole *big.Int) bool {
		return part.Sign() > 0 && new(big.Int).Mul(part, big.NewInt(100)).Cmp(whole) >= 0
	}
	moved, lost := new(big.Int), false
	for i, member := range live.Members {
		row := table.Index(member)
		if row < 0 {
			return "operators joined or left"
		}
		before := table[row].Stake.ToBig()
		loss := new(big.Int).Sub(before, live.Stakes[i])
		lost = lost || hundredth(loss, before)
		moved.Add(moved, loss.Abs(loss))
	}
	switch {
	case hundredth(moved, table.Stake(table.All()).ToBig()):
		return "1% of all stake moved"
	case lost && age >= 0.01:
		return "an operator lost 1% of its stake"
	}
	return ""
}
