package tests

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

const (
	up      = status.Up
	down    = status.Down
	unknown = status.Abstain

	roundLength = 2 * time.Second
)

// agent starts a server that answers with a code, and returns it with its probe.
func agent(t *testing.T, code int) (*httptest.Server, string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }))
	t.Cleanup(server.Close)
	return server, fmt.Sprintf(`{"http":{"url":%q}}`, server.URL)
}

func awaitStatuses(l *bed.Live, want ...status.Verdict) {
	l.T.Helper()
	bed.Eventually(l.T, fmt.Sprintf("the statuses %v", want), func() bool { return slices.Equal(l.Statuses(len(want)), want) })
}

func lastRound(l *bed.Live) uint32 {
	return bed.Must(l.Net.Head(l.T.Context(), chain.Block{}))(l.T).Round
}

// request sends JSON, or bytes as they are, and decodes a 200 into reply.
func request(t testing.TB, method, url string, body, reply any) (code int, text string) {
	t.Helper()
	encoded, raw := body.([]byte)
	if !raw && body != nil {
		encoded = bed.Must(json.Marshal(body))(t)
	}
	request := bed.Must(http.NewRequestWithContext(t.Context(), method, url, bytes.NewReader(encoded)))(t)
	request.Header.Set("Content-Type", "application/json")
	response := bed.Must(http.DefaultClient.Do(request))(t) //nolint:bodyclose // on the next line
	defer response.Body.Close()
	content := bed.Must(io.ReadAll(response.Body))(t)
	if response.StatusCode == http.StatusOK && reply != nil {
		if err := json.Unmarshal(content, reply); err != nil {
			t.Fatal(err)
		}
	}
	return response.StatusCode, string(content)
}

func get[T any](t testing.TB, url string) (reply T) {
	t.Helper()
	if code, text := request(t, http.MethodGet, url, nil, &reply); code != http.StatusOK {
		t.Fatalf("GET %s: %d %s", url, code, text)
	}
	return reply
}

// attendance returns the operators whose verdicts a round's report holds, and those that signed it.
func attendance(t testing.TB, api string, round uint32) (observed, confirmed []common.Address) {
	t.Helper()
	var detail aggregator.RoundDetail
	bed.Eventually(t, "the round to show as landed", func() bool {
		request(t, http.MethodGet, fmt.Sprint(api, "/v1/rounds/", round), nil, &detail)
		return detail.Outcome == "landed"
	})
	for _, seat := range detail.Seats {
		if seat.Observed {
			observed = append(observed, seat.Address)
		}
		if seat.Confirmed {
			confirmed = append(confirmed, seat.Address)
		}
	}
	return observed, confirmed
}

// awaitReason waits for the aggregator, which is a moment behind the chain, to give a reason for an agent.
func awaitReason(t testing.TB, api string, agent int, want string) (got aggregator.AgentDetail) {
	t.Helper()
	bed.Eventually(t, fmt.Sprintf("agent %d to have the reason %q", agent, want), func() bool {
		got = get[aggregator.AgentDetail](t, fmt.Sprint(api, "/v1/agents/", agent))
		return strings.Contains(got.Reason, want)
	})
	return got
}
