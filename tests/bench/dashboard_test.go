package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

const (
	shownAgents = 10_000
	shownTime   = 90 * 24 * time.Hour
)

func BenchmarkDashboard(b *testing.B) {
	terms := devnet.Terms(time.Now().Add(-shownTime-time.Hour), 5*time.Second)
	terms.MaxAgeRounds = uint32(5 * time.Hour / terms.Schedule.Length)
	l := bed.NewLiveOn(b, terms, 100)
	target := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer target.Close()
	probes := make([]string, shownAgents)
	for i := range probes {
		probes[i] = fmt.Sprintf(`{"http":{"url":"%s/%d"}}`, target.URL, i%100)
	}
	l.AddProbes(probes...)
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	makeHistory(l, c)
	l.GoLive()

	// The aggregator's endpoint notes how far into its round each report is sent.
	sent, forward := make(chan float64, 100), httputil.NewSingleHostReverseProxy(bed.Must(url.Parse(l.Chain.URL()))(b))
	rpc := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte("eth_sendRawTransaction")) {
			sent <- time.Since(l.Net.Schedule.Time(l.Net.Schedule.RoundAt(time.Now()), pulse.Begin)).Seconds() * 1000
		}
		forward.ServeHTTP(w, r)
	}))
	b.Cleanup(rpc.Close)
	node := startProcess(b, "aggregator", l.ConfigFile("aggregator", c.NodeConfig, c.ECDSAKey, fmt.Sprintf("rpc_urls: [%q]", rpc.URL)), c.Listen)
	l.RunOperator(l.OperatorConfig(0))
	bed.AwaitHTTP(b, node.url+"/healthz")
	timeRounds := func(rounds int) float64 {
		for len(sent) > 0 {
			<-sent
		}
		var times []float64
		for range rounds {
			times = append(times, <-sent)
		}
		return median(times)
	}
	timeRounds(2)

	timeReads(b, node.url)
	size := 0
	for _, path := range []string{"/", "/page.js", "/page.css", "/icon.svg", "/v1/overview", "/v1/agents?limit=25&day=true"} {
		size += len(bed.Fetch(b, node.url+path))
	}
	show(b, "first_page", map[string]float64{"KB-uncompressed": float64(size) / 1000})

	alone, events := timeRounds(5), new(atomic.Int64)
	for range 1000 {
		stream := bed.Must(http.Get(node.url + "/v1/events"))(b) //nolint:bodyclose // on the next line
		defer stream.Body.Close()
		go func() {
			for lines := bufio.NewScanner(stream.Body); lines.Scan(); {
				if lines.Text() == "event: overview" {
					events.Add(1)
				}
			}
		}()
	}
	if show(b, "round", map[string]float64{"ms-alone": alone, "ms-with-1000-streams": timeRounds(5), "peak-MB": node.peak()}); events.Load() < 4000 {
		b.Errorf("the streams got %d events", events.Load())
	}
}

// makeHistory lands a real report every four hours, in which a fiftieth of the agents change. What would take too long to
// land is written to the store: latencies, and a change of agent 1 in every minute.
func makeHistory(l *bed.Live, c aggregator.Config) {
	random, start := rand.New(rand.NewPCG(1, 2)), l.Net.Schedule.Start
	for at := start; time.Since(at) > 10*time.Minute; at = at.Add(4 * time.Hour) {
		l.Warp(at)
		r := l.NextRound()
		o := pulse.Observation{Verdicts: r.Verdicts(status.Up), Documents: common.Hash{1}}
		for range shownAgents / 100 {
			o.Verdicts[random.IntN(shownAgents)] = status.Down
		}
		o.Verdicts[0] = status.Up + status.Verdict(at.Hour()/4%2)
		draft := r.Draft(r.Base(), []pulse.Group{{Observation: o, Certificate: r.Sign(o.Digest(r.Domain, r.Scope), r.Table.All())}})
		r.Land(draft)
		l.Follower.Expect(draft.Next)
	}

	db := bed.Must(store.Open(filepath.Join(c.DataDir, "aggregator.db"), "an aggregator of "+l.Net.String()))(l.T)
	defer db.Close()
	latencies, now := bytes.Repeat([]byte{120}, shownAgents), uint64(time.Now().Unix())
	l.Check(db.Update(func(tx *bbolt.Tx) (err error) {
		for at := uint64(start.Unix()) / 60 * 60; at < now-5*3600; at += 60 {
			err = cmp.Or(err, store.Bucket("changes").Put(tx, store.Key(1, at), slices.Concat([]byte{byte(1 + at/60%2)}, store.Key(uint64(1)), common.Hash{1}.Bytes())))
		}
		for at := uint64(start.Unix()) / 3600 * 3600; at < now; at += 3600 {
			err = cmp.Or(err, store.Bucket("hourly latencies").Put(tx, store.Key(at), latencies))
		}
		for at := now - 1440*5; at < now; at += 5 {
			err = cmp.Or(err, store.Bucket("latencies").Put(tx, store.Key(at), latencies))
		}
		return err
	}))
}

// timeReads asks each route 300 times, one request after another, while rounds go on. # is a random agent, and agent 1 the
// worst one.
func timeReads(b *testing.B, api string) {
	var (
		history   aggregator.History
		latencies aggregator.Latencies
	)
	json.Unmarshal(bed.Fetch(b, api+"/v1/agents/1/history?limit=1000"), &history)
	if json.Unmarshal(bed.Fetch(b, api+"/v1/agents/9/latency?period=90d"), &latencies); len(history.Spans) < 1000 || history.Spans[999].From < uint64(time.Now().Unix()-86400) || len(latencies.Times) < 2000 {
		b.Fatal("the aggregator does not show the generated history")
	}
	random := rand.New(rand.NewPCG(3, 4))
	for _, path := range []string{
		"overview", "agents?day=true", "agents?q=agent-#&sort=name", "agents?sort=-name&day=true&cursor=#", "agents?sort=uptime&limit=1000", "agents.csv",
		"agents/#", "agents/#/uptime", "agents/1/uptime", "agents/#/history", "agents/1/history?limit=1000", "agents/#/latency?period=90d", "agents/#/latency",
		"agents/#/badge.svg", "agents/1/badge.svg?period=90d", "agents/#/evidence", "operators", "rounds?limit=200",
	} {
		var times []float64
		for range 300 {
			began := time.Now()
			bed.Fetch(b, api+"/v1/"+strings.Replace(path, "#", fmt.Sprint(2+random.IntN(shownAgents-1)), 1))
			times = append(times, time.Since(began).Seconds()*1000)
		}
		show(b, "GET_"+path, map[string]float64{"ms": median(times), "p99-ms": times[len(times)*99/100-1]})
	}
}
