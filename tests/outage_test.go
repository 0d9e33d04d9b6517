package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
	"github.com/autonome-avs/autonome/tests/bed"
)

// before stands before a server. It passes on each request for which the hook returns true, and hangs up on the others.
func before(t *testing.T, target string, hook func(*http.Request) bool) string {
	proxy := httputil.NewSingleHostReverseProxy(bed.Must(url.Parse(target))(t))
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !hook(r) {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestNodesOutlastALostRPCAndTheGapShowsAsUnknown(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, roundLength, 1)
	var cut atomic.Bool
	rpc := []string{before(t, l.Chain.URL(), func(*http.Request) bool { return !cut.Load() })}
	config, listed := l.AggregatorConfig(l.Leader)
	node := l.OperatorConfig(0)
	config.RPCURLs, node.RPCURLs = rpc, rpc
	l.List(listed)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	stop := l.RunAggregator(config)
	l.RunOperator(node)
	awaitStatuses(l, up)
	first := lastRound(l)

	cut.Store(true)
	awaitStatuses(l, unknown)
	for _, health := range []string{listed.Url + "/healthz", "http://" + node.Listen + "/eigen/node/health"} {
		if code, text := request(t, http.MethodGet, health, nil, nil); code != http.StatusServiceUnavailable || !strings.Contains(text, "check rpc_urls") {
			t.Fatalf("%s: got %d %s", health, code, text)
		}
	}
	lapsed := l.StatusOf(1).Since
	l.AwaitRound()
	cut.Store(false)
	awaitStatuses(l, up)
	resumed := l.StatusOf(1).Since
	bed.AwaitHTTP(t, listed.Url+"/healthz")
	bed.AwaitHTTP(t, "http://"+node.Listen+"/eigen/node/health")

	// An aggregator with an empty store tells the same story, from the chain.
	stop()
	config.DataDir = t.TempDir()
	l.RunAggregator(config)
	var spans []aggregator.Spell
	bed.Eventually(t, "the history", func() bool {
		spans = get[aggregator.History](t, listed.Url+"/v1/agents/1/history").Spans
		slices.Reverse(spans)
		return len(spans) >= 4
	})
	gap := uptime.Span{Status: status.Unknown, From: lapsed, To: resumed}
	if spans = spans[1:]; spans[1].Span != gap || spans[0].Status != status.Status(up) || spans[2].Status != status.Status(up) { // after its registration
		t.Fatalf("got %+v, want %+v between two spans of up", spans, gap)
	}
	receipt := bed.Must(l.Net.Client.TransactionReceipt(t.Context(), spans[0].Transaction))(t)
	if receipt.Logs[0].Topics[1].Big().Uint64() > uint64(first) {
		t.Fatalf("the first span leads to %+v", receipt.Logs[0])
	}
}

// Its rounds are long, so that a busy machine does not lose one.
func startBehind(t *testing.T, hook func(*http.Request) bool) (l *bed.Live, config aggregator.Config, stop func()) {
	l = bed.NewLive(t, 4*roundLength, 1, 1, 1, 1)
	config, listed := l.AggregatorConfig(l.Leader)
	listed.Url = before(t, listed.Url, hook)
	l.List(listed)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	stop = l.RunAggregator(config)
	for restaker := range l.Restakers {
		l.RunOperator(l.OperatorConfig(restaker))
	}
	return l, config, stop
}

func TestARestartInTheMiddleOfARoundLosesAtMostThatRound(t *testing.T) {
	t.Parallel()
	asked, restarted := make(chan struct{}, 1), make(chan struct{})
	l, config, stop := startBehind(t, func(r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/proposal") {
			select {
			case asked <- struct{}{}:
			default:
			}
			<-restarted
		}
		return true
	})
	<-asked // so it holds observations, which the restart loses
	round := l.Net.Schedule.RoundAt(time.Now())
	stop()
	close(restarted)
	l.RunAggregator(config)
	awaitStatuses(l, up)
	if bed.Must(l.Net.ReportOf(t.Context(), round))(t) == (common.Hash{}) && lastRound(l) != round+1 {
		t.Fatalf("restarted in round %d, and the next report is of round %d", round, lastRound(l))
	}
}

