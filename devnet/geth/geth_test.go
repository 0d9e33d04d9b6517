package geth_test

import (
	"log/slog"
	"math/big"
	"net"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/devnet/geth"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestALongRunOfFullBlocksStaysAffordable(t *testing.T) {
	key := bed.Must(crypto.GenerateKey())(t)
	node := bed.Must(geth.Start(geth.Config{
		Listener: bed.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t), Log: slog.New(slog.DiscardHandler),
		Genesis: &geth.Genesis{Time: time.Now().Add(-time.Hour), Funded: []common.Address{crypto.PubkeyToAddress(key.PublicKey)}},
	}))(t)
	defer node.Close()
	client := bed.Must(chain.Dial(t.Context(), node.URL()))(t)
	defer client.Close()

	// Each burns all of its gas at once, and three fill a block.
	burn := func(nonce uint64) error {
		return client.SendTransaction(t.Context(), types.MustSignNewTx(key, types.LatestSignerForChainID(bed.Must(client.ChainID(t.Context()))(t)),
			&types.DynamicFeeTx{Nonce: nonce, Gas: params.MaxTxGas, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(50 * params.GWei), Data: []byte{byte(vm.INVALID)}}))
	}
	const count = 240
	for nonce := range uint64(count) {
		if err := burn(nonce); err != nil {
			t.Fatal(err)
		}
	}
	for range count {
		if err := node.Seal(t.Context(), node.Time()); err != nil {
			t.Fatal(err)
		}
		if fee := bed.Must(client.HeaderByNumber(t.Context(), nil))(t).BaseFee; fee.Uint64() > 10*params.GWei {
			t.Fatalf("the base fee rose to %s wei", fee)
		}
	}
	if landed := bed.Must(client.NonceAt(t.Context(), crypto.PubkeyToAddress(key.PublicKey), nil))(t); landed != count {
		t.Errorf("%d of %d transactions landed", landed, count)
	}
}
