package tests

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/devnet/geth"
	"github.com/autonome-avs/autonome/tests/bed"
)

type rpcMessage struct {
	Version string           `json:"jsonrpc"`
	ID      jsontext.Value   `json:"id"`
	Method  string           `json:"method,omitzero"`
	Params  []jsontext.Value `json:"params,omitzero"`
	Result  jsontext.Value   `json:"result,omitzero"`
	Error   jsontext.Value   `json:"error,omitzero"`
}

// faultyServer stands before the bed's chain. The fault gets each request, and a way to pass it on.
func faultyServer(b *bed.Bed, fault func(call rpcMessage, forward func() rpcMessage) rpcMessage) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var call rpcMessage
		json.Unmarshal(body, &call)
		reply := fault(call, func() (reply rpcMessage) {
			if response, err := http.Post(b.Chain.URL(), "application/json", bytes.NewReader(body)); err == nil {
				defer response.Body.Close()
				json.UnmarshalRead(response.Body, &reply)
			}
			return reply
		})
		reply.Version, reply.ID = "2.0", call.ID
		json.MarshalWrite(w, reply)
	}))
	b.T.Cleanup(server.Close)
	return server.URL
}

func faultyRPC(b *bed.Bed, fault func(call rpcMessage, forward func() rpcMessage) rpcMessage) *chain.Client {
	client := bed.Must(chain.Dial(b.T.Context(), faultyServer(b, fault)))(b.T)
	b.T.Cleanup(client.Close)
	return client
}

func logRange(call rpcMessage) (from, to uint64) {
	var query struct {
		From hexutil.Uint64 `json:"fromBlock"`
		To   hexutil.Uint64 `json:"toBlock"`
	}
	json.Unmarshal(call.Params[0], &query)
	return uint64(query.From), uint64(query.To)
}

// mirrorOf opens the mirror at path for one sync to the head.
func mirrorOf(b *bed.Bed, client *chain.Client, path string) (registry.Snapshot, error) {
	db := bed.Must(store.Open(path, "a test"))(b.T)
	defer db.Close()
	mirror := bed.Must(registry.NewMirror(client, db, b.Net.Contracts.AgentRegistry, b.Net.StartBlock))(b.T)
	return mirror.Sync(b.T.Context(), bed.Must(b.Net.Client.Head(b.T.Context()))(b.T))
}

func expectChain(b *bed.Bed, client *chain.Client, path string) {
	b.T.Helper()
	got := bed.Must(mirrorOf(b, client, path))(b.T)
	want := bed.Must(mirrorOf(b, b.Net.Client, filepath.Join(b.T.TempDir(), "db")))(b.T)
	if last := bed.Must(b.Net.LastID(b.T.Context(), chain.Block{}))(b.T); !reflect.DeepEqual(got, want) || len(got.Agents) != int(last) {
		b.T.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestAProviderThatLimitsTheRateIsWaitedForOrPassedOver(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(2)
	refusal := rpcMessage{Error: []byte(`{"code":-32005,"message":"project ID request rate exceeded"}`)}
	var calls atomic.Int32
	expectChain(b, faultyRPC(b, func(_ rpcMessage, forward func() rpcMessage) rpcMessage {
		if calls.Add(1)%3 != 0 {
			return refusal
		}
		return forward()
	}), filepath.Join(t.TempDir(), "db"))

	spent := faultyServer(b, func(rpcMessage, func() rpcMessage) rpcMessage { return refusal })
	client := bed.Must(chain.Dial(t.Context(), spent, b.Chain.URL()))(t)
	defer client.Close()
	expectChain(b, client, filepath.Join(t.TempDir(), "db"))

	reverting := faultyRPC(b, func(rpcMessage, func() rpcMessage) rpcMessage {
		return rpcMessage{Error: []byte(`{"code":3,"message":"execution reverted: over quota"}`)}
	})
	if err := reverting.Simulate(t.Context(), common.Address{}, chain.Call{To: &common.Address{1}}); err == nil || !strings.Contains(err.Error(), "over quota") {
		t.Fatal(err)
	}

	// One that asks for a long pause is an error at once, which names the cause.
	closed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	}))
	defer closed.Close()
	client = bed.Must(chain.Dial(t.Context(), closed.URL))(t)
	defer client.Close()
	if _, err := client.Head(t.Context()); err == nil || !strings.Contains(err.Error(), "limits our rate") {
		t.Fatal(err)
	}
}