// The last request of each step comes well after the quorum's.
func TestSlowerOperatorsAreNotRecordedAsAbsent(t *testing.T) {
	t.Parallel()
	var arrivals sync.Map
	l, config, _ := startBehind(t, func(r *http.Request) bool {
		count, _ := arrivals.LoadOrStore(r.URL.Path, new(atomic.Int32))
		if count.(*atomic.Int32).Add(1) == 4 && (strings.HasSuffix(r.URL.Path, "/observations") || strings.HasSuffix(r.URL.Path, "/confirmations")) {
			time.Sleep(300 * time.Millisecond)
		}
		return true
	})
	bed.Eventually(t, "a report that has all four", func() bool {
		round := lastRound(l)
		if round == 0 {
			return false
		}
		observed, confirmed := attendance(t, "http://"+config.Listen, round)
		return len(observed) == 4 && len(confirmed) == 4
	})
}

func TestAFloodOfForgeriesIsDroppedUnreadAndStopsNoReport(t *testing.T) {
	t.Parallel()
	l, config, _ := startBehind(t, func(*http.Request) bool { return true })
	awaitStatuses(l, up)
	var verified, dropped atomic.Int32
	var flood sync.WaitGroup
	r := l.AwaitRound()
	forged := pulse.Presence{Operator: r.Table[0].Address, Signature: r.Key(1).Sign(common.Hash{})}
	for range 16 {
		flood.Go(func() {
			for ; l.Net.Schedule.RoundAt(time.Now()) < r.Scope.Round+2; time.Sleep(20 * time.Millisecond) {
				url := fmt.Sprintf("http://%s/v1/rounds/%d/presence", config.Listen, l.Net.Schedule.RoundAt(time.Now()))
				switch code, _ := request(t, http.MethodPost, url, forged, nil); code {
				case http.StatusForbidden:
					verified.Add(1)
				case http.StatusTooManyRequests:
					dropped.Add(1)
				}
			}
		})
	}
	flood.Wait()
	if most := int32(512 + 50*2*l.Net.Schedule.Length.Seconds()); verified.Load() > most || dropped.Load() == 0 {
		t.Fatalf("%d forgeries were verified and %d dropped", verified.Load(), dropped.Load())
	}
	bed.Eventually(t, "a later report", func() bool { return lastRound(l) > r.Scope.Round })
	if _, confirmed := attendance(t, "http://"+config.Listen, r.Scope.Round+1); len(confirmed) != 4 {
		t.Fatal(confirmed)
	}
}

func TestOldRoundsGoAndRecentEvidenceStays(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, roundLength, 1)
	config, listed := l.AggregatorConfig(l.Leader)
	node := l.OperatorConfig(0)
	config.Retention, node.Retention = 0, 0 // the least: ten rounds
	l.List(listed)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	stopAggregator, stopNode := l.RunAggregator(config), l.RunOperator(node)
	awaitStatuses(l, up)
	first := lastRound(l)
	bed.Eventually(t, "the first rounds to go", func() bool {
		return len(get[aggregator.RoundPage](t, fmt.Sprint(listed.Url, "/v1/rounds?cursor=", first+4)).Rounds) == 0
	})

	// The document has not changed since the first round. Restarts leave only what is on disk.
	stopNode()
	stopAggregator()
	l.RunAggregator(config)
	evidence := get[pulse.Evidence](t, listed.Url+"/v1/agents/1/evidence")
	bed.Must(evidence.Verify())(t)
	if spans := get[aggregator.History](t, listed.Url+"/v1/agents/1/history").Spans; spans[len(spans)-1].From <= uint64(l.Net.Schedule.Time(first, pulse.Begin).Unix()) {
		t.Fatalf("got %+v", spans)
	}
	l.RunOperator(node)
}
