package devnet

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/enclave/sim"
)

const (
	flaky = "flaky"
	// flakySpell is the number of rounds for which flaky stays up, and then down.
	flakySpell = 3
	// collateralPath is where the samples' server plays Intel's.
	collateralPath = "/.intel"
)

func sampleName(i int) string {
	if i < 2 {
		return []string{flaky, attested}[i]
	}
	return fmt.Sprintf("sample-%d", i)
}

// sampleHandler answers for each sample agent at its own path.
func sampleHandler(schedule pulse.Schedule, sample *sampleEnclave) http.Handler {
	first := schedule.RoundAt(time.Now()) + 1
	mux := http.NewServeMux()
	mux.Handle(collateralPath+"/", http.StripPrefix(collateralPath, sim.Service(sample.collateral)))
	mux.Handle("/"+attested+"/", http.StripPrefix("/"+attested, sample))
	mux.HandleFunc("/"+attested, func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("POST /"+pricing, quotePrice)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		body := `{"status":"ok"}`
		if round := schedule.RoundAt(time.Now()); r.URL.Path == "/"+flaky && round > first && (round-first)/flakySpell%2 == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
			body = `{"status":"resting"}`
		}
		_, _ = io.WriteString(w, body) // the prober may have left
	})
	return mux
}

// registerSamples brings the registry in line with this run's number of samples and their port.
func (d *devnet) registerSamples(ctx context.Context, l *ledger) (err error) {
	wanted := make([]admin.Registration, *d.Samples)
	for i := range wanted {
		url := fmt.Sprintf("http://%s/%s", loopback(d.state.SamplePort), sampleName(i))
		spec := probe.Spec{HTTP: &probe.HTTP{URL: url}}
		if sampleName(i) == attested {
			if spec.Enclave, err = d.enclaveSpec(url); err != nil {
				return err
			}
		}
		if wanted[i], err = admin.NewRegistration(sampleName(i), spec); err != nil {
			return err
		}
	}
	var surplus []string
	for i := len(wanted); i < d.state.Samples; i++ {
		surplus = append(surplus, sampleName(i))
	}

	// Noted first, so that an interrupted run leaves no sample that the next does not know of.
	d.state.Samples = max(d.state.Samples, len(wanted))
	if err := d.home.writeState(d.state); err != nil {
		return err
	}
	agents := admin.Agents{Network: l.net, Sender: l.owner}
	if _, err := agents.Apply(ctx, wanted); err != nil {
		return fmt.Errorf("register the samples: %w", err)
	}
	if _, err := agents.Remove(ctx, surplus); err != nil {
		return fmt.Errorf("remove samples: %w", err)
	}
	d.state.Samples = len(wanted)
	return nil
}
