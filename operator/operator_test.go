package operator

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

func TestExampleConfigLoads(t *testing.T) {
	c, err := ReadConfig("../config-files/operator.yaml")
	if err != nil || c.BLSKey.Keystore != "../config-files/operator.bls.key.json" || c.HostRate != defaultHostRate ||
		c.Sources[0].Kubernetes.Kubeconfig != "../config-files/acme.kubeconfig" || c.Sources[2].Grafana.TokenFile != "../config-files/grafana.token" {
		t.Fatalf("got %+v, %v", c, err)
	}
}

func TestHistorySurvivesARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	open := func() *history {
		db, err := store.Open(path, "a test")
		if err != nil {
			t.Fatal(err)
		}
		h, err := openHistory(db, 100)
		if err != nil {
			t.Fatal(err)
		}
		return h
	}
	leaf, _ := status.NewLeaf(status.Document{Agent: 1})
	documents, h := status.Tree{}.With(status.Changes{1: leaf}), open()
	if err := errors.Join(h.claim(5, common.Hash{1}), h.saveDocuments(5, documents), h.db.Close()); err != nil {
		t.Fatal(err)
	}

	h = open()
	defer h.db.Close()
	if err := h.claim(5, common.Hash{2}); !errors.Is(err, errSignedOther) {
		t.Fatalf("a second report for the round: %v", err)
	}
	if err := errors.Join(h.claim(5, common.Hash{1}), h.claim(6, common.Hash{2})); err != nil || h.documents.Root() != documents.Root() {
		t.Fatal(err)
	}
}

func surveyOnce(t *testing.T, allowed guard.Guard, canary string, probes []string) status.Tree {
	round := &pulse.Round{Scope: pulse.Scope{Round: 1}}
	for i, probe := range probes {
		round.Agents = append(round.Agents, registry.Agent{ID: uint32(i + 1), Version: 1, Probe: []byte(probe)})
	}
	s := newSurvey(allowed, 1, []string{canary}, new(source.Set), pulse.Schedule{Start: time.Now(), Length: 5 * time.Second})
	observation, documents, err := s.observe(t.Context(), round, 0, status.Tree{})
	if err = errors.Join(err, round.CheckDocuments(pulse.Documented{Observation: observation, Tree: documents}, nil)); err != nil {
		t.Fatal(err)
	}
	return documents
}

func TestHangingAndInvalidProbesHarmNobody(t *testing.T) {
	var shared atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/hang") {
			<-r.Context().Done()
		} else {
			shared.Add(1)
		}
	}))
	defer server.Close()
	probes := []string{"\xff not a probe"}
	for i := range 4 * lanes {
		probes = append(probes, fmt.Sprintf(`{"http":{"url":"%s/hang/%d"}}`, server.URL, i))
	}
	healthy := fmt.Sprintf(`{"http":{"url":"%s/"}}`, server.URL)
	probes = append(probes, healthy, healthy, healthy)

	documents := surveyOnce(t, guard.Guard{netip.MustParsePrefix("127.0.0.0/8")}, server.Listener.Addr().String(), probes)
	for leaf := range documents.All() {
		switch probe := probes[leaf.Agent-1]; {
		case (probe == healthy) != (leaf.Verdict == status.Up), leaf.Agent == 1 && leaf.Reason != "invalid probe: not JSON":
			t.Errorf("%s: got %+v", probe, leaf.Finding)
		}
	}
	if shared.Load() != 1 {
		t.Errorf("three agents with one probe cost %d requests", shared.Load())
	}

	if got := surveyOnce(t, nil, "", []string{healthy}).Get(1); got.Verdict != status.Abstain || shared.Load() != 1 {
		t.Errorf("loopback is probed by default: %+v", got.Finding)
	}
}

func TestOnlyUnlistedHostsHaveABudget(t *testing.T) {
	s := newSurvey(guard.Guard{netip.MustParsePrefix("10.0.0.0/8")}, 12, nil, nil, pulse.Schedule{Length: 10 * time.Second})
	for probe := range uint32(4) {
		listed, public := s.admit(probe, netip.MustParseAddr("10.0.0.1")), s.admit(probe, netip.MustParseAddr("1.1.1.1"))
		if listed != nil || (public == nil) != (probe < 2) {
			t.Errorf("probe %d: %v and %v", probe, listed, public)
		}
	}
}

func TestOwnPublicAddressIsRefused(t *testing.T) {
	if own, err := guard.OwnAddresses(); err != nil || !own.Lists(netip.MustParseAddr("127.0.0.1")) || own.Lists(netip.MustParseAddr("127.0.0.2")) {
		t.Fatalf("got %v, %v", own, err)
	}
	s := newSurvey(nil, 60, nil, nil, pulse.Schedule{Length: time.Minute})
	s.own = guard.Guard{netip.MustParsePrefix("1.1.1.1/32")}
	if s.admit(1, netip.MustParseAddr("::ffff:1.1.1.1")) == nil || s.admit(1, netip.MustParseAddr("1.1.1.2")) != nil {
		t.Fatal("our own address is not told from others")
	}
}

func TestStrainCountsTimeInWhichNothingRan(t *testing.T) {
	s := &strain{due: time.Now().Add(-time.Second)}
	if !s.busy() || s.lost() < time.Second {
		t.Fatalf("lost %s", s.lost())
	}
	if s.harmless = time.Hour; !s.busy() || s.lost() != 0 {
		t.Fatalf("lost %s to a harmless delay", s.lost())
	}
	if s = (&strain{due: time.Now().Add(time.Hour)}); s.busy() || s.lost() != 0 {
		t.Fatalf("lost %s", s.lost())
	}
}