func TestMirrorCopesWithAProviderThatLimitsLogs(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	var lowest atomic.Uint64
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		if call.Method == "eth_getLogs" {
			from, to := logRange(call)
			if lowest.CompareAndSwap(0, from); to-from >= 3 {
				return rpcMessage{Error: []byte(`{"code":-32005,"message":"up to 3 blocks"}`)}
			}
		}
		return forward()
	})
	path := filepath.Join(t.TempDir(), "db")
	for range 7 {
		b.AddAgents(2)
	}
	expectChain(b, client, path)

	// A restart goes on from the cursor.
	cursor := bed.Must(b.Net.Client.BlockNumber(t.Context()))(t)
	lowest.Store(0)
	bed.Must(b.Agents().Remove(t.Context(), []string{"3"}))(t)
	if expectChain(b, client, path); lowest.Load() != cursor+1 {
		t.Fatalf("resumed from block %d, not %d", lowest.Load(), cursor+1)
	}
}

func TestMirrorNoticesDroppedLogs(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	var drop atomic.Int32
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		reply := forward()
		var logs []jsontext.Value
		if n := int(drop.Load()); call.Method == "eth_getLogs" && n > 0 && json.Unmarshal(reply.Result, &logs) == nil && len(logs) >= n {
			reply.Result, _ = json.Marshal(append(logs[:len(logs)-n], logs[len(logs)-n+1:]...))
		}
		return reply
	})
	path := filepath.Join(t.TempDir(), "db")
	for fromTheEnd := range int32(3) {
		b.AddAgents(3)
		drop.Store(fromTheEnd + 1)
		if snapshot, err := mirrorOf(b, client, path); err == nil {
			t.Fatalf("a snapshot with a log missing: %+v", snapshot)
		}
		drop.Store(0)
		expectChain(b, client, path)
	}
}

// An agent is registered during each query for logs, so always just behind what the mirror is reading.
func TestMirrorMissesNoEventThatLandsWhileItCatchesUp(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	var left atomic.Int32
	left.Store(3)
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		reply := forward()
		if call.Method == "eth_getLogs" && left.Add(-1) >= 0 {
			b.AddAgents(1)
		}
		return reply
	})
	path := filepath.Join(t.TempDir(), "db")
	for synced := range 3 {
		if got := bed.Must(mirrorOf(b, client, path))(t); len(got.Agents) != synced {
			t.Fatalf("got %+v", got)
		}
	}
	expectChain(b, client, path)
}

func TestReadersOfReportsNoticeDroppedLogs(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	for range 3 {
		b.Report(up)
	}
	n := bed.Must(network.Connect(t.Context(), b.Net.File, faultyServer(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		reply := forward()
		if logs := []jsontext.Value{}; call.Method == "eth_getLogs" && json.Unmarshal(reply.Result, &logs) == nil {
			reply.Result, _ = json.Marshal(slices.Delete(logs, 1, 2))
		}
		return reply
	})))(t)
	defer n.Close()
	err := n.EachReport(t.Context(), time.Time{}, b.Chain.Time(), func(*contracts.PulseReported) error { return nil })
	if err == nil || !strings.Contains(err.Error(), "left out the report of round 2") {
		t.Fatalf("got %v", err)
	}
}

func TestMirrorFollowsReorganisations(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	path := filepath.Join(t.TempDir(), "db")
	for _, lost := range []int{0, 2} { // blocks with no event, and then with some
		b.AddAgents(1)
		fork := bed.Must(b.Net.Client.BlockNumber(t.Context()))(t)
		b.AddAgents(lost)
		b.Warp(b.Chain.Time())
		expectChain(b, b.Net.Client, path)

		b.Mine(nil)
		b.Check(b.Chain.Rewind(fork))
		b.Mine(b.Chain.RunInstant)
		b.AddProbes("on the other fork")
		b.Warp(b.Chain.Time())
		expectChain(b, b.Net.Client, path)
	}
}

func quickBlocks(b *bed.Bed) {
	b.Mine(func(ctx context.Context) (err error) {
		for err == nil && wait.For(ctx, 20*time.Millisecond) {
			err = b.Chain.Seal(ctx, b.Chain.Time())
		}
		return err
	})
}

func payment(to byte) chain.Call { return chain.Call{To: &common.Address{to}, Value: common.Big1} }

func TestSenderRaisesItsFeeUpToTheCeiling(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	quickBlocks(b)
	var (
		mu   sync.Mutex
		fees []*big.Int
	)
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		var raw hexutil.Bytes
		var tx types.Transaction
		if call.Method != "eth_sendRawTransaction" || json.Unmarshal(call.Params[0], &raw) != nil || tx.UnmarshalBinary(raw) != nil {
			return forward()
		}
		mu.Lock()
		defer mu.Unlock()
		if fees = append(fees, tx.GasFeeCap()); len(fees) < 12 {
			return rpcMessage{Result: fmt.Appendf(nil, "%q", tx.Hash())} // and drops it
		}
		return forward()
	})
	sender := chain.NewSender(client, geth.ChainID, chain.LocalAccount(b.Leader))
	tip, head := bed.Must(client.SuggestGasTipCap(t.Context()))(t), bed.Must(client.HeaderByNumber(t.Context(), nil))(t)
	ceiling := 2 * (tip.Int64() + 2*head.BaseFee.Int64())
	sender.MaxFeeGwei = float64(ceiling) / 1e9
	bed.Must(sender.Send(t.Context(), payment(1)))(t)

	mu.Lock()
	defer mu.Unlock()
	if last := fees[len(fees)-1].Int64(); fees[1].Cmp(fees[0]) <= 0 || last > ceiling || last < ceiling-1 {
		t.Fatalf("fees %v under a ceiling of %d", fees, ceiling)
	}
	sender.MaxFeeGwei = 1e-9
	if _, err := sender.Send(t.Context(), payment(1)); err == nil || !strings.Contains(err.Error(), "above the ceiling") {
		t.Fatalf("got %v", err)
	}
}

