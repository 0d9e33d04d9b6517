package bench

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

// 200 real operators could not probe 10,000 agents on one machine, so they are played: each sends over HTTP what a real one
// does, with its own signatures, at its own moment. In each round a hundredth of the agents change.
func BenchmarkAggregator(b *testing.B) {
	const operators, agents, rounds = 200, 10_000, 3
	l := bed.NewLive(b, 12*time.Second, slices.Repeat([]int64{1000}, operators)...)
	l.AddAgents(agents)
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.Warp(l.Net.Schedule.Start)
	l.Report(status.Up)
	l.GoLive()
	node := startProcess(b, "aggregator", l.ConfigFile("aggregator", c.NodeConfig, c.ECDSAKey, ""), c.Listen)
	r := l.AwaitRound()
	random, told := rand.New(rand.NewPCG(1, 2)), make([]status.Tree, operators)
	shared := r.Documents(r.Verdicts(status.Up))
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: operators}}

	// With dissent, each operator also finds that many agents down which no other does.
	play := func(dissent int) {
		r = l.AwaitRound()
		verdicts, base := r.Verdicts(status.Up), r.Base()
		for i := int(r.Scope.Round % 2); i < agents; i += 200 {
			verdicts[i] = status.Down
		}
		shared = redraw(r, shared, verdicts)
		var running sync.WaitGroup
		for i := range operators {
			own, latencies := slices.Clone(verdicts), bytes.Repeat([]byte{byte(100 + i%50)}, agents)
			for range dissent {
				own[random.IntN(agents)] = status.Down
			}
			documents, at := redraw(r, shared, own), l.Net.Schedule.Time(r.Scope.Round, pulse.Phase(20+random.IntN(40)))
			running.Go(func() {
				wait.Until(b.Context(), at)
				played{b, client, r, i, node.url}.take(base, pulse.Observation{Verdicts: own, Documents: documents.Root()}, latencies, told[i], documents)
				told[i] = documents
			})
		}
		running.Wait()
		bed.Eventually(b, "the report", func() bool { return bed.Must(l.Net.Head(b.Context(), chain.Block{}))(b).Round == r.Scope.Round })
		wait.Until(b.Context(), l.Net.Schedule.Time(r.Scope.Round, 97))
	}
	play(0)
	for dissent, name := range map[int]string{0: "all_agree", 5: "each_differs"} {
		var seconds []float64
		for range rounds {
			before := node.cpu()
			play(dissent)
			seconds = append(seconds, node.cpu()-before)
		}
		show(b, name, map[string]float64{"cpu-s/round": median(seconds), "peak-MB": node.peak()})
	}
}

// redraw brings documents in line with verdicts.
func redraw(r bed.Round, documents status.Tree, verdicts []status.Verdict) status.Tree {
	changes := status.Changes{}
	for leaf := range documents.All() {
		if verdict := verdicts[leaf.Agent-1]; verdict != leaf.Verdict {
			changes[leaf.Agent] = r.Document(leaf.Agent, verdict)
		}
	}
	return documents.With(changes)
}

type played struct {
	b        *testing.B
	client   *http.Client
	round    bed.Round
	position int
	url      string
}

func (p played) call(method, path string, body, reply any) {
	encoded, _ := json.Marshal(body)
	request, _ := http.NewRequest(method, fmt.Sprint(p.url, "/v1/rounds/", p.round.Scope.Round, path), bytes.NewReader(encoded))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(pulse.PassHeader, common.Hash{byte(p.position)}.Hex())
	response, err := p.client.Do(request)
	if err != nil {
		p.b.Error(err)
		return
	}
	defer response.Body.Close()
	if content, _ := io.ReadAll(response.Body); response.StatusCode/100 != 2 || (reply != nil && json.Unmarshal(content, reply) != nil) {
		p.b.Errorf("%s: %d %.200s", path, response.StatusCode, content)
	}
}

func (p played) take(base pulse.State, o pulse.Observation, latencies []byte, told, documents status.Tree) {
	r, key, address := p.round, p.round.Key(p.position), p.round.Table[p.position].Address
	var reply pulse.ObservationReply
	p.call(http.MethodPost, "/observations", pulse.SignedObservation{
		Scope: r.Scope, Operator: address, Signature: key.Sign(o.Digest(r.Domain, r.Scope)), Reference: base.Reference(), Packed: o.Pack(base.Statuses, nil), Latencies: latencies,
	}, &reply)
	if reply.NeedDocuments {
		p.call(http.MethodPut, "/documents/"+o.Documents.Hex(), pulse.NewUpload(told, documents), nil)
	}
	presence := pulse.Presence{Operator: address, Instance: common.Hash{byte(p.position)}}
	presence.Signature = key.Sign(presence.Digest(r.Domain, r.Scope.Round))
	p.call(http.MethodPost, "/presence", presence, nil)
	p.call(http.MethodGet, "/petitions", nil, nil)
	var proposal struct {
		Report pulse.Report `json:"report"`
	}
	p.call(http.MethodGet, "/proposal", nil, &proposal)
	p.call(http.MethodPost, "/confirmations", pulse.Confirmation{Operator: address, Report: proposal.Report, Signature: key.Sign(proposal.Report.Digest(r.Domain))}, nil)
}
