//go:build faults

package faults

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/sys/unix"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

var kills = flag.Int("kills", 12, "how often a router is killed, on each store")

// routerProcess is `autonome car`.
type routerProcess struct {
	t                     *testing.T
	dir, listen, postgres string
	cmd                   *exec.Cmd
	kill                  func()
}

func (p *routerProcess) start() {
	p.cmd, p.kill = bed.Program(p.t, *binary, "car", "--dir", p.dir, "--listen", p.listen, "--allow-network", "127.0.0.1", "--postgres", p.postgres)
	bed.AwaitHTTP(p.t, "http://"+p.listen+"/healthz")
}

// fill keeps a router from writing, and returns how that ends.
func (p *routerProcess) fill() (end func()) {
	if *tmpfs {
		filler := filepath.Join(p.dir, "filler")
		_ = exec.Command("dd", "if=/dev/zero", "of="+filler, "bs=1M").Run() // until the disk is full
		return func() { bed.Must(0, os.Remove(filler))(p.t) }
	}
	limit := func(size uint64) {
		bed.Must(0, unix.Prlimit(p.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))(p.t)
	}
	limit(1)
	return func() { limit(unix.RLIM_INFINITY) }
}

func TestRoutersUnderKills(t *testing.T) {
	t.Run("bbolt", func(t *testing.T) { killRouters(t, nil, 1) })
	t.Run("postgres", func(t *testing.T) { killRouters(t, bed.NewPostgres(t), 3) })
}

// Each sender numbers its messages, and repeats each under one key until it is acknowledged.
func killRouters(t *testing.T, database *bed.Postgres, count int) {
	const senders, opening = 16, 1 << 40
	random, postgres := rand.New(rand.NewPCG(*seed, 0)), ""
	if database != nil {
		postgres = database.NewDatabase()
	}
	var routers []*routerProcess
	for range count {
		p := &routerProcess{t: t, dir: t.TempDir(), listen: bed.FreeAddress(t), postgres: postgres}
		if *tmpfs {
			bed.Must(0, syscall.Mount("tmpfs", p.dir, "tmpfs", 0, "size=1g"))(t)
			t.Cleanup(func() { bed.Must(0, syscall.Unmount(p.dir, 0))(t) })
		}
		p.start()
		routers = append(routers, p)
	}
	transport := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: senders}}
	admin := router.Client{URL: "http://" + routers[0].listen, Token: bed.Must(config.ReadSecret(filepath.Join(routers[0].dir, "admin.token")))(t), HTTP: transport}

	var mu sync.Mutex
	arrived, acknowledged := map[string]int{}, map[string]bool{}
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var m router.Envelope
		if json.UnmarshalRead(r.Body, &m) == nil {
			mu.Lock()
			defer mu.Unlock()
			if arrived[m.ID]++; m.Priority == 1 {
				w.WriteHeader(http.StatusBadRequest)
			}
		}
	}))
	defer target.Close()
	bed.Must(admin.Register(t.Context(), router.Registration{ID: "target", Declaration: router.Declaration{Settings: router.Settings{Endpoint: target.URL, Concurrency: 256}}}))(t)

	load, stop := context.WithCancel(t.Context())
	defer stop()
	var running sync.WaitGroup
	sent, owed := make([]int, senders), make([]int64, senders)
	for i := range senders {
		token := bed.Must(admin.Register(t.Context(), router.Registration{ID: fmt.Sprint(i), MaxCredits: opening}))(t).Token
		running.Go(func() {
			for try := i; load.Err() == nil; sent[i]++ {
				// The target rejects one in ten.
				d := router.Draft{Target: "target", Content: []byte("1"), Cost: new(int64(1 + sent[i]%3)), Priority: sent[i] % 10 / 9}
				for m := (router.Message{}); m.ID == "" && t.Context().Err() == nil; try++ {
					ctx, cancel := context.WithTimeout(t.Context(), 150*time.Millisecond)
					m, _ = router.Client{URL: "http://" + routers[try%count].listen, Token: token, HTTP: transport}.Send(ctx, d, fmt.Sprint(sent[i]))
					if cancel(); m.ID != "" {
						mu.Lock()
						acknowledged[m.ID], owed[i] = true, owed[i]+m.Cost*int64(1-d.Priority)
						mu.Unlock()
					}
				}
			}
		})
	}

	for round := range *kills {
		wait.For(load, time.Duration(50+random.IntN(400))*time.Millisecond)
		victim := routers[random.IntN(count)]
		if round%25 == 5 && database != nil {
			database.Crash()
			database.Start()
		} else if round%25 == 5 {
			end := victim.fill()
			bed.Eventually(t, "a full disk", func() bool {
				response, err := http.Get("http://" + victim.listen + "/healthz")
				return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusServiceUnavailable
			})
			end()
			bed.AwaitHTTP(t, "http://"+victim.listen+"/healthz")
		}
		victim.kill()
		victim.start()
	}
	stop()
	running.Wait()

	recorded, repeats := 0, 0
	for i := range senders {
		bed.Eventually(t, "the queue to empty", func() bool { return bed.Must(admin.Credits(t.Context(), fmt.Sprint(i)))(t).Reserved == 0 })
		if got := bed.Must(admin.Credits(t.Context(), fmt.Sprint(i)))(t); got != (router.Credits{Available: opening - owed[i], Spent: owed[i]}) {
			t.Errorf("sender %d has %+v, and owes %d", i, got, owed[i])
		}
	}
	mu.Lock()
	defer mu.Unlock()
	for query := (url.Values{"limit": {"1000"}}); ; {
		page := bed.Must(admin.History(t.Context(), "target", query))(t)
		for _, m := range page.Messages {
			if recorded, repeats = recorded+1, repeats+arrived[m.ID]-1; !acknowledged[m.ID] || arrived[m.ID] == 0 || m.State != []router.State{router.Delivered, router.Failed}[m.Priority] {
				t.Fatalf("%+v arrived %d times", m, arrived[m.ID])
			}
		}
		if query.Set("cursor", page.Next); page.Next == "" {
			break
		}
	}
	if audit := bed.Must(admin.Audit(t.Context()))(t); !audit.Balanced || recorded != len(acknowledged) || recorded != len(arrived) || recorded < *kills {
		t.Errorf("%d acknowledged, %d recorded, %d arrived; %v", len(acknowledged), recorded, len(arrived), audit.Problems)
	}
	t.Logf("%d kills, %d messages, %d repeated deliveries", *kills, recorded, repeats)
}
