package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/tests/bed"
)

// hosted is a network with one agent in an SGX enclave, whose host the test plays.
type hosted struct {
	*bed.Live
	api        string
	collateral network.Collateral
	machine    *sim.Machine
	dir        string
	serving    atomic.Pointer[enclave.Runtime]
}

func newHosted(t *testing.T, lifetime uint32, stakes ...int64) *hosted {
	terms := devnet.Terms(time.Now().Add(-time.Minute), roundLength)
	terms.Enclaves.Lifetime = lifetime
	h := &hosted{Live: bed.NewLiveOn(t, terms, stakes...), dir: t.TempDir()}
	intel := httptest.NewServer(sim.Service(func(tee quote.TEE) quote.Files { return h.Intel.Sign(sim.NewDraft(tee, time.Now())) }))
	t.Cleanup(intel.Close)
	h.collateral, h.machine = network.Collateral{URL: intel.URL}, h.Intel.NewMachine("", quote.SGX)
	h.Check(h.machine.Measure([48]byte{}))
	h.serving.Store(h.NewEnclave(1, h.machine, h.dir))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			h.serving.Load().Handler().ServeHTTP(w, r)
		}
	}))
	t.Cleanup(host.Close)
	policy := probe.Policy{MREnclave: config.Text(common.Hash(h.machine.Enclave.MREnclave).Hex())}
	h.AddProbes(bed.Must(probe.Spec{HTTP: &probe.HTTP{URL: host.URL}, Enclave: &probe.Enclave{URL: host.URL, Policy: policy}}.Encode())(t))

	c, listed := h.AggregatorConfig(h.Leader)
	c.Collateral, h.api = h.collateral, listed.Url
	h.List(listed)
	h.GoLive()
	h.RunAggregator(c)
	return h
}

func (h *hosted) operator(restaker int) operator.Config {
	c := h.OperatorConfig(restaker)
	c.Collateral = h.collateral
	return c
}

func (h *hosted) attest(w admin.Attestation) {
	h.T.Helper()
	bed.Must(h.Agents().Attest(h.T.Context(), "1", w))(h.T)
	bed.Eventually(h.T, "attested", func() bool { return h.StatusOf(1).Attested })
}

func (h *hosted) awaitReason(want string) {
	h.T.Helper()
	bed.Eventually(h.T, want, func() bool {
		got := get[aggregator.AgentDetail](h.T, h.api+"/v1/agents/1")
		return got.Status == status.Status(up) && !got.Attested && strings.Contains(got.Reason, want)
	})
}

func TestARegistrationIsRenewedByItselfAndLapsesWithoutCollateral(t *testing.T) {
	t.Parallel()
	h := newHosted(t, 30, 1)
	c := h.operator(0)
	stop := h.RunOperator(c)
	h.awaitReason("no key is registered")
	h.attest(admin.Attestation{})
	first := bed.Must(h.Net.EnclaveOf(t.Context(), 1))(t)
	bed.Eventually(t, "the first expiry to pass", func() bool { return h.Chain.Time().Unix() > int64(first.Expiry) })
	if now := bed.Must(h.Net.EnclaveOf(t.Context(), 1))(t); now.Key != first.Key || !h.StatusOf(1).Attested {
		t.Fatalf("got %+v after %+v", now, first)
	}

	stop()
	c.DataDir, c.Collateral.URL = t.TempDir(), "http://"+bed.FreeAddress(t)
	h.RunOperator(c)
	h.awaitReason("the operator has no current collateral")
	if vote := get[aggregator.AgentDetail](t, h.api+"/v1/agents/1").Votes[0].Document.Attestation; vote.Verdict != status.Abstain || !vote.Simulated {
		t.Fatalf("got %+v", vote)
	}
	h.awaitReason("the registration has expired")
}

func TestABusyChainIsAnchoredAndARollbackOutlastsRestartsAndRepentance(t *testing.T) {
	t.Parallel()
	h := newHosted(t, 0, 1, 1, 1)
	old, honest := filepath.Join(t.TempDir(), "old"), h.serving.Load()
	h.Check(os.CopyFS(old, os.DirFS(h.dir)))
	var configs []operator.Config
	var stops []func()
	for i := range h.Restakers {
		configs = append(configs, h.operator(i))
		stops = append(stops, h.RunOperator(configs[i]))
	}
	h.attest(admin.Attestation{})

	// Receipts never stop coming, and meanwhile the enclave restarts.
	receipt := admin.ProvenReceipt{Receipt: bed.Must(honest.Record([32]byte{}, [32]byte{}))(t)}
	honest = h.NewEnclave(1, h.machine, h.dir)
	h.serving.Store(honest)
	anchored := func() bool { return bed.Must(admin.CheckReceipt(t.Context(), h.Net, receipt))(t).Fault == "" }
	bed.Eventually(t, "an anchor", func() bool {
		bed.Must(honest.Record([32]byte{}, [32]byte{}))(t)
		return anchored()
	})
	receipt.Receipt = bed.Must(honest.Record([32]byte{}, [32]byte{}))(t)
	bed.Eventually(t, "the last anchor", anchored)
	bed.Eventually(t, "a report that anchors nothing, now that the agent is idle", func() bool {
		return get[aggregator.RoundDetail](t, fmt.Sprint(h.api, "/v1/rounds/", lastRound(h.Live))).Report.Anchors == common.Hash{}
	})

	for _, stop := range stops {
		stop()
	}
	h.serving.Store(h.NewEnclave(1, h.machine, old))
	for _, c := range configs {
		h.RunOperator(c)
	}
	h.awaitReason("rolled back")
	h.serving.Store(honest)
	for seen := lastRound(h.Live); lastRound(h.Live) < seen+3; h.AwaitRound() {
		h.awaitReason("rolled back")
	}
	h.attest(admin.Attestation{NewChain: true})
}

