package admin

import (
	"context"
	"errors"
	"fmt"
	"time"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	delegation "github.com/Layr-Labs/eigensdk-go/contracts/bindings/DelegationManager"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
)

func preset(delegation, allocation, rewards, permissions, directory string) network.EigenLayer {
	return network.EigenLayer{
		DelegationManager: common.HexToAddress(delegation), AllocationManager: common.HexToAddress(allocation),
		RewardsCoordinator: common.HexToAddress(rewards), PermissionController: common.HexToAddress(permissions),
		AVSDirectory: common.HexToAddress(directory),
	}
}

// Presets holds EigenLayer's published addresses by chain id: mainnet, Sepolia and Hoodi.
var Presets = map[uint64]network.EigenLayer{
	1: preset("0x39053D51B77DC0d36036Fc1fCc8Cb819df8Ef37A", "0x948a420b8CC1d6BFd0B6087C2E7c344a2CD0bc39",
		"0x7750d328b314EfFa365A0402CcfD489B80B0adda", "0x25E5F8B1E7aDf44518d35D5B2271f114e081f0E5", "0x135dda560e946695d6f155dacafc6f1f25c1f5af"),
	11155111: preset("0xD4A7E1Bd8015057293f0D0A557088c286942e84b", "0x42583067658071247ec8CE0A516A58f682002d07",
		"0x5ae8152fb88c26ff9ca5C014c94fca3c68029349", "0x44632dfBdCb6D3E21EF613B0ca8A6A0c618F5a37", "0xa789c91ECDdae96865913130B786140Ee17aF545"),
	560048: preset("0x867837a9722C512e0862d8c2E15b8bE220E8b87d", "0x95a7431400F362F3647a69535C5666cA0133CAA0",
		"0x29e8572678e0c272350aa0b4B8f304E47EBcd5e7", "0xdcCF401fD121d8C542E96BC1d0078884422aFAD2", "0xD58f6844f79eB1fbd9f7091d05f7cb30d3363926"),
}

// etherStrategies holds EigenLayer's strategy for wrapped ether on each test network. Those have many such tokens, and
// its one is the one that restakers use.
var etherStrategies = map[uint64]common.Address{
	11155111: common.HexToAddress("0x424246eF71b01ee33aA33aC590fd9a0855F5eFbc"),
	560048:   common.HexToAddress("0x24579aD4fe83aC53546E5c2D3dF5F85D6383420d"),
}

// Preset returns a chain's addresses, but for the strategy, if it is one of Presets.
func Preset(ctx context.Context, client *chain.Client, chainID uint64) (e network.EigenLayer, err error) {
	e, known := Presets[chainID]
	if !known {
		return e, config.Invalid("--eigenlayer: is required on chain %d, which has no preset", chainID)
	}
	e.WrappedEther = common.HexToAddress("0xC02aaA39b223FE8D0A0e5C4F27eAD9083C756Cc2")
	if strategy, isTest := etherStrategies[chainID]; isTest {
		binding := contracts.NewDevStrategy() // every strategy has this function
		e.WrappedEther, err = chain.Read(ctx, client, chain.Block{}, strategy, binding.PackUnderlyingToken(), binding.UnpackUnderlyingToken)
	}
	return e, err
}

// fit checks the deployment against the chain before anything is paid for, and fills in what follows from it.
func (d *Deployment) fit(ctx context.Context, client *chain.Client, start chain.Block) (lookAhead uint32, err error) {
	if err := d.checkRanges(); err != nil {
		return 0, err
	}
	e := &d.EigenLayer
	for name, address := range map[string]common.Address{
		"delegation_manager": e.DelegationManager, "allocation_manager": e.AllocationManager, "rewards_coordinator": e.RewardsCoordinator,
		"permission_controller": e.PermissionController, "avs_directory": e.AVSDirectory, "strategy": e.Strategy, "wrapped_ether": e.WrappedEther,
	} {
		if code, err := client.CodeAt(ctx, address, nil); err != nil {
			return 0, err
		} else if len(code) == 0 {
			return 0, config.Invalid("%s: this chain has no contract at %s", name, address)
		}
	}
	// The constructors fail only on an ABI that does not parse.
	delegations, _ := delegation.NewContractDelegationManagerCaller(e.DelegationManager, client)
	manager, _ := allocations.NewContractAllocationManagerCaller(e.AllocationManager, client)
	opts := &bind.CallOpts{Context: ctx}
	e.StrategyManager, err = delegations.StrategyManager(opts)
	delay, delayErr := manager.DEALLOCATIONDELAY(opts)
	if err = errors.Join(err, delayErr); err != nil {
		return 0, fmt.Errorf("read EigenLayer's contracts: %w", err)
	}

	// Stake counts only if it stays slashable for the look-ahead, which must be shorter than the delay. Test networks'
	// delays are so short that all of it is needed.
	const shortDelay = 14_400
	if lookAhead = delay / 2; delay < shortDelay {
		lookAhead = max(delay, 1) - 1
	}
	earlier, err := client.BlockAt(ctx, start.Number-min(start.Number, 32))
	if err != nil || earlier.Number == start.Number {
		return lookAhead, err
	}
	blockTime := max(time.Second/10, time.Duration(start.Time-earlier.Time)*time.Second/time.Duration(start.Number-earlier.Number))
	return lookAhead, d.checkLifetime(blockTime * time.Duration(lookAhead/2))
}

// checkLifetime refuses rounds so long that a table would expire before its successor applies. The refresh comes at
// half of its life and up to a round late, settles, waits for the next round, and the last report lands a round later.
func (d *Deployment) checkLifetime(table time.Duration) error {
	if needed := 2 * (d.Schedule.Settle + 3*d.Schedule.Length); table < needed {
		return config.Invalid("round: EigenLayer's deallocation delay here lets an operator table last about %s, and these rounds need %s; shorten --round or --settle",
			table.Round(time.Second), needed)
	}
	return nil
}
