package tests

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// The test plays every operator against the real aggregator.
func TestAggregatorSurvivesWhatOperatorsSend(t *testing.T) {
	t.Parallel()
	l := bed.NewLive(t, 3*roundLength, bed.Unequal...)
	config, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.AddAgents(2)
	l.GoLive()
	l.RunAggregator(config)

	r := l.AwaitRound()
	expect := func(want int, text, method, path string, body, reply any) {
		t.Helper()
		if !strings.HasPrefix(path, "/v1") {
			path = fmt.Sprintf("/v1/rounds/%d%s", r.Scope.Round, path)
		}
		if code, got := request(t, method, listed.Url+path, body, reply); code != want || !strings.Contains(got, text) {
			t.Fatalf("%s %s: got %d %s, want %d with %q", method, path, code, got, want, text)
		}
	}
	position := func(restaker int) int { return r.Table.IndexOfKey(l.Restakers[restaker].BLS.Public()) }
	truth, lies := r.Verdicts(up, down), r.Verdicts(down, up)
	observation := func(restaker int, verdicts []status.Verdict, documents status.Tree) pulse.SignedObservation {
		digest := pulse.Observation{Verdicts: verdicts, Documents: documents.Root()}.Digest(r.Domain, r.Scope)
		return pulse.SignedObservation{
			Scope: r.Scope, Operator: r.Table[position(restaker)].Address, Packed: pulse.Packed{Verdicts: pulse.Diff(nil, verdicts), Documents: documents.Root()},
			Signature: l.Restakers[restaker].BLS.Sign(digest),
		}
	}
	trueDocuments, falseDocuments := r.Documents(truth), r.Documents(lies)
	observe := func(want int, text string, body any) {
		t.Helper()
		expect(want, text, http.MethodPost, "/observations", body, nil)
	}
	changed := func(change func(*pulse.SignedObservation)) pulse.SignedObservation {
		o := observation(2, truth, trueDocuments)
		change(&o)
		return o
	}

	valid := string(bed.Must(json.Marshal(observation(2, truth, trueDocuments)))(t))
	observe(400, "", []byte(`{"round":`))
	observe(422, "signature", []byte(`{}`))
	observe(422, "signature", []byte(strings.Replace(valid, `"signature":"0x`, `"signature":"0x00`, 1)))
	observe(422, "BN254", []byte(valid[:len(valid)-10]+`00000001"}`))
	observe(413, "larger than", []byte(valid+strings.Repeat(" ", 1<<14)))
	observe(422, "verdicts", changed(func(o *pulse.SignedObservation) { o.Verdicts = []byte{9, 5} }))
	observe(412, "", changed(func(o *pulse.SignedObservation) { o.Reference = common.Hash{1} }))
	observe(409, "another table or registry", changed(func(o *pulse.SignedObservation) { o.RegistryBlock++ }))
	observe(403, "operator", changed(func(o *pulse.SignedObservation) { o.Operator = common.Address{1} }))
	observe(403, "signature", changed(func(o *pulse.SignedObservation) { o.Signature = observation(0, truth, trueDocuments).Signature }))
	expect(410, "too late", http.MethodPost, fmt.Sprintf("/v1/rounds/%d/observations", r.Scope.Round-1), []byte(valid), nil)
	expect(404, "check your clock", http.MethodPost, fmt.Sprintf("/v1/rounds/%d/observations", r.Scope.Round+9), []byte(valid), nil)
	expect(422, "round", http.MethodGet, "/v1/rounds/x/proposal", nil, nil)

	// One liar signs other verdicts beside the honest documents. The other lies consistently, and then thinks again.
	upload := func(want int, text string, root common.Hash, body pulse.Upload) {
		t.Helper()
		expect(want, text, http.MethodPut, "/documents/"+root.Hex(), body, nil)
	}
	upload(404, "awaits", trueDocuments.Root(), pulse.NewUpload(status.Tree{}, trueDocuments))
	observe(200, `"need_documents":true`, observation(0, lies, trueDocuments))
	observe(200, `"need_documents":true`, observation(1, lies, falseDocuments))
	observe(409, "already signed", observation(1, truth, trueDocuments))
	for range 2 {
		observe(200, `"need_documents":true`, []byte(valid))
	}
	upload(422, "their root is", trueDocuments.Root(), pulse.NewUpload(status.Tree{}, falseDocuments))
	upload(412, "", trueDocuments.Root(), pulse.NewUpload(falseDocuments, trueDocuments))
	upload(204, "", trueDocuments.Root(), pulse.NewUpload(status.Tree{}, trueDocuments))
	upload(204, "", falseDocuments.Root(), pulse.NewUpload(trueDocuments, falseDocuments))
	observe(422, "does not match", observation(0, lies, trueDocuments))
	// A quorum is in by now. Slower honest operators still count.
	observe(200, `"need_documents":false`, observation(3, truth, trueDocuments))
	observe(200, `"need_documents":false`, observation(4, truth, trueDocuments))

	var proposal pulse.Proposal
	expect(200, "", http.MethodGet, "/proposal", nil, &proposal)
	draft := bed.Must(r.Check(r.Base(), &proposal))(t)
	confirm := func(want int, restaker, signer int, report pulse.Report) {
		t.Helper()
		confirmation := pulse.Confirmation{Operator: r.Table[position(restaker)].Address, Report: report, Signature: l.Restakers[signer].BLS.Sign(report.Digest(r.Domain))}
		expect(want, "", http.MethodPost, "/confirmations", confirmation, nil)
	}
	other := draft.Report
	other.Leader++
	confirm(409, 0, 0, pulse.Report{})
	confirm(204, 0, 0, other) // noted, and not counted
	confirm(403, 2, 0, other)
	confirm(204, 2, 2, draft.Report)
	for restaker := len(bed.Unequal) - 1; restaker > 0; restaker-- {
		confirm(204, restaker, restaker, draft.Report)
	}
	awaitStatuses(l, up, down)

	if observed, confirmed := attendance(t, listed.Url, r.Scope.Round); len(observed) != 4 || len(confirmed) != 4 || slices.Contains(confirmed, r.Table[position(0)].Address) {
		t.Fatal(observed, confirmed)
	}

	// A liar's document is evidence too: of what it said, beside what the report made of it.
	for operator, verdict := range map[string]status.Verdict{"": up, r.Table[position(1)].Address.Hex(): down} {
		evidence := get[pulse.Evidence](t, listed.Url+"/v1/agents/1/evidence?operator="+operator)
		if proven := bed.Must(evidence.Verify())(t); proven.Document.Verdict != verdict || proven.Status != status.Status(up) || proven.Report != draft.Digest {
			t.Fatalf("got %+v", proven)
		}
	}

	// Nobody takes part in the next round.
	bed.Eventually(t, "a missed round", func() bool {
		latest := get[aggregator.RoundPage](t, listed.Url+"/v1/rounds?limit=1").Rounds[0]
		return latest.Round > r.Scope.Round && latest.Outcome == "missed" && strings.Contains(latest.Reason, "0.0% of the stake")
	})
	expect(200, "", http.MethodGet, "/v1/operators", nil, nil)
	_, metrics := request(t, http.MethodGet, listed.Url+"/metrics", nil, nil)
	if strings.Contains(metrics, `outcome="missed"} 0`) || !strings.Contains(metrics, `cause="forged"} 2`) {
		t.Fatal(metrics)
	}
}
