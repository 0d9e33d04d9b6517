package state

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

// world is a store and a clock that some routers share.
type world struct {
	t       rapid.TB
	now     time.Time
	rows    storage.Rows
	routers []*State
	unseen  []storage.Rows // nil for a router that needs the whole
	down    bool
}

func newWorld(t rapid.TB, routers int) *world {
	w := &world{t: t, now: time.Unix(1_800_000_000, 0), rows: storage.Rows{}, unseen: make([]storage.Rows, routers)}
	for i := range routers {
		w.routers = append(w.routers, New(fmt.Sprint("router-", i), func(uint32) bool { return w.down }))
	}
	return w
}

func (w *world) check(err error) {
	if w.t.Helper(); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) turn(i int, act func(*State)) []Delivery {
	s, news := w.routers[i], storage.News{Now: w.now, Changes: w.unseen[i], Asked: w.rows}
	if news.Whole = news.Changes == nil; news.Whole {
		news.Changes = w.rows
	}
	w.check(s.Begin(news))
	s.Beat(common.Hash{})
	act(s)
	s.Idle(0)
	s.Dispatch()
	rows, err := s.End()
	w.check(err)
	for _, unseen := range w.unseen {
		if unseen != nil {
			maps.Copy(unseen, rows)
		}
	}
	maps.Copy(w.rows, rows)
	maps.DeleteFunc(w.rows, func(_ string, value []byte) bool { return value == nil })
	w.unseen[i] = storage.Rows{}
	return s.Take().Deliveries
}

func (w *world) pass(d time.Duration) []Delivery {
	w.now = w.now.Add(d)
	return w.turn(0, func(*State) {})
}

func (w *world) register(id string, credits int64, settings router.Settings) (agent *Agent) {
	w.turn(0, func(s *State) {
		var err error
		agent, err = s.Register(router.Registration{ID: id, MaxCredits: credits, Declaration: router.Declaration{Settings: settings}, PulseAgent: 1}, Secrets{})
		w.check(err)
	})
	return agent
}

func (w *world) send(s *State, from *Agent, d router.Draft) string {
	d.Content = []byte("1")
	id, _, err := s.Send(from, d, "", "")
	w.check(err)
	return id
}

func (w *world) settle(d Delivery, o Outcome) []Delivery {
	return w.turn(0, func(s *State) { s.Settle(Result{d.ID, d.Lease, o}) })
}

func (w *world) outcome(id string) *Outcome {
	o, err := Decode[Outcome](w.rows[OutcomeKey+id])
	w.check(err)
	return o
}

func (w *world) pages() (keys []string) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.rows)), func(key string) bool { return !strings.HasPrefix(key, PageKey) })
}

func (w *world) sum(pages []string) *Books {
	sum := NewBooks()
	for _, key := range pages {
		page, err := Decode[Page](w.rows[key])
		w.check(err)
		sum.Post(page)
	}
	return sum
}

func (w *world) audit() []string {
	var held *Books
	w.turn(0, func(s *State) { held, _ = s.Books() })
	return w.sum(w.pages()).Reconcile(held)
}

