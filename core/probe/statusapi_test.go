package probe

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/status"
)

// paperSample is the response in section 4 of the AUTONOME paper.
const paperSample = `{
  "name": "eliza-agent",
  "status": "Running",
  "running_time": "N/A",
  "container_statuses": [
    {
      "container_name": "eliza-agent",
      "restart_count": 0
    }
  ],
  "reason": "N/A"
}`

func TestStatusAPI(t *testing.T) {
	t.Parallel()
	with := func(old, replacement string) string { return strings.Replace(paperSample, old, replacement, 1) }
	for _, c := range []struct {
		code    int
		body    string
		verdict status.Verdict
		reason  string
	}{
		{200, paperSample, status.Up, "N/A"},
		{200, with(`"running_time": "N/A"`, `"running_time": "3h", "ready": true, "later": 1`), status.Up, "N/A"},
		{200, with(`"status"`, `"ready": false, "status"`), status.Down, "NotReady"},
		{200, with(`"reason": "N/A"`, `"reason": "CrashLoopBackOff"`), status.Down, "CrashLoopBackOff"},
		{200, with(`"Running"`, `"Pending", "ready": true`), status.Down, ""},
		{404, `{"detail": "Pod not found"}`, status.Down, "no such pod"},
		{404, `404 page not found`, status.Abstain, "HTTP 404"},
		{401, paperSample, status.Abstain, "HTTP 401"},
		{429, paperSample, status.Abstain, "HTTP 429"},
		{503, `{}`, status.Abstain, "HTTP 503"},
		{200, with("eliza-agent", "another"), status.Abstain, "malformed"},
		{200, with(`"status"`, `"ready": "yes", "status"`), status.Abstain, "malformed"},
		{200, with(`"status"`, `"status": "Failed", "status"`), status.Abstain, "malformed"},
		{200, paperSample[:40], status.Abstain, "malformed"},
		{200, `{}`, status.Abstain, "malformed"},
		{200, paperSample + strings.Repeat(" ", MaxBody), status.Abstain, "larger than"},
	} {
		t.Run(fmt.Sprintf("%d %s", c.code, c.reason), func(t *testing.T) {
			t.Parallel()
			server := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path != "/base/v1/status/agents/eliza-agent" {
					t.Error(r.URL)
				}
				w.WriteHeader(c.code)
				io.WriteString(w, c.body)
			})
			got := expect(t, Spec{StatusAPI: &StatusAPI{URL: server.URL + "/base/", Namespace: "agents", Pod: "eliza-agent"}}, Env{}, c.verdict, c.reason)
			want := status.Finding{Status: "Running", RunningTime: "N/A", Containers: []status.Container{{Name: "eliza-agent"}}, Reason: "N/A", Verdict: status.Up}
			if c.verdict == status.Up && !got.Equal(want) {
				t.Errorf("got %+v", got)
			}
		})
	}
	gone := Spec{StatusAPI: &StatusAPI{URL: closedURL(t), Namespace: "agents", Pod: "a"}}
	expect(t, gone, Env{}, status.Abstain, "the status API: connection refused")
	expect(t, gone, Env{Admit: guard.Guard(nil).Check}, status.Abstain, "not public")
}

func TestAgentsOfOneNamespaceShareItsList(t *testing.T) {
	t.Parallel()
	const agents = 3000 // whose list is larger than MaxBody
	pod := func(i int) string {
		return fmt.Sprintf(`{"name":"pod-%d","status":"Running","ready":%t,"app":"app-%d","container_statuses":[{"container_name":"agent","restart_count":1}]}`, i, i%7 != 0, i/2)
	}
	var all []string
	for i := range agents {
		all = append(all, pod(i))
	}
	for _, hasList := range []bool{true, false} {
		var requests atomic.Int32
		server := serve(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			var i int
			if _, err := fmt.Sscanf(r.URL.Path, "/v1/status/agents/pod-%d", &i); err == nil {
				io.WriteString(w, pod(i))
			} else if hasList {
				io.WriteString(w, "["+strings.Join(all, ",")+"]")
			} else {
				io.WriteString(w, `{"pods": "in a form of this server's own"}`)
			}
		})
		memo := NewMemo(t.Context())
		var probes sync.WaitGroup
		for i := range 100 {
			// The last twenty are past the host's budget. They must not spoil the list for the others.
			env := Env{Memo: memo, Admit: func(netip.Addr) error { return map[bool]error{true: guard.ErrOverBudget}[i >= 80] }}
			spec := Spec{StatusAPI: &StatusAPI{URL: server.URL, Namespace: "agents", Pod: fmt.Sprint("pod-", i)}}
			probes.Go(func() {
				want := map[bool]status.Verdict{true: status.Up, false: status.Down}[i%7 != 0]
				if got := run(t, spec, env); got.Verdict != want && (i < 80 || got.Verdict != status.Abstain) {
					t.Errorf("pod %d: got %+v", i, got)
				}
			})
		}
		probes.Wait()
		if hasList {
			app := &StatusAPI{URL: server.URL, Namespace: "agents", App: "app-3", MinReady: 2}
			if got := expect(t, Spec{StatusAPI: app}, Env{Memo: memo}, status.Down, "1 of 2 pods ready, 2 needed"); got.Containers[0].Restarts != 2 {
				t.Errorf("got %+v", got)
			}
			if requests.Load() > 6 {
				t.Errorf("%d requests", requests.Load())
			}
		}
		memo.Close()
	}
}

// Whatever a stranger's server says, the operator must be able to write a document about it.
func FuzzDecodePod(f *testing.F) {
	f.Add([]byte(paperSample))
	var containers []string
	for i := range 30 {
		containers = append(containers, fmt.Sprintf(`{"container_name":"%d%s","restart_count":2147483647}`, i, strings.Repeat("c", 100)))
	}
	quotes := strings.Repeat(`\"`, 500)
	f.Add([]byte(`{"name":"a","status":"` + quotes + `","reason":"` + quotes + `","container_statuses":[` + strings.Join(containers, ",") + `]}`))
	f.Fuzz(func(t *testing.T, encoded []byte) {
		pod, err := decodePod(encoded)
		if err != nil {
			return
		}
		for _, finding := range []status.Finding{judgePod(pod), judgeGroup([]*pods.Pod{pod, pod}, 3)} {
			if _, err := status.NewLeaf(status.Document{Agent: 1<<32 - 1, Version: 1<<24 - 1, Name: strings.Repeat("n", 63), Finding: finding}); err != nil {
				t.Fatal(err)
			}
		}
	})
}
