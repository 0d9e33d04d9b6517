//go:build faults

package faults

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/tests/bed"
)

// duties is all that a network does beside Pulse: an enclave, approvals, a router, readers and alerts.
type duties struct {
	*run
	t            *testing.T
	intel        *httptest.Server
	authority    atomic.Pointer[sim.Authority]
	routerListen string
	watcher      int
	watcherDir   string
}

func newDuties(t *testing.T) *duties {
	d := &duties{t: t, routerListen: bed.FreeAddress(t), watcherDir: t.TempDir()}
	d.intel = d.serve(sim.Service(func(tee quote.TEE) quote.Files { return d.authority.Load().Sign(sim.NewDraft(tee, time.Now())) }).ServeHTTP)
	return d
}

func (d *duties) serve(handle http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handle)
	d.t.Cleanup(server.Close)
	return server
}

// begin starts each, and returns what stops and checks them.
func (d *duties) begin(r *run) (finish func()) {
	d.run = r
	d.authority.Store(r.Intel)
	ends := []func(){d.attest(), d.approve(), d.route(), d.read(), d.alert()}
	return func() {
		for _, end := range ends {
			end()
		}
	}
}

// repeat tries something again and again. At least four in five tries must succeed.
func (d *duties) repeat(what string, pause time.Duration, try func(context.Context) bool) (end func()) {
	var tries, successes int
	stop := d.Run(func(ctx context.Context) error {
		for ; wait.For(ctx, pause); tries++ {
			if try(ctx) {
				successes++
			}
		}
		return nil
	})
	return func() {
		stop()
		if d.t.Logf("%s: %d of %d", what, successes, tries); successes == 0 || successes*5 < tries*4 {
			d.t.Errorf("too few %s", what)
		}
	}
}

func (d *duties) attest() (end func()) {
	ctx, machine := d.t.Context(), d.Intel.NewMachine("", quote.SGX)
	d.Check(machine.Measure([48]byte{}))
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(http.ResponseWriter, *http.Request) {})
	url, measurement := d.serve(mux.ServeHTTP).URL, config.Text(common.Hash(machine.Enclave.MREnclave).Hex())
	spec := probe.Spec{HTTP: &probe.HTTP{URL: url}, Enclave: &probe.Enclave{URL: url, Policy: probe.Policy{MREnclave: measurement}}}
	id := bed.Must(d.Agents().Add(ctx, []admin.Registration{bed.Must(admin.NewRegistration("enclave", spec))(d.t)}))(d.t)[0].ID
	runtime := d.NewEnclave(id, machine, d.t.TempDir())
	mux.Handle("/", runtime.Handler())
	bed.Must(d.Agents().Attest(ctx, "enclave", admin.Attestation{}))(d.t)
	bed.Eventually(d.t, "attested", func() bool { return d.StatusOf(int(id)).Attested })
	return d.repeat("receipts while attested", time.Second, func(context.Context) bool {
		_, err := runtime.Record(common.Hash{1}, common.Hash{2})
		return err == nil && d.StatusOf(int(id)).Attested
	})
}

func (d *duties) approve() (end func()) {
	d.SetPolicy("modules: [rule: action.value < 100, spend: {limit: 1 ether, per: 1d}]")
	desk := bed.Must(admin.OpenDesk(d.t.Context(), d.Net))(d.t)
	return d.repeat("approvals", 2*time.Second, func(ctx context.Context) bool {
		payment := d.Payment(common.Address{1}, common.Address{2}, 1)
		payment.Deadline = uint64(time.Now().Add(time.Minute).Unix())
		ruling, err := desk.Request(ctx, d.StrangerKey, policy.Request{Transaction: payment})
		return err == nil && ruling.Decision == policy.Allow
	})
}

