//go:build faults

package faults

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

// witness knows the truth about every agent, and sees every confirmation.
type witness struct {
	*bed.Live
	agents string

	signed                  sync.Map // operator and round -> report
	confirmations, readings atomic.Int64
}

func newWitness(l *bed.Live) *witness {
	w := &witness{Live: l}
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if truth(r.URL.Path, l.Net.Schedule.RoundAt(time.Now())) == status.Down {
			out.WriteHeader(http.StatusInternalServerError)
		}
	}))
	l.T.Cleanup(server.Close)
	w.agents = server.URL
	return w
}

// truth is drawn anew for each probe in each round, so that a verdict from another round or probe is likely wrong.
func truth(probe string, round uint32) status.Verdict {
	number, _ := strconv.ParseUint(strings.Trim(probe[strings.LastIndex(probe, "/"):], `/"}`), 10, 64)
	return status.Up + status.Verdict(rand.New(rand.NewPCG(number, uint64(round))).IntN(2))
}

func (w *witness) registration(name int, number uint32) admin.Registration {
	return admin.Registration{Name: fmt.Sprint("agent-", name), Probe: fmt.Sprintf(`{"http":{"url":"%s/%d"}}`, w.agents, number)}
}

// before stands before an aggregator, also while that is dead.
func (w *witness) before(aggregator string) string {
	proxy := httputil.NewSingleHostReverseProxy(bed.Must(url.Parse(aggregator))(w.T))
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if c := (pulse.Confirmation{}); strings.HasSuffix(r.URL.Path, "/confirmations") && json.Unmarshal(body, &c) == nil {
			if first, seen := w.signed.LoadOrStore(fmt.Sprint(c.Operator, c.Report.Round), c.Report); first != c.Report {
				w.T.Errorf("%s signed two reports for round %d", c.Operator, c.Report.Round)
			} else if !seen {
				w.confirmations.Add(1)
			}
		}
		proxy.ServeHTTP(out, r)
	}))
	w.T.Cleanup(server.Close)
	return server.URL
}

// watch reads every status at every head, also at those that are later reorganised away.
func (w *witness) watch(ctx context.Context) error {
	for wait.For(ctx, 400*time.Millisecond) {
		agents, _, err := w.Net.Agents(ctx, 1, math.MaxUint32)
		if err != nil {
			continue // its block has just left the chain
		}
		for _, agent := range agents {
			if agent.Status == status.Unknown || !strings.HasPrefix(agent.Name, "agent-") {
				continue
			}
			w.readings.Add(1)
			if round := w.Net.Schedule.RoundAt(time.Unix(int64(agent.UpdatedAt), 0)); agent.Status != status.Status(truth(agent.Probe, round)) {
				return fmt.Errorf("a wrong status for round %d: %+v", round, agent)
			}
		}
	}
	return nil
}

// churn adds agents and changes their probes all the time, so that each fault meets the registry's events.
func (w *witness) churn(ctx context.Context) error {
	for random := rand.New(rand.NewPCG(*seed, 1)); wait.For(ctx, 2*w.Net.Schedule.Length); {
		attempt, cancel := context.WithTimeout(ctx, 5*time.Second)
		_, _ = w.Agents().Apply(attempt, []admin.Registration{w.registration(random.IntN(4*firstAgents), random.Uint32())}) // a reorganisation may undo it
		cancel()
	}
	return nil
}