func TestSenderOutbidsWhatItGaveUpOn(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.Mine(nil)
	old := types.MustSignNewTx(b.Leader, types.LatestSignerForChainID(big.NewInt(geth.ChainID)),
		&types.DynamicFeeTx{To: &common.Address{1}, Value: common.Big1, Gas: 21_000, GasTipCap: big.NewInt(3e9), GasFeeCap: big.NewInt(3e9)})
	b.Check(b.Net.Client.SendTransaction(t.Context(), old))
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		reply := forward()
		if call.Method == "eth_sendRawTransaction" && reply.Error == nil {
			b.Warp(b.Chain.Time())
		}
		return reply
	})
	sender := chain.NewSender(client, geth.ChainID, chain.LocalAccount(b.Leader))
	sender.Exclusive = true
	bed.Must(sender.Send(t.Context(), payment(2)))(t)
	if paid := bed.Must(b.Net.Client.BalanceAt(t.Context(), common.Address{1}, nil))(t); paid.Sign() != 0 {
		t.Fatal("the old transaction landed")
	}
}

// The provider loses all that the first run sends. The second run has only the store.
func TestSenderRecoversItsPendingTransactionsAfterARestart(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	quickBlocks(b)
	db := bed.Must(store.Open(filepath.Join(t.TempDir(), "db"), "a test"))(t)
	defer db.Close()
	ctx, die := context.WithCancel(t.Context())
	var lost atomic.Int32
	client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		if call.Method != "eth_sendRawTransaction" {
			return forward()
		}
		if lost.Add(1) == 5 {
			die()
		}
		return rpcMessage{Result: fmt.Appendf(nil, "%q", common.Hash{})}
	})
	first := chain.NewSender(client, geth.ChainID, chain.LocalAccount(b.Leader))
	chain.NewOutbox(db, first)
	// The last will fail by the time that it is its turn, since the first takes its name.
	deposit := bed.Read(b, b.Net.Contracts.AgentRegistry, network.AgentRegistry.PackDEPOSIT(), network.AgentRegistry.UnpackDEPOSIT)
	register := chain.Call{To: &b.Net.Contracts.AgentRegistry, Data: network.AgentRegistry.PackRegister("a", "p"), Value: deposit}
	if first.SendAll(ctx, []chain.Call{register, payment(100), register}, nil) == nil {
		t.Fatal("the first run succeeded")
	}

	second := b.Sender(b.Leader)
	landed, err := chain.NewOutbox(db, second).Recover(t.Context())
	b.Reverts(err, "NameTaken")
	bed.Must(second.Send(t.Context(), payment(100)))(t)
	sent, paid := bed.Must(b.Net.Client.NonceAt(t.Context(), second.Address(), nil))(t), bed.Must(b.Net.Client.BalanceAt(t.Context(), common.Address{100}, nil))(t)
	if landed != 2 || sent != 3 || paid.Int64() != 2 {
		t.Fatalf("%d recovered, %d sent and %s paid", landed, sent, paid)
	}
}

func TestProcessesCanShareAKey(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.Mine(nil)
	var senders sync.WaitGroup
	for i := range byte(8) {
		senders.Go(func() {
			if _, err := b.Sender(b.Leader).Send(t.Context(), payment(i+100)); err != nil {
				t.Error(err)
			}
		})
	}
	quickBlocks(b)
	senders.Wait()
	if sent := bed.Must(b.Net.Client.NonceAt(t.Context(), b.Sender(b.Leader).Address(), nil))(t); sent != 8 {
		t.Fatalf("%d transactions", sent)
	}
}

func TestErrorsKeepTheProvidersKeySecret(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	client := bed.Must(chain.Dial(t.Context(), strings.Replace(server.URL, "//", "//me:secret@", 1)+"/v2/secret?key=secret"))(t)
	defer client.Close()
	if _, err := client.Head(t.Context()); err == nil || strings.Contains(err.Error(), "secret") {
		t.Fatalf("got %v", err)
	}
}
