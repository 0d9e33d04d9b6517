package tests

import (
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

// The operators' own network is cut, which to them looks just like the agent being gone.
func TestOurOutageIsNotTheAgentsDowntime(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, roundLength, bed.Unequal...)
	config, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	server, probe := agent(t, http.StatusOK)
	gone, goneProbe := agent(t, http.StatusOK)
	canary, _ := agent(t, http.StatusOK)
	gone.Close()
	l.AddProbes(probe, goneProbe, `{"http":{"url":"ftp://example.com"}}`)
	l.GoLive()
	l.RunAggregator(config)
	for restaker := range bed.Unequal {
		c := l.OperatorConfig(restaker)
		// The liars' canary is one that never fails, so they say down throughout.
		if restaker >= bed.Liars {
			c.Canaries = []string{canary.Listener.Addr().String()}
		}
		l.RunOperator(c)
	}
	awaitStatuses(l, up, down, unknown)
	awaitReason(t, listed.Url, 2, "connection refused")
	awaitReason(t, listed.Url, 3, "invalid probe: http.url: must start with")

	canary.Close()
	server.Close()
	awaitStatuses(l, unknown, unknown, unknown)
	bed.Eventually(t, "the outage in the history", func() bool {
		spans := get[aggregator.History](t, listed.Url+"/v1/agents/1/history").Spans
		if slices.ContainsFunc(spans, func(s aggregator.Spell) bool { return s.Status == status.Status(down) }) {
			t.Fatalf("got %+v", spans)
		}
		return len(spans) > 1 && spans[0].Status == status.Unknown
	})
	awaitReason(t, listed.Url, 1, "own network")
}

func TestLeadMovesOnAndEvidenceOutlastsARestart(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, roundLength, 3, 2, 2)
	second := bed.Must(crypto.GenerateKey())(t)
	bed.Must(l.Owner.Send(t.Context(), chain.Call{To: new(crypto.PubkeyToAddress(second.PublicKey)), Value: bed.Tokens(10)}))(t)
	firstConfig, firstListed := l.AggregatorConfig(l.Leader)
	secondConfig, secondListed := l.AggregatorConfig(second)
	configs, urls := []aggregator.Config{firstConfig, secondConfig}, []string{firstListed.Url, secondListed.Url}
	l.List(firstListed, secondListed)
	server, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	stops := []func(){l.RunAggregator(firstConfig), l.RunAggregator(secondConfig)}
	for restaker := range l.Restakers {
		l.RunOperator(l.OperatorConfig(restaker))
	}
	awaitStatuses(l, up)

	head := bed.Must(l.Net.Head(t.Context(), chain.Block{}))(t)
	stops[head.Leader]()
	server.Close()
	awaitStatuses(l, down)
	if now := bed.Must(l.Net.Head(t.Context(), chain.Block{}))(t); now.Leader == head.Leader {
		t.Fatal("the stopped aggregator leads")
	}

	l.RunAggregator(configs[head.Leader])
	evidence := get[pulse.Evidence](t, fmt.Sprintf("%s/v1/agents/1/evidence?round=%d", urls[head.Leader], head.Round))
	proven := bed.Must(evidence.Verify())(t)
	if onChain := bed.Must(l.Net.ReportOf(t.Context(), head.Round))(t); proven.Report != onChain || proven.Document.Verdict != up {
		t.Fatalf("got %+v, and the chain has %s", proven, onChain)
	}
	// The other has none of its own, and borrows it.
	url := fmt.Sprintf("%s/v1/agents/1/evidence?round=%d", urls[1-head.Leader], head.Round)
	borrowed := get[pulse.Evidence](t, url)
	if code, _ := request(t, http.MethodGet, url+"&own=true", nil, nil); code != http.StatusNotFound || bed.Must(borrowed.Verify())(t).Report != proven.Report {
		t.Fatalf("got %d and %+v", code, borrowed)
	}
}

func TestNewOperatorJoinsByItself(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, roundLength, 2, 1)
	config, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	// So much stake that no report lands without it, once it is in the table.
	newcomer := devnet.Restaker{Account: bed.Must(crypto.GenerateKey())(t), BLS: bed.Must(bls.GenerateKey())(t), Stake: bed.Tokens(5)}
	sender := l.Sender(newcomer.Account)
	bed.Must(l.Owner.Send(t.Context(), chain.Call{To: new(sender.Address()), Value: big.NewInt(1e18)}))(t)
	l.Check(devnet.Enrol(t.Context(), l.Net, sender, newcomer.BLS, newcomer.Stake))
	l.Restakers = append(l.Restakers, newcomer)
	l.GoLive()
	l.RunAggregator(config)
	for restaker := range l.Restakers {
		l.RunOperator(l.OperatorConfig(restaker))
	}
	bed.Eventually(t, "a report that the newcomer confirmed", func() bool {
		round := lastRound(l)
		if round == 0 {
			return false
		}
		_, confirmed := attendance(t, listed.Url, round)
		return slices.Contains(confirmed, sender.Address())
	})
}
