package tests

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

var payee = common.Address{0xfe}

func TestAQuorumWithLiarsInItKeepsToThePolicyAndTheCap(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, 3*time.Second, bed.Unequal...)
	_, probe := agent(t, http.StatusOK)
	var asked sync.Map
	webhook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Header.Get("Autonome-Operator"), true)
		fmt.Fprint(w, `{"decision":"allow"}`)
	}))
	defer webhook.Close()
	l.AddProbes(probe)
	l.SetPolicy(fmt.Sprintf(`modules: [rule: action.to == "%s", alive: {}, spend: {asset: ether, limit: 50, per: 1000d}, humans: {need: 1, of: [%s], when: action.value > 9}, webhook: {url: %q, when: action.value == 2}]`,
		payee, l.Owner.Address(), webhook.URL))
	purse := l.NewPurse()
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	stopAggregator := l.RunAggregator(c)
	for i := bed.Liars; i < len(bed.Unequal); i++ {
		l.RunOperator(l.OperatorConfig(i))
	}
	awaitStatuses(l, status.Up)

	// The liars say the opposite of what is right, and say it first.
	round := l.AwaitRound()
	l.Run(func(ctx context.Context) error {
		for after := uint64(0); ctx.Err() == nil; {
			var docket policy.Docket
			if network.Call(ctx, fmt.Sprint(listed.Url, "/v1/hearings?after=", after), nil, &docket) != nil {
				wait.For(ctx, 50*time.Millisecond)
			}
			for _, h := range docket.Hearings {
				lie := policy.Result{Decision: map[bool]policy.Decision{true: policy.Deny, false: policy.Allow}[h.Request.Transaction.To == payee], Reasons: []string{"a lie"}}
				for position := range round.Table {
					if after = h.Number; round.Signers(0, 1).Has(position) {
						verdict := policy.Verdict{Operator: round.Table[position].Address, Hearing: h.Number, Result: lie, Signature: round.Key(position).Sign(h.Digest(l.Net.ApprovalDomain(), lie))}
						go func() { _ = network.Call(ctx, listed.Url+"/v1/hearings", verdict, nil) }()
					}
				}
			}
		}
		return nil
	})

	desk := bed.Must(admin.OpenDesk(t.Context(), l.Net))(t)
	ask := func(tx policy.Transaction) policy.Case {
		return bed.Must(desk.Request(t.Context(), l.StrangerKey, policy.Request{Transaction: tx}))(t)
	}
	expect := func(got policy.Case, want policy.Decision, reason string) {
		if t.Helper(); got.Decision != want || !strings.Contains(fmt.Sprint(got.Reasons), reason) || (got.Approval != nil) != (want == policy.Allow) {
			t.Fatal(got.Decision, got.Reasons)
		}
	}
	expect(ask(l.Payment(purse, common.Address{1}, 1)), policy.Deny, "it is not so that")
	expect(ask(l.Payment(purse, payee, 2)), policy.Allow, "webhook (line 1): allow")
	if _, err := desk.Request(t.Context(), l.UserKey, policy.Request{Transaction: l.Payment(purse, payee, 1)}); err == nil || !strings.Contains(err.Error(), "403") {
		t.Fatal(err)
	}

	// What waits for people outlasts the aggregator.
	large := l.Payment(purse, payee, 10)
	held, refused := ask(large), ask(l.Payment(purse, payee, 11))
	expect(held, policy.Pending, "0 of the 1")
	stopAggregator()
	l.RunAggregator(c)
	vote := func(on policy.Case, key *ecdsa.PrivateKey, approve bool) (policy.Case, error) {
		return desk.Vote(t.Context(), on.ID, policy.Vote{Approve: approve, Signature: bed.Must(attest.Sign(on.Ballot(approve, on.Summary).Digest(), key))(t)})
	}
	if _, err := vote(held, l.StrangerKey, true); err == nil || len(bed.Must(desk.Approvals(t.Context(), url.Values{"pending": {"true"}, "agent": {"1"}}))(t).Approvals) != 2 {
		t.Fatal("the agent voted for itself, or the list is wrong")
	}
	l.AwaitRound()
	l.AwaitRound()
	expect(bed.Must(vote(refused, l.OwnerKey, false))(t), policy.Deny, "rejected it")
	held = bed.Must(vote(held, l.OwnerKey, true))(t)
	if expect(held, policy.Allow, "1 of the 1"); len(held.Log) != 2 {
		t.Fatal(held.Log)
	}

	// All are approved before any is used.
	calls := []chain.Call{bed.Pay(large, held.Approval)}
	var mu sync.Mutex
	var asking sync.WaitGroup
	for range 100 {
		asking.Go(func() {
			tx := l.Payment(purse, payee, 1)
			got := ask(tx)
			for got.Decision == policy.Pending { // a busy machine may miss a hearing's time
				got = ask(tx)
			}
			mu.Lock()
			defer mu.Unlock()
			calls = append(calls, bed.Pay(tx, got.Approval))
		})
	}
	asking.Wait()
	nonce := bed.Must(l.Net.Client.PendingNonceAt(t.Context(), l.Stranger.Address()))(t)
	for i, call := range calls {
		l.Check(l.Net.Client.SendTransaction(t.Context(), types.MustSignNewTx(l.StrangerKey, types.LatestSignerForChainID(new(big.Int).SetUint64(l.Net.ChainID)),
			&types.LegacyTx{Nonce: nonce + uint64(i), To: call.To, Data: call.Data, Gas: 400_000, GasPrice: big.NewInt(1e10)})))
	}
	bed.Eventually(t, "the payments", func() bool {
		return bed.Must(l.Net.Client.NonceAt(t.Context(), l.Stranger.Address(), nil))(t) == nonce+101
	})
	if got := bed.Must(l.Net.Client.BalanceAt(t.Context(), payee, nil))(t); got.Int64() != 50 {
		t.Fatal("the payee has", got)
	}
	expect(ask(l.Payment(purse, payee, 1)), policy.Deny, "over the cap")
	if _, heard := asked.Load(round.Table[round.Table.IndexOfKey(l.Restakers[2].BLS.Public())].Address.Hex()); !heard {
		t.Fatal("the webhook did not learn who asked")
	}
}

