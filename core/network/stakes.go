package network

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/core/chain"
)

// stakePage is the most operators whose stakes one transaction can read, with the 32 strategies that EigenLayer allows.
const stakePage = 16

// Stakes is the operator set as EigenLayer has it.
type Stakes struct {
	Members []common.Address
	Stakes  []*big.Int
}

// LiveStakes reads what a refresh of the table would store.
func (n *Network) LiveStakes(ctx context.Context, at chain.Block) (live Stakes, err error) {
	if live.Members, err = chain.Read(ctx, n.Client, at, n.Contracts.Quorum, Quorum.PackMembers(), Quorum.UnpackMembers); err != nil {
		return live, err
	}
	live.Stakes = make([]*big.Int, len(live.Members))
	return live, EachPage(ctx, live.Members, 2*stakePage, func(ctx context.Context, offset int, page []common.Address) error {
		stakes, err := chain.Read(ctx, n.Client, at, n.Contracts.Quorum, Quorum.PackStakesOf(page), Quorum.UnpackStakesOf)
		if err == nil && copy(live.Stakes[offset:offset+len(page)], stakes) != len(page) {
			err = errors.New("the RPC node left out some stakes")
		}
		return err
	})
}

// RefreshTable stores a new table, and returns the gas that this took. If one transaction cannot read all stakes, it
// has them weighed first.
func (n *Network) RefreshTable(ctx context.Context, sender *chain.Sender, live Stakes) (gas uint64, _ error) {
	// A call that cannot succeed looks like one that has too little gas, and weighing would be paid for in vain.
	if !slices.ContainsFunc(live.Stakes, func(stake *big.Int) bool { return stake.Sign() > 0 }) {
		return 0, errors.New("no operator has any stake")
	}
	contract, count := &n.Contracts.Quorum, func(_ int, receipt *types.Receipt) { gas += receipt.GasUsed }
	needed, err := n.Client.EstimateGas(ctx, ethereum.CallMsg{To: contract, Data: Quorum.PackRefresh()})
	if err != nil || needed > params.MaxTxGas {
		var calls []chain.Call
		for page := range slices.Chunk(live.Members, stakePage) {
			calls = append(calls, chain.Call{To: contract, Data: Quorum.PackWeigh(page)})
		}
		if err := sender.SendAll(ctx, calls, count); err != nil {
			return gas, err
		}
	}
	err = sender.SendAll(ctx, []chain.Call{{To: contract, Data: Quorum.PackRefresh()}}, count)
	return gas, err
}
