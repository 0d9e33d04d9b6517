//go:build external

package tests

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/telemetry"
	"github.com/autonome-avs/autonome/tests/bed"
)

// leastPrivilege applies the RBAC manifest that we ship, and returns a kubeconfig of its service account.
func leastPrivilege(t *testing.T, cluster *bed.Cluster) string {
	objects := bytes.Split(bed.Must(os.ReadFile("../config-files/telemetry-rbac.yaml"))(t), []byte("---\n"))
	const account, rbac = "/api/v1/namespaces/agents/serviceaccounts/", "/apis/rbac.authorization.k8s.io/v1/namespaces/agents/"
	for i, path := range []string{account, rbac + "roles/", rbac + "rolebindings/"} {
		cluster.Apply(path+"autonome-telemetry", objects[i])
	}
	var reply struct {
		Status struct {
			Token string `json:"token"`
		} `json:"status"`
	}
	request := cluster.Admin.REST.Post().AbsPath(account+"autonome-telemetry/token").SetHeader("Accept", "application/json").Body([]byte("{}"))
	if err := json.Unmarshal(bed.Must(request.DoRaw(t.Context()))(t), &reply); err != nil {
		t.Fatal(err)
	}
	return cluster.KubeconfigFor(reply.Status.Token)
}

func runNetwork(l *bed.Live, sources func(restaker int) []source.Config) (api string) {
	config, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	l.RunAggregator(config)
	for restaker := range l.Restakers {
		c := l.OperatorConfig(restaker)
		c.Sources = sources(restaker)
		l.RunOperator(c)
	}
	l.Net.APIURL = listed.Url
	return listed.Url
}

