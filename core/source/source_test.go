package source

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/pods"
)

// The frames are in the form that Grafana's plugin SDK v0.302.0 writes.
func grafanaFrame(job, value, meta, entities string) string {
	return fmt.Sprintf(`{"schema":{"meta":{"type":"numeric-multi","typeVersion":[0,0]%s},"fields":[`+
		`{"name":"Time","type":"time","typeInfo":{"frame":"time.Time"}},`+
		`{"name":"Value","type":"number","typeInfo":{"frame":"float64"},"labels":{"job":%q}}]},`+
		`"data":{"values":[[1798890000000],[%s]]%s}}`, meta, job, value, entities)
}

func grafanaReply(head string, frames ...string) string {
	return `{"results":{"A":{` + head + `,"frames":[` + strings.Join(frames, ",") + `]}}}`
}

var (
	oneFrame      = grafanaFrame("a", "1.5", "", "")
	specialFrames = grafanaReply(`"status":200`, oneFrame, grafanaFrame("b", "null", "", `,"entities":[null,{"NaN":[0]}]`),
		grafanaFrame("c", "null", "", `,"entities":[null,{"Inf":[0]}]`), grafanaFrame("d", "null", "", `,"entities":[null,{"NegInf":[0]}]`))
)

func TestGrafanaReplies(t *testing.T) {
	const failure = `"error":"bad_data","errorSource":"","status":500`
	notice := func(severity string) string {
		return grafanaReply(`"status":200`, grafanaFrame("a", "1", `,"notices":[{"severity":"`+severity+`","text":"t"}]`, ""))
	}
	for _, c := range []struct {
		code       int
		body, want string
		err        error
	}{
		{200, specialFrames, "[{map[job:a] 1.5} {map[job:b] NaN} {map[job:c] +Inf} {map[job:d] -Inf}]", nil},
		{200, grafanaReply(`"status":200`, `{"schema":{"meta":{"typeVersion":[0,0]},"fields":[]},"data":{"values":[]}}`), "[]", nil},
		{200, notice("info"), "[{map[job:a] 1}]", nil},
		{200, notice("warning"), "[]", errPartial},
		{200, grafanaReply(failure, oneFrame), "[]", errFailed},
		{207, grafanaReply(failure, oneFrame), "[]", errFailed},
		{400, grafanaReply(failure), "[]", errFailed},
		{200, grafanaReply(`"status":502`, oneFrame), "[]", errFailed},
		{404, `{"message":"Data source not found"}`, "[]", errFailed},
		{200, `{"results":{}}`, "[]", errMalformed},
		{200, `<html>Sign in</html>`, "[]", errMalformed},
		{200, grafanaReply(`"status":200`, grafanaFrame("a", "1,2", "", "")), "[]", errMalformed},
	} {
		if got, err := new(Grafana).decode(c.code, []byte(c.body)); fmt.Sprint(got) != c.want || !errors.Is(err, c.err) {
			t.Errorf("%d %s: got %v, %v", c.code, c.body, got, err)
		}
	}
}

func TestGrafanaGetsTheQueryAsText(t *testing.T) {
	const text = `up{job="a\"},\"x"}`
	var asked []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Queries []struct {
				Datasource map[string]string `json:"datasource"`
				Expr       string            `json:"expr"`
				Instant    bool              `json:"instant"`
			} `json:"queries"`
		}
		if err := json.UnmarshalRead(r.Body, &request); err != nil || r.URL.Path != "/grafana/api/ds/query" ||
			request.Queries[0].Datasource["uid"] != "P1" || !request.Queries[0].Instant || r.Header.Get("X-Cache-Skip") == "" {
			t.Errorf("%s: %+v, %v", r.URL, request, err)
		}
		asked = append(asked, request.Queries[0].Expr)
		io.WriteString(w, grafanaReply(`"status":200`, oneFrame))
	}))
	defer server.Close()
	set, err := Open([]Config{{Name: "g", Grafana: &Grafana{Server{URL: server.URL + "/grafana/", Queries: []string{text}}, "P1"}}}, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	query, _ := ParseQuery(text)
	result, err := set.Metrics["g"].Run(t.Context(), query)
	if err != nil || result.Values[0].Value != 1.5 || len(asked) != 2 || asked[0] != text {
		t.Fatalf("got %+v, %v after %q", result, err, asked)
	}
}

func TestAgesAreThoseOfTheUnderlyingSamples(t *testing.T) {
	got, err := ParseQuery(`sum( rate(errors{a="b"}[5m] offset 1h) ) / up > on() up`)
	want := []string{`time() - timestamp({__name__="errors",a="b"})`, `time() - timestamp({__name__="up"})`}
	if err != nil || !slices.Equal(got.Ages, want) {
		t.Fatalf("got %q, %v", got.Ages, err)
	}
}

func TestBadSourcesNameTheirKey(t *testing.T) {
	good := Server{URL: "https://a.invalid", Queries: []string{"up"}}
	server := func(change func(*Server)) []Config {
		s := good
		change(&s)
		return []Config{{Name: "a", Prometheus: &s}}
	}
	for want, configs := range map[string][]Config{
		"sources[0].name:":                     {{Name: "A b"}},
		"sources[1].name: \"a\" is used twice": {{Name: "a", Prometheus: &good}, {Name: "a", Prometheus: &good}},
		"grafana: exactly one is required":     {{Name: "a", Prometheus: &good, Grafana: &Grafana{}}},
		"exactly one is required":              {{Name: "a"}},
		"grafana.datasource:":                  {{Name: "a", Grafana: &Grafana{Server: good}}},
		"kubernetes.namespaces: must list":     {{Name: "a", Kubernetes: &Kubernetes{}}},
		"kubernetes.namespaces: \"*\"":         {{Name: "a", Kubernetes: &Kubernetes{Namespaces: []string{"a", "*"}}}},
		"kubernetes.kubeconfig:":               {{Name: "a", Kubernetes: &Kubernetes{pods.Cluster{Kubeconfig: "nowhere"}, []string{"a"}}}},
		"prometheus.url:":                      server(func(s *Server) { s.URL = "https://me:hunter2@a.invalid" }),
		"prometheus.queries: must list":        server(func(s *Server) { s.Queries = nil }),
		"prometheus.queries[1]:":               server(func(s *Server) { s.Queries = []string{"up", "up{"} }),
		"prometheus.token_file:":               server(func(s *Server) { s.TokenFile = "nowhere" }),
	} {
		if _, err := Open(configs, slog.Default()); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzReplies(f *testing.F) {
	f.Add([]byte(specialFrames))
	f.Add([]byte(`{"status":"success","data":{"resultType":"vector","result":[{"metric":{"a":"b"},"value":[1,"2"]}]}}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, d := range []dialect{prometheus{}, new(Grafana)} {
			if series, err := d.decode(http.StatusOK, body); err != nil && series != nil {
				t.Fatalf("%v beside %v", series, err)
			}
		}
	})
}
