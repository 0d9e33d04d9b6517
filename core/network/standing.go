package network

import (
	"context"
	"fmt"
	"math/big"
	"time"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	delegation "github.com/Layr-Labs/eigensdk-go/contracts/bindings/DelegationManager"
	rewards "github.com/Layr-Labs/eigensdk-go/contracts/bindings/RewardsCoordinator"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/quorum"
)

// OperatorSet is the id of Autonome's one operator set.
const OperatorSet = 0

// Standing is how far an operator has come on its way into the table.
type Standing struct {
	Operator   common.Address `json:"operator"`
	IsOperator bool           `json:"is_operator"`
	// Allocated is the part of its shares in the strategy that Autonome may slash, from 0 to 1.
	Allocated float64 `json:"allocated"`
	// ChangeAt is the block at which a change of that takes effect; zero if none is pending.
	ChangeAt     uint32   `json:"change_at,omitzero"`
	Stake        *big.Int `json:"stake"`
	MinimumStake *big.Int `json:"minimum_stake"`
	Registered   bool     `json:"registered"`
	// Share is its part of the stake in the current round's table, from 0 to 1.
	Share   float64 `json:"share"`
	InTable bool    `json:"in_table"`
	// Earned is all the wei that the network has submitted to EigenLayer for it and its stakers. Its own part of that
	// is Split, from 0 to 1.
	Earned *big.Int `json:"earned"`
	Split  float64  `json:"split"`
}

// Next says what the operator has to do or wait for, or nothing once it is in the table.
func (s Standing) Next() string {
	switch enough := s.Stake.Cmp(s.MinimumStake) >= 0; {
	case !s.IsOperator:
		return "this account is not an EigenLayer operator; register it with the EigenLayer CLI"
	case !enough && s.ChangeAt != 0:
		return fmt.Sprintf("wait for block %d, at which the allocation takes effect", s.ChangeAt)
	case !enough && s.Allocated == 0:
		return "no stake is allocated; run `autonome operator allocate`"
	case !enough:
		return fmt.Sprintf("the allocated stake is %s, and the least is %s; restake more in the network's strategy, or allocate more", s.Stake, s.MinimumStake)
	case !s.Registered:
		return "the operator is not registered; run `autonome operator register`"
	case !s.InTable:
		return "wait for the next operator table, which the leading aggregator stores within a few rounds"
	}
	return ""
}

// OperatorOf returns the operator that registered a key, or zero.
func (n *Network) OperatorOf(ctx context.Context, key *bls.Key) (common.Address, error) {
	registry, err := keys.NewContractBLSApkRegistryCaller(n.Contracts.BLSApkRegistry, n.Client)
	if err != nil {
		return common.Address{}, err
	}
	return registry.PubkeyHashToOperator(&bind.CallOpts{Context: ctx}, common.HexToHash(key.Pair.PubKey.GetOperatorID()))
}

// StandingOf reads an operator's standing.
func (n *Network) StandingOf(ctx context.Context, operator common.Address) (s Standing, err error) {
	// The constructors fail only on an ABI that does not parse.
	delegations, _ := delegation.NewContractDelegationManagerCaller(n.Contracts.DelegationManager, n.Client)
	manager, _ := allocations.NewContractAllocationManagerCaller(n.Contracts.AllocationManager, n.Client)
	registry, _ := stakes.NewContractStakeRegistryCaller(n.Contracts.StakeRegistry, n.Client)
	payer, _ := rewards.NewContractRewardsCoordinatorCaller(n.Contracts.RewardsCoordinator, n.Client)
	opts, set := &bind.CallOpts{Context: ctx}, allocations.OperatorSet{Avs: n.Contracts.ServiceManager, Id: OperatorSet}

	s.Operator = operator
	if s.IsOperator, err = delegations.IsOperator(opts, operator); err != nil {
		return s, err
	}
	allocation, err := manager.GetAllocation(opts, operator, set, n.Contracts.Strategy)
	if err != nil {
		return s, err
	}
	s.Allocated, s.ChangeAt = float64(allocation.CurrentMagnitude)/params.Ether, allocation.EffectBlock
	if s.Registered, err = manager.IsMemberOfOperatorSet(opts, operator, set); err != nil {
		return s, err
	}
	if s.MinimumStake, err = registry.MinimumStakeForQuorum(opts, OperatorSet); err != nil {
		return s, err
	}
	if s.Stake, err = registry.WeightOfOperatorForQuorum(opts, OperatorSet, operator); err != nil {
		return s, err
	}
	if s.Earned, err = chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Treasury, Treasury.PackEarned(operator), Treasury.UnpackEarned); err != nil {
		return s, err
	}
	split, err := payer.GetOperatorSetSplit(opts, operator, rewards.OperatorSet(set))
	if err != nil {
		return s, err
	}
	s.Split = float64(split) / 10_000

	round := max(1, n.Schedule.RoundAt(time.Now()))
	id, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Quorum, Quorum.PackTableAt(round), Quorum.UnpackTableAt)
	if err != nil || id == 0 {
		return s, err
	}
	table, _, err := n.Table(ctx, chain.Block{}, id)
	if position := table.Index(operator); err == nil && position >= 0 {
		s.InTable, s.Share = true, table.Share(quorum.Signers{}.With(position))
	}
	return s, err
}