func TestPodsReachTheChain(t *testing.T) {
	cluster, l := bed.NewCluster(t), bed.NewLive(t, roundLength, 3, 3, 2)
	access := pods.Cluster{Kubeconfig: leastPrivilege(t, cluster)}
	cluster.Put(bed.NewPod("agents", "eliza-1", "eliza", true))
	cluster.Put(bed.NewPod("private", "eliza-1", "eliza", true))

	tokenFile := filepath.Join(t.TempDir(), "token")
	l.Check(os.WriteFile(tokenFile, []byte("a-token-that-is-long\n"), 0o600))
	config := telemetry.Config{Cluster: access, Namespaces: []string{"agents"}, Listen: bed.FreeAddress(t), Dir: t.TempDir(), TokenFile: tokenFile}
	server := bed.Must(telemetry.Open(t.Context(), config, l.Log()))(t)
	stopServer := l.Run(server.Run)

	l.AddProbes(
		`{"kubernetes":{"source":"acme","namespace":"agents","pod":"eliza-1"}}`,
		`{"kubernetes":{"source":"acme","namespace":"agents","selector":"app.kubernetes.io/name=eliza"}}`,
		fmt.Sprintf(`{"status_api":{"url":%q,"namespace":"agents","pod":"eliza-1"}}`, server.URL()),
		fmt.Sprintf(`{"status_api":{"url":%q,"namespace":"agents","app":"eliza"}}`, server.URL()),
		`{"kubernetes":{"source":"acme","namespace":"private","pod":"eliza-1"}}`,
		fmt.Sprintf(`{"status_api":{"url":%q,"namespace":"private","pod":"eliza-1"}}`, server.URL()),
	)
	api := runNetwork(l, func(restaker int) []source.Config {
		// The first operator's credential could read every namespace; only its allow-list stands in the way.
		kubeconfig := []string{cluster.Kubeconfig, access.Kubeconfig, access.Kubeconfig}[restaker]
		k := &source.Kubernetes{Cluster: pods.Cluster{Kubeconfig: kubeconfig}, Namespaces: []string{"agents"}}
		return []source.Config{{Name: "acme", Kubernetes: k}, {Name: fmt.Sprint("own-", restaker), Kubernetes: k}}
	})
	awaitStatuses(l, up, up, up, up, unknown, unknown)
	if got := awaitReason(t, api, 5, "allow-list"); len(got.Votes) != 1 {
		t.Fatalf("got %+v", got)
	}
	// A report does not wait for the smallest operator, which may have begun a round later.
	bed.Eventually(t, "every operator's sources", func() bool { return get[pulse.Coverage](t, api+"/v1/sources").Silent == 0 })
	for name, want := range map[string]string{"acme": "<nil>", "own-2": "only 25.0% of the stake", "typo": "no operator has pods/typo"} {
		probe := fmt.Sprintf(`{"kubernetes":{"source":%q,"namespace":"agents","pod":"a"}}`, name)
		if _, err := admin.CheckCoverage(t.Context(), l.Net, []admin.Registration{{Probe: probe}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Fatalf("%s: got %v", name, err)
		}
	}

	checkProjects(t, server.URL(), func() {
		stopServer()
		l.Run(bed.Must(telemetry.Open(t.Context(), config, l.Log()))(t).Run)
	})

	// It still says Running.
	cluster.Put(bed.NewPod("agents", "eliza-1", "eliza", false))
	awaitStatuses(l, down, down, down, down, unknown, unknown)
	// A rollout.
	cluster.Put(bed.NewPod("agents", "eliza-2", "eliza", true))
	cluster.Delete("agents", "eliza-1")
	awaitStatuses(l, down, up, down, up, unknown, unknown)

	cluster.Stop()
	bed.Eventually(t, "all unknown", func() bool {
		statuses := l.Statuses(4)
		if statuses[1] == down || statuses[3] == down {
			t.Fatalf("the API server's outage is an agent's downtime: %v", statuses)
		}
		return slices.Max(statuses) == unknown
	})
	for _, path := range []string{"/v1/status/agents", "/v1/status/agents/eliza-2", "/v1/status/agents/never", "/healthz"} {
		if code, _ := request(t, http.MethodGet, server.URL()+path, nil, nil); code != http.StatusServiceUnavailable {
			t.Fatalf("%s: %d from a stale cache", path, code)
		}
	}
	cluster.Start()
	awaitStatuses(l, down, up, down, up, unknown, unknown)
}

func checkProjects(t *testing.T, url string, restart func()) {
	const token, project = "a-token-that-is-long", `{"project_id":"p1","name":"Eliza","namespace":"agents","components":{"eliza":{}}}`
	expect := func(code int, text, method, path, token, body string) {
		t.Helper()
		request := bed.Must(http.NewRequestWithContext(t.Context(), method, url+path, strings.NewReader(body)))(t)
		request.Header.Set("Authorization", "Bearer "+token)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		got := string(bed.Must(io.ReadAll(response.Body))(t))
		if response.StatusCode != code || !strings.Contains(got, text) || strings.Contains(got, "hunter2") || strings.Contains(got, "example.invalid") {
			t.Fatalf("%s %s: got %d %s", method, path, response.StatusCode, got)
		}
	}
	expect(401, "", "POST", "/v1/project/", "", project)
	expect(401, "", "POST", "/v1/project/", token+"x", project)
	expect(422, "namespace", "POST", "/v1/project/", token, strings.Replace(project, "agents", "private", 1))
	expect(413, "", "POST", "/v1/project/", token, project+strings.Repeat(" ", 1<<16))
	expect(201, `"p1"`, "POST", "/v1/project/", token, project)
	expect(409, "", "POST", "/v1/project/", token, project)
	restart()
	expect(200, `"name":"Eliza"`, "GET", "/v1/project/p1/", "", "")
	expect(200, `"pods":[{"name":"eliza-1","status":"Running"`, "GET", "/v1/project/p1/eliza", "", "")
	expect(404, "component", "GET", "/v1/project/p1/other", "", "")
	expect(401, "", "DELETE", "/v1/project/p1/", "", "")
	expect(204, "", "DELETE", "/v1/project/p1/", token, "")
	expect(404, "", "GET", "/v1/project/p1/", "", "")

	expect(200, `"container_statuses":[{"container_name":"agent","restart_count":2}],"reason":"N/A","ready":true`, "GET", "/v1/status/agents", "", "")
	expect(200, `[]`, "GET", "/v1/status/agents?app=none", "", "")
	expect(404, "no such pod", "GET", "/v1/status/agents/nobody", "", "")
	expect(403, "", "GET", "/v1/status/private", "", "")
	expect(403, "", "GET", "/v1/status/private/eliza-1", "", "")
	expect(403, "", "GET", "/v1/status/agents%2F..%2Fprivate/eliza-1", "", "")
}

func TestMetricsReachTheChain(t *testing.T) {
	var tasks atomic.Int32
	tasks.Store(5)
	// A sample with a time of its own stays in Prometheus's results for five minutes, however old it gets.
	frozen := time.Now().Add(-2 * time.Minute).UnixMilli()
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "tasks{agent=\"a\"} %d\ntasks{agent=\"nan\"} NaN\ntasks{agent=\"frozen\"} 5 %d\n", tasks.Load(), frozen)
	}))
	defer target.Close()
	dir, address := t.TempDir(), bed.FreeAddress(t)
	scrape := fmt.Appendf(nil, "scrape_configs: [{job_name: agents, scrape_interval: 1s, static_configs: [{targets: [%q]}]}]", target.Listener.Addr())
	l := bed.NewLive(t, roundLength, 2, 1)
	l.Check(os.WriteFile(filepath.Join(dir, "config"), scrape, 0o600))
	_, stop := bed.Program(t, "prometheus", "--config.file="+filepath.Join(dir, "config"), "--storage.tsdb.path="+filepath.Join(dir, "data"), "--web.listen-address="+address)

	const sum = `sum by (agent) (max_over_time(tasks{job=~"ag.*"}[2s]) or tasks)`
	probe := func(query, agent, maxAge string) string {
		return fmt.Sprintf(`{"metric":{"source":"m","query":%q,"labels":{"agent":%q},"min":1,"max_age":%q}}`, query, agent, maxAge)
	}
	l.AddProbes(probe("tasks", "a", "30s"), probe(sum, "a", "30s"), probe("tasks", "frozen", "10m"),
		probe("tasks", "frozen", "30s"), probe(sum, "frozen", "30s"), probe("tasks", "nan", "30s"), probe("tasks", "nobody", "30s"))
	api := runNetwork(l, func(int) []source.Config {
		return []source.Config{{Name: "m", Prometheus: &source.Server{URL: "http://" + address, Queries: []string{"tasks", sum}}}}
	})
	awaitStatuses(l, up, up, up, unknown, unknown, unknown, unknown)
	for id, want := range map[int]string{4: "older than 30s", 5: "older than 30s", 6: "not a number", 7: "no series"} {
		awaitReason(t, api, id, want)
	}
	tasks.Store(0)
	awaitStatuses(l, down, down, up)
	stop()
	awaitStatuses(l, unknown, unknown, unknown)
}
