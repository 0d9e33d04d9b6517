package chain

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	rewards "github.com/Layr-Labs/eigensdk-go/contracts/bindings/RewardsCoordinator"
	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/autonome-avs/autonome/contracts"
)

// Revert is a contract's refusal, decoded.
type Revert struct {
	Name string
	Args []string
}

func (r *Revert) Error() string {
	return fmt.Sprintf("the contract refused: %s(%s)", r.Name, strings.Join(r.Args, ", "))
}

// Reverted tells whether err is the custom error with a name.
func Reverted(err error, name string) bool {
	revert, ok := errors.AsType[*Revert](err)
	return ok && revert.Name == name
}

var knownErrors = sync.OnceValue(func() map[[4]byte]abi.Error {
	known := map[[4]byte]abi.Error{}
	for _, definition := range []string{
		contracts.AgentRegistryMetaData.ABI, contracts.PulseMetaData.ABI, contracts.QuorumMetaData.ABI,
		contracts.ServiceManagerMetaData.ABI, contracts.SlasherMetaData.ABI, contracts.TreasuryMetaData.ABI, contracts.EnclavesMetaData.ABI,
		contracts.UptimeFeedMetaData.ABI, contracts.MarginDeskMetaData.ABI, contracts.ApprovalsMetaData.ABI, contracts.SafeGuardMetaData.ABI,
		allocations.ContractAllocationManagerMetaData.ABI, keys.ContractBLSApkRegistryMetaData.ABI,
		coordinator.ContractSlashingRegistryCoordinatorMetaData.ABI, stakes.ContractStakeRegistryMetaData.ABI,
		rewards.ContractRewardsCoordinatorMetaData.ABI,
	} {
		parsed, _ := abi.JSON(strings.NewReader(definition)) // generated, so it parses
		for _, e := range parsed.Errors {
			known[[4]byte(e.ID[:4])] = e
		}
	}
	return known
})

// explain turns a node's error into a Revert if it carries one that we know.
func explain(err error) error {
	data, ok := ethclient.RevertErrorData(err)
	if !ok || len(data) < 4 {
		return err
	}
	known, ok := knownErrors()[[4]byte(data)]
	values, unpackErr := known.Inputs.Unpack(data[4:])
	if !ok || unpackErr != nil {
		return fmt.Errorf("%w (%#x)", err, data[:4])
	}
	revert := &Revert{Name: known.Name}
	for i, value := range values {
		revert.Args = append(revert.Args, fmt.Sprintf("%s=%v", known.Inputs[i].Name, value))
	}
	return revert
}
