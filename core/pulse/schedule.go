// Package pulse is the protocol that turns operators' verdicts into a report. It does no I/O, and every node runs this
// same code, so that operators can check the leader's work by doing it again.
package pulse

import "time"

// Schedule is a network's clock, as its contract fixes it.
type Schedule struct {
	Start  time.Time
	Length time.Duration
	// Settle is the confirmation depth: a round uses the registries as they were this long before it began.
	Settle time.Duration
}

// Phase is a moment in a round, as a percentage of its length.
type Phase int

// The deadlines of a round. Each step ends early once everyone has answered.
const (
	Begin Phase = 0
	// ProbesEnd is when an operator stops probing and signs.
	ProbesEnd Phase = 60
	// ObservationsDue is when the leader stops waiting for the last operators, if it has a quorum.
	ObservationsDue Phase = 70
	// LastProposal is when the leader gives up on a quorum of observations.
	LastProposal Phase = 85
	End          Phase = 100
)

// RoundAt returns the round that a time is in. Rounds count from 1; before the first it returns 0.
func (s Schedule) RoundAt(t time.Time) uint32 {
	if t.Before(s.Start) {
		return 0
	}
	return uint32(t.Sub(s.Start)/s.Length) + 1
}

// FirstRound returns the first round that no earlier run of a node can have signed in, if that run had ended by this
// time. The clocks of the two may each be off by a tenth of a round.
func (s Schedule) FirstRound(started time.Time) uint32 { return s.RoundAt(started.Add(s.Length/5)) + 1 }

// Time returns when a round reaches a phase.
func (s Schedule) Time(round uint32, phase Phase) time.Time {
	return s.Start.Add(time.Duration(round-1)*s.Length + s.Length/100*time.Duration(phase))
}