func TestAStrangerWithTheSameImageGetsNeitherTheAgentNorItsSecrets(t *testing.T) {
	t.Parallel()
	h := newHosted(t, 0, 1)
	h.RunOperator(h.operator(0))
	h.attest(admin.Attestation{})
	machine := h.Intel.NewMachine("a stranger's", quote.SGX)
	h.Check(machine.Measure([48]byte{}))
	stranger := h.NewEnclave(1, machine, t.TempDir())

	// The operators rightly find its quote good, and that is not enough.
	block := bed.Must(h.Net.Client.Head(t.Context()))(t)
	petition := bed.Must(stranger.Answer(attest.Challenge{Nonce: block.Hash}))(t).Petition(1, 1, block.Number)
	_, err := h.Stranger.Send(t.Context(), bed.Must(admin.Petition(t.Context(), h.Net, petition))(t))
	h.Reverts(err, "NotAuthorised")

	// It takes the real one's place while the chain still says attested.
	custodian := h.UserKey
	bed.Must(admin.SetSecret(t.Context(), h.Net, custodian, "1", "KEY", []byte("hunter2")))(t)
	h.Mine(nil)
	h.serving.Store(stranger)
	if _, err := admin.SetSecret(t.Context(), h.Net, custodian, "1", "KEY", []byte("hunter2")); err == nil || !strings.Contains(err.Error(), "not the attested enclave") {
		t.Fatalf("got %v", err)
	}
	if _, set := stranger.Secret("KEY"); set {
		t.Fatal("the stranger has the secret")
	}
}

// Operators do this check for themselves, whatever an aggregator puts before them.
func TestOnlyAFreshPetitionOfTheRightEnclaveIsSigned(t *testing.T) {
	t.Parallel()
	h := newHosted(t, 0, 1)
	db := bed.Must(store.Open(filepath.Join(t.TempDir(), "db"), "a test"))(t)
	defer db.Close()
	appraiser := bed.Must(appraise.New(h.Net, db, h.collateral, h.Log()))(t)
	defer appraiser.Close()
	r := h.AwaitRound()
	petitionOf := func(runtime *enclave.Runtime, number uint64) attest.Petition {
		return bed.Must(runtime.Answer(attest.Challenge{Nonce: bed.Must(h.Net.Client.BlockAt(t.Context(), number))(t).Hash}))(t).Petition(1, 1, number)
	}
	on := func(authority *sim.Authority, change func(*sim.Machine)) attest.Petition {
		m := authority.NewMachine("", quote.SGX)
		h.Check(m.Measure([48]byte{}))
		change(m)
		return petitionOf(h.NewEnclave(1, m, t.TempDir()), r.Block)
	}
	head := bed.Must(h.Net.Client.BlockNumber(t.Context()))(t)
	r.Block = head
	good := petitionOf(h.serving.Load(), head)
	otherKey, otherBlock, padded := good, good, good
	otherKey.Key[0]++
	otherBlock.Block = head + 1
	padded.Quote = append(padded.Quote[:len(padded.Quote):len(padded.Quote)], 0)
	h.AwaitRound()
	bed.Must(appraiser.Petition(t.Context(), r.Round, good))(t)
	for want, petition := range map[string]attest.Petition{
		"another key":           otherKey,
		"not to this challenge": otherBlock,
		"trailing bytes":        padded,
		"too old":               petitionOf(h.serving.Load(), 5),
		"another agent":         petitionOf(h.NewEnclave(2, h.machine, t.TempDir()), head),
		"other code":            on(h.Intel, func(m *sim.Machine) { m.Enclave.MREnclave[0]++ }),
		"debug":                 on(h.Intel, func(m *sim.Machine) { m.Enclave.Attributes[0] = 2 }),
		"OutOfDate":             on(h.Intel, func(m *sim.Machine) { m.PCESVN-- }),
		"trusted root":          on(sim.NewAuthority(nil), func(*sim.Machine) {}),
	} {
		if _, err := appraiser.Petition(t.Context(), r.Round, petition); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if code, text := request(t, http.MethodPost, h.api+"/v1/petitions", petition, nil); code != http.StatusUnprocessableEntity || !strings.Contains(text, want) {
			t.Errorf("got %d %s, want %q", code, text, want)
		}
	}
}
