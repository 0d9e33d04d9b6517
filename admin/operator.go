package admin

import (
	"context"
	"math/big"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
)

// AllocateCall makes a part of an operator's restaked shares slashable by Autonome: its magnitude, where 1e18 is all.
func AllocateCall(n *network.Network, operator common.Address, magnitude uint64) (chain.Call, error) {
	return managerCall(n, "modifyAllocations", operator, []allocations.IAllocationManagerTypesAllocateParams{{
		OperatorSet:   allocations.OperatorSet{Avs: n.Contracts.ServiceManager, Id: network.OperatorSet},
		Strategies:    []common.Address{n.Contracts.Strategy},
		NewMagnitudes: []uint64{magnitude},
	}})
}

// RegisterCall joins an operator, whose allocation must have taken effect, to the operator set with a BLS key.
func RegisterCall(ctx context.Context, n *network.Network, operator common.Address, key *bls.Key) (chain.Call, error) {
	// The coordinator would ignore the key, and keep the first one in silence.
	registry, _ := keys.NewContractBLSApkRegistryCaller(n.Contracts.BLSApkRegistry, n.Client) // fails only on an ABI that does not parse
	known, err := registry.OperatorToPubkeyHash(&bind.CallOpts{Context: ctx}, operator)
	if err != nil {
		return chain.Call{}, err
	}
	if known != (common.Hash{}) && known != common.HexToHash(key.Pair.PubKey.GetOperatorID()) {
		return chain.Call{}, config.Invalid("bls_key: operator %s has registered another key here before, and can never change it", operator)
	}
	data, err := registrationData(ctx, n, operator, key)
	if err != nil {
		return chain.Call{}, err
	}
	return managerCall(n, "registerForOperatorSets", operator,
		allocations.IAllocationManagerTypesRegisterParams{Avs: n.Contracts.ServiceManager, OperatorSetIds: []uint32{network.OperatorSet}, Data: data})
}

// DeregisterCall takes an operator out of the operator set. Its stake stays slashable for the deallocation delay.
func DeregisterCall(n *network.Network, operator common.Address) (chain.Call, error) {
	return managerCall(n, "deregisterFromOperatorSets", allocations.IAllocationManagerTypesDeregisterParams{
		Operator: operator, Avs: n.Contracts.ServiceManager, OperatorSetIds: []uint32{network.OperatorSet},
	})
}

func managerCall(n *network.Network, method string, arguments ...any) (chain.Call, error) {
	data, err := Pack(allocations.ContractAllocationManagerMetaData, method, arguments...)
	return chain.Call{To: &n.Contracts.AllocationManager, Data: data}, err
}

// registrationData is what the coordinator decodes: the kind of registration, a socket, and the key with a proof that
// the operator holds it.
func registrationData(ctx context.Context, n *network.Network, operator common.Address, key *bls.Key) ([]byte, error) {
	registrar, err := coordinator.NewContractSlashingRegistryCoordinatorCaller(n.Contracts.RegistryCoordinator, n.Client)
	if err != nil {
		return nil, err
	}
	challenge, err := registrar.CalculatePubkeyRegistrationMessageHash(&bind.CallOpts{Context: ctx}, operator)
	if err != nil {
		return nil, err
	}
	keysABI, err := keys.ContractBLSApkRegistryMetaData.GetAbi()
	if err != nil {
		return nil, err
	}

	proof, g1, g2 := key.Sign(challenge).Words(), key.Pair.PubKey, key.Public().Words()
	const withoutChurn, noSocket = uint8(0), "" // operators only dial out
	return abi.Arguments{
		{Type: abi.Type{T: abi.UintTy, Size: 8}}, {Type: abi.Type{T: abi.StringTy}}, keysABI.Methods["registerBLSPublicKey"].Inputs[1],
	}.Pack(withoutChurn, noSocket, keys.IBLSApkRegistryTypesPubkeyRegistrationParams{
		PubkeyRegistrationSignature: keys.BN254G1Point{X: proof[0], Y: proof[1]},
		PubkeyG1:                    keys.BN254G1Point{X: g1.X.BigInt(new(big.Int)), Y: g1.Y.BigInt(new(big.Int))},
		PubkeyG2:                    keys.BN254G2Point{X: [2]*big.Int(g2[:2]), Y: [2]*big.Int(g2[2:])},
	})
}
