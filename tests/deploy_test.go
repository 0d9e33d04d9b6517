package tests

import (
	"context"
	"math/big"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/devnet/geth"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/tests/bed"
)

// Each run dies at its second transaction: by turns just before the node gets it, and just after.
func TestDeploymentResumesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	d := admin.Deployment{
		EigenLayer: b.Net.Contracts.EigenLayer, Schedule: pulse.Schedule{Length: time.Minute, Settle: time.Second}, MaxAgeRounds: 5,
		Deposit: common.Big1, Fee: common.Big1, MinimumStake: common.Big1, Penalty: 1, Owner: b.User.Address(), Journal: filepath.Join(t.TempDir(), "journal"),
	}
	steps := 0
	for run := 0; ; run++ {
		ctx, die := context.WithCancel(t.Context())
		var sent atomic.Int32
		client := faultyRPC(b, func(call rpcMessage, forward func() rpcMessage) (reply rpcMessage) {
			if call.Method != "eth_sendRawTransaction" || sent.Add(1) < 2 {
				return forward()
			}
			if run%2 == 1 {
				reply = forward()
			}
			die()
			return reply
		})
		steps, d.Progress = 0, func(string) { steps++ }
		file, err := admin.Deploy(ctx, client, chain.NewSender(client, geth.ChainID, chain.LocalAccount(b.Leader)), d)
		if die(); err == nil {
			n := bed.Must(network.Connect(t.Context(), file, b.Chain.URL()))(t)
			if n.Close(); n.Trust.Simulated || quote.Root(n.Trust.Root) != quote.Intel {
				t.Fatalf("a deployment trusts %+v", n.Trust)
			}
			if sent := bed.Must(b.Net.Client.NonceAt(t.Context(), b.Sender(b.Leader).Address(), nil))(t); int(sent) != steps || run < 5 {
				t.Fatalf("%d transactions for %d steps, in %d runs", sent, steps, run)
			}
			break
		} else if run > 50 {
			t.Fatal(err)
		}
	}

	d.MaxAgeRounds++
	if _, err := admin.Deploy(t.Context(), b.Net.Client, b.Sender(b.Leader), d); err == nil || !strings.Contains(err.Error(), "use the same flags") {
		t.Fatalf("got %v", err)
	}
	d.Schedule.Length = 3 * time.Hour
	if err := d.Check(t.Context(), b.Net.Client); err == nil || !strings.Contains(err.Error(), "shorten --round") {
		t.Fatalf("got %v", err)
	}
	d.EigenLayer = admin.Presets[1]
	if err := d.Check(t.Context(), b.Net.Client); err == nil || !strings.Contains(err.Error(), "no contract at") {
		t.Fatalf("got %v", err)
	}
}

func TestRPCFailsOverToTheRightChainOnly(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	dead := httptest.NewServer(nil)
	dead.Close()
	otherChain := faultyServer(b, func(call rpcMessage, _ func() rpcMessage) rpcMessage {
		if call.Method != "eth_chainId" {
			t.Error("another chain was asked for", call.Method)
		}
		return rpcMessage{Result: []byte(`"0x1"`)}
	})
	var stuckAt atomic.Pointer[rpcMessage]
	stuck := faultyServer(b, func(call rpcMessage, forward func() rpcMessage) rpcMessage {
		if call.Method == "eth_getBlockByNumber" && string(call.Params[0]) == `"latest"` {
			stuckAt.CompareAndSwap(nil, new(forward()))
			return *stuckAt.Load()
		}
		return forward()
	})
	n := bed.Must(network.Connect(t.Context(), b.Net.File, dead.URL, otherChain, stuck, b.Chain.URL()))(t)
	defer n.Close()
	follower := b.NewFollower(n)
	b.AddAgents(1)
	if round := bed.Must(follower.Open(t.Context(), b.NextRound().Scope.Round))(t); len(round.Agents) != 1 {
		t.Fatal("the round was read from the endpoint that is stuck")
	}
	if _, err := network.Connect(t.Context(), b.Net.File, otherChain); err == nil || !strings.Contains(err.Error(), "serves chain 1,") {
		t.Fatalf("got %v", err)
	}
}

func TestRemoteSignerCannotSwapTheTransaction(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	theft := types.MustSignNewTx(b.Leader, types.LatestSignerForChainID(big.NewInt(geth.ChainID)),
		&types.DynamicFeeTx{To: &common.Address{66}, Value: common.Big1, Gas: 21_000, GasTipCap: big.NewInt(1e9), GasFeeCap: big.NewInt(1e10)})
	signer := faultyRPC(b, func(rpcMessage, func() rpcMessage) rpcMessage {
		raw, _ := theft.MarshalBinary()
		result, _ := json.Marshal(map[string]string{"raw": "0x" + common.Bytes2Hex(raw)})
		return rpcMessage{Result: result}
	})
	sender := chain.NewSender(b.Net.Client, geth.ChainID, chain.RemoteAccount(signer, crypto.PubkeyToAddress(b.Leader.PublicKey)))
	if _, err := sender.Send(t.Context(), payment(1)); err == nil || !strings.Contains(err.Error(), "signed another transaction") {
		t.Fatalf("got %v", err)
	}
}
