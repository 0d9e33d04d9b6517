//go:build faults

package faults

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

var soak = flag.Duration("soak", 90*time.Second, "how long everything runs together; from 40m on, resources must level off")

// The shortest that nodes take, so that their stores reach their full size early.
const retention = "retention: 10m"

// Each fault here is one that must cost no round: it strikes one operator of four, or the aggregator that stands by. The
// first node of each kind is never restarted, so that a leak would show in it.
func TestSoak(t *testing.T) {
	t.Parallel()
	d := newDuties(t)
	r, w := start(t, 5*time.Second, func(kind string, i int) string {
		more := fmt.Sprintf("%s, collateral: {url: %q}", retention, d.intel.URL)
		if kind == "operator" && i == 0 {
			more += fmt.Sprintf(", plugins: {car: {listen: %q, %s}}", d.routerListen, retention)
		}
		return more
	})
	finish := d.begin(r)
	first, began := r.awaitReport(r.now()), time.Now()

	samples := map[string][]float64{}
	stopSampling := r.Run(func(ctx context.Context) error {
		for wait.For(ctx, 10*time.Second) {
			for _, n := range []*node{r.operators[0], r.aggregators[0]} {
				sample(t, samples, n.name, n.cmd.Process.Pid, n.DataDir, n.Listen)
			}
			sample(t, samples, "alerts", d.watcher, d.watcherDir, "")
		}
		return nil
	})
	count := 0
	for ; time.Since(began) < *soak; count++ {
		end := r.harmOne()
		r.pause(1 + r.random.IntN(2))
		end()
		r.pause(2) // by when it has rejoined
	}
	last := r.awaitReport(r.now())
	stopSampling()
	finish()

	next := first
	r.Check(r.Net.EachReport(t.Context(), r.Net.Schedule.Time(first, pulse.Begin), time.Now(), func(report *contracts.PulseReported) error {
		if report.Round != next && next <= last {
			t.Errorf("rounds %d to %d were lost", next, report.Round-1)
		}
		next = report.Round + 1
		return nil
	}))
	for _, n := range r.all() {
		n.expectRunning()
	}
	t.Logf("%d rounds, %d faults, %d statuses checked", last-first+1, count, w.readings.Load())
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		var quarters [4]float64
		for i, all := 0, samples[name]; i < 4; i++ {
			quarter := slices.Sorted(slices.Values(all[i*len(all)/4 : (i+1)*len(all)/4]))
			quarters[i] = quarter[len(quarter)/2]
		}
		if t.Logf("%s, the median of each quarter: %.1f", name, quarters); *soak >= 40*time.Minute && quarters[3] > 1.15*max(quarters[1], quarters[2]) {
			t.Errorf("%s does not level off", name)
		}
	}
}

func (r *run) harmOne() (end func()) {
	victim := r.operators[r.random.IntN(len(r.operators))]
	if ahead := pulse.Term - r.now()%pulse.Term; r.random.IntN(3) == 0 && ahead > 8 && ahead < pulse.Term-3 {
		victim = r.aggregators[1-bed.Must(r.Net.Head(r.T.Context(), chain.Block{}))(r.T).Leader]
	}
	one := []*node{victim}
	harms := []func() func(){
		func() func() { return suspended(one) },
		func() func() { return fill(victim) },
		func() func() { return set(one, func(n *node) *atomic.Bool { return &n.cut }) },
		func() func() { return set(one, func(n *node) *atomic.Bool { return &n.slow }) },
		func() func() { return set(r.all(), func(n *node) *atomic.Bool { return &n.fewLogs }) },
	}
	if victim != r.operators[0] && victim != r.aggregators[0] {
		harms = append(harms, func() func() { return killed(one) }, func() func() { return wiped(one) })
	}
	choice := r.random.IntN(len(harms))
	r.T.Logf("round %d: fault %d at %s", r.now(), choice, victim.name)
	return harms[choice]()
}

func sample(t *testing.T, samples map[string][]float64, name string, pid int, dir, listen string) {
	add := func(what string, value float64) { samples[name+" "+what] = append(samples[name+" "+what], value) }
	add("memory in MB", bed.Megabytes(t, pid, "RssAnon"))
	add("open files", float64(len(bed.Must(os.ReadDir(fmt.Sprintf("/proc/%d/fd", pid)))(t))))
	var blocks int64
	for _, store := range bed.Must(filepath.Glob(filepath.Join(dir, "*.db")))(t) {
		blocks += bed.Must(os.Stat(store))(t).Sys().(*syscall.Stat_t).Blocks
	}
	if add("disk in MB", float64(blocks)*512/1e6); listen != "" {
		add("goroutines", bed.Figure(t, bed.Fetch(t, "http://"+listen+"/metrics"), "go_goroutines"))
	}
}
