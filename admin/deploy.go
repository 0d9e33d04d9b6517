package admin

import (
	"context"
	"math/big"
	"time"

	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	indices "github.com/Layr-Labs/eigensdk-go/contracts/bindings/IndexRegistry"
	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	sockets "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SocketRegistry"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

// EigenLayerVersion is the release of the contracts whose bytecode the SDK carries.
const EigenLayerVersion = "v1.3.0"

// DefaultMaxAgeRounds is how many rounds a status outlives its report.
const DefaultMaxAgeRounds = 5

// Deployment is what the owner of a new network chooses.
type Deployment struct {
	EigenLayer   network.EigenLayer
	Schedule     pulse.Schedule
	MaxAgeRounds uint32
	// Deposit is what registering an agent locks, in wei.
	Deposit *big.Int
	// MinimumStake is the least that an operator must allocate, in shares of the strategy.
	MinimumStake *big.Int
	// LookAhead is the number of blocks for which stake must stay slashable in order to count. It must be less than
	// EigenLayer's deallocation delay.
	LookAhead   uint32
	MetadataURI string
}

// Deploy puts the middleware and Autonome's contracts on a chain that has EigenLayer's core. The sender owns them.
// The caller fills in the file's URLs.
func Deploy(ctx context.Context, client *chain.Client, sender *chain.Sender, d Deployment) (network.File, error) {
	chainID, err := client.ChainID(ctx)
	if err != nil {
		return network.File{}, err
	}
	start, err := client.BlockNumber(ctx)
	if err != nil {
		return network.File{}, err
	}

	s, c := NewScript(ctx, sender), network.Contracts{EigenLayer: d.EigenLayer}
	c.ServiceManager = s.Create("ServiceManager", contracts.ServiceManagerMetaData.Bin,
		network.ServiceManager.PackConstructor(c.AllocationManager, c.PermissionController))
	deployMiddleware(s, &c, d)

	c.Quorum = s.Create("Quorum", contracts.QuorumMetaData.Bin, network.Quorum.PackConstructor(c.RegistryCoordinator, contracts.RoundsSchedule{
		Start: uint64(d.Schedule.Start.Unix()), Length: uint32(d.Schedule.Length / time.Second), Settle: uint32(d.Schedule.Settle / time.Second),
	}))
	c.Pulse = s.Create("Pulse", contracts.PulseMetaData.Bin, network.Pulse.PackConstructor(c.Quorum, d.MaxAgeRounds, d.Deposit))
	c.UptimeFeeds = s.Create("UptimeFeeds", contracts.UptimeFeedsMetaData.Bin, contracts.NewUptimeFeeds().PackConstructor(c.Pulse))
	if s.Err != nil {
		return network.File{}, s.Err
	}
	c.AgentRegistry, err = chain.Read(ctx, client, chain.Block{}, c.Pulse, network.Pulse.PackREGISTRY(), network.Pulse.UnpackREGISTRY)
	return network.File{Format: network.Format, ChainID: chainID.Uint64(), StartBlock: start, Contracts: c}, err
}

// deployMiddleware puts only the coordinator behind a proxy. That breaks the cycle between it and the registries, and
// leaves those beyond any upgrade.
func deployMiddleware(s *Script, c *network.Contracts, d Deployment) {
	proxies := s.NewProxies()
	c.ProxyAdmin, c.RegistryCoordinator = proxies.Admin, proxies.Reserve()
	c.StakeRegistry = s.CreateEigenLayer("StakeRegistry", stakes.ContractStakeRegistryMetaData,
		c.RegistryCoordinator, c.DelegationManager, c.AVSDirectory, c.AllocationManager)
	c.BLSApkRegistry = s.CreateEigenLayer("BLSApkRegistry", keys.ContractBLSApkRegistryMetaData, c.RegistryCoordinator)
	c.IndexRegistry = s.CreateEigenLayer("IndexRegistry", indices.ContractIndexRegistryMetaData, c.RegistryCoordinator)
	c.SocketRegistry = s.CreateEigenLayer("SocketRegistry", sockets.ContractSocketRegistryMetaData, c.RegistryCoordinator)

	registrar, owner := coordinator.ContractSlashingRegistryCoordinatorMetaData, s.sender.Address()
	implementation := s.CreateEigenLayer("SlashingRegistryCoordinator", registrar,
		c.StakeRegistry, c.BLSApkRegistry, c.IndexRegistry, c.SocketRegistry, c.AllocationManager, c.ServiceManager, EigenLayerVersion)
	proxies.Fill(c.RegistryCoordinator, implementation, s.Pack(registrar, "initialize", owner, owner, owner, new(big.Int), c.ServiceManager))

	s.Send("connect", c.ServiceManager, network.ServiceManager.PackConnect(c.RegistryCoordinator))
	s.Send("setMetadataURI", c.ServiceManager, network.ServiceManager.PackSetMetadataURI(d.MetadataURI))
	s.Call(registrar, c.RegistryCoordinator, "createSlashableStakeQuorum",
		// Once the set is full, a newcomer needs 110% of the stake of an operator that holds under 1%.
		coordinator.ISlashingRegistryCoordinatorTypesOperatorSetParam{
			MaxOperatorCount: quorum.MaxOperators, KickBIPsOfOperatorStake: 11_000, KickBIPsOfTotalStake: 100,
		},
		d.MinimumStake,
		[]coordinator.IStakeRegistryTypesStrategyParams{{Strategy: c.Strategy, Multiplier: big.NewInt(params.Ether)}},
		d.LookAhead)
}
