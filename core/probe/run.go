package probe

import (
	"context"
	"crypto/x509"
	"net/netip"
	"strings"
	"time"

	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// MaxAttempt is the longest that an agent gets for one whole exchange.
	MaxAttempt = 5 * time.Second
	// maxPause is the longest wait before the retry.
	maxPause = 500 * time.Millisecond
	// maxReason is the length of the longest reason, in bytes.
	maxReason = 200
	maxState  = 32
)

// The statuses of an agent that is not judged by its pod's phase.
const (
	Running     = "Running"
	Unhealthy   = "Unhealthy"   // it answered, but not as expected
	Unreachable = "Unreachable" // it did not answer
	Missing     = "NotFound"
	Undecided   = "Unknown"
)

// Env is the place from which a probe runs. The zero Env dials anything and trusts its own network.
type Env struct {
	// Admit may refuse each address as it is dialled.
	Admit func(netip.Addr) error
	// Online tells whether the prober's own network works right now.
	Online func(context.Context) bool
	// Lost returns the time, in all, for which the prober has been unable to read answers.
	Lost func() time.Duration
	// Pool holds connections to share; nil opens a new one for each request.
	Pool *Pool
	// Fair is the least time that an agent must have had before its silence counts against it.
	Fair time.Duration
	// Roots are the trusted certificate authorities; nil for the system's.
	Roots *x509.CertPool
	// Chains holds certificates that Roots vouch for; nil checks each anew.
	Chains *Chains
	// Sources are what probes may name in place of an address.
	Sources source.Set
	// Memo holds answers to share; nil asks anew for each probe.
	Memo *Memo
	// Took is told how long an attempt took that found the agent up.
	Took func(time.Duration)

	retry   bool
	maxBody int64 // zero for MaxBody
}

// Run probes an agent, and once more unless it is up. It is done by the deadline.
func Run(ctx context.Context, spec Spec, env Env, deadline time.Time) status.Finding {
	k, _, err := spec.kind()
	if err != nil {
		return Invalid(err)
	}
	return withRetry(ctx, k, env, deadline)
}

func withRetry(ctx context.Context, k attempter, env Env, deadline time.Time) status.Finding {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()

	// When time is short the retry gets most of it, since the retry decides.
	finding, _ := try(ctx, k, &env, time.Until(deadline)/3)
	if finding.Verdict == status.Up {
		return finding
	}
	env.Pool, env.retry = nil, true // what fails on a shared connection may be that connection's fault
	wait.For(ctx, min(maxPause, time.Until(deadline)/10))
	finding, cutShort := try(ctx, k, &env, time.Until(deadline)*9/10)
	if finding.Verdict == status.Down && cutShort {
		return outOfTime
	}
	return finding
}

// Invalid is the finding for a probe that cannot be run.
func Invalid(err error) status.Finding { return Abstain("invalid probe: " + err.Error()) }

var outOfTime = Abstain("the operator had too little time for this probe")

// try makes one attempt, and tells whether it was cut off unfairly early.
func try(ctx context.Context, k attempter, env *Env, limit time.Duration) (finding status.Finding, cutShort bool) {
	limit = min(limit, MaxAttempt)
	began, lost := time.Now(), env.lost()
	attemptCtx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	finding = k.attempt(attemptCtx, env)
	timedOut := time.Since(began) >= limit
	if finding.Verdict == status.Up && env.Took != nil {
		env.Took(time.Since(began))
	}

	switch {
	case finding.Verdict != status.Down:
		return finding, false
	case ctx.Err() != nil || (timedOut && env.lost()-lost > limit/4):
		return outOfTime, false
	case finding.Status == Unreachable && env.Online != nil && !env.Online(ctx):
		return Abstain("the operator's own network is down"), false
	}
	return finding, timedOut && limit < env.Fair
}

func (e *Env) lost() time.Duration {
	if e.Lost == nil {
		return 0
	}
	return e.Lost()
}

func up() status.Finding { return found(status.Up, Running, status.NotApplicable) }

func down(state, reason string) status.Finding { return found(status.Down, state, reason) }

// Abstain is the finding for an agent that was not judged.
func Abstain(reason string) status.Finding { return found(status.Abstain, Undecided, reason) }

func found(verdict status.Verdict, state, reason string) status.Finding {
	return status.Finding{Status: clip(state, maxState), RunningTime: status.NotApplicable, Reason: clip(reason, maxReason), Verdict: verdict}
}

// clip bounds text that a stranger may have chosen, and keeps it printable.
func clip(text string, size int) string {
	text = plain.Text(text[:min(2*size, len(text))])
	return strings.ToValidUTF8(text[:min(size, len(text))], "")
}
