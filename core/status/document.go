// Package status defines the documents that operators write about agents, and the Merkle tree by whose root they sign
// all of them at once.
package status

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxDocument is the size of the largest status document, in bytes.
const MaxDocument = 2048

// NotApplicable fills a field of a document that has nothing to say.
const NotApplicable = "N/A"

// Verdict is one operator's judgement of an agent.
type Verdict uint8

// The verdicts. An operator abstains when it cannot tell, or when the fault may be its own.
const (
	Abstain Verdict = iota
	Up
	Down
)

var verdictNames = []string{"abstain", "up", "down"}

func (v Verdict) String() string { return verdictNames[v] }

// MarshalText gives the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (v *Verdict) UnmarshalText(text []byte) error { return parseName(v, verdictNames, text) }

// Status is what the tally makes of the verdicts: Status(Up), Status(Down) or Unknown, numbered as in the contract.
type Status uint8

// Unknown is the status of an agent for which neither verdict won.
const Unknown = Status(Abstain)

var statusNames = []string{"unknown", "up", "down"}

func (s Status) String() string { return statusNames[s] }

// MarshalText gives the status's name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (s *Status) UnmarshalText(text []byte) error { return parseName(s, statusNames, text) }

func parseName[T ~uint8](value *T, names []string, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("must be one of %q", names)
	}
	*value = T(i)
	return nil
}

// Document is what an operator signs about an agent. It holds nothing that differs from one probe to the next, so it
// stays the same for as long as the agent does.
type Document struct {
	Agent   uint32 `json:"agent"`
	Version uint32 `json:"version"`
	Name    string `json:"name"`
	Finding
	// Attestation is there for an agent that has an enclave.
	Attestation Attestation `json:"attestation,omitzero"`
}

// Attestation is what came of challenging an agent's enclave. Up stands for attested, and down for not.
type Attestation struct {
	Verdict   Verdict `json:"verdict"`
	Reason    string  `json:"reason"`
	TCBStatus string  `json:"tcb_status,omitzero"`
	Simulated bool    `json:"simulated,omitzero"`
}

// Finding is the part of a document that comes from the probe.
type Finding struct {
	Status      string      `json:"status"`
	RunningTime string      `json:"running_time"`
	Containers  []Container `json:"container_statuses"`
	Reason      string      `json:"reason"`
	Verdict     Verdict     `json:"verdict"`
}

// Container is one container of an agent's pod.
type Container struct {
	Name     string `json:"container_name"`
	Restarts int32  `json:"restart_count"`
}

// Equal tells whether two findings would give the same document.
func (f Finding) Equal(other Finding) bool {
	return f.Status == other.Status && f.RunningTime == other.RunningTime && f.Reason == other.Reason &&
		f.Verdict == other.Verdict && slices.Equal(f.Containers, other.Containers)
}

// Leaf is a document in the canonical form of RFC 8785, which is what gets hashed. It never changes.
type Leaf struct {
	Document
	JSON jsontext.Value
	Hash common.Hash
}

// NewLeaf puts a document in canonical form.
func NewLeaf(document Document) (*Leaf, error) {
	encoded, err := json.Marshal(document)
	if err != nil {
		return nil, err
	}
	canonical := jsontext.Value(encoded)
	if err := canonical.Canonicalize(); err != nil {
		return nil, err
	}
	if len(canonical) > MaxDocument {
		return nil, fmt.Errorf("the document of agent %d is larger than %d bytes", document.Agent, MaxDocument)
	}
	return &Leaf{document, canonical, sha256.Sum256(append([]byte{leafPrefix}, canonical...))}, nil
}

// ParseLeaf reads a document, however it is spaced and ordered. Every field must be there, and no other.
func ParseLeaf(encoded []byte) (*Leaf, error) {
	var document Document
	if err := json.Unmarshal(encoded, &document, json.RejectUnknownMembers(true)); err != nil {
		return nil, err
	}
	leaf, err := NewLeaf(document)
	if err != nil || bytes.Equal(encoded, leaf.JSON) {
		return leaf, err
	}
	given := jsontext.Value(encoded).Clone()
	if err := given.Canonicalize(); err != nil || !bytes.Equal(given, leaf.JSON) {
		return nil, errors.New("the document lacks a field")
	}
	return leaf, nil
}
