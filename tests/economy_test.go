package tests

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestALapsedAgentReadsUnknownUntilItIsPaidFor(t *testing.T) {
	t.Parallel()
	terms := devnet.Terms(time.Now().Add(-time.Minute), roundLength)
	terms.Fee.SetInt64(1)
	l := bed.NewLiveOn(t, terms, 1)
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	_, probe := agent(t, http.StatusOK)
	// The first day of one runs out while the nodes run. The other shares its probe.
	l.Warp(time.Now().Add(20*time.Second - 24*time.Hour))
	l.AddProbes(probe)
	l.Warp(time.Now().Add(-time.Hour))
	l.AddProbes(probe)
	l.GoLive()
	l.RunAggregator(c)
	l.RunOperator(l.OperatorConfig(0))

	awaitStatuses(l, unknown, up)
	if got := awaitReason(t, listed.Url, 1, registry.Unpaid); !got.PaidUntil.Lapsed(time.Now()) {
		t.Fatalf("got %+v", got)
	}
	bed.Must(l.Agents().Pay(t.Context(), []string{"1"}))(t)
	awaitStatuses(l, up, up)
}

func TestReportsOnChangeAndAHeartbeat(t *testing.T) {
	t.Parallel()
	const heartbeat = 6
	terms := devnet.Terms(time.Now().Add(-time.Minute), roundLength)
	terms.MaxAgeRounds = 3 * heartbeat
	l := bed.NewLiveOn(t, terms, 1)
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	server, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	c.Heartbeat = config.Duration(l.Net.MaxAge - roundLength)
	if _, err := aggregator.Open(t.Context(), c, l.Log()); err == nil || !strings.Contains(err.Error(), "heartbeat: must be at most 32s") {
		t.Fatalf("got %v", err)
	}
	c.Heartbeat = config.Duration(heartbeat * roundLength)
	l.RunAggregator(c)
	node := l.OperatorConfig(0)
	l.RunOperator(node)

	awaitStatuses(l, up)
	first := lastRound(l)
	bed.Eventually(t, "a heartbeat", func() bool { return lastRound(l) > first })
	beat := lastRound(l)
	rounds := get[aggregator.RoundPage](t, fmt.Sprint(listed.Url, "/v1/rounds?cursor=", beat)).Rounds
	if beat < first+heartbeat || l.StatusOf(1).Since != uint64(l.Net.Schedule.Time(first, pulse.Begin).Unix()) ||
		!slices.ContainsFunc(rounds, func(r aggregator.RoundSummary) bool { return r.Outcome == "quiet" }) {
		t.Fatalf("reports in rounds %d and %d, and before that %+v", first, beat, rounds)
	}
	bed.AwaitHTTP(t, "http://"+node.Listen+"/eigen/node/health")

	// A change is never held back: no round that saw it is quiet.
	server.Close()
	changed := l.Net.Schedule.RoundAt(time.Now())
	awaitStatuses(l, down)
	reported := l.Net.Schedule.RoundAt(time.Unix(int64(l.StatusOf(1).Since), 0))
	for _, r := range get[aggregator.RoundPage](t, fmt.Sprint(listed.Url, "/v1/rounds?cursor=", reported)).Rounds {
		if r.Round > changed && r.Outcome == "quiet" {
			t.Fatalf("round %d was quiet", r.Round)
		}
	}
}