// Routers send, settle, cancel, replay, crash and fold in any order. Each message is then charged if it was delivered,
// and none went to its target while an earlier one of its lane was open.
func TestAnyHistoryChargesOnceAndKeepsOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, costs, lanes, flying := newWorld(t, 3), map[string]int64{}, map[string][]string{}, []Delivery{}
		laneOf := map[string]string{}
		sender := w.register("sender", 30, router.Settings{})
		for _, id := range []string{"x", "y"} {
			w.register(id, 0, router.Settings{Endpoint: "http://" + id, Concurrency: 3, MaxRetries: new(1)})
		}
		turn := func(i int, act func(*State)) {
			for _, d := range w.turn(i, act) {
				for _, earlier := range lanes[laneOf[d.ID]][:slices.Index(lanes[laneOf[d.ID]], d.ID)] {
					if w.outcome(earlier) == nil {
						t.Fatalf("%s overtook %s", d.ID, earlier)
					}
				}
				flying = append(flying, d)
			}
			for id, q := range w.routers[i].queues {
				if q.inFlight > 3 {
					t.Fatalf("%s has %d at once", id.agent, q.inFlight)
				}
			}
		}
		some := func(act func(*State)) { turn(rapid.IntRange(0, 2).Draw(t, "router"), act) }
		message := func() string {
			if len(costs) == 0 {
				t.Skip()
			}
			return slices.Sorted(maps.Keys(costs))[rapid.IntRange(0, len(costs)-1).Draw(t, "message")]
		}
		settle := func(i int, o Outcome) func(*State) {
			d := flying[i]
			flying = slices.Delete(flying, i, i+1)
			return func(s *State) { s.Settle(Result{d.ID, d.Lease, o}) }
		}
		t.Repeat(map[string]func(*rapid.T){
			"send": func(t *rapid.T) {
				d := router.Draft{
					Target: rapid.SampledFrom([]string{"x", "y"}).Draw(t, "target"), Conversation: rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "conversation"),
					Priority: rapid.IntRange(0, 1).Draw(t, "priority"), Cost: new(rapid.Int64Range(0, 5).Draw(t, "cost")), Content: []byte("1"), TTLMs: 20_000,
				}
				some(func(s *State) {
					if id, _, err := s.Send(sender, d, "", ""); err == nil {
						costs[id], laneOf[id] = *d.Cost, fmt.Sprint(d.Target, d.Conversation, d.Priority)
						lanes[laneOf[id]] = append(lanes[laneOf[id]], id)
					}
				})
			},
			"settle": func(t *rapid.T) {
				if len(flying) == 0 {
					t.Skip()
				}
				outcomes := []Outcome{{}, Failed(router.Unavailable, ""), Failed(router.Rejected, "")}
				some(settle(rapid.IntRange(0, len(flying)-1).Draw(t, "attempt"), rapid.SampledFrom(outcomes).Draw(t, "outcome")))
			},
			"cancel": func(*rapid.T) {
				id := message()
				some(func(s *State) { _ = s.Cancel(sender, id) })
			},
			"replay": func(*rapid.T) {
				id := message()
				some(func(s *State) {
					if s.Replay(sender, id) == nil {
						lanes[laneOf[id]] = append(slices.DeleteFunc(lanes[laneOf[id]], func(other string) bool { return other == id }), id)
					}
				})
			},
			"wait": func(t *rapid.T) {
				w.now = w.now.Add(time.Duration(rapid.IntRange(-1, 9).Draw(t, "seconds")) * time.Second)
			},
			"reload": func(t *rapid.T) { w.unseen[rapid.IntRange(0, 2).Draw(t, "router")] = nil },
			"fold": func(t *rapid.T) {
				pages := w.pages()[:rapid.IntRange(1, len(w.pages())).Draw(t, "pages")]
				some(func(s *State) { s.Fold(pages, w.sum(pages)) })
			},
		})
		for range 2 * (len(costs) + 3) {
			w.now = w.now.Add(5 * time.Second)
			for turn(0, func(*State) {}); len(flying) > 0; {
				turn(0, settle(0, Outcome{}))
			}
		}

		want := router.Credits{Available: 30}
		for id, cost := range costs {
			if o := w.outcome(id); o == nil {
				t.Fatalf("%s is stuck", id)
			} else if o.State == router.Delivered {
				want.Available, want.Spent = want.Available-cost, want.Spent+cost
			}
		}
		s := w.routers[0]
		if problems := w.audit(); len(problems) > 0 || s.accounts["sender"].Credits != want {
			t.Fatalf("%v; got %+v, want %+v", problems, s.accounts["sender"].Credits, want)
		}
		if left := len(s.entries) + len(s.queues) + len(s.ready) + len(s.parked) + len(s.lanes) + len(s.sending) + len(s.leased) + s.timers.Len() + s.load; left != 0 {
			t.Fatalf("the indexes keep %d things", left)
		}
	})
}

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	for want, damage := range map[string]func(*world){
		"and by the ledger {": func(w *world) { w.rows[AccountKey+"a"] = []byte(`{"available":9,"reserved":2}`) },
		"holds 0 credits": func(w *world) {
			maps.DeleteFunc(w.rows, func(key string, _ []byte) bool { return key[:1] == EntryKey })
		},
		"was reserved twice": func(w *world) { w.rows[w.pages()[1]+"0"] = w.rows[w.pages()[1]] },
		"was overdrawn":      func(w *world) { delete(w.rows, w.pages()[0]) },
		"no such reservation": func(w *world) {
			w.rows[w.pages()[1]+"0"] = []byte(`{"movements":[{"kind":"spend","agent":"a","amount":1,"message":"m"}]}`)
		},
	} {
		w := newWorld(t, 1)
		a := w.register("a", 10, router.Settings{})
		w.turn(0, func(s *State) { w.send(s, a, router.Draft{Target: "a", Cost: new(int64(2))}) })
		damage(w)
		if w.unseen[0] = nil; !strings.Contains(strings.Join(w.audit(), "\n"), want) {
			t.Errorf("got %q, want %q", w.audit(), want)
		}
	}
}

