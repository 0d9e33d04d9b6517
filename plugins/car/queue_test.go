package car_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car"
	"github.com/autonome-avs/autonome/plugins/car/storage"
	"github.com/autonome-avs/autonome/tests/bed"
)

var hasty = router.Declaration{Settings: router.Settings{RetryDelayMs: 1, MaxRetries: new(2), TimeoutMs: 30_000}}

func TestAConversationKeepsItsOrderThroughRetries(t *testing.T) {
	r := newRig(t)
	var mu sync.Mutex
	var got, want []string
	tried := map[string]bool{}
	r.serve("b", hasty, func(w http.ResponseWriter, m router.Envelope) {
		mu.Lock()
		defer mu.Unlock()
		if again := tried[m.ID]; again || len(tried)%3 == 0 {
			got = append(got, string(m.Content))
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
		tried[m.ID] = true
	})
	a := r.Add("a", 0, router.Declaration{})
	first := r.send(a, draft("b", 0, "0"))
	last := first
	for want = []string{"0"}; len(want) < 40; want = append(want, string(last.Content)) {
		d := draft("b", 0, fmt.Sprint(len(want)))
		d.Conversation = first.Conversation
		last = r.send(r.at(len(want), a), d)
		r.send(a, draft("a", 0, "1"))
	}
	if bed.Must(a.Await(t.Context(), last.ID))(t); !slices.Equal(got, want) {
		t.Fatal(got)
	}
	for _, order := range []string{"oldest", "newest"} {
		for _, limit := range []string{"1", "13", "40", "100"} {
			got = nil
			for query := (url.Values{"conversation": {first.ID}, "order": {order}, "limit": {limit}}); ; {
				page := bed.Must(a.History(t.Context(), "a", query))(t)
				for _, m := range page.Messages {
					got = append(got, string(m.Content))
				}
				if query.Set("cursor", page.Next); page.Next == "" {
					break
				}
			}
			if !slices.Equal(got, want) {
				t.Fatal(order, limit, got)
			}
		}
		slices.Reverse(want)
	}
}

func TestAFailureReleasesItsCreditsAndItsDeadLetterCanBeReplayed(t *testing.T) {
	r := newRig(t)
	var code atomic.Int64
	r.serve("b", hasty, func(w http.ResponseWriter, _ router.Envelope) { http.Error(w, "words", int(code.Load())) })
	a := r.Add("a", 5, router.Declaration{})
	var m router.Message
	for status, want := range map[int64]string{400: "1 rejected: HTTP 400: words", 401: "1 rejected: HTTP 401", 503: "3 unavailable: HTTP 503: words"} {
		code.Store(status)
		if m = r.ask(a, draft("b", 5, "1")); m.State != router.Failed || fmt.Sprint(m.Attempts, " ", m.Error) != want {
			t.Fatalf("got %d %v, want %s", m.Attempts, m.Error, want)
		}
	}
	r.balance("a", 5, 0, 0)
	code.Store(200)
	bed.Must(a.Replay(t.Context(), m.ID))(t)
	if m = bed.Must(a.Await(t.Context(), m.ID))(t); string(m.Response) != `"words\n"` {
		t.Fatal(m)
	}
	dead := bed.Must(a.History(t.Context(), "a", url.Values{"dead": {"true"}}))(t).Messages
	if len(dead) != 2 {
		t.Fatal(dead)
	}
	r.expect(a, "POST /messages/"+m.ID+"/replay", "", 409, "not_failed")
	r.expect(a, "POST /messages/"+dead[0].ID+"/replay", "", 402, "insufficient_credits")
	r.balance("a", 0, 0, 5)
}

func TestATargetThatHangsDelaysNoOtherAndWhatWaitsCanEnd(t *testing.T) {
	r := newRig(t)
	arrived := make(chan bool, 9)
	hang := func(http.ResponseWriter, router.Envelope) { arrived <- true; <-t.Context().Done() }
	slow := r.serve("slow", router.Declaration{Settings: router.Settings{Concurrency: 1}}, hang)
	r.serve("late", router.Declaration{Settings: router.Settings{TimeoutMs: 50, MaxRetries: new(0)}}, hang)
	r.serve("quick", router.Declaration{}, echo)
	a := r.Add("a", 10, router.Declaration{})
	stuck := r.send(a, draft("slow", 1, "1"))
	<-arrived
	waiting, brief := r.send(a, draft("slow", 2, "1")), draft("slow", 3, "1")
	brief.TTLMs = 50
	if quick, expired, late := r.ask(a, draft("quick", 1, "7")), r.ask(a, brief), r.ask(a, draft("late", 1, "1")); string(quick.Response) != "7" ||
		expired.Error.Code != router.Expired || late.Error.Code != router.TimedOut {
		t.Fatal(quick, expired, late)
	}
	r.expect(a, "POST /messages/"+stuck.ID+"/cancel", "", 409, "too_late")
	r.expect(slow, "POST /messages/"+waiting.ID+"/cancel", "", 403, "")
	r.expect(slow, "POST /messages/"+stuck.ID+"/ack", "", 409, "not_pulled")
	for range 2 {
		r.expect(a, "POST /messages/"+waiting.ID+"/cancel", "", 200, `"code":"cancelled"`)
	}
	r.balance("a", 8, 1, 1)
	bed.Must(0, r.Remove(t.Context(), "slow"))(t)
	r.balance("a", 9, 0, 1)
}

func TestAnAgentWithNoEndpointPullsAndASenderWaitsOrStreams(t *testing.T) {
	r := newRig(t)
	a, b := r.Add("a", 5, router.Declaration{}), r.Add("b", 0, router.Declaration{Settings: router.Settings{TimeoutMs: 500, RetryDelayMs: 1}})
	var sides sync.WaitGroup
	sides.Go(func() {
		r.expect(r.at(1, a), "POST /messages?waitMs=60000", `{"target":"b","content":12345678901234567890,"cost":2}`, 202, `"response":{"n":12345678901234567891}`)
	})
	first := bed.Must(b.Pull(t.Context(), 5, time.Minute))(t)[0]
	sides.Go(func() {
		r.expect(r.at(2, a), "GET /messages/"+first.ID+"/events", "", 200, "event: delivered\ndata: {")
	})
	again := bed.Must(b.Pull(t.Context(), 5, time.Minute))(t)[0]
	if again.ID != first.ID || again.Attempts != 1 || string(again.Content) != "12345678901234567890" {
		t.Fatal(again)
	}
	r.expect(a, "POST /messages/"+first.ID+"/ack", "{}", 404, "")
	for range 2 {
		bed.Must(0, b.Ack(t.Context(), first.ID, router.Ack{Response: []byte(`{"n":12345678901234567891}`)}))(t)
	}
	sides.Wait()
	r.balance("a", 3, 0, 2)
}

// faulty is a router whose store can be made to fail.
type faulty struct {
	*car.Config
	storage.Store
	router *car.Router
	// full fails a commit before it is written, and lost after.
	full, lost atomic.Bool
}

func (f *faulty) Open(ctx context.Context, env plugin.Env) (_ plugin.Plugin, err error) {
	if f.Store, err = f.OpenStore(ctx, env.Dir); err == nil {
		f.router, err = car.New(ctx, env, f, time.Hour)
	}
	return f.router, err
}

func (f *faulty) Commit(ctx context.Context, rows storage.Rows) error {
	if len(rows) > 0 && f.lost.Swap(false) {
		_ = f.Store.Commit(ctx, rows)
		_, _ = f.Begin(ctx, nil)
	} else if len(rows) == 0 || !f.full.Load() {
		return f.Store.Commit(ctx, rows)
	}
	// Neither store takes a key so long, so it fails as it would by itself.
	return errors.Join(syscall.ENOSPC, f.Store.Commit(ctx, storage.Rows{"z" + incompressible: []byte("0")}))
}

var incompressible = func() (text string) {
	for len(text) < 40_000 {
		text += router.NewKey()
	}
	return text
}()

func newFaultyRig(t *testing.T) (*rig, *faulty) {
	t.Parallel()
	url, _ := newStore(t)
	r := &rig{t: t, Router: bed.NewRouter(t, url)}
	f := &faulty{Config: r.Config}
	r.Host, r.all = f, []*bed.Router{r.Router}
	r.Start()
	return r, f
}

func TestAFailingStoreRefusesAndLosesNothing(t *testing.T) {
	r, f := newFaultyRig(t)
	arrived, release := make(chan string, 9), make(chan bool)
	r.serve("b", router.Declaration{}, func(_ http.ResponseWriter, m router.Envelope) { arrived <- m.ID; <-release })
	a := r.Add("a", 10, router.Declaration{})
	m := r.send(a, draft("b", 1, "1"))
	<-arrived
	f.full.Store(true)
	close(release)
	r.expect(a, "POST /messages", `{"target":"b","content":1,"cost":2}`, 503, "store_unavailable")
	r.expect(a, "GET /agents/a/credits", "", 200, `{"available":9,"reserved":1,"spent":0}`)
	if f.router.Health() == nil {
		t.Fatal("it claims to be well")
	}
	f.full.Store(false)
	if bed.Must(a.Await(t.Context(), m.ID))(t); len(arrived) > 0 || f.router.Health() != nil {
		t.Fatal("it was delivered again, or the router did not recover")
	}

	// The client's retry finds the message that it was told had failed.
	f.lost.Store(true)
	r.ask(a, draft("b", 4, "1"))
	r.balance("a", 5, 0, 5)
}

func TestRetentionForgetsWhatIsFinalAndKeepsTheBooks(t *testing.T) {
	r, f := newFaultyRig(t)
	r.serve("b", router.Declaration{}, echo)
	a := r.Add("a", 1000, router.Declaration{})
	open, d := r.send(a, draft("a", 7, "1")), draft("b", 1, "1")
	d.Conversation = "c"
	for range 299 {
		r.send(a, d)
	}
	r.ask(a, d)
	cut := time.Now().Add(20 * time.Millisecond)
	time.Sleep(40 * time.Millisecond)
	kept := r.ask(a, draft("b", 1, "1"))
	for range 2 {
		bed.Must(0, f.router.Sweep(t.Context(), cut))(t)
	}
	var left []string
	for _, prefix := range strings.Split("mohtdkl", "") {
		left = append(left, fmt.Sprint(prefix, len(bed.Must(f.Scan(t.Context(), storage.Range{Prefix: prefix, Limit: 999}))(t))))
	}
	if history := bed.Must(a.History(t.Context(), "a", nil))(t).Messages; fmt.Sprint(left) != "[m2 o1 h3 t0 d0 k2 l3]" || history[0].ID != open.ID || history[1].ID != kept.ID {
		t.Fatal(left, history)
	}
	bed.Must(a.Cancel(t.Context(), open.ID))(t)
	r.balance("a", 699, 0, 301)
}
