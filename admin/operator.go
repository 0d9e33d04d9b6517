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
	"github.com/autonome-avs/autonome/core/network"
)

// operatorSet is the id of Autonome's one operator set.
const operatorSet = 0

// Allocate makes a part of the sender's restaked shares slashable by Autonome: its magnitude, where 1e18 is all.
func Allocate(ctx context.Context, n *network.Network, sender *chain.Sender, magnitude uint64) error {
	s := NewScript(ctx, sender)
	s.Call(allocations.ContractAllocationManagerMetaData, n.Contracts.AllocationManager, "modifyAllocations", sender.Address(),
		[]allocations.IAllocationManagerTypesAllocateParams{{
			OperatorSet:   allocations.OperatorSet{Avs: n.Contracts.ServiceManager, Id: operatorSet},
			Strategies:    []common.Address{n.Contracts.Strategy},
			NewMagnitudes: []uint64{magnitude},
		}})
	return s.Err
}

// RegisterOperator joins the sender, whose allocation must have taken effect, to the operator set with a BLS key.
func RegisterOperator(ctx context.Context, n *network.Network, sender *chain.Sender, key *bls.Key) error {
	data, err := registrationData(ctx, n, sender.Address(), key)
	if err != nil {
		return err
	}
	s := NewScript(ctx, sender)
	s.Call(allocations.ContractAllocationManagerMetaData, n.Contracts.AllocationManager, "registerForOperatorSets", sender.Address(),
		allocations.IAllocationManagerTypesRegisterParams{Avs: n.Contracts.ServiceManager, OperatorSetIds: []uint32{operatorSet}, Data: data})
	return s.Err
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
