// Package probe checks one agent once. Scheduling lives elsewhere.
//
// A probe says down only when the fault is the agent's. When it may be the prober's own, it abstains.
package probe

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
)

// MaxSpec is the size of the longest probe that the registry takes, in bytes.
const MaxSpec = 2048

// Spec is a probe as an owner registers it. Exactly one kind is set.
type Spec struct {
	HTTP       *HTTP       `json:"http,omitzero"`
	StatusAPI  *StatusAPI  `json:"status_api,omitzero"`
	Kubernetes *Kubernetes `json:"kubernetes,omitzero"`
	Metric     *Metric     `json:"metric,omitzero"`
	A2A        *A2A        `json:"a2a,omitzero"`
	MCP        *MCP        `json:"mcp,omitzero"`
	Eliza      *Eliza      `json:"eliza,omitzero"`

	// Enclave may stand beside any kind.
	Enclave *Enclave `json:"enclave,omitzero"`
}

// kind is one way to check an agent.
type kind interface {
	// check names the first field that is not valid.
	check() error
	attempter
}

type attempter interface {
	// attempt tries once, for as long as the context lasts.
	attempt(ctx context.Context, env *Env) status.Finding
}

// kind returns the kind that is set, and its key.
func (s Spec) kind() (k kind, key string, err error) {
	for _, candidate := range [...]struct {
		set  bool
		kind kind
		key  string
	}{
		{s.HTTP != nil, s.HTTP, "http"},
		{s.StatusAPI != nil, s.StatusAPI, "status_api"},
		{s.Kubernetes != nil, s.Kubernetes, "kubernetes"},
		{s.Metric != nil, s.Metric, "metric"},
		{s.A2A != nil, s.A2A, "a2a"},
		{s.MCP != nil, s.MCP, "mcp"},
		{s.Eliza != nil, s.Eliza, "eliza"},
	} {
		if candidate.set && k != nil {
			return nil, "", fmt.Errorf("names two kinds of probe, %s and %s", key, candidate.key)
		} else if candidate.set {
			k, key = candidate.kind, candidate.key
		}
	}
	if k == nil {
		return nil, "", errors.New("names no kind of probe, such as http")
	}
	return k, key, nil
}

// Source returns the source that an operator needs for this probe, as operators publish it, or nothing.
func (s Spec) Source() string {
	switch {
	case s.Kubernetes != nil:
		return source.Qualify(source.PodsKind, s.Kubernetes.Source)
	case s.Metric != nil:
		return source.Qualify(source.MetricsKind, s.Metric.Source)
	}
	return ""
}

// Check names the first field that is not valid.
func (s Spec) Check() error {
	k, name, err := s.kind()
	if err != nil {
		return err
	}
	if err := k.check(); err != nil {
		return fmt.Errorf("%s.%w", name, err)
	}
	if s.Enclave != nil {
		if err := s.Enclave.check(); err != nil {
			return fmt.Errorf("enclave.%w", err)
		}
	}
	return nil
}

// Encode returns a valid probe as it goes on-chain: in canonical JSON, so that equal probes are equal bytes.
func (s Spec) Encode() (string, error) {
	if err := s.Check(); err != nil {
		return "", err
	}
	encoded, err := json.Marshal(s)
	if err != nil {
		return "", fmt.Errorf("probe: %w", err)
	}
	if err := (*jsontext.Value)(&encoded).Canonicalize(); err != nil {
		return "", fmt.Errorf("probe: %w", err)
	}
	if len(encoded) > MaxSpec {
		return "", fmt.Errorf("probe: takes %d bytes, and the registry holds at most %d", len(encoded), MaxSpec)
	}
	return string(encoded), nil
}

// Parse reads a probe from the chain, where anyone can write anything. Its errors go into status documents, so they
// read the same on every operator.
func Parse(encoded []byte) (Spec, error) {
	var spec Spec
	err := json.Unmarshal(encoded, &spec, json.RejectUnknownMembers(true))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		if errors.Is(err, json.ErrUnknownName) {
			return Spec{}, fmt.Errorf("unknown field %q", semantic.JSONPointer)
		}
		return Spec{}, fmt.Errorf("the value at %q has the wrong type", semantic.JSONPointer)
	} else if err != nil {
		return Spec{}, errors.New("not JSON")
	}
	return spec, spec.Check()
}
