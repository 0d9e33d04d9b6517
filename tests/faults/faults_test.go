//go:build faults

package faults

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/sys/unix"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

var (
	binary = flag.String("binary", "", "the built autonome")
	rounds = flag.Int("rounds", 0, "the least number of rounds; each fault comes at least once")
	seed   = flag.Uint64("seed", 1, "chooses the faults, their victims and their times")
	only   = flag.String("only", "", "the one fault to inject")
	tmpfs  = flag.Bool("tmpfs", false, "give each node a small disk and fill that, as root; otherwise its files are kept from being written")
	logs   = flag.Bool("logs", false, "show the nodes' warnings")
)

const firstAgents = 10

type run struct {
	*bed.Live
	random                 *rand.Rand
	operators, aggregators []*node
}

// faults each begin, and return how they end.
var faults = map[string]func(*run) (end func()){
	"kill operators":    func(r *run) func() { return killed(r.some(r.operators)) },
	"kill aggregators":  func(r *run) func() { return killed(r.some(r.aggregators)) },
	"kill the leader":   func(r *run) func() { return r.failsOver(killed) },
	"stall the leader":  func(r *run) func() { return r.failsOver(suspended) },
	"suspend":           func(r *run) func() { return suspended(r.some(r.all())) },
	"lose a store":      func(r *run) func() { return wiped(r.some(r.all())) },
	"cut RPC":           func(r *run) func() { return set(r.some(r.all()), func(n *node) *atomic.Bool { return &n.cut }) },
	"slow RPC":          func(r *run) func() { return set(r.some(r.all()), func(n *node) *atomic.Bool { return &n.slow }) },
	"limit logs":        func(r *run) func() { return set(r.all(), func(n *node) *atomic.Bool { return &n.fewLogs }) },
	"drop transactions": func(r *run) func() { return set(r.some(r.aggregators), func(n *node) *atomic.Bool { return &n.drops }) },
	"reorganise": func(r *run) func() {
		return func() {
			// Up to four times the confirmation depth.
			r.Check(r.Chain.Rewind(bed.Must(r.Net.Client.BlockNumber(r.T.Context()))(r.T) - 1 - r.random.Uint64N(8)))
		}
	},
	"skew a clock": func(r *run) func() {
		n := r.some(r.all())[0]
		restart := func(ahead int64) {
			n.kill()
			n.ahead.Store(ahead)
			n.start()
		}
		restart([]int64{-3600, -4, -1, 1, 4, 3600}[r.random.IntN(6)])
		return func() { restart(0) }
	},
	"fill disks": func(r *run) func() { return each(r.some(r.all()), fill) },
}

func TestFaults(t *testing.T) {
	t.Parallel()
	r, w := start(t, 3*time.Second, func(string, int) string { return "" })
	first := r.awaitReport(0)
	names, late := slices.Sorted(maps.Keys(faults)), map[int]int{}
	if *only != "" {
		names = []string{*only}
	}
	count := 0
	for count == 0 || int(r.now()-first) < *rounds {
		for _, i := range r.random.Perm(len(names)) {
			r.pause(0)
			began, end := r.now(), faults[names[i]](r)
			r.pause(1 + r.random.IntN(3))
			end()
			ended := r.now()
			resumed := r.awaitReport(ended)
			t.Logf("%s: from round %d to %d; reported again in %d", names[i], began, ended, resumed)
			if resumed > ended+2 {
				t.Errorf("%s: reports resumed after %d rounds", names[i], resumed-ended)
			}
			count, late[int(resumed-ended)] = count+1, late[int(resumed-ended)]+1
			r.awaitReport(ended + 1) // by when all have rejoined
		}
	}

	reports := 0
	r.Check(r.Net.EachReport(t.Context(), time.Time{}, time.Now(), func(*contracts.PulseReported) error { reports++; return nil }))
	for _, n := range r.all() {
		n.expectRunning()
		n.kill()
		r.Check(store.Backup(t.Context(), n.storePath(), filepath.Join(t.TempDir(), "copy"))) // which walks every page
	}
	if w.readings.Load() < int64(reports*firstAgents) || w.confirmations.Load() < int64(3*reports) {
		t.Error("the witness saw too little")
	}
	t.Logf("%d rounds, %d faults, %d reports; %d statuses and %d confirmations checked; faults by rounds until the next report: %v",
		r.now()-first, count, reports, w.readings.Load(), w.confirmations.Load(), late)
}

