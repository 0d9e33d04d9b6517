package bed

import (
	"math/big"
	"slices"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	strategies "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StrategyManager"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/network"
)

// AddStrategies has the owner add some, of the first one's token and weight, and each restaker allocate tokens in each.
func (b *Bed) AddStrategies(count int, tokens int64) {
	b.T.Helper()
	c, strategy, erc20 := b.Net.Contracts, contracts.NewDevStrategy(), contracts.NewDevToken()
	token, s := Read(b, c.Strategy, strategy.PackUnderlyingToken(), strategy.UnpackUnderlyingToken), admin.NewScript(b.T.Context(), b.Owner)
	var (
		added   []common.Address
		weights []stakes.IStakeRegistryTypesStrategyParams
	)
	for i := range count {
		added = append(added, b.Create(contracts.DevStrategyMetaData.Bin, strategy.PackConstructor(c.StrategyManager, token)))
		weights = append(weights, stakes.IStakeRegistryTypesStrategyParams{Strategy: added[i], Multiplier: big.NewInt(params.Ether)})
	}
	s.Call(strategies.ContractStrategyManagerMetaData, c.StrategyManager, "addStrategiesToDepositWhitelist", added)
	s.Send("add", c.ServiceManager, network.ServiceManager.PackManage(c.StakeRegistry, s.Pack(stakes.ContractStakeRegistryMetaData, "addStrategies", uint8(network.OperatorSet), weights)))
	b.Check(s.Err)

	var group errgroup.Group
	group.SetLimit(32)
	for _, restaker := range b.Restakers {
		group.Go(func() error {
			sender, all := b.Sender(restaker.Account), Tokens(tokens*int64(count))
			s := admin.NewScript(b.T.Context(), sender)
			s.Send("mint", token, erc20.PackMint(sender.Address(), all))
			s.Send("approve", token, erc20.PackApprove(c.StrategyManager, all))
			for _, each := range added {
				s.Call(strategies.ContractStrategyManagerMetaData, c.StrategyManager, "depositIntoStrategy", each, token, Tokens(tokens))
			}
			s.Call(allocations.ContractAllocationManagerMetaData, c.AllocationManager, "modifyAllocations", sender.Address(), []allocations.IAllocationManagerTypesAllocateParams{{
				OperatorSet: allocations.OperatorSet{Avs: c.ServiceManager, Id: network.OperatorSet}, Strategies: added, NewMagnitudes: slices.Repeat([]uint64{params.Ether}, count),
			}})
			return s.Err
		})
	}
	b.Check(group.Wait())
}
