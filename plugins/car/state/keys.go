package state

import (
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"time"
)

// A row's key is one of these letters and what the comment says. Its value is JSON. Changing either is a new format.
const (
	AgentKey   = "A" // agent -> Agent
	AccountKey = "B" // agent -> Account
	clockKey   = "C" // -> the last tick
	EntryKey   = "Q" // message -> Entry, until it is final
	RouterKey  = "R" // router -> Router

	LetterKey       = "m" // message -> Letter
	OutcomeKey      = "o" // message -> Outcome, once it is final
	historyKey      = "h" // agent 0 message
	conversationKey = "t" // agent 0 conversation 0 message, but for the message that gave it its name
	DeadKey         = "d" // sender 0 message
	claimKey        = "k" // idempotency key 0 sender -> claim
	signInKey       = "s" // Pulse agent -> the time of its last sign-in
	PageKey         = "l" // tick -> Page
)

// listed is the value of a row that is only in an index.
var listed = new(0)

// HistoryOf returns the prefix of the ids of an agent's messages.
func HistoryOf(agent string) string { return historyKey + agent + "\x00" }

// ConversationOf returns the prefix of the ids of its messages in a conversation.
func ConversationOf(agent, conversation string) string {
	return conversationKey + agent + "\x00" + conversation + "\x00"
}

// DeadOf returns the prefix of the ids of its dead letters.
func DeadOf(agent string) string { return DeadKey + agent + "\x00" }

// ClaimOf returns the row that an operation with an idempotency key asks for. The admin is the empty agent.
func ClaimOf(agent, key string) string { return claimKey + key + "\x00" + agent }

// SignInOf returns the row that keeps a signature from being used twice.
func SignInOf(pulseAgent uint32) string { return signInKey + stamp(uint64(pulseAgent)) }

func stamp(tick uint64) string { return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, tick)) }

// Stamp returns what the ids of a time start with. Ids and stamps sort by time.
func Stamp(at time.Time) string { return stamp(uint64(at.UnixMicro())) }

// newID ends in random digits, since a target tells repeats by it and may hear from many routers.
func newID(tick uint64) string {
	var random [8]byte
	rand.Read(random[:])
	return stamp(tick) + hex.EncodeToString(random[:])
}