func TestOperatorsSignNoHearingThatAnAggregatorMadeUp(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, 2*time.Second, 100)
	l.AddAgents(1)
	l.SetPolicy("modules: [rule: action.value == 1]")
	var hearings []policy.Hearing
	for i, change := range []func(*policy.Hearing){
		func(h *policy.Hearing) { h.Request.Signature = nil },
		func(h *policy.Hearing) { h.Request.Transaction.Executor = payee },
		func(h *policy.Hearing) { h.Request.Transaction.Value = nil },
		func(h *policy.Hearing) { h.Expiry += 1800 },
		func(h *policy.Hearing) { h.PolicyHash[0]++ },
		func(*policy.Hearing) {},
	} {
		h := l.Hearing(l.Payment(payee, payee, 1))
		h.Number, h.Expiry = uint64(i+1), uint64(time.Now().Unix()+600)
		h.Request.Signature = bed.Must(attest.Sign(h.Request.Action(l.Net.ApprovalDomain(), nil).Hash(), l.StrangerKey))(t)
		change(&h)
		hearings = append(hearings, h)
	}
	var signed atomic.Uint64
	crook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var verdict policy.Verdict
		switch {
		case r.URL.Path == "/v1/hearings" && json.UnmarshalRead(r.Body, &verdict) == nil:
			signed.Or(1 << verdict.Hearing)
		case r.URL.RawQuery == "after=0":
			json.MarshalWrite(w, policy.Docket{Hearings: hearings})
		default:
			http.NotFound(w, r)
		}
	}))
	defer crook.Close()
	l.List(contracts.ServiceManagerAggregator{Account: payee, Url: crook.URL})
	l.GoLive()
	stop := l.RunOperator(l.OperatorConfig(0))
	bed.Eventually(t, "a verdict", func() bool { return signed.Load() != 0 })
	l.AwaitRound()
	if stop(); signed.Load() != 1<<len(hearings) {
		t.Fatalf("it signed %b", signed.Load())
	}
}