// start runs four operators and two aggregators. more gives each node further keys for its config.
func start(t *testing.T, roundLength time.Duration, more func(kind string, i int) string) (*run, *witness) {
	r := &run{Live: bed.NewLive(t, roundLength, 1000, 1000, 1000, 1000), random: rand.New(rand.NewPCG(*seed, 0))}
	w := newWitness(r.Live)
	var list []contracts.ServiceManagerAggregator
	for i := range 2 {
		key := bed.Must(crypto.GenerateKey())(t)
		c, listed := r.AggregatorConfig(key)
		bed.Must(r.Owner.Send(t.Context(), chain.Call{To: &listed.Account, Value: bed.Tokens(100)}))(t)
		listed.Url = w.before(listed.Url)
		list, r.aggregators = append(list, listed), append(r.aggregators, newNode(r.Live, "aggregator", i, c.NodeConfig, c.ECDSAKey, more("aggregator", i)))
	}
	for i := range r.Restakers {
		c := r.OperatorConfig(i)
		r.operators = append(r.operators, newNode(r.Live, "operator", i, c.NodeConfig, c.BLSKey, more("operator", i)))
	}
	r.List(list...)
	var agents []admin.Registration
	for i := range firstAgents {
		agents = append(agents, w.registration(i, r.random.Uint32()))
	}
	bed.Must(r.Agents().Add(t.Context(), agents))(t)
	r.GoLive()
	for _, n := range r.all() {
		n.start()
	}
	r.Run(w.watch)
	r.Run(w.churn)
	return r, w
}

func (r *run) all() []*node { return slices.Concat(r.operators, r.aggregators) }

func (r *run) now() uint32 { return r.Net.Schedule.RoundAt(time.Now()) }

// some returns from one of the nodes to all.
func (r *run) some(nodes []*node) []*node {
	nodes = slices.Clone(nodes)
	r.random.Shuffle(len(nodes), func(i, j int) { nodes[i], nodes[j] = nodes[j], nodes[i] })
	return nodes[:1+r.random.IntN(len(nodes))]
}

// pause waits for whole rounds and a part of one.
func (r *run) pause(rounds int) {
	roundLength := r.Net.Schedule.Length
	wait.For(r.T.Context(), time.Duration(rounds)*roundLength+time.Duration(r.random.Int64N(int64(roundLength))))
}

// awaitReport returns the first round after one that has a report.
func (r *run) awaitReport(after uint32) (round uint32) {
	bed.Eventually(r.T, "a report", func() bool {
		if head, err := r.Net.Head(r.T.Context(), chain.Block{}); err != nil || head.Round <= after {
			return false
		}
		err := r.Net.EachReport(r.T.Context(), r.Net.Schedule.Time(after+1, pulse.Begin), time.Now(), func(report *contracts.PulseReported) error {
			round = report.Round
			return errFound
		})
		return errors.Is(err, errFound)
	})
	return round
}

var errFound = errors.New("found")

// failsOver harms the leader alone, which must cost at most one round.
func (r *run) failsOver(harm func([]*node) func()) func() {
	head := bed.Must(r.Net.Head(r.T.Context(), chain.Block{}))(r.T)
	end := harm(r.aggregators[head.Leader:][:1])
	for last, harmed, lost := head.Round, r.now(), uint32(0); last <= harmed+1; {
		next := r.awaitReport(last)
		if lost, last = lost+next-last-1, next; lost > 1 {
			r.T.Errorf("%d rounds were lost with the leader, by round %d", lost, next)
		}
	}
	return end
}

func each(nodes []*node, begin func(*node) (end func())) func() {
	var ends []func()
	for _, n := range nodes {
		ends = append(ends, begin(n))
	}
	return func() {
		for _, end := range ends {
			end()
		}
	}
}

func killed(nodes []*node) func() {
	return each(nodes, func(n *node) func() {
		n.kill()
		return n.start
	})
}

func wiped(nodes []*node) func() {
	end := killed(nodes)
	for _, n := range nodes {
		n.l.Check(os.Remove(n.storePath()))
	}
	return end
}

func suspended(nodes []*node) func() {
	return each(nodes, func(n *node) func() {
		n.l.Check(n.cmd.Process.Signal(syscall.SIGSTOP))
		return func() { n.l.Check(n.cmd.Process.Signal(syscall.SIGCONT)) }
	})
}

func set(nodes []*node, flag func(*node) *atomic.Bool) func() {
	return each(nodes, func(n *node) func() {
		flag(n).Store(true)
		return func() { flag(n).Store(false) }
	})
}

func fill(n *node) func() {
	if !*tmpfs {
		limit := func(size uint64) {
			n.l.Check(unix.Prlimit(n.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
		}
		limit(uint64(6 * os.Getpagesize())) // so that transactions fail halfway
		return func() { limit(unix.RLIM_INFINITY) }
	}
	ballast := filepath.Join(n.DataDir, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 48<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		n.l.T.Fatalf("the disk is not full: %v", err)
	}
	return func() { n.l.Check(os.Remove(ballast)) }
}
