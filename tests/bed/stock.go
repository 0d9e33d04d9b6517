package bed

import (
	"bytes"
	"math/big"
	"slices"

	keys "github.com/Layr-Labs/eigensdk-go/contracts/bindings/BLSApkRegistry"
	stock "github.com/Layr-Labs/eigensdk-go/contracts/bindings/MockAvsServiceManager"
	retriever "github.com/Layr-Labs/eigensdk-go/contracts/bindings/OperatorStateRetriever"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
)

// Stock is EigenLayer's own signature checker on the bed's registries: an oracle for tests and a peer for benchmarks.
type Stock struct {
	Address common.Address

	b         *Bed
	retriever common.Address
}

// NewStock deploys the stock checker.
func (b *Bed) NewStock() Stock {
	c, script := b.Net.Contracts, admin.NewScript(b.T.Context(), b.Owner)
	s := Stock{
		Address: script.CreateEigenLayer("the stock checker", stock.ContractMockAvsServiceManagerMetaData,
			c.RegistryCoordinator, c.AVSDirectory, c.RewardsCoordinator, c.PermissionController, c.AllocationManager),
		b:         b,
		retriever: script.CreateEigenLayer("OperatorStateRetriever", retriever.ContractOperatorStateRetrieverMetaData),
	}
	b.Check(script.Err)
	return s
}

// Calldata returns the call of checkSignatures that makes the same claim as one of our certificates.
func (s Stock) Calldata(round Round, digest common.Hash, certificate contracts.QuorumCertificate) []byte {
	t, n := s.b.T, s.b.Net
	opts, quorums := &bind.CallOpts{Context: t.Context()}, []byte{0}
	reference := uint32(Must(n.Client.BlockNumber(t.Context()))(t) - 1)

	var ids [][32]byte
	points := map[[32]byte]stock.BN254G1Point{}
	for i := range round.Table {
		if certificate.Absent.Bit(i) == 1 {
			key := round.Key(i).Pair.PubKey
			id := common.HexToHash(key.GetOperatorID())
			ids, points[id] = append(ids, id), stock.BN254G1Point{X: key.X.BigInt(new(big.Int)), Y: key.Y.BigInt(new(big.Int))}
		}
	}
	slices.SortFunc(ids, func(a, b [32]byte) int { return bytes.Compare(a[:], b[:]) })
	indices := Must(Must(retriever.NewContractOperatorStateRetrieverCaller(s.retriever, n.Client))(t).
		GetCheckSignaturesIndices(opts, n.Contracts.RegistryCoordinator, reference, quorums, ids))(t)
	total := Must(Must(keys.NewContractBLSApkRegistryCaller(n.Contracts.BLSApkRegistry, n.Client))(t).GetApk(opts, 0))(t)

	claim := stock.IBLSSignatureCheckerTypesNonSignerStakesAndSignature{
		NonSignerQuorumBitmapIndices: indices.NonSignerQuorumBitmapIndices, QuorumApkIndices: indices.QuorumApkIndices,
		TotalStakeIndices: indices.TotalStakeIndices, NonSignerStakeIndices: indices.NonSignerStakeIndices,
		QuorumApks: []stock.BN254G1Point{{X: total.X, Y: total.Y}},
		ApkG2:      stock.BN254G2Point{X: [2]*big.Int(certificate.KeyG2[:2]), Y: [2]*big.Int(certificate.KeyG2[2:])},
		Sigma:      stock.BN254G1Point{X: certificate.Sigma[0], Y: certificate.Sigma[1]},
	}
	for _, id := range ids {
		claim.NonSignerPubkeys = append(claim.NonSignerPubkeys, points[id])
	}
	return Must(Must(stock.ContractMockAvsServiceManagerMetaData.GetAbi())(t).Pack("checkSignatures", digest, quorums, reference, claim))(t)
}

// Stakes decodes what checkSignatures returns.
func (s Stock) Stakes(output []byte) (signed, total *big.Int) {
	parsed := Must(stock.ContractMockAvsServiceManagerMetaData.GetAbi())(s.b.T)
	values := Must(parsed.Unpack("checkSignatures", output))(s.b.T)
	totals := abi.ConvertType(values[0], new(stock.IBLSSignatureCheckerTypesQuorumStakeTotals)).(*stock.IBLSSignatureCheckerTypesQuorumStakeTotals)
	return totals.SignedStakeForQuorum[0], totals.TotalStakeForQuorum[0]
}
