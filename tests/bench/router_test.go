//go:build external

package bench

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car"
	"github.com/autonome-avs/autonome/tests/bed"
)

const (
	producers = 64
	messages  = 20_000
)

var content = []byte(`"` + strings.Repeat("x", 510) + `"`)

// target takes each message, and says when one has come if anyone listens.
func target(b *testing.B) (url string, arrived chan time.Time) {
	arrived = make(chan time.Time, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		select {
		case arrived <- time.Now():
		default:
		}
		io.WriteString(w, `{"ok":true}`)
	}))
	b.Cleanup(server.Close)
	return server.URL, arrived
}

// load returns the messages in a second, from the first request until all are recorded as delivered.
func load(b *testing.B, count int64, request func(producer int) *http.Request, recorded func() bool) float64 {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: producers}}
	defer client.CloseIdleConnections()
	var sent atomic.Int64
	var running sync.WaitGroup
	began := time.Now()
	for i := range producers {
		running.Go(func() {
			for sent.Add(1) <= count {
				response, err := client.Do(request(i))
				if err != nil || response.StatusCode != http.StatusAccepted {
					b.Error(response, err)
					return
				}
				io.Copy(io.Discard, response.Body)
				response.Body.Close()
			}
		})
	}
	for running.Wait(); !recorded() && !b.Failed(); {
		time.Sleep(5 * time.Millisecond)
	}
	return float64(count) / time.Since(began).Seconds()
}

type routed struct {
	*bed.Router
	senders []router.Client
	arrived chan time.Time
}

func newRouted(b *testing.B, postgres string, senders int) *routed {
	r := &routed{Router: bed.NewRouter(b, postgres).Start()}
	d := router.Declaration{Settings: router.Settings{Concurrency: 256}}
	d.Endpoint, r.arrived = target(b)
	r.Add("target", 0, d)
	for i := range senders {
		r.senders = append(r.senders, r.Add(fmt.Sprint("sender-", i), 1e9, router.Declaration{}))
	}
	return r
}

// rate has each message cost a credit and carry an idempotency key.
func (r *routed) rate(b *testing.B, count int64) float64 {
	body := bed.Must(json.Marshal(router.Draft{Target: "target", Content: content, Cost: new(int64(1))}))(b)
	settled := 0
	return load(b, count, func(producer int) *http.Request {
		request, _ := http.NewRequest(http.MethodPost, r.URL+router.Prefix+"/messages", bytes.NewReader(body))
		request.Header = http.Header{"Authorization": {"Bearer " + r.senders[producer%len(r.senders)].Token}, "Idempotency-Key": {router.NewKey()}}
		return request
	}, func() bool {
		for settled < len(r.senders) && bed.Must(r.Credits(b.Context(), fmt.Sprint("sender-", settled)))(b).Reserved == 0 {
			settled++
		}
		return settled == len(r.senders)
	})
}

// lone returns the milliseconds from a request to its message's arrival.
func (r *routed) lone(b *testing.B) float64 {
	var times []float64
	for len(r.arrived) > 0 {
		<-r.arrived
	}
	for range 101 {
		began := time.Now()
		m := bed.Must(r.senders[0].Send(b.Context(), router.Draft{Target: "target", Content: content}, ""))(b)
		times = append(times, (<-r.arrived).Sub(began).Seconds()*1000)
		bed.Must(r.senders[0].Await(b.Context(), m.ID))(b)
	}
	return median(times)
}

type job struct {
	Body string `json:"body"`
}

func (job) Kind() string { return "deliver" }

// riverRate puts an HTTP server before River, and has each job post to the target.
func riverRate(b *testing.B, url string, workers, connections int, cooldown time.Duration) float64 {
	pool := bed.Must(pgxpool.New(b.Context(), fmt.Sprint(url, "&pool_max_conns=", connections)))(b)
	defer pool.Close()
	defer runtime.KeepAlive(make([]byte, car.HeapFloor))
	bed.Must(bed.Must(rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)}))(b).Migrate(b.Context(), rivermigrate.DirectionUp, nil))(b)
	endpoint, _ := target(b)
	outgoing, work := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: workers}}, river.NewWorkers()
	var worked atomic.Int64
	river.AddWorker(work, river.WorkFunc(func(_ context.Context, j *river.Job[job]) error {
		response, err := outgoing.Post(endpoint, "application/json", strings.NewReader(j.Args.Body))
		if err == nil {
			io.Copy(io.Discard, response.Body)
			response.Body.Close()
			worked.Add(1)
		}
		return err
	}))
	client := bed.Must(river.NewClient(riverpgxv5.New(pool), &river.Config{
		Queues: map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: workers}}, Workers: work,
		FetchCooldown: cooldown, FetchPollInterval: 100 * time.Millisecond, Logger: slog.New(slog.DiscardHandler),
	}))(b)
	bed.Must(0, client.Start(b.Context()))(b)
	defer func() { bed.Must(0, client.Stop(b.Context()))(b) }()
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if _, err := client.Insert(r.Context(), job{string(body)}, nil); err == nil {
			w.WriteHeader(http.StatusAccepted)
		}
	}))
	defer front.Close()
	return load(b, messages, func(int) *http.Request {
		request, _ := http.NewRequest(http.MethodPost, front.URL, bytes.NewReader(content))
		return request
	}, func() (done bool) {
		return worked.Load() >= messages && pool.QueryRow(b.Context(), "SELECT count(*) = $1 FROM river_job WHERE state = 'completed'", messages).Scan(&done) == nil && done
	})
}

// Producers, queue, target and database share the machine. River gets the best of several settings.
func BenchmarkRouter(b *testing.B) {
	database, peer := bed.NewPostgres(b), 0.0
	for _, tuning := range [][3]int{{500, 8, 20}, {500, 16, 20}, {1000, 32, 50}} {
		rate := riverRate(b, database.NewDatabase(), tuning[0], tuning[1], time.Duration(tuning[2])*time.Millisecond)
		b.Log("River with workers, connections and cooldown", tuning, "gave", int(rate))
		peer = max(peer, rate)
	}
	for _, store := range []string{"bbolt", "postgres"} {
		for _, senders := range []int{1, producers} {
			url := ""
			if store == "postgres" {
				url = database.NewDatabase()
			}
			r := newRouted(b, url, senders)
			rate := r.rate(b, messages)
			show(b, fmt.Sprintf("%s/%d_senders", store, senders), map[string]float64{"messages/s": rate, "river/s": peer, "x-river": rate / peer, "lone-ms": r.lone(b)})
			r.Stop()
		}
	}
}

// A new router and an old one take turns, so that both meet the same machine.
func BenchmarkRouterHistory(b *testing.B) {
	old := newRouted(b, "", producers)
	old.rate(b, 1_000_000)
	var before, after []float64
	for range 3 {
		fresh := newRouted(b, "", producers)
		before, after = append(before, fresh.rate(b, messages)), append(after, old.rate(b, messages))
		fresh.Stop()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	began := time.Now()
	old.Stop()
	old.Start()
	show(b, "million", map[string]float64{
		"messages/s": median(after), "new-messages/s": median(before), "ratio": median(after) / median(before), "most-heap-MB": float64(memory.HeapSys >> 20), "restart-s": time.Since(began).Seconds(),
	})
}