func TestNoWindowHoldsMoreThanTheLimitAndNobodyWaitsMuchLonger(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := router.Limits{RateLimitWindowMs: rapid.Int64Range(1, 5000).Draw(t, "window"), MaxRequestsPerWindow: rapid.Int64Range(1, 50).Draw(t, "limit")}
		var w window
		var times []int64
		now := int64(1e12)
		within := func(span int64) int64 {
			return int64(len(slices.DeleteFunc(slices.Clone(times), func(at int64) bool { return at+span <= now })))
		}
		for _, gap := range rapid.SliceOfN(rapid.Int64Range(0, 200), 100, 300).Draw(t, "gaps") {
			now += gap
			if next, wait := w.take(now, limits); wait == 0 {
				if w, times = next, append(times, now); within(limits.RateLimitWindowMs) > limits.MaxRequestsPerWindow || len(w) > 2*slots+1 {
					t.Fatalf("%d in a window, in %d slots", within(limits.RateLimitWindowMs), len(w))
				}
			} else if _, again := w.take(now+wait, limits); again > 0 || within(limits.RateLimitWindowMs+limits.RateLimitWindowMs/slots) < limits.MaxRequestsPerWindow {
				t.Fatalf("told to wait %d, and then %d", wait, again)
			}
		}
	})
}

func TestHighPriorityGoesFirstAndLowDoesNotStarve(t *testing.T) {
	w := newWorld(t, 1)
	a := w.register("a", 0, router.Settings{Endpoint: "http://a", Concurrency: 1})
	var low string
	flying := w.turn(0, func(s *State) {
		low = w.send(s, a, router.Draft{Target: "a", Priority: -1})
		for range 100 {
			w.send(s, a, router.Draft{Target: "a", Priority: 1})
		}
	})
	position := 0
	for ; flying[0].ID != low; position++ {
		w.now = w.now.Add(100 * time.Millisecond)
		flying = w.settle(flying[0], Outcome{})
	}
	if position < starving/100 || position > starving/100+fairShare+1 {
		t.Fatalf("it went after %d others", position)
	}
}

func TestRetriesBackOffAndRetryAfterPausesTheTarget(t *testing.T) {
	w := newWorld(t, 1)
	a := w.register("a", 0, router.Settings{Endpoint: "http://a", Concurrency: 1, MaxRetries: new(3)})
	flying := w.turn(0, func(s *State) { w.send(s, a, router.Draft{Target: "a"}) })
	for _, delay := range []time.Duration{time.Second, 2 * time.Second} {
		w.settle(flying[0], Failed(router.Unavailable, ""))
		if len(w.pass(delay-time.Millisecond)) > 0 {
			t.Fatal("retried before", delay)
		}
		flying = w.pass(delay/4 + time.Millisecond)
	}
	w.turn(0, func(s *State) { w.send(s, a, router.Draft{Target: "a"}) })
	busy := Failed(router.Unavailable, "")
	if busy.Error.RetryAfter = time.Minute; len(w.settle(flying[0], busy))+len(w.pass(59*time.Second)) > 0 {
		t.Fatal("the target was not left alone")
	}
	flying = w.pass(time.Second)
	if w.settle(flying[0], busy); w.outcome(flying[0].ID).Attempts != 4 || w.rows[DeadOf("a")+flying[0].ID] == nil {
		t.Fatalf("got %+v", w.outcome(flying[0].ID))
	}
}

func TestSlowTargetsLeaveRoomForAnother(t *testing.T) {
	w := newWorld(t, 1)
	quick := w.register("quick", 0, router.Settings{Endpoint: "http://quick"})
	for i := range 3 {
		slow := w.register(fmt.Sprint("slow-", i), 0, router.Settings{Endpoint: "http://slow", Concurrency: 1000})
		w.turn(0, func(s *State) {
			for range 2000 {
				w.send(s, quick, router.Draft{Target: slow.ID})
			}
		})
	}
	if got := w.turn(0, func(s *State) { w.send(s, quick, router.Draft{Target: "quick"}) }); len(got) != 1 || got[0].To.ID != "quick" || w.routers[0].load > usualLoad+3 {
		t.Fatalf("got %d deliveries under a load of %d", len(got), w.routers[0].load)
	}
}

func TestMessagesWaitForAnAgentThatIsDownAndQueuesAreBounded(t *testing.T) {
	w := newWorld(t, 1)
	a := w.register("a", 0, router.Settings{Endpoint: "http://a", MaxRetries: new(0)})
	w.down = true
	flying := w.turn(0, func(s *State) {
		for range MaxFromOne {
			w.send(s, a, router.Draft{Target: "a"})
		}
		if _, _, err := s.Send(a, router.Draft{Target: "a"}, "", ""); err == nil || !strings.Contains(err.Error(), "too many") {
			t.Fatal(err)
		}
	})
	if len(flying)+len(w.pass(time.Hour)) > 0 {
		t.Fatal("it was tried")
	}
	if w.down = false; len(w.pass(time.Second)) != defaultConcurrency {
		t.Fatal("they did not go once it was up")
	}
}
