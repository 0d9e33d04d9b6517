package operator

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/autonome-avs/autonome/core/pulse"
)

const (
	// vantageAge is how long one look at our network stands for it.
	vantageAge    = 100 * time.Millisecond
	canaryTimeout = 2 * time.Second
)

// vantage tells whether our own network works, by dialling hosts that should be up. A probe asks it at the moment when
// an agent fails to answer, since an outage may be over by the time the observation is sent.
type vantage struct {
	canaries []string

	mu      sync.Mutex
	checked time.Time
	works   bool
}

// newVantage dials the configured canaries, or else the aggregators.
func newVantage(canaries []string, round *pulse.Round) *vantage {
	if len(canaries) == 0 {
		for _, aggregator := range round.Aggregators {
			if u, err := url.Parse(aggregator.Url); err == nil {
				canaries = append(canaries, net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), u.Scheme)))
			}
		}
	}
	// A name proves that DNS works too, so bare addresses count only when there is nothing else.
	named := slices.DeleteFunc(slices.Clone(canaries), func(canary string) bool {
		host, _, _ := net.SplitHostPort(canary)
		_, err := netip.ParseAddr(host)
		return err == nil
	})
	if len(named) > 0 {
		canaries = named
	}
	return &vantage{canaries: canaries}
}

func (v *vantage) online(ctx context.Context) bool {
	asked := time.Now()
	v.mu.Lock()
	defer v.mu.Unlock()
	if asked.Sub(v.checked) > vantageAge {
		v.works, v.checked = v.dial(ctx), time.Now()
	}
	return v.works
}

func (v *vantage) dial(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, canaryTimeout)
	defer cancel()
	results := make(chan bool, len(v.canaries))
	for _, canary := range v.canaries {
		go func() {
			conn, err := new(net.Dialer).DialContext(ctx, "tcp", canary)
			if err == nil {
				conn.Close()
			}
			results <- err == nil
		}()
	}
	works := false
	for range v.canaries {
		if <-results {
			works = true
			cancel()
		}
	}
	return works
}
