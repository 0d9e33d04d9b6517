package probe

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
)

func file(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func metricsEnv(t *testing.T, url string) Env {
	sources, err := source.Open([]source.Config{
		{Name: "s", Prometheus: &source.Server{URL: url, TokenFile: file(t, "hunter2\r\n"), Queries: []string{`tasks{ job = "a" }`}}},
	}, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	return Env{Sources: *sources}
}

func vector(values map[string]string) string {
	var series []string
	for agent, value := range values {
		series = append(series, fmt.Sprintf(`{"metric":{"agent":%q},"value":[1,%q]}`, agent, value))
	}
	return `{"status":"success","data":{"resultType":"vector","result":[` + strings.Join(series, ",") + `]}}`
}

func metric(agent string) Spec {
	m := &Metric{Source: "s", Query: `tasks{job="a"}`, Min: new(1.0), Max: new(10.0), MaxAge: "60s"}
	if agent != "" {
		m.Labels = map[string]config.Text{"agent": config.Text(agent)}
	}
	return Spec{Metric: m}
}

func TestMetricsAreJudgedFromOneQuery(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	env := metricsEnv(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.Header.Get("Authorization") != "Bearer hunter2" {
			w.WriteHeader(http.StatusUnauthorized)
		} else if strings.HasPrefix(r.FormValue("query"), "time() - timestamp(") {
			io.WriteString(w, vector(map[string]string{"least": "60", "most": "1", "low": "1", "huge": "1", "nan": "1", "stale": "61"}))
		} else {
			io.WriteString(w, vector(map[string]string{"least": "1", "most": "10", "low": "0.5", "huge": "+Inf", "nan": "NaN", "stale": "5", "ageless": "5"}))
		}
	}).URL)
	env.Memo = NewMemo(t.Context())
	defer env.Memo.Close()
	expect(t, metric("least"), env, status.Up, "")
	expect(t, metric("most"), env, status.Up, "")
	expect(t, metric("low"), env, status.Down, "the value is below 1")
	expect(t, metric("huge"), env, status.Down, "the value is above 10")
	expect(t, metric("nan"), env, status.Abstain, "not a number")
	expect(t, metric("stale"), env, status.Abstain, "older than 1m0s")
	expect(t, metric("ageless"), env, status.Abstain, "no recent sample")
	expect(t, metric(`"} or vector(5) #`), env, status.Abstain, "no series")
	expect(t, metric(""), env, status.Abstain, "older than")

	other := metric("least")
	other.Metric.Query = `tasks{job="b"}`
	expect(t, other, env, status.Abstain, "not on the source's allow-list")
	other.Metric.Source = "t"
	expect(t, other, env, status.Abstain, `no metrics source named "t"`)
	if requests.Load() != 4 { // values and ages, for first attempts and for retries
		t.Errorf("%d requests", requests.Load())
	}
}

func TestAFailingMetricsSourceIsNeverTheAgentsFault(t *testing.T) {
	t.Parallel()
	good := vector(map[string]string{"a": "5"})
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the credential was sent elsewhere") })
	for url, reason := range map[string]string{
		closedURL(t):            "does not answer",
		answering(t, 403, good): "refuses our credential",
		answering(t, 429, good): "limits our rate",
		answering(t, 503, good): "could not run",
		answering(t, 200, `{"warnings":["a store is down"],`+good[1:]):                            "only in part",
		answering(t, 200, good[:60]):                                                              "malformed",
		answering(t, 200, strings.Replace(good, "vector", "matrix", 1)):                           "malformed",
		serve(t, http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP).URL: "could not run",
	} {
		expect(t, metric("a"), metricsEnv(t, url), status.Abstain, reason)
	}
	// Reading this much takes a slow machine longer than the others get.
	large := metricsEnv(t, answering(t, 200, good+strings.Repeat(" ", 32<<20)))
	if got := Run(t.Context(), metric("a"), large, time.Now().Add(time.Minute)); got.Verdict != status.Abstain || !strings.Contains(got.Reason, "too large") {
		t.Errorf("got %+v", got)
	}
	expect(t, metric("a"), metricsEnv(t, answering(t, 200, `{"infos":["might not be a counter"],`+good[1:])), status.Up, "")
}

func TestAFailingClusterIsNeverTheAgentsFault(t *testing.T) {
	t.Parallel()
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the credential was sent elsewhere") })
	for _, c := range []struct {
		code         int
		body, reason string
	}{
		{401, `{"kind":"Status","apiVersion":"v1","status":"Failure","reason":"Unauthorized","code":401}`, "refuses our credential"},
		{429, ``, "limits our rate"},
		{500, ``, "no usable answer"},
		{404, `<html>not found</html>`, "no usable answer"},
		{200, `{}`, "no usable answer"},
		{200, `{"kind":"Pod","apiVersion":"v1","metadata":{"name":"a"},"status":{"phase":"Runn`, "no usable answer"},
		{307, ``, "no usable answer"},
	} {
		server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(c.code)
			io.WriteString(w, c.body)
		}))
		client, err := pods.Cluster{Kubeconfig: file(t, fmt.Sprintf(`{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
  clusters: [{name: c, cluster: {server: %q, insecure-skip-tls-verify: true}}], users: [{name: u, user: {token: hunter2}}]}`, server.URL))}.Connect()
		if err != nil {
			t.Fatal(err)
		}
		env := Env{Sources: source.Set{Pods: map[string]pods.Reader{"s": client}}}
		expect(t, Spec{Kubernetes: &Kubernetes{Source: "s", Namespace: "agents", Pod: "a"}}, env, status.Abstain, c.reason)
		expect(t, Spec{Kubernetes: &Kubernetes{Source: "s", Namespace: "agents", Selector: "a=b"}}, env, status.Abstain, c.reason)
		server.Close()
	}
}
