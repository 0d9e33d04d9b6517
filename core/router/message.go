package router

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/policy"
)

// MaxBody is the size of the largest request, and of the largest reply from a target, in bytes.
const MaxBody = 1 << 20

// Draft is a message as its sender gives it.
type Draft struct {
	Target       string         `json:"target" maxLength:"128"`
	Type         string         `json:"type,omitzero" maxLength:"100" doc:"request"`
	Content      jsontext.Value `json:"content"`
	Cost         *int64         `json:"cost,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The target's price, if that is within the sender's maxPrice"`
	Priority     int            `json:"priority,omitzero" minimum:"-1000" maximum:"1000" doc:"Higher goes first"`
	Conversation string         `json:"conversation,omitzero" maxLength:"200" pattern:"^[^\\x00-\\x1f]*$" patternDescription:"text with no control character" doc:"Without it, the message begins one that has its id"`
	TTLMs        int64          `json:"ttlMs,omitzero" minimum:"0" maximum:"2592000000" doc:"After which it is no longer tried; a day"`
	MaxRetries   *int           `json:"maxRetries,omitzero" minimum:"0" maximum:"100" doc:"Lowers the target's number"`
	policy.Evidence
}

// Envelope is a message as its target gets it.
type Envelope struct {
	ID           string         `json:"id" doc:"The same in every attempt, so a target can tell a repeat"`
	From         string         `json:"from"`
	Target       string         `json:"target"`
	Type         string         `json:"type"`
	Conversation string         `json:"conversation"`
	Content      jsontext.Value `json:"content"`
	Cost         int64          `json:"cost"`
	Priority     int            `json:"priority"`
	CreatedAt    time.Time      `json:"createdAt"`
}

// State is how far a message has come.
type State string

// The states. The last two are final, unless a dead letter is replayed.
const (
	Held      State = "held"
	Queued    State = "queued"
	Delivered State = "delivered"
	Failed    State = "failed"
)

// Final tells whether the router is done with a message.
func (s State) Final() bool { return s == Delivered || s == Failed }

// Progress is what has become of a message.
type Progress struct {
	State      State           `json:"state" enum:"held,queued,delivered,failed"`
	Attempts   int             `json:"attempts" doc:"Those that have ended"`
	Response   jsontext.Value  `json:"response,omitzero"`
	Error      *Failure        `json:"error,omitzero" doc:"Why it failed, or why its last attempt did"`
	Decisions  []policy.Ruling `json:"decisions,omitempty" doc:"Those of its sender's policy"`
	FinishedAt time.Time       `json:"finishedAt,omitzero"`
}

// Message is all that its parties may know of one.
type Message struct {
	Envelope
	Progress
}

// Messages is a page of them.
type Messages struct {
	Messages []Message `json:"messages"`
	Next     string    `json:"next,omitzero" doc:"The cursor of the next page"`
}

// Cause is why an attempt or a message failed, whatever the adapter.
type Cause string

// The causes. The first three are retried.
const (
	Unreachable    Cause = "unreachable"
	TimedOut       Cause = "timeout"
	Unavailable    Cause = "unavailable"
	Rejected       Cause = "rejected"
	BadReply       Cause = "bad_reply"
	RefusedAddress Cause = "refused_address"
	Expired        Cause = "expired"
	Cancelled      Cause = "cancelled"
	Denied         Cause = "denied"
	Removed        Cause = "removed"
)

// Failure is a cause, and words for people.
type Failure struct {
	Code    Cause  `json:"code"`
	Message string `json:"message"`
	// RetryAfter is how long the target asked to be left alone.
	RetryAfter time.Duration `json:"-"`
}

func (f *Failure) Error() string { return string(f.Code) + ": " + f.Message }

// Transient tells whether another attempt might succeed.
func (f *Failure) Transient() bool {
	return f.Code == Unreachable || f.Code == TimedOut || f.Code == Unavailable
}

// Ack is what an agent says of a message that it pulled.
type Ack struct {
	Response jsontext.Value `json:"response,omitzero"`
	Error    string         `json:"error,omitzero" maxLength:"500" doc:"Fails the message"`
	Retry    bool           `json:"retry,omitzero" doc:"Fails only this attempt"`
}
