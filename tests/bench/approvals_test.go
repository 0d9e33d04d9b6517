package bench

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/tests/bed"
)

// Each time is that of a whole evaluation, with the action's JSON or calldata read.
func BenchmarkRule(b *testing.B) {
	payee := common.Address{0xfe}
	for name, c := range map[string][2]string{
		"message":     {`action.cost <= 100 && action.target in ["pricing", "search"]`, `{"agent":"a","target":"search","cost":5,"content":{"q":"x"}}`},
		"transaction": {fmt.Sprintf(`action.recipient in ["%s"] && action.args.amount <= units("1000", 6)`, payee), fmt.Sprintf(`{"to":"%s","data":"0xa9059cbb%064x%064x"}`, payee, payee[:], 5)},
	} {
		p, action := bed.Must(policy.Parse("", []byte("modules:\n- rule: "+c[0])))(b), bed.Must(policy.ParseAction([]byte(c[1])))(b)
		seconds := inTurns(101, func() {
			for range 100 {
				if p.Evaluate(context.Background(), action, policy.World{}).Decision != policy.Allow {
					b.Fatal("denied")
				}
			}
		})
		show(b, name, map[string]float64{"us": seconds[0] * 1e4})
	}
}

// Ten operators, the aggregator and the chain share the machine. Rounds last ten seconds.
func BenchmarkQuorumApproval(b *testing.B) {
	l := bed.NewLive(b, 10*time.Second, slices.Repeat([]int64{100}, 10)...)
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer server.Close()
	l.AddProbes(fmt.Sprintf(`{"http":{"url":%q}}`, server.URL))
	l.SetPolicy("modules: [rule: action.value < 100, alive: {}, spend: {limit: 1 ether, per: 1d}]")
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	l.RunAggregator(c)
	for i := range 10 {
		l.RunOperator(l.OperatorConfig(i))
	}
	bed.Eventually(b, "a report", func() bool { return l.StatusOf(1).Status == uint8(status.Up) })
	desk := bed.Must(admin.OpenDesk(b.Context(), l.Net))(b)
	var times []float64
	for range 101 {
		began := time.Now()
		if got := bed.Must(desk.Request(b.Context(), l.StrangerKey, policy.Request{Transaction: l.Payment(common.Address{1}, common.Address{2}, 1)}))(b); got.Decision != policy.Allow {
			b.Fatal(got.Reasons)
		}
		times = append(times, time.Since(began).Seconds()*1000)
	}
	show(b, "10_operators", map[string]float64{"ms": median(times), "most-ms": slices.Max(times)})
}

// What an approval adds is a purse's payment, less what any contract pays to make one: the transaction, a cold address
// and the transfer.
func BenchmarkApprovalGas(b *testing.B) {
	const plainPayment = 21_000 + 2600 + 6700
	n := bed.New(b, slices.Repeat([]int64{1000}, 200)...)
	n.AddAgents(1)
	n.SetPolicy("modules: [rule: true]")
	runtime, r := n.NewEnclave(1, n.Intel.NewMachine("", quote.TDX), b.TempDir()), n.NextRound()
	n.Check(r.Register(n.User, r.Grant(runtime, r.Table.All())))
	r = n.NextRound()
	r.Land(r.Attest(runtime))
	purse, one := n.NewPurse(), uint256.NewInt(1)
	all := policy.Result{Needs: policy.NeedsAlive | policy.NeedsAttested, Charges: []policy.Charge{{Amount: one, Limit: uint256.NewInt(1000), Period: 86400}}}
	for name, terms := range map[string]policy.Result{"plain": {}, "attested_and_capped": all} {
		var apart, together []uint64
		neighbour := new(uint256.Int).Lsh(uint256.NewInt(uint64(len(name))), 8)
		for i := range 2 * samples {
			tx := n.Payment(purse, n.User.Address(), 1)
			gas := &apart
			if i%2 == 0 {
				tx.Nonce, gas = neighbour.Add(neighbour, one), &together
			}
			*gas = append(*gas, bed.Must(n.Stranger.Send(b.Context(), bed.Pay(tx, r.Approve(n.Hearing(tx), terms))))(b).GasUsed-plainPayment)
		}
		show(b, name, map[string]float64{"gas": median(together), "first-nonce-gas": median(apart)})
	}
}
