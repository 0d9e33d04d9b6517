package policy

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
)

// MaxData is the size of the largest calldata, in bytes.
const MaxData = 16 << 10

// Transaction is a call that an agent wants an account to make.
type Transaction struct {
	Agent uint32 `json:"agent" minimum:"1"`
	// Account is the Safe, or the contract that inherits Approved.
	Account  common.Address `json:"account"`
	To       common.Address `json:"to"`
	Value    *uint256.Int   `json:"value" doc:"In wei, as decimal text"`
	Data     hexutil.Bytes  `json:"data"`
	Executor common.Address `json:"executor" doc:"The one address that can use the approval"`
	Nonce    *uint256.Int   `json:"nonce" doc:"Any number that the agent has not used, as decimal text"`
	Deadline uint64         `json:"deadline" doc:"When the request ends, in Unix seconds"`
}

// CallHash returns the actionHash of an approval.
func (t *Transaction) CallHash() common.Hash {
	return eip712.HashStruct("Call(address account,address to,uint256 value,bytes data)", eip712.Address(t.Account), eip712.Address(t.To), t.Value.Bytes32(), crypto.Keccak256Hash(t.Data))
}

// Message is one that an agent wants a router to deliver.
type Message struct {
	Agent        string         `json:"agent"`
	Target       string         `json:"target"`
	Type         string         `json:"type"`
	Cost         uint64         `json:"cost"`
	Content      jsontext.Value `json:"content"`
	Conversation string         `json:"conversation"`
	Priority     int            `json:"priority"`
	// Key is its idempotency key, which keeps a receipt or a proof to one message.
	Key string `json:"key"`
	// Turn and Deadline are those of this time that it is held.
	Turn     string `json:"turn"`
	Deadline uint64 `json:"deadline"`
}

// Vote is a person's word on an action.
type Vote struct {
	Approve   bool          `json:"approve"`
	Signature hexutil.Bytes `json:"signature" doc:"On the ballot of that decision"`
}

// Evidence is what an agent brings for the modules that ask for it.
type Evidence struct {
	Receipt *attest.Receipt `json:"receipt,omitzero" doc:"Whose output is the action's hash"`
	Proof   hexutil.Bytes   `json:"proof,omitzero" maxLength:"514"`
}

// Action is a transaction or a message, and all that has come with it.
type Action struct {
	Transaction *Transaction  `json:"transaction,omitzero"`
	Domain      eip712.Domain `json:"domain,omitzero" doc:"The chain and the Approvals contract of a transaction"`
	Message     *Message      `json:"message,omitzero"`
	Evidence
	Votes []Vote `json:"votes,omitempty"`

	// given is a file's own fields, so that one that is missing stays missing.
	given jsontext.Value
}

// ParseAction reads an action as a person writes it: a transaction if it has "to", and else a message.
func ParseAction(text []byte) (*Action, error) {
	var file struct {
		Evidence
		Votes  []Vote         `json:"votes"`
		To     jsontext.Value `json:"to"`
		Target jsontext.Value `json:"target"`
		Domain eip712.Domain  `json:"domain"`
	}
	anyCase := json.MatchCaseInsensitiveNames(true) // or "Value" would be taken for no value
	if jsontext.Value(text).Kind() != '{' {
		return nil, errors.New("must be a JSON object")
	}
	if err := json.Unmarshal(text, &file, anyCase); err != nil {
		return nil, err
	}
	a := &Action{Evidence: file.Evidence, Votes: file.Votes, Domain: file.Domain}
	if file.To == nil || file.Target != nil {
		// A field of another type is left for a module to deny.
		a.Message, a.given = &Message{Type: "request"}, text
		_ = json.Unmarshal(text, a.Message, jsonv1.ReportErrorsWithLegacySemantics(true))
		return a, nil
	}
	a.Transaction = &Transaction{Value: new(uint256.Int), Nonce: new(uint256.Int)}
	err := json.Unmarshal(text, a.Transaction, anyCase)
	if a.Transaction.Value == nil || a.Transaction.Nonce == nil {
		err = errors.New("value and nonce: must be numbers, and not null")
	}
	return a, err
}

