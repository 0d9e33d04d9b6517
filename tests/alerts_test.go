package tests

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-json-experiment/json"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/autonome-avs/autonome/alerts"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestAlertsOutlastARestartAndAnOutageIsOne(t *testing.T) {
	t.Parallel()
	const secret = "YSBzZWNyZXQgb2YgdGhpcyB0ZXN0IGFsb25l"
	var (
		sick, deaf atomic.Bool
		refused    atomic.Int32
		mu         sync.Mutex
		heard      []string
		ids        = map[string]bool{}
	)
	patient := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if sick.Load() {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	defer patient.Close()
	pager := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if deaf.Load() || bed.Must(webhooks.NewWebhook(secret))(t).Verify(body, r.Header) != nil {
			refused.Add(1)
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		var m alerts.Message
		json.Unmarshal(body, &m)
		mu.Lock()
		defer mu.Unlock()
		for _, alert := range m.Alerts {
			if !ids[m.ID] {
				heard = append(heard, alert.Text+" "+alert.Reason)
			}
		}
		ids[m.ID] = true
	}))
	defer pager.Close()
	expect := func(want string) {
		t.Helper()
		var got []string
		bed.Eventually(t, want, func() bool {
			mu.Lock()
			defer mu.Unlock()
			got, heard = heard, nil
			return len(got) > 0
		})
		if len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}

	l := bed.NewLive(t, roundLength, 300, 100)
	_, healthy := agent(t, http.StatusOK)
	l.AddProbes(append(slices.Repeat([]string{healthy}, 20), fmt.Sprintf(`{"http":{"url":%q}}`, patient.URL))...)
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	stopAggregator := l.RunAggregator(c)
	l.RunOperator(l.OperatorConfig(0))
	stopSmall := l.RunOperator(l.OperatorConfig(1))
	awaitStatuses(l, up)

	path := filepath.Join(t.TempDir(), "alerts.yaml")
	file := l.Net.File
	file.APIURL = listed.Url
	l.Check(config.WriteJSON(filepath.Join(filepath.Dir(path), "network.json"), file, 0o600))
	l.Check(os.WriteFile(path, fmt.Appendf(nil, "{network: network.json, after: 5s, recovered_after: 0s, receivers: [{name: pager, webhook: {url: %q, secret: %s}}]}", pager.URL, secret), 0o600))
	watch := func() (stop func()) {
		return l.Run(bed.Must(alerts.Open(t.Context(), bed.Must(alerts.ReadConfig(path))(t), l.Log()))(t).Run)
	}

	// It is restarted with an alert that has not been taken, and again while the agent is still down.
	stop := watch()
	deaf.Store(true)
	sick.Store(true)
	bed.Eventually(t, "an attempt", func() bool { return refused.Load() > 0 })
	stop()
	deaf.Store(false)
	stop = watch()
	expect("DOWN: agent-21 (agent 21) HTTP 502")
	stop()
	watch()

	stopAggregator()
	expect("STALLED")
	l.RunAggregator(c)
	expect("RECOVERED: reports are landing")
	sick.Store(false)
	expect("RECOVERED: agent-21 (agent 21) is up")
	stopSmall()
	expect("ABSENT: operator " + l.Sender(l.Restakers[1].Account).Address().Hex())
}
