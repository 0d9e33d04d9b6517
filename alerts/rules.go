package alerts

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
)

// Kind is what an alert is about.
type Kind string

// The kinds.
const (
	Down       Kind = "down"
	Unknown    Kind = "unknown"
	Unattested Kind = "unattested"
	Stalled    Kind = "stalled"
	Absent     Kind = "absent"
	Test       Kind = "test"
)

// Subject is one thing that can be wrong.
type Subject struct {
	Kind     Kind           `json:"kind"`
	Agent    uint32         `json:"agent,omitzero"`
	Operator common.Address `json:"operator,omitzero"`
}

// Alert says that something went wrong, or is over.
type Alert struct {
	Subject
	Resolved bool           `json:"resolved"`
	Name     string         `json:"name,omitzero"`
	Owner    common.Address `json:"owner,omitzero"`
	// Since is when we first saw it so.
	Since  time.Time `json:"since"`
	Text   string    `json:"text"`
	Reason string    `json:"reason,omitzero"`
	URL    string    `json:"url,omitzero"`
}

// sign is what one look says of a subject.
type sign uint8

const (
	unclear sign = iota // leaves it as it was
	bad
	good
	gone // it can no longer be wrong, as for an agent that was removed
)

func signOf(isBad, isGood bool) sign {
	if isBad {
		return bad
	} else if isGood {
		return good
	}
	return unclear
}

// look yields a sign for each subject. While reports stall, nothing is known of any other.
func look(v *chronicle.View, seats []chronicle.Seat, states map[Subject]state) iter.Seq2[Alert, sign] {
	return func(yield func(Alert, sign) bool) {
		more := yield(Alert{Subject: Subject{Kind: Stalled}}, signOf(!v.Live, v.Live))
		tell := func(a Alert, s sign) {
			if !v.Live && s != gone {
				s = unclear
			}
			more = more && yield(a, s)
		}
		for i := range v.Agents {
			agent := &v.Agents[i]
			for kind, s := range signsOf(agent) {
				tell(Alert{Subject: Subject{Kind: agentKinds[kind], Agent: agent.ID}, Name: agent.Name, Owner: agent.Owner}, s)
			}
		}
		for i, seat := range seats {
			// Either is enough for an operator to be there: the leader may have been too quick for its observation.
			absent := v.Last.Absent.Has(i) && v.Last.Idle.Has(i)
			tell(Alert{Subject: Subject{Kind: Absent, Operator: seat.Address}}, signOf(absent, !absent))
		}
		for subject := range states {
			if subject.Kind == Absent && !slices.ContainsFunc(seats, func(s chronicle.Seat) bool { return s.Address == subject.Operator }) && len(seats) > 0 {
				tell(Alert{Subject: subject}, gone)
			}
		}
	}
}

var agentKinds = [3]Kind{Down, Unknown, Unattested}

func signsOf(a *network.Agent) [3]sign {
	if a.Version == 0 {
		return [3]sign{gone, gone, gone}
	}
	up, down := a.Status == status.Status(status.Up), a.Status == status.Status(status.Down)
	attestation := signOf(up && !a.Well(), a.Attested)
	if up && attestation == unclear {
		attestation = gone // its probe names no enclave
	}
	return [3]sign{signOf(down, up), signOf(!up && !down, up || down), attestation}
}

// state is what is remembered of a subject. The zero state is that of most.
type state struct {
	// Armed says that an enclave has been attested, so that it has something to lose.
	Armed  bool `json:"armed,omitzero"`
	Firing bool `json:"firing,omitzero"`
	// Turning is since when every look has said the opposite of Firing.
	Turning time.Time `json:"turning,omitzero"`
	// Owner is the one that a firing alert went to, which a removed agent no longer shows.
	Owner common.Address `json:"owner,omitzero"`
}

// rules turns signs into alerts.
type rules struct {
	after, recoveredAfter time.Duration
	maintenance           []Window
}

// step returns a subject's next state, and whether the alert, which it completes, is to be sent.
func (r *rules) step(was state, a *Alert, s sign, now time.Time) (next state, send bool) {
	next = was
	next.Armed = a.Kind == Unattested && (was.Armed || s == good)
	patience := map[bool]time.Duration{false: r.after, true: r.recoveredAfter}[was.Firing]
	switch {
	case s == gone:
		next, patience = state{}, 0
		if !was.Firing {
			return next, false
		}
	case s == unclear || (s == bad) == was.Firing || (a.Kind == Unattested && !next.Armed):
		next.Turning = time.Time{}
		return next, false
	case a.Kind == Stalled && s == bad:
		patience = 0 // the maximum age has passed already
	}
	if a.Since = was.Turning; a.Since.IsZero() {
		a.Since = now.UTC()
	}
	if now.Sub(a.Since) < patience || slices.ContainsFunc(r.maintenance, func(w Window) bool { return w.open(now) && w.covers(a) }) {
		was.Armed, was.Turning = next.Armed, a.Since
		return was, false
	}
	a.Resolved, a.Text = was.Firing, a.describe(s)
	if next = (state{Armed: next.Armed && s != gone}); s == bad {
		next.Firing, next.Owner = true, a.Owner
	}
	return next, true
}

func (a *Alert) describe(s sign) string {
	who := strings.TrimSpace(fmt.Sprintf("%s (agent %d)", a.Name, a.Agent))
	if a.Kind == Absent {
		who = "operator " + a.Operator.Hex()
	}
	return strings.Replace(map[Kind][4]string{
		Down:       {bad: "DOWN: %", good: "RECOVERED: % is up", gone: "CLOSED: % was removed"},
		Unknown:    {bad: "UNKNOWN: % has no status", good: "RECOVERED: % has a status", gone: "CLOSED: % was removed"},
		Unattested: {bad: "NOT ATTESTED: %", good: "RECOVERED: % is attested", gone: "CLOSED: % no longer has an enclave"},
		Absent:     {bad: "ABSENT: % takes no part in reports", good: "RECOVERED: % takes part", gone: "CLOSED: % has left the table"},
		Stalled:    {bad: "STALLED: no report within the maximum age, so every agent reads unknown", good: "RECOVERED: reports are landing"},
	}[a.Kind][s], "%", who, 1)
}
