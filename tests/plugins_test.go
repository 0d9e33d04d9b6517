package tests

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/tests/bed"
)

// crasher is a plugin that fails in another way at each start.
type crasher struct {
	plugin.Address
	http.Handler
	starts atomic.Int64
}

func (*crasher) Check() error              { return nil }
func (*crasher) Health() error             { panic("in Health") }
func (*crasher) Run(context.Context) error { panic("in Run") }

func (c *crasher) Open(context.Context, plugin.Env) (plugin.Plugin, error) {
	switch c.starts.Add(1) {
	case 1:
		return nil, errors.New("in Open")
	case 2:
		panic("in Open")
	}
	return c, nil
}

func TestAPluginThatCrashesOrIsFloodedCostsNoRound(t *testing.T) {
	l := bed.NewLive(t, 3*time.Second, 100)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	aggregatorConfig, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	l.RunAggregator(aggregatorConfig)
	r, broken, c := bed.NewRouter(t, ""), &crasher{Address: plugin.Address{Listen: bed.FreeAddress(t)}}, l.OperatorConfig(0)
	l.Run(bed.Must(operator.Open(t.Context(), c, map[string]plugin.Config{"car": r.Config, "broken": broken}, l.Log()))(t).Run)
	awaitStatuses(l, status.Up)

	r.Token = bed.Must(config.ReadSecret(filepath.Join(c.DataDir, "admin.token")))(t)
	target, _ := agent(t, http.StatusOK)
	sender := r.Add("a", 0, router.Declaration{Settings: router.Settings{Endpoint: target.URL}})
	ctx, stop := context.WithCancel(t.Context())
	var flood sync.WaitGroup
	var sent atomic.Int64
	for range 500 {
		flood.Go(func() {
			for ctx.Err() == nil {
				if _, err := sender.Send(ctx, router.Draft{Target: "a", Content: []byte("1")}, ""); err == nil {
					sent.Add(1)
				}
			}
		})
	}
	first := lastRound(l)
	bed.Eventually(t, "more rounds", func() bool { return lastRound(l) >= first+4 && broken.starts.Load() >= 3 })
	stop()
	flood.Wait()
	for round := first; round <= first+4; round++ {
		if _, text := request(t, http.MethodGet, fmt.Sprint(listed.Url, "/v1/rounds/", round), nil, nil); !strings.Contains(text, `"landed"`) && !strings.Contains(text, `"confirmed"`) {
			t.Errorf("round %d: %s", round, text)
		}
	}
	code, text := request(t, http.MethodGet, "http://"+c.Listen+"/eigen/node/health", nil, nil)
	if code != http.StatusPartialContent || !strings.Contains(text, "panic: in ") || strings.Count(text, `"Down"`) != 1 || sent.Load() < 500 {
		t.Fatal(code, text, sent.Load())
	}
}

func TestOnlyAnOwnerSignsInAndItsMessagesWaitWhileItIsDown(t *testing.T) {
	l := bed.New(t, 100)
	l.AddAgents(1)
	l.Report(status.Down)
	r, brisk := bed.NewRouter(t, ""), *l.Net
	brisk.Schedule.Length, r.Env.Network = 100*time.Millisecond, &brisk // how often it looks
	r.Start()
	now := uint64(time.Now().Unix())
	signIn := func(key *ecdsa.PrivateKey, url string, at uint64) (router.Admission, error) {
		in := router.SignIn{Agent: 1, Time: at}
		in.Signature = bed.Must(attest.Sign(in.Digest(l.Net.Domain(), url), key))(t)
		return r.As("").SignIn(t.Context(), in)
	}
	refused := func(_ any, err error) {
		t.Helper()
		if problem, is := errors.AsType[*router.Problem](err); !is || problem.Status != http.StatusUnauthorized {
			t.Fatal("got", err)
		}
	}
	refused(signIn(l.StrangerKey, r.URL, now))
	refused(signIn(l.UserKey, "https://another.example", now))
	refused(signIn(l.UserKey, r.URL, now-600))
	entry := bed.Must(signIn(l.UserKey, r.URL, now))(t)
	refused(signIn(l.UserKey, r.URL, now))
	mine := r.As(entry.Token)
	if credits := bed.Must(mine.Credits(t.Context(), "pulse-1"))(t); credits != (router.Credits{}) || entry.Pulse.Status != status.Status(status.Down) {
		t.Fatal(credits, entry.Pulse)
	}

	server, _ := agent(t, http.StatusOK)
	bed.Must(mine.Update(t.Context(), entry.ID, map[string]any{"endpoint": server.URL, "maxRetries": 0}))(t)
	m := bed.Must(mine.Send(t.Context(), router.Draft{Target: entry.ID, Content: []byte("1")}, ""))(t)
	time.Sleep(1500 * time.Millisecond)
	if m = bed.Must(mine.Message(t.Context(), m.ID))(t); m.State != router.Queued || m.Attempts != 0 {
		t.Fatal(m)
	}
	l.Report(status.Up)
	if m = bed.Must(mine.Await(t.Context(), m.ID))(t); m.State != router.Delivered {
		t.Fatal(m)
	}

	// A buyer gets the entry, and nothing that was in it.
	bed.Must(l.Agents().Offer(t.Context(), "1", l.Stranger.Address()))(t)
	bed.Must(admin.Agents{Network: l.Net, Sender: l.Stranger}.Accept(t.Context(), 1))(t)
	refused(signIn(l.UserKey, r.URL, now+1))
	refused(mine.Message(t.Context(), m.ID))
	if _, err := r.As(bed.Must(signIn(l.StrangerKey, r.URL, now+1))(t).Token).Message(t.Context(), m.ID); err == nil {
		t.Fatal("it read the last owner's message")
	}
}
