package operator

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave/appraise"
)

const (
	// lanes is how many probes start at once. A probe that is slow gives up its lane and runs on, so hanging agents
	// delay nobody, while quick ones never crowd the processor into timing each other out.
	lanes = 64
	// maxOpen is the most probes in flight, each of which holds a socket.
	maxOpen = 8192
)

// survey probes all agents of a round.
type survey struct {
	guard        guard.Guard
	budget       *guard.Budget
	canaries     []string
	sources      *source.Set
	schedule     pulse.Schedule
	trust        network.Trust
	appraiser    *appraise.Appraiser
	chains       *chains
	certificates *probe.Chains
	// own holds this machine's addresses. A public one leads past its firewall to all that listens here.
	own guard.Guard

	// The plan is made again only when the registry has changed, or a fee has run out.
	planned    pulse.Scope
	nextLapse  registry.Subscription
	tasks      []*task // oldest first
	taskOf     []*task // by position of the agent; nil if it was removed
	byProbe    map[string]*task
	challenges map[uint32]*challenge // by agent
}

// task is one probe, which all agents that registered it share.
type task struct {
	spec    probe.Spec
	invalid error
	oldest  uint32
	finding status.Finding
	latency pulse.Latency
}

func newSurvey(allowed guard.Guard, hostRate int, canaries []string, sources *source.Set, schedule pulse.Schedule) *survey {
	perRound := max(1, int(float64(hostRate)*schedule.Length.Minutes()))
	return &survey{guard: allowed, budget: guard.NewBudget(perRound), canaries: canaries, sources: sources, schedule: schedule, certificates: probe.NewChains()}
}

// observe returns what the operator at a position of the table found, but for the heads, and the previous documents brought up to date.
func (s *survey) observe(ctx context.Context, round *pulse.Round, position int, previous status.Tree) (o pulse.Observation, _ status.Tree, _ error) {
	deadline := s.schedule.Time(round.Scope.Round, pulse.ProbesEnd)
	if time.Now().After(deadline) {
		return o, previous, errors.New("reading the chain took until the time for probing was over")
	}
	own, err := guard.OwnAddresses()
	if err != nil {
		return o, previous, err
	}
	s.own = own
	s.plan(round)
	s.probeAll(ctx, s.jobs(round, position), newVantage(s.canaries, round), deadline)
	if err := ctx.Err(); err != nil {
		return o, previous, err
	}

	o.Verdicts, o.Attestations = make([]status.Verdict, len(round.Agents)), make([]status.Verdict, len(round.Agents))
	changes := status.Changes{}
	for leaf := range previous.All() {
		if int(leaf.Agent) > len(round.Agents) || round.Agents[leaf.Agent-1].Removed() {
			changes[leaf.Agent] = nil
		}
	}
	for i, agent := range round.Agents {
		if agent.Removed() {
			continue
		}
		finding := s.taskOf[i].finding
		var attestation status.Attestation
		if c := s.challenges[agent.ID]; c != nil {
			attestation = c.attestation
		}
		o.Verdicts[i], o.Attestations[i] = finding.Verdict, attestation.Verdict
		if old := previous.Get(agent.ID); old != nil && old.Version == agent.Version && old.Name == agent.Name && old.Equal(finding) && old.Attestation == attestation {
			continue
		}
		leaf, err := status.NewLeaf(status.Document{Agent: agent.ID, Version: agent.Version, Name: agent.Name, Finding: finding, Attestation: attestation})
		if err != nil {
			return o, previous, err
		}
		changes[agent.ID] = leaf
	}
	documents := previous.With(changes)
	o.Documents = documents.Root()
	return o, documents, nil
}

// latencies returns those of the last round, laid out as verdicts are.
func (s *survey) latencies() []byte {
	latencies := make([]byte, len(s.taskOf))
	for i, t := range s.taskOf {
		if t != nil {
			latencies[i] = byte(t.latency)
		}
	}
	return latencies
}

