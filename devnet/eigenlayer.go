package devnet

import (
	"context"
	"math/big"

	directory "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AVSDirectory"
	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	delegation "github.com/Layr-Labs/eigensdk-go/contracts/bindings/DelegationManager"
	pods "github.com/Layr-Labs/eigensdk-go/contracts/bindings/EigenPodManager"
	permissions "github.com/Layr-Labs/eigensdk-go/contracts/bindings/PermissionController"
	rewards "github.com/Layr-Labs/eigensdk-go/contracts/bindings/RewardsCoordinator"
	strategies "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StrategyManager"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
)

// DelayBlocks is the deallocation delay, as on mainnet.
const DelayBlocks uint32 = 100_800

// withdrawalBlocks is short because EigenLayer cannot slash on a chain that is younger than it.
const withdrawalBlocks uint32 = 10

// DeployEigenLayer deploys the real core contracts, and one strategy whose token anyone can mint.
func DeployEigenLayer(ctx context.Context, sender *chain.Sender) (network.EigenLayer, error) {
	const version = admin.EigenLayerVersion
	s, owner, unpaused := admin.NewScript(ctx, sender), sender.Address(), new(big.Int)
	pausers := s.Create("DevPausers", contracts.DevPausersMetaData.Bin, nil)
	proxies := s.NewProxies()
	e := network.EigenLayer{
		PermissionController: s.CreateEigenLayer("PermissionController", permissions.ContractPermissionControllerMetaData, version),
		DelegationManager:    proxies.Reserve(), StrategyManager: proxies.Reserve(), AllocationManager: proxies.Reserve(),
		AVSDirectory: proxies.Reserve(), RewardsCoordinator: proxies.Reserve(),
	}
	podManager := proxies.Reserve()

	contract := delegation.ContractDelegationManagerMetaData
	proxies.Fill(e.DelegationManager, s.CreateEigenLayer("DelegationManager", contract,
		e.StrategyManager, podManager, e.AllocationManager, pausers, e.PermissionController, withdrawalBlocks, version),
		s.Pack(contract, "initialize", owner, unpaused))

	contract = strategies.ContractStrategyManagerMetaData
	proxies.Fill(e.StrategyManager, s.CreateEigenLayer("StrategyManager", contract, e.DelegationManager, pausers, version),
		s.Pack(contract, "initialize", owner, owner, unpaused))

	// Mainnet's wait of weeks before a new operator may allocate is left out.
	contract = allocations.ContractAllocationManagerMetaData
	proxies.Fill(e.AllocationManager, s.CreateEigenLayer("AllocationManager", contract,
		e.DelegationManager, pausers, e.PermissionController, DelayBlocks, uint32(0), version),
		s.Pack(contract, "initialize", owner, unpaused))

	contract = pods.ContractEigenPodManagerMetaData
	proxies.Fill(podManager, s.CreateEigenLayer("EigenPodManager", contract, common.Address{}, common.Address{}, e.DelegationManager, pausers, version),
		s.Pack(contract, "initialize", owner, unpaused))

	contract = directory.ContractAVSDirectoryMetaData
	proxies.Fill(e.AVSDirectory, s.CreateEigenLayer("AVSDirectory", contract, e.DelegationManager, pausers, version),
		s.Pack(contract, "initialize", owner, unpaused))

	const day = 86_400
	contract = rewards.ContractRewardsCoordinatorMetaData
	proxies.Fill(e.RewardsCoordinator, s.CreateEigenLayer("RewardsCoordinator", contract, rewards.IRewardsCoordinatorTypesRewardsCoordinatorConstructorParams{
		DelegationManager: e.DelegationManager, StrategyManager: e.StrategyManager, AllocationManager: e.AllocationManager,
		PauserRegistry: pausers, PermissionController: e.PermissionController, Version: version,
		CALCULATIONINTERVALSECONDS: day, MAXREWARDSDURATION: 70 * day, MAXRETROACTIVELENGTH: 90 * day, MAXFUTURELENGTH: 30 * day,
		GENESISREWARDSTIMESTAMP: 1710979200,
	}), s.Pack(contract, "initialize", owner, unpaused, owner, uint32(0), uint16(1000)))

	e.WrappedEther = s.Create("DevEther", contracts.DevEtherMetaData.Bin, nil)
	token := s.Create("DevToken", contracts.DevTokenMetaData.Bin, nil)
	e.Strategy = s.Create("DevStrategy", contracts.DevStrategyMetaData.Bin, contracts.NewDevStrategy().PackConstructor(e.StrategyManager, token))
	s.Call(strategies.ContractStrategyManagerMetaData, e.StrategyManager, "addStrategiesToDepositWhitelist", []common.Address{e.Strategy})
	return e, s.Err
}

// Restake makes the sender an EigenLayer operator with some stake of its own.
func Restake(ctx context.Context, client *chain.Client, c network.EigenLayer, sender *chain.Sender, stake *big.Int) error {
	strategy, erc20 := contracts.NewDevStrategy(), contracts.NewDevToken()
	token, err := chain.Read(ctx, client, chain.Block{}, c.Strategy, strategy.PackUnderlyingToken(), strategy.UnpackUnderlyingToken)
	if err != nil {
		return err
	}
	s := admin.NewScript(ctx, sender)
	s.Call(delegation.ContractDelegationManagerMetaData, c.DelegationManager, "registerAsOperator", common.Address{}, uint32(0), "")
	s.Send("mint", token, erc20.PackMint(sender.Address(), stake))
	s.Send("approve", token, erc20.PackApprove(c.StrategyManager, stake))
	s.Call(strategies.ContractStrategyManagerMetaData, c.StrategyManager, "depositIntoStrategy", c.Strategy, token, stake)
	return s.Err
}

// Enrol does all that a restaker does: it restakes, allocates all of that to Autonome, and registers its BLS key.
func Enrol(ctx context.Context, n *network.Network, sender *chain.Sender, key *bls.Key, stake *big.Int) error {
	s := admin.NewScript(ctx, sender)
	s.Err = Restake(ctx, n.Client, n.Contracts.EigenLayer, sender, stake)
	s.Do(admin.AllocateCall(n, sender.Address(), params.Ether))
	s.Do(admin.RegisterCall(ctx, n, sender.Address(), key))
	return s.Err
}
