//go:build external

package main

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

// anvilKeys are the first of the accounts that anvil funds and signs for.
var anvilKeys = []string{
	"ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80", "59c6995e998f97a5a0044966f0945389dc9e86dae88c7a8412f4603b6b78690d",
	"5de4111afa1a4b94908f83103eb1f1706367c2e68ca870fc3fb9a804cdab365a", "7c852118294e51e653712a81e05800f419141751be58f605c371e15141b007a6",
	"47e179ec197488593b187f80a00eb0da91f1b9d0b13f8733639f19c30a34926a",
}

// The script follows the guides on a chain that we did not write. The test sets up only what they take for granted:
// EigenLayer's core, and four of its operators.
func TestGuidesOnAnvil(t *testing.T) {
	const chainID = 31337
	address := bed.FreeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	// Set-up makes blocks faster than one a second, so it happens in the past.
	bed.Program(t, "anvil", "--port", port, "--hardfork", "osaka", "--timestamp", "1767225600", "--quiet")
	client := bed.Must(chain.Dial(t.Context(), "http://"+address))(t)
	defer client.Close()
	bed.Eventually(t, "anvil", func() bool { _, err := client.Head(t.Context()); return err == nil })

	var senders []*chain.Sender
	for _, key := range anvilKeys {
		senders = append(senders, chain.NewSender(client, chainID, chain.LocalAccount(bed.Must(crypto.HexToECDSA(key))(t))))
	}
	rpc := func(method string, params ...any) {
		if err := client.Client.Client().CallContext(t.Context(), nil, method, params...); err != nil {
			t.Fatal(method, err)
		}
	}
	rpc("anvil_setBlockTimestampInterval", 1)
	core := bed.Must(devnet.DeployEigenLayer(t.Context(), senders[0]))(t)
	for i, sender := range senders[1:] {
		if err := devnet.Restake(t.Context(), client, core, sender, bed.Tokens(int64(100+10*i))); err != nil {
			t.Fatal(err)
		}
	}

	params := scripts("testdata/anvil")
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("ETH_RPC_URL", "http://"+address)
		env.Setenv("TODAY", time.Now().UTC().Format(time.DateOnly))
		env.Setenv("STRATEGY", core.Strategy.Hex())
		for i, sender := range senders {
			env.Setenv(fmt.Sprint("ACCOUNT", i), sender.Address().Hex())
			env.Setenv(fmt.Sprint("KEY", i), anvilKeys[i])
			env.Setenv(fmt.Sprint("LISTEN", i), bed.FreeAddress(t))
		}
		return os.WriteFile(env.WorkDir+"/eigenlayer.json", bed.Must(json.Marshal(core))(t), 0o600)
	}
	// golive: from here on anvil makes a block each second, at the wall clock's time.
	params.Cmds["golive"] = func(*testscript.TestScript, bool, []string) {
		rpc("anvil_removeBlockTimestampInterval")
		rpc("evm_setTime", time.Now().Unix())
		rpc("evm_setIntervalMining", 1)
	}
	t.Run("anvil", func(t *testing.T) { testscript.Run(t, params) }) // returns once the script has, so the client outlives it
}