// route sends under a policy to a target that fails a tenth of the time.
func (d *duties) route() (end func()) {
	const opening = 1 << 40
	var (
		arrived      sync.Map
		acknowledged []string
		deliveries   atomic.Int64
	)
	target := d.serve(func(w http.ResponseWriter, r *http.Request) {
		if m := (router.Envelope{}); deliveries.Add(1)%10 == 0 || json.UnmarshalRead(r.Body, &m) != nil {
			w.WriteHeader(http.StatusBadGateway)
		} else {
			arrived.Store(m.ID, true)
		}
	})
	bed.AwaitHTTP(d.t, "http://"+d.routerListen+"/healthz")
	ctx, boss := d.t.Context(), router.Client{URL: "http://" + d.routerListen, HTTP: http.DefaultClient}
	boss.Token = bed.Must(config.ReadSecret(filepath.Join(d.operators[0].DataDir, "admin.token")))(d.t)
	bed.Must(boss.Register(ctx, router.Registration{ID: "target", Declaration: router.Declaration{Settings: router.Settings{Endpoint: target.URL}}}))(d.t)
	sender := boss
	sender.Token = bed.Must(boss.Register(ctx, router.Registration{ID: "sender", MaxCredits: opening}))(d.t).Token
	bed.Must(boss.SetPolicy(ctx, "sender", "modules: [rule: action.cost < 9, spend: {limit: 1000000, per: 1h}]"))(d.t)

	stop := d.repeat("messages", 50*time.Millisecond, func(context.Context) bool {
		for ctx.Err() == nil {
			if m, err := sender.Send(ctx, router.Draft{Target: "target", Content: []byte("1"), Cost: new(int64(2))}, fmt.Sprint(len(acknowledged))); err == nil {
				acknowledged = append(acknowledged, m.ID)
				return true
			}
			wait.For(ctx, time.Second)
		}
		return false
	})
	return func() {
		stop()
		bed.Eventually(d.t, "the queue to empty", func() bool { return bed.Must(boss.Credits(ctx, "sender"))(d.t).Reserved == 0 })
		for _, id := range acknowledged {
			if _, found := arrived.Load(id); !found {
				d.t.Fatalf("message %s was lost", id)
			}
		}
		owed := 2 * int64(len(acknowledged))
		if got, audit := bed.Must(boss.Credits(ctx, "sender"))(d.t), bed.Must(boss.Audit(ctx))(d.t); got != (router.Credits{Available: opening - owed, Spent: owed}) || !audit.Balanced {
			d.t.Errorf("the sender has %+v and owes %d; %v", got, owed, audit.Problems)
		}
	}
}

// read also opens streams, and drops each after a second.
func (d *duties) read() (end func()) {
	paths, turn := []string{"events", "agents?day=true", "agents/2", "agents/2/uptime", "agents/2/latency", "agents/2/history.csv", "agents/2/evidence", "operators", "rounds"}, 0
	return d.repeat("reads", 200*time.Millisecond, func(ctx context.Context) bool {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		turn++
		response, err := http.DefaultClient.Do(bed.Must(http.NewRequestWithContext(ctx, http.MethodGet, "http://"+d.aggregators[0].Listen+"/v1/"+paths[turn%len(paths)], nil))(d.t))
		if err != nil {
			return false
		}
		defer response.Body.Close()
		io.Copy(io.Discard, response.Body)
		return response.StatusCode == http.StatusOK
	})
}

func (d *duties) alert() (end func()) {
	var heard atomic.Int64
	pager, path := d.serve(func(http.ResponseWriter, *http.Request) { heard.Add(1) }), filepath.Join(d.watcherDir, "alerts.yaml")
	d.Check(os.WriteFile(path, fmt.Appendf(nil, "{network: %q, data_dir: ., receivers: [{name: pager, webhook: {url: %q, secret: YSBzZWNyZXQgb2YgdGhpcyB0ZXN0IGFsb25l}}]}",
		d.operators[0].Network, pager.URL), 0o600))
	cmd, _ := bed.Program(d.t, *binary, "alerts", "--config", path, "--log-level", "warn")
	d.watcher = cmd.Process.Pid
	return func() {
		if d.t.Logf("alerts: %d messages", heard.Load()); heard.Load() == 0 {
			d.t.Error("no alert came")
		}
	}
}
