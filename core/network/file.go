// Package network is one deployment of Autonome: the file that describes it, and what its contracts say.
package network

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
)

// Format is the version of the network file.
const Format = 1

// File is network.json.
type File struct {
	Format  int    `json:"format"`
	ChainID uint64 `json:"chain_id"`
	RPCURL  string `json:"rpc_url"`
	APIURL  string `json:"api_url"`
	// Routers are the URLs of cross-agent routers that follow this network.
	Routers []string `json:"routers,omitempty"`
	// StartBlock is a block from before the deployment, after which logs are read.
	StartBlock uint64    `json:"start_block"`
	Contracts  Contracts `json:"contracts"`
	// DevKey is a funded account, which commands use on a devnet unless they are given another.
	DevKey *keys.File `json:"dev_key,omitzero"`
	// DevRouterToken is the file with the admin token of a devnet's router.
	DevRouterToken string `json:"dev_router_token,omitzero"`
	// CollateralURL and Simulator are for a devnet: its stand-in for Intel's service, and the file with the seed of its
	// simulated hardware.
	CollateralURL string `json:"collateral_url,omitzero"`
	Simulator     string `json:"simulator,omitzero"`
}

// Contracts holds a deployment's addresses.
type Contracts struct {
	Pulse          common.Address `json:"pulse"`
	AgentRegistry  common.Address `json:"agent_registry"`
	Enclaves       common.Address `json:"enclaves"`
	Approvals      common.Address `json:"approvals"`
	SafeGuard      common.Address `json:"safe_guard"`
	Quorum         common.Address `json:"quorum"`
	UptimeFeeds    common.Address `json:"uptime_feeds"`
	Slasher        common.Address `json:"slasher"`
	Treasury       common.Address `json:"treasury"`
	ServiceManager common.Address `json:"service_manager"`

	RegistryCoordinator common.Address `json:"registry_coordinator"`
	StakeRegistry       common.Address `json:"stake_registry"`
	BLSApkRegistry      common.Address `json:"bls_apk_registry"`
	IndexRegistry       common.Address `json:"index_registry"`
	SocketRegistry      common.Address `json:"socket_registry"`
	ProxyAdmin          common.Address `json:"proxy_admin"`

	EigenLayer
}

// EigenLayer holds the addresses of the core contracts, of the strategy that operators restake in, and of the token in
// which they are paid.
type EigenLayer struct {
	DelegationManager    common.Address `json:"delegation_manager"`
	AllocationManager    common.Address `json:"allocation_manager"`
	StrategyManager      common.Address `json:"strategy_manager"`
	RewardsCoordinator   common.Address `json:"rewards_coordinator"`
	PermissionController common.Address `json:"permission_controller"`
	AVSDirectory         common.Address `json:"avs_directory"`
	Strategy             common.Address `json:"strategy"`
	WrappedEther         common.Address `json:"wrapped_ether"`
}

// ReadFile reads and checks a network file.
func ReadFile(path string) (File, error) {
	var file File
	if err := config.ReadJSON(path, &file); err != nil {
		return file, err
	}
	if file.Format > Format {
		return file, config.Invalid("%s: has format %d and this release reads format %d; upgrade autonome", path, file.Format, Format)
	}
	for _, field := range []struct {
		name    string
		missing bool
	}{
		{"chain_id", file.ChainID == 0},
		{"contracts.pulse", file.Contracts.Pulse == common.Address{}},
		{"contracts.agent_registry", file.Contracts.AgentRegistry == common.Address{}},
		{"contracts.enclaves", file.Contracts.Enclaves == common.Address{}},
		{"contracts.approvals", file.Contracts.Approvals == common.Address{}},
		{"contracts.quorum", file.Contracts.Quorum == common.Address{}},
		{"contracts.service_manager", file.Contracts.ServiceManager == common.Address{}},
	} {
		if field.missing {
			return file, config.Invalid("%s: %s: is required", path, field.name)
		}
	}
	if config.Resolve(path, &file.Simulator, &file.DevRouterToken); file.DevKey != nil {
		config.Resolve(path, &file.DevKey.Keystore, &file.DevKey.PasswordFile)
	}
	return file, nil
}
