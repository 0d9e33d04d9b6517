package devnet

import (
	"context"
	"io"
	"log/slog"
	"math"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"go.uber.org/goleak"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The devnet was made a week ago, and others have taken its ports since.
func TestResumeAfterAWeek(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent(),
		// go-ethereum starts these once for the process.
		goleak.IgnoreAnyFunction("github.com/ethereum/go-ethereum/core.(*txSenderCacher).cache"),
		goleak.IgnoreAnyFunction("github.com/ethereum/go-ethereum/metrics.(*meterTicker).loop"),
		// This one lingers for a second after its database closes.
		goleak.IgnoreAnyFunction("github.com/syndtr/goleveldb/leveldb.(*DB).mpoolDrain"))
	o := Options{
		Dir: t.TempDir(), Listen: anyPort, RPCPort: new(0), Samples: new(4), Round: new(time.Second),
		Screen: io.Discard, Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	d := &devnet{Options: o, home: home(o.Dir), born: time.Now().Add(-7 * 24 * time.Hour)}
	check(t, d.loadState())
	check(t, d.reservePorts(t.Context()))
	defer d.ports.release()
	l := &ledger{aggregators: make([]contracts.ServiceManagerAggregator, 2)}
	owner, err := d.home.ecdsaKey("owner.ecdsa.key.json")
	check(t, err)
	key, err := d.home.ecdsaKey(aggregatorName(1), aggregatorKeystore)
	check(t, err)
	l.aggregators[0] = contracts.ServiceManagerAggregator{Account: crypto.PubkeyToAddress(key.PublicKey), Url: d.state.APIURL}
	check(t, d.create(t.Context(), l, owner))
	d.state.Deployed = true
	check(t, d.home.writeState(d.state))
	check(t, l.close())
	rpc, err := net.Listen("tcp", loopback(d.state.RPCPort))
	check(t, err)
	defer rpc.Close()

	ctx, stop := context.WithTimeout(t.Context(), 90*time.Second)
	ended := make(chan error, 1)
	o.Listen, o.RPCPort, o.Samples, o.Round = "", nil, new(3), nil
	go func() { ended <- Run(ctx, o) }()
	defer func() {
		stop()
		check(t, <-ended)
	}()
	for !d.home.has(networkFile) && ctx.Err() == nil && len(ended) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	n, err := network.Open(ctx, d.home.path(networkFile))
	check(t, err)
	defer n.Close()
	if n.Contracts != d.state.Contracts {
		t.Fatal("another network")
	}
	for {
		head, err := n.Client.Head(ctx)
		check(t, err)
		if drift := time.Since(time.Unix(head.Time, 0)); drift < 0 || drift > time.Minute {
			t.Fatalf("the chain is %s behind", drift)
		}
		agents, _, err := n.Agents(ctx, 1, math.MaxUint32)
		check(t, err)
		if len(agents) == 3 && !slices.ContainsFunc(agents, func(a network.Agent) bool { return a.Status != status.Status(status.Up) }) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func TestOthersFilesAreNeverOverwritten(t *testing.T) {
	h := home(t.TempDir())
	check(t, os.Mkdir(h.path(chainDir), 0o700))
	if err := Run(t.Context(), Options{Dir: string(h)}); err == nil || !strings.Contains(err.Error(), "is not a devnet's") || !h.has(chainDir) {
		t.Fatalf("got %v", err)
	}
}
