package bench

import (
	"io"
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/Layr-Labs/eigensdk-go/logging"
	"github.com/Layr-Labs/eigensdk-go/services/avsregistry"
	blsagg "github.com/Layr-Labs/eigensdk-go/services/bls_aggregation"
	"github.com/Layr-Labs/eigensdk-go/types"
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	ours "github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/tests/bed"
)

// Both sides get the same 200 signatures at once, one goroutine each, as from HTTP handlers. The clock runs until each
// signature has its own answer, and the sums of signatures and keys are ready for the contract.
func BenchmarkAggregation(b *testing.B) {
	const operators, block, rounds = 200, 1, 15
	var (
		keys       []*ours.Key
		table      quorum.Table
		registered []types.TestOperator
	)
	for i := range operators {
		key := bed.Must(ours.GenerateKey())(b)
		keys, table = append(keys, key), append(table, quorum.Operator{Stake: uint256.NewInt(1), Key: key.Public()})
		registered = append(registered, types.TestOperator{
			OperatorId: types.OperatorId{byte(i)}, BlsKeypair: key.Pair, StakePerQuorum: map[types.QuorumNum]types.StakeAmount{0: big.NewInt(1)},
		})
	}
	service := blsagg.NewBlsAggregatorService(avsregistry.NewFakeAvsRegistryService(block, registered),
		func(response types.TaskResponse) (types.TaskResponseDigest, error) {
			return types.TaskResponseDigest(response.(common.Hash)), nil
		}, logging.NewTextSLogger(io.Discard, nil))
	race := func(add func(i int) error, finish func()) float64 {
		began := time.Now()
		var senders sync.WaitGroup
		for i := range operators {
			senders.Go(func() {
				if err := add(i); err != nil {
					b.Error(err)
				}
			})
		}
		senders.Wait()
		finish()
		return time.Since(began).Seconds() * 1000
	}

	var ourTimes, sdkTimes []float64
	for round := range types.TaskIndex(rounds) {
		digest := common.Hash{byte(round)}
		signatures, sdkSignatures := make([]ours.Signature, operators), make([]*bls.Signature, operators)
		for i, key := range keys {
			signatures[i], sdkSignatures[i] = key.Sign(digest), key.Pair.SignMessage(digest)
		}

		collector := quorum.NewCollector(table)
		var sigma *big.Int
		ourTimes = append(ourTimes, race(
			func(i int) error { return collector.Add(b.Context(), i, digest, signatures[i]) },
			func() { sigma = collector.Certificate(digest).ForContract(table, digest).Sigma[0] }))

		if err := service.InitializeNewTask(blsagg.NewTaskMetadata(round, block, types.QuorumNums{0}, types.QuorumThresholdPercentages{100}, time.Minute)); err != nil {
			b.Fatal(err)
		}
		var result blsagg.BlsAggregationServiceResponse
		sdkTimes = append(sdkTimes, race(
			func(i int) error {
				return service.ProcessNewSignature(b.Context(), blsagg.NewTaskSignature(round, digest, sdkSignatures[i], registered[i].OperatorId))
			},
			func() { result = <-service.GetResponseChannel() }))
		if result.Err != nil || result.SignersAggSigG1.X.BigInt(new(big.Int)).Cmp(sigma) != 0 {
			b.Fatalf("the two sums differ (%v)", result.Err)
		}
	}
	show(b, "200_signatures", map[string]float64{"ms": median(ourTimes), "sdk-ms": median(sdkTimes), "x-sdk": median(sdkTimes) / median(ourTimes)})
}
