package tests

import (
	"crypto/ecdsa"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// crook is an aggregator in league with the liars. It is listed at one URL for each trick, so that it can show real
// operators a different proposal at each.
type crook struct {
	*bed.Live

	mu            sync.Mutex
	observations  map[uint32]map[common.Address]pulse.SignedObservation
	proposals     map[string]*pulse.Proposal // for the round in play
	round         uint32
	fetched       map[string]int
	confirmations map[string][]pulse.Confirmation
}

func newCrook(t *testing.T, round time.Duration, tricks []string) *crook {
	c := &crook{Live: bed.NewLive(t, round, bed.Unequal...), observations: map[uint32]map[common.Address]pulse.SignedObservation{}}
	server := httptest.NewServer(c.handler())
	t.Cleanup(server.Close)
	var list []contracts.ServiceManagerAggregator
	for _, trick := range tricks {
		list = append(list, contracts.ServiceManagerAggregator{Account: crypto.PubkeyToAddress(c.Leader.PublicKey), Url: server.URL + "/" + trick})
	}
	c.List(list...)
	_, healthy := agent(t, http.StatusOK)
	_, broken := agent(t, http.StatusInternalServerError)
	c.AddProbes(healthy, broken, "not a probe, so the honest abstain")
	c.GoLive()
	return c
}

func (c *crook) handler() http.Handler {
	mux := http.NewServeMux()
	handle := func(method, path string, handler func(w http.ResponseWriter, r *http.Request, trick string, round uint32)) {
		mux.HandleFunc(method+" /{trick}/v1/rounds/{round}/"+path, func(w http.ResponseWriter, r *http.Request) {
			round, _ := strconv.Atoi(r.PathValue("round"))
			c.mu.Lock()
			defer c.mu.Unlock()
			handler(w, r, r.PathValue("trick"), uint32(round))
		})
	}
	handle("POST", "observations", func(w http.ResponseWriter, r *http.Request, _ string, round uint32) {
		var observation pulse.SignedObservation
		if json.UnmarshalRead(r.Body, &observation) != nil || observation.Reference != (common.Hash{}) {
			w.WriteHeader(http.StatusPreconditionFailed)
			return
		}
		if c.observations[round] == nil {
			c.observations[round] = map[common.Address]pulse.SignedObservation{}
		}
		c.observations[round][observation.Operator] = observation
		w.Write([]byte("{}"))
	})
	handle("POST", "sources", func(w http.ResponseWriter, _ *http.Request, _ string, _ uint32) { w.WriteHeader(http.StatusNoContent) })
	// It claims to have seen a twin, for which it has only the operator's signature on something else.
	handle("POST", "presence", func(w http.ResponseWriter, r *http.Request, _ string, _ uint32) {
		var presence pulse.Presence
		json.UnmarshalRead(r.Body, &presence)
		presence.Instance[0]++
		json.MarshalWrite(w, presence)
	})
	handle("GET", "proposal", func(w http.ResponseWriter, _ *http.Request, trick string, round uint32) {
		if round != c.round {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		c.fetched[trick]++
		json.MarshalWrite(w, c.proposals[trick])
	})
	handle("POST", "confirmations", func(w http.ResponseWriter, r *http.Request, trick string, round uint32) {
		var confirmation pulse.Confirmation
		if json.UnmarshalRead(r.Body, &confirmation) == nil && round == c.round {
			c.confirmations[trick] = append(c.confirmations[trick], confirmation)
		}
		w.WriteHeader(http.StatusNoContent)
	})
	return mux
}

// gather waits for a round's honest observations, and returns them in the order of bed.Unequal.
func (c *crook) gather() (r bed.Round, honest []pulse.Group) {
	for {
		r = c.AwaitRound()
		var signed map[common.Address]pulse.SignedObservation
		bed.Eventually(c.T, "the honest observations", func() bool {
			c.mu.Lock()
			defer c.mu.Unlock()
			signed = maps.Clone(c.observations[r.Scope.Round])
			return len(signed) == len(bed.Unequal)-bed.Liars || len(c.observations[r.Scope.Round+1]) > 0
		})
		if len(signed) < len(bed.Unequal)-bed.Liars {
			continue
		}
		for _, restaker := range c.Restakers[bed.Liars:] {
			position := r.Table.IndexOfKey(restaker.BLS.Public())
			o := signed[r.Table[position].Address]
			verdicts := bed.Must(pulse.Patch[status.Verdict](nil, len(r.Agents), o.Verdicts))(c.T)
			honest = append(honest, pulse.Group{
				Observation: pulse.Observation{Verdicts: verdicts, Documents: o.Documents},
				Certificate: quorum.Certificate{}.With(position, o.Signature),
			})
		}
		return r, honest
	}
}

// offer shows the proposals, and returns what was confirmed by the end of the round.
func (c *crook) offer(r bed.Round, proposals map[string]*pulse.Proposal) map[string][]pulse.Confirmation {
	c.mu.Lock()
	c.round, c.proposals, c.fetched, c.confirmations = r.Scope.Round, proposals, map[string]int{}, map[string][]pulse.Confirmation{}
	c.mu.Unlock()
	c.AwaitRound()
	c.mu.Lock()
	defer c.mu.Unlock()
	for trick := range proposals {
		if c.fetched[trick] == 0 {
			c.T.Fatalf("no operator looked at %s", trick)
		}
	}
	return c.confirmations
}

func (c *crook) propose(r bed.Round, key *ecdsa.PrivateKey, report pulse.Report, groups ...pulse.Group) *pulse.Proposal {
	return bed.Must(r.Propose(key, r.Base(), report, groups))(c.T)
}

// A node that starts on an empty store, early in a round, cannot know what its key signed a moment ago.
func TestANodeWithNoHistorySitsOutTheRoundUnderWay(t *testing.T) {
	t.Parallel()
	c := newCrook(t, 5*roundLength, []string{"any"})
	config, address := c.OperatorConfig(0), c.Sender(c.Restakers[0].Account).Address()
	started := c.AwaitRound().Scope.Round
	c.RunOperator(config)
	var first uint32
	bed.Eventually(t, "its first observation", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		for first = started; first <= started+3; first++ {
			if _, sent := c.observations[first][address]; sent {
				return true
			}
		}
		return false
	})
	if first == started {
		t.Fatal("it took part in the round in which it started")
	}
}

func TestOperatorsConfirmNoLie(t *testing.T) {
	t.Parallel()
	c := newCrook(t, 2*roundLength, []string{
		"other-result", "liars-alone", "liars-twice", "altered-verdicts", "claimed-signers", "too-few-honest", "old-observations",
		"other-base", "other-registry", "not-the-leader",
	})
	for honest := bed.Liars; honest < len(bed.Unequal); honest++ {
		c.RunOperator(c.OperatorConfig(honest))
	}
	_, old := c.gather()
	r, honest := c.gather()
	lies := r.Verdicts(down, up, up)
	liars, base := r.Observe(r.Signers(0, 1), lies), r.Base()
	tallied := func(groups ...pulse.Group) *pulse.Proposal {
		return c.propose(r, c.Leader, r.Draft(base, groups).Report, groups...)
	}
	altered, claimed := slices.Clone(honest), liars
	altered[0].Verdicts, claimed.Signers = lies, r.Table.All()
	genuine, otherResult := r.Draft(base, honest).Report, r.Draft(base, honest).Report
	otherResult.Changes = r.Draft(base, []pulse.Group{claimed}).Report.Changes
	otherBase, otherRegistry := genuine, genuine
	otherBase.BaseReached = 0
	otherRegistry.RegistryBlock--

	confirmed := c.offer(r, map[string]*pulse.Proposal{
		"other-result":     c.propose(r, c.Leader, otherResult, honest...),
		"liars-alone":      tallied(liars),
		"liars-twice":      tallied(liars, liars, honest[2]),
		"altered-verdicts": tallied(append(altered, liars)...),
		"claimed-signers":  tallied(claimed),
		"too-few-honest":   tallied(liars, honest[1], honest[2]), // 666 of 1000
		"old-observations": tallied(old...),
		"other-base":       c.propose(r, c.Leader, otherBase, honest...),
		"other-registry":   c.propose(r, c.Leader, otherRegistry, honest...),
		"not-the-leader":   c.propose(r, c.Restakers[0].Account, genuine, honest...),
	})
	if len(confirmed) != 0 {
		t.Fatalf("confirmed: %v", slices.Collect(maps.Keys(confirmed)))
	}

	// Its best within the rules: the liars, and as little honest stake as makes a quorum. It also shows a second valid
	// report at another URL, in the hope of two signatures for the round.
	r, honest = c.gather()
	least := []pulse.Group{r.Observe(r.Signers(0, 1), lies), honest[0]}
	drafts, proposals := map[common.Hash]pulse.Draft{}, map[string]*pulse.Proposal{}
	for trick, groups := range map[string][]pulse.Group{"liars-alone": least, "liars-twice": append(least, honest[2])} {
		draft := r.Draft(r.Base(), groups)
		drafts[draft.Digest], proposals[trick] = draft, c.propose(r, c.Leader, draft.Report, groups...)
		if want := []status.Status{status.Status(up), status.Status(down), status.Unknown}; !slices.Equal(draft.Next.Statuses, want) {
			t.Fatalf("the liars got %v", draft.Next.Statuses)
		}
	}
	certificates, signers := map[common.Hash]quorum.Certificate{}, map[common.Address]common.Hash{}
	for digest := range drafts {
		certificates[digest] = r.Sign(digest, r.Signers(0, 1))
	}
	for _, confirmation := range slices.Concat(slices.Collect(maps.Values(c.offer(r, proposals)))...) {
		digest := confirmation.Report.Digest(r.Domain)
		if earlier, signed := signers[confirmation.Operator]; !signed {
			signers[confirmation.Operator] = digest
			certificates[digest] = certificates[digest].With(r.Table.Index(confirmation.Operator), confirmation.Signature)
		} else if earlier != digest {
			t.Fatalf("%s signed two reports for one round", confirmation.Operator)
		}
	}
	for digest, certificate := range certificates {
		if r.Table.Reached(certificate.Signers) {
			bed.Must(c.Submit(c.Net.ReportCalls(drafts[digest], r.Table, certificate)...))(t)
		}
	}
	c.Expect(up, down, unknown)
}