func (a *Action) fields() []eip712.Field {
	if t := a.Transaction; t != nil {
		return []eip712.Field{
			{Name: "agent", Value: t.Agent},
			{Name: "account", Value: t.Account},
			{Name: "to", Value: t.To},
			{Name: "value", Value: t.Value},
			{Name: "data", Value: t.Data},
			{Name: "executor", Value: t.Executor},
			{Name: "nonce", Value: t.Nonce},
			{Name: "deadline", Value: t.Deadline},
		}
	}
	m, content := a.Message, a.Message.Content.Clone()
	_ = content.Compact() // it is valid, or empty
	return []eip712.Field{
		{Name: "agent", Value: m.Agent},
		{Name: "target", Value: m.Target},
		{Name: "kind", Value: m.Type},
		{Name: "cost", Value: m.Cost},
		{Name: "content", Value: string(content)},
		{Name: "key", Value: m.Key},
	}
}

func (a *Action) name() string {
	return map[bool]string{true: "Transaction", false: "Message"}[a.Transaction != nil]
}

// Struct is the action as its agent signs it.
func (a *Action) Struct() eip712.Struct {
	return eip712.Struct{Domain: a.Domain, Name: a.name(), Fields: a.fields()}
}

// Hash is what a request is signed over, and what a receipt or a proof is bound to.
func (a *Action) Hash() common.Hash { return a.Struct().Digest() }

// Ballot is what a person signs: a decision, the action in words, and its own fields.
func (a *Action) Ballot(approve bool, summary string) eip712.Struct {
	fields := append([]eip712.Field{{Name: "decision", Value: map[bool]string{true: "approve", false: "reject"}[approve]}, {Name: "summary", Value: summary}}, a.fields()...)
	if m := a.Message; m != nil {
		fields = append(fields, eip712.Field{Name: "turn", Value: m.Turn}, eip712.Field{Name: "deadline", Value: m.Deadline})
	}
	return eip712.Struct{Domain: a.Domain, Name: a.name() + "Vote", Fields: fields}
}

// Voter returns who made a vote, or the zero address.
func (a *Action) Voter(v Vote, summary string) common.Address {
	return attest.Signer(a.Ballot(v.Approve, summary).Digest(), v.Signature)
}

// Deadline returns when the action can no longer be approved.
func (a *Action) Deadline() time.Time {
	if a.Transaction != nil {
		return time.Unix(int64(a.Transaction.Deadline), 0)
	}
	return time.Unix(int64(a.Message.Deadline), 0)
}

// Summary puts an action into words. People sign them, so they never change from one release to the next.
func (p *Policy) Summary(a *Action) string {
	if a.Message != nil {
		return a.Message.Summary()
	}
	t := a.Transaction
	call, paid := p.decode(t), ""
	if len(t.Data) == 0 {
		return fmt.Sprintf("Pay %s ether to %s", inEther(t.Value), t.To)
	} else if !t.Value.IsZero() {
		paid = fmt.Sprintf(", paying it %s ether", inEther(t.Value))
	}
	return fmt.Sprintf("Call %s on %s%s", cmp.Or(call.text, "an UNKNOWN function"), t.To, paid)
}

// Summary is Policy.Summary.
func (m *Message) Summary() string {
	return fmt.Sprintf("Let %s send this message to %s for %d credits", m.Agent, m.Target, m.Cost)
}

// prepare makes what rules see.
func (t *trial) prepare() (err error) {
	var action map[string]any
	if tx := t.Transaction; tx != nil {
		if tx.Value == nil || tx.Nonce == nil || len(tx.Data) > MaxData {
			return errors.New("needs a value and a nonce, and at most 16 KiB of data")
		}
		t.call = t.policy.decode(tx)
		action = map[string]any{
			"kind": "transaction", "agent": int64(tx.Agent), "account": lower(tx.Account), "executor": lower(tx.Executor),
			"to": lower(tx.To), "value": amount{tx.Value.ToBig()}, "data": tx.Data.String(),
		}
		if t.call.known {
			action["function"], action["args"], action["recipient"] = t.call.function, t.call.arguments, lower(t.call.recipient)
		}
	} else if t.given != nil {
		var given any
		given, err = valueOf(t.given)
		action, _ = given.(map[string]any)
	} else {
		m := t.Message
		action = map[string]any{
			"agent": text(m.Agent), "target": text(m.Target), "type": m.Type, "cost": int64(m.Cost), "conversation": m.Conversation, "priority": int64(m.Priority),
		}
		action["content"], err = valueOf(m.Content)
	}
	if t.variables = map[string]any{"action": action}; err == nil && t.Message != nil {
		action["kind"], action["recipient"] = "message", action["target"]
	}
	return err
}