func (s *survey) plan(round *pulse.Round) {
	began := s.schedule.Time(round.Scope.Round, pulse.Begin)
	if s.byProbe != nil && s.planned.RegistryHash == round.Scope.RegistryHash && !s.nextLapse.Lapsed(began) {
		return
	}
	known, unpaid := s.byProbe, &task{finding: probe.Abstain(registry.Unpaid)}
	s.nextLapse, s.challenges = 0, map[uint32]*challenge{}
	s.planned, s.tasks, s.taskOf, s.byProbe = round.Scope, nil, make([]*task, len(round.Agents)), map[string]*task{}
	for i, agent := range round.Agents {
		if agent.Removed() {
			continue
		}
		if agent.PaidUntil.Lapsed(began) {
			s.taskOf[i] = unpaid
			continue
		}
		s.nextLapse = min(cmp.Or(s.nextLapse, agent.PaidUntil), agent.PaidUntil)
		t := s.byProbe[string(agent.Probe)]
		if t == nil {
			if t = known[string(agent.Probe)]; t == nil {
				t = new(task)
				t.spec, t.invalid = probe.Parse(agent.Probe)
			}
			t.oldest = agent.ID
			s.byProbe[string(agent.Probe)], s.tasks = t, append(s.tasks, t)
		}
		if s.taskOf[i] = t; t.invalid == nil && t.spec.Enclave != nil {
			s.challenges[agent.ID] = &challenge{agent: agent, enclave: t.spec.Enclave}
		}
	}
}

// job is one exchange with an agent. A lower age is an older registration.
type job struct {
	age uint32
	run func(ctx context.Context, env probe.Env, deadline time.Time)
}

// jobs puts the challenges last, so that they never cost an agent its status.
func (s *survey) jobs(round *pulse.Round, position int) (jobs []job) {
	for _, t := range s.tasks {
		if t.invalid != nil {
			t.finding = probe.Invalid(t.invalid)
			continue
		}
		jobs = append(jobs, job{t.oldest, func(ctx context.Context, env probe.Env, deadline time.Time) {
			// How long a third party took says nothing about the agent.
			if t.latency = 0; t.spec.Source() == "" && t.spec.StatusAPI == nil {
				env.Took = func(took time.Duration) { t.latency = pulse.LatencyOf(took) }
			}
			t.finding = probe.Run(ctx, t.spec, env, deadline)
		}})
	}
	for _, agent := range slices.Sorted(maps.Keys(s.challenges)) {
		jobs = append(jobs, job{agent, func(ctx context.Context, env probe.Env, deadline time.Time) {
			s.challenge(ctx, s.challenges[agent], round, position, env, deadline)
		}})
	}
	return jobs
}

func (s *survey) probeAll(ctx context.Context, jobs []job, vantage *vantage, deadline time.Time) {
	s.budget.NextRound()
	fair := min(probe.MaxAttempt, s.schedule.Length*time.Duration(pulse.ProbesEnd)/100/5)
	// Even if every probe is slow, the last starts halfway through the time.
	hold := min(250*time.Millisecond, time.Until(deadline)/2*lanes/time.Duration(len(jobs)+1))

	strain, pool, memo := newStrain(fair), new(probe.Pool), probe.NewMemo(ctx)
	defer pool.Close()
	defer memo.Close()
	measuring, stop := context.WithCancel(ctx)
	var running, measurer sync.WaitGroup
	measurer.Go(func() { strain.run(measuring) })
	defer measurer.Wait()
	defer stop()

	lane, open := make(chan struct{}, lanes), make(chan struct{}, maxOpen)
	for _, j := range jobs {
		// Probes that are slow because we are must not make room for more.
		for len(open) >= lanes && strain.busy() && time.Now().Before(deadline) && wait.For(ctx, time.Millisecond) {
		}
		lane <- struct{}{}
		open <- struct{}{}
		running.Go(func() {
			slow := time.AfterFunc(hold, func() { <-lane })
			j.run(ctx, probe.Env{
				Admit:  func(address netip.Addr) error { return s.admit(j.age, address) },
				Online: vantage.online, Lost: strain.lost, Fair: fair,
				Pool: pool, Memo: memo, Chains: s.certificates, Sources: *s.sources,
			}, deadline)
			if <-open; slow.Stop() {
				<-lane
			}
		})
	}
	running.Wait()
}

func (s *survey) admit(age uint32, address netip.Addr) error {
	if s.guard.Lists(address) {
		return nil
	}
	if s.own.Lists(address) {
		return guard.ErrNotPublic
	}
	if err := s.guard.Check(address); err != nil {
		return err
	}
	return s.budget.Admit(age, address)
}
