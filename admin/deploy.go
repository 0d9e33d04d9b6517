package admin

import (
	"cmp"
	"context"
	"math/big"
	"time"

	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	indices "github.com/Layr-Labs/eigensdk-go/contracts/bindings/IndexRegistry"
	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	sockets "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SocketRegistry"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// EigenLayerVersion is the release of the contracts whose bytecode the SDK carries.
const EigenLayerVersion = "v1.3.0"

// DefaultMaxAgeRounds is how many rounds a status outlives its report.
const DefaultMaxAgeRounds = 5

// DefaultPenalty is a tenth.
const DefaultPenalty = params.Ether / 10

// DefaultLifetime is how many seconds the registration of an enclave lasts.
const DefaultLifetime = 30 * secondsInDay

// DefaultGasShare is a percentage.
const DefaultGasShare = 20

// Deployment is what the owner of a new network chooses.
type Deployment struct {
	EigenLayer   network.EigenLayer
	Schedule     pulse.Schedule
	MaxAgeRounds uint32
	// Deposit is what registering an agent locks, in wei.
	Deposit *big.Int
	// Fee is what a day costs for one agent, in wei.
	Fee *big.Int
	// GasShare is the percentage of each payout that goes to the senders of reports.
	GasShare uint8
	// MinimumStake is the least that an operator must allocate, in shares of the strategy.
	MinimumStake *big.Int
	// Penalty is the part of its allocation that an operator loses for signing twice, where 1e18 is all.
	Penalty uint64
	// Enclaves is Intel's root and DefaultLifetime unless it is set.
	Enclaves    contracts.EnclavesTerms
	MetadataURI string
	Aggregators []contracts.ServiceManagerAggregator
	// Owner, if set, is offered the network. It is the sender's until Owner accepts.
	Owner common.Address

	// Journal, if set, is the file from which an interrupted deployment resumes.
	Journal  string
	Progress func(step string)
}

// Check refuses settings that are not valid, or do not fit the chain.
func (d Deployment) Check(ctx context.Context, client *chain.Client) error {
	head, err := client.Head(ctx)
	if err == nil {
		_, err = d.fit(ctx, client, head)
	}
	return err
}

func (d Deployment) checkRanges() error {
	const maxAggregators = 16
	switch s := d.Schedule; {
	case s.Length < time.Second || s.Length > 24*time.Hour || s.Length%time.Second != 0:
		return config.Invalid("round: must be a whole number of seconds, from 1s to 24h")
	case s.Settle < time.Second || s.Settle > time.Hour || s.Settle%time.Second != 0:
		return config.Invalid("settle: must be a whole number of seconds, from 1s to 1h")
	case d.MaxAgeRounds < 2 || d.MaxAgeRounds > 10_000:
		return config.Invalid("max-age: must be from 2 to 10000 rounds")
	case d.Penalty == 0 || d.Penalty > params.Ether:
		return config.Invalid("penalty: must be above 0 and at most 100")
	case d.GasShare > 90:
		return config.Invalid("gas-share: must be from 0 to 90")
	case len(d.Aggregators) > maxAggregators:
		return config.Invalid("aggregator: at most %d are allowed", maxAggregators)
	}
	return nil
}

// Deploy puts the middleware and Autonome's contracts on a chain that has EigenLayer's core. Rounds begin with the
// deployment unless the schedule has a start. The caller fills in the file's URLs.
func Deploy(ctx context.Context, client *chain.Client, sender *chain.Sender, d Deployment) (network.File, error) {
	journal, err := OpenJournal(ctx, d.Journal, client, sender.Address())
	if err != nil {
		return network.File{}, err
	}
	lookAhead, err := d.fit(ctx, client, journal.Start)
	if err != nil {
		return network.File{}, err
	}
	if d.Schedule.Start.IsZero() {
		d.Schedule.Start = time.Unix(journal.Start.Time, 0)
	}

	s, c := &Script{ctx: ctx, sender: sender, journal: journal, progress: d.Progress}, network.Contracts{EigenLayer: d.EigenLayer}
	c.ServiceManager = s.Create("ServiceManager", contracts.ServiceManagerMetaData.Bin,
		network.ServiceManager.PackConstructor(c.AllocationManager, c.PermissionController, c.RewardsCoordinator))
	c.Treasury = s.Create("Treasury", contracts.TreasuryMetaData.Bin,
		network.Treasury.PackConstructor(c.ServiceManager, c.RewardsCoordinator, c.WrappedEther, d.GasShare))
	deployMiddleware(s, &c, d, lookAhead)

	c.Quorum = s.Create("Quorum", contracts.QuorumMetaData.Bin, network.Quorum.PackConstructor(c.RegistryCoordinator, contracts.RoundsSchedule{
		Start: uint64(d.Schedule.Start.Unix()), Length: uint32(d.Schedule.Length / time.Second), Settle: uint32(d.Schedule.Settle / time.Second),
	}))
	terms := contracts.EnclavesTerms{Root: cmp.Or(d.Enclaves.Root, quote.Intel), Lifetime: cmp.Or(d.Enclaves.Lifetime, DefaultLifetime)}
	c.Pulse = s.Create("Pulse", contracts.PulseMetaData.Bin, network.Pulse.PackConstructor(c.Quorum, d.MaxAgeRounds, c.Treasury, d.Deposit, d.Fee, terms))
	c.UptimeFeeds = s.Create("UptimeFeeds", contracts.UptimeFeedsMetaData.Bin, contracts.NewUptimeFeeds().PackConstructor(c.Pulse))
	c.Approvals = s.Create("Approvals", contracts.ApprovalsMetaData.Bin, network.Approvals.PackConstructor(c.Pulse, c.Quorum))
	c.Slasher = s.Create("Slasher", contracts.SlasherMetaData.Bin, network.Slasher.PackConstructor(c.Pulse, c.ServiceManager, d.Penalty))
	s.Send("name the slasher", c.ServiceManager, network.ServiceManager.PackSetSlasher(c.Slasher))
	if len(d.Aggregators) > 0 {
		s.Send("list the aggregators", c.ServiceManager, network.ServiceManager.PackSetAggregators(d.Aggregators))
	}
	if d.Owner != (common.Address{}) {
		s.Send("offer the ownership", c.ServiceManager, network.ServiceManager.PackTransferOwnership(d.Owner))
	}
	if s.Err != nil {
		return network.File{}, s.Err
	}
	c.AgentRegistry, err = chain.Read(ctx, client, chain.Block{}, c.Pulse, network.Pulse.PackREGISTRY(), network.Pulse.UnpackREGISTRY)
	if err == nil {
		c.Enclaves, err = chain.Read(ctx, client, chain.Block{}, c.Pulse, network.Pulse.PackENCLAVES(), network.Pulse.UnpackENCLAVES)
	}
	if err == nil {
		c.SafeGuard, err = chain.Read(ctx, client, chain.Block{}, c.Approvals, network.Approvals.PackGUARD(), network.Approvals.UnpackGUARD)
	}
	return network.File{Format: network.Format, ChainID: journal.ChainID, StartBlock: journal.Start.Number, Contracts: c}, err
}

// deployMiddleware puts only the coordinator behind a proxy. That breaks the cycle between it and the registries, and
// leaves those beyond any upgrade. The service manager ends up with every role, so that one transfer moves them all.
func deployMiddleware(s *Script, c *network.Contracts, d Deployment, lookAhead uint32) {
	proxies := s.NewProxies()
	c.ProxyAdmin, c.RegistryCoordinator = proxies.Admin, proxies.Reserve()
	c.StakeRegistry = s.CreateEigenLayer("StakeRegistry", stakes.ContractStakeRegistryMetaData,
		c.RegistryCoordinator, c.DelegationManager, c.AVSDirectory, c.AllocationManager)
	c.BLSApkRegistry = s.CreateEigenLayer("BLSApkRegistry", keys.ContractBLSApkRegistryMetaData, c.RegistryCoordinator)
	c.IndexRegistry = s.CreateEigenLayer("IndexRegistry", indices.ContractIndexRegistryMetaData, c.RegistryCoordinator)
	c.SocketRegistry = s.CreateEigenLayer("SocketRegistry", sockets.ContractSocketRegistryMetaData, c.RegistryCoordinator)

	registrar, owner := coordinator.ContractSlashingRegistryCoordinatorMetaData, c.ServiceManager
	implementation := s.CreateEigenLayer("SlashingRegistryCoordinator", registrar,
		c.StakeRegistry, c.BLSApkRegistry, c.IndexRegistry, c.SocketRegistry, c.AllocationManager, c.ServiceManager, EigenLayerVersion)
	proxies.Fill(c.RegistryCoordinator, implementation, s.Pack(registrar, "initialize", owner, owner, owner, new(big.Int), c.ServiceManager))

	s.Send("hand over the ProxyAdmin", c.ProxyAdmin, contracts.NewProxyAdmin().PackTransferOwnership(owner))
	s.Send("connect", c.ServiceManager, network.ServiceManager.PackConnect(c.RegistryCoordinator, c.ProxyAdmin, c.Treasury))
	s.Send("setMetadataURI", c.ServiceManager, network.ServiceManager.PackSetMetadataURI(d.MetadataURI))
	create := s.Pack(registrar, "createSlashableStakeQuorum",
		// Once the set is full, a newcomer needs 110% of the stake of an operator that holds under 1%.
		coordinator.ISlashingRegistryCoordinatorTypesOperatorSetParam{
			MaxOperatorCount: quorum.MaxOperators, KickBIPsOfOperatorStake: 11_000, KickBIPsOfTotalStake: 100,
		},
		d.MinimumStake,
		[]coordinator.IStakeRegistryTypesStrategyParams{{Strategy: c.Strategy, Multiplier: big.NewInt(params.Ether)}},
		lookAhead)
	s.Send("create the operator set", c.ServiceManager, network.ServiceManager.PackManage(c.RegistryCoordinator, create))
}
