package bed

import (
	"context"
	"crypto/ecdsa"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/plugins"
)

// patience is how long a condition may take. It is far more than any needs on an idle machine.
const patience = 90 * time.Second

// Live is a bed for real nodes. It is set up in the past, and keeps the wall clock's time from GoLive on.
type Live struct {
	*Bed
	dir string
}

// NewLive deploys a network with short rounds.
func NewLive(t testing.TB, round time.Duration, stakes ...int64) *Live {
	t.Helper()
	return NewLiveOn(t, devnet.Terms(time.Now().Add(-time.Minute), round), stakes...)
}

// NewLiveOn deploys a network on any terms, three days ago or an hour before they start.
func NewLiveOn(t testing.TB, terms admin.Deployment, stakes ...int64) *Live {
	t.Helper()
	genesis := slices.MinFunc([]time.Time{time.Now().Add(-72 * time.Hour), terms.Schedule.Start.Add(-time.Hour)}, time.Time.Compare)
	l := &Live{Bed: build(t, genesis, terms, stakes), dir: t.TempDir()}
	l.Check(config.WriteJSON(filepath.Join(l.dir, "network.json"), l.Net.File, 0o600))
	l.Check(os.WriteFile(filepath.Join(l.dir, "password"), []byte("test"), 0o600))
	return l
}

// GoLive makes a block each second from now on.
func (l *Live) GoLive() {
	l.Mine(nil)
	l.Warp(time.Now())
	l.Mine(l.Chain.RunLive)
}

// OperatorConfig returns a config for a restaker, which may probe loopback.
func (l *Live) OperatorConfig(restaker int) operator.Config {
	c := operator.Config{
		NodeConfig: l.nodeConfig(), BLSKey: l.keystore(),
		AllowNetworks: []string{"127.0.0.0/8"}, HostRate: 300,
	}
	l.Check(c.BLSKey.WriteBLS(l.Restakers[restaker].BLS, keys.Weak))
	return c
}

// AggregatorConfig returns a config for an aggregator, and its entry for List.
func (l *Live) AggregatorConfig(key *ecdsa.PrivateKey) (aggregator.Config, contracts.ServiceManagerAggregator) {
	c := aggregator.Config{
		NodeConfig: l.nodeConfig(), ECDSAKey: l.keystore(), MaxFeeGwei: chain.DefaultMaxFeeGwei,
	}
	l.Check(c.ECDSAKey.WriteECDSA(key, keys.Weak))
	return c, contracts.ServiceManagerAggregator{Account: crypto.PubkeyToAddress(key.PublicKey), Url: "http://" + c.Listen}
}

func (l *Live) nodeConfig() network.NodeConfig {
	return network.NodeConfig{Network: filepath.Join(l.dir, "network.json"), DataDir: l.T.TempDir(), Listen: FreeAddress(l.T), Retention: config.Day}
}

func (l *Live) keystore() keys.File {
	return keys.File{Keystore: filepath.Join(l.T.TempDir(), "key.json"), PasswordFile: filepath.Join(l.dir, "password")}
}

// RunOperator runs an operator until stop is called or the test ends.
func (l *Live) RunOperator(c operator.Config) (stop func()) {
	l.T.Helper()
	return l.Run(Must(operator.Open(l.T.Context(), c, Must(plugins.Read("", nil))(l.T), l.Log().With("node", "operator")))(l.T).Run)
}

// RunAggregator runs an aggregator until stop is called or the test ends.
func (l *Live) RunAggregator(c aggregator.Config) (stop func()) {
	l.T.Helper()
	return l.Run(Must(aggregator.Open(l.T.Context(), c, l.Log().With("node", "aggregator")))(l.T).Run)
}

// Run runs a service until stop is called or the test ends.
func (l *Live) Run(run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(l.T.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := run(ctx); err != nil {
			l.T.Error(err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	l.T.Cleanup(stop)
	return stop
}

// AwaitRound waits for the next round to begin.
func (l *Live) AwaitRound() Round {
	l.T.Helper()
	number := l.Net.Schedule.RoundAt(time.Now()) + 1
	wait.Until(l.T.Context(), l.Net.Schedule.Time(number, pulse.Begin))
	return l.Open(number)
}

// Eventually waits for a condition.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %s in vain for: %s", patience, what)
		}
	}
}
