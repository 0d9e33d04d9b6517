package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// samples is the number of reports behind each median. Hashing to the curve makes each cost a little different.
const samples = 31

func median[T uint64 | float64](values []T) float64 {
	slices.Sort(values)
	return float64(values[len(values)/2])
}

// show prints figures that were not timed by the benchmark's own loop.
func show(b *testing.B, name string, figures map[string]float64) {
	b.Run(name, func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		for unit, figure := range figures {
			b.ReportMetric(figure, unit)
		}
	})
}

func gasOf(receipts []*types.Receipt) (gas uint64) {
	for _, receipt := range receipts {
		gas += receipt.GasUsed
	}
	return gas
}

func BenchmarkGas(b *testing.B) {
	const operators = 200
	random := rand.New(rand.NewPCG(1, 2))
	stakes := make([]int64, operators+1)
	for i := range stakes {
		stakes[i] = 900 + random.Int64N(200)
	}
	n := bed.New(b, stakes...)
	stock := n.NewStock()
	measureRefresh(b, n)

	quiet := func(agents int) {
		for _, absent := range []int{0, 10, 30} {
			var ours, theirs []uint64
			for range samples {
				r := n.NextRound()
				var signers quorum.Signers
				for _, i := range random.Perm(operators)[operators*absent/100:] {
					signers = signers.With(i)
				}
				draft := r.Agree(status.Up)
				certificate := r.Sign(draft.Digest, signers)
				ours = append(ours, gasOf(bed.Must(n.Submit(n.Net.ReportCalls(draft, r.Table, certificate)...))(b)))
				theirs = append(theirs, n.Send(n.Stranger, stock.Address, stock.Calldata(r, draft.Digest, certificate.ForContract(r.Table, draft.Digest))).GasUsed)
				n.Follower.Expect(draft.Next)
			}
			show(b, fmt.Sprintf("no_changes/%d_agents/%d%%_absent", agents, absent),
				map[string]float64{"gas": median(ours), "stock-gas": median(theirs), "x-stock": median(theirs) / median(ours)})
		}
	}
	// The cost of a change is that of its report, less that of a report with none. It takes the cheapest of each,
	// since hashing to the curve costs a random amount. Each pattern is undone in turn.
	changes := func(name string, count, reports int, pattern ...status.Verdict) {
		var busy, idle []uint64
		var receipts []*types.Receipt
		for i := range reports {
			verdicts := [][]status.Verdict{pattern, {status.Up}}[i%2]
			r := n.NextRound()
			receipts = r.Land(r.Agree(verdicts...))
			r = n.NextRound()
			busy, idle = append(busy, gasOf(receipts)), append(idle, gasOf(r.Land(r.Agree(verdicts...))))
		}
		show(b, name, map[string]float64{"gas/change": float64(slices.Min(busy)-slices.Min(idle)) / float64(count), "transactions": float64(len(receipts))})
	}

	n.AddAgents(10)
	n.Report(status.Up)
	quiet(10)
	changes("changes/1", 1, 100, append(slices.Repeat([]status.Verdict{status.Up}, 9), status.Down)...)
	n.AddAgents(9_990)
	n.Report(status.Up)
	quiet(10_000)
	changes("changes/10000_neighbours", 10_000, 2, status.Down)
	changes("changes/2500_each_in_its_own_slot", 2_500, 2, status.Down, status.Up, status.Up, status.Up)
}

// measureRefresh leaves one operator fewer in the table.
func measureRefresh(b *testing.B, n *bed.Bed) {
	c, leaver := n.Net.Contracts, n.Sender(n.Restakers[0].Account)
	script := admin.NewScript(b.Context(), leaver)
	script.Do(admin.DeregisterCall(n.Net, leaver.Address()))
	var members []common.Address
	for _, restaker := range n.Restakers[1:] {
		members = append(members, n.Sender(restaker.Account).Address())
	}
	update := script.Pack(coordinator.ContractSlashingRegistryCoordinatorMetaData, "updateOperators", members)
	n.Check(script.Err)

	theirs := float64(n.Send(n.Stranger, c.RegistryCoordinator, update).GasUsed)
	for _, name := range []string{"keys_and_stakes", "stakes_only"} {
		ours := float64(n.Send(n.Stranger, c.Quorum, network.Quorum.PackRefresh()).GasUsed)
		show(b, "refresh/"+name, map[string]float64{"gas": ours, "stock-gas": theirs, "x-stock": theirs / ours})
	}
}

// Every operator has stake in every strategy.
func BenchmarkGasOfManyStrategies(b *testing.B) {
	n := bed.New(b, slices.Repeat([]int64{100}, quorum.MaxOperators)...)
	n.AddStrategies(7, 1)
	for _, name := range []string{"first", "later"} {
		gas := bed.Must(n.Net.RefreshTable(b.Context(), n.Stranger, bed.Must(n.Net.LiveStakes(b.Context(), chain.Block{}))(b)))(b)
		show(b, "256_operators_8_strategies/"+name, map[string]float64{"gas": float64(gas)})
	}
}
