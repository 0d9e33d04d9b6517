package network

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
)

const reasonTimeout = time.Second

// Well tells whether there is nothing to explain: the agent is up, and attested if it has an enclave.
func (a Agent) Well() bool {
	if a.Status != status.Status(status.Up) || a.Attested || !strings.Contains(a.Probe, `"enclave"`) {
		return a.Status == status.Status(status.Up)
	}
	spec, _ := probe.Parse([]byte(a.Probe)) // it parses, or the agent would not be up
	return spec.Enclave == nil
}

// Reason asks the aggregator why an agent is not well. The chain holds statuses and not their reasons, so if the
// aggregator does not answer, there is only WhyUnknown.
func (n *Network) Reason(ctx context.Context, agent Agent) string {
	if agent.Well() {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, reasonTimeout)
	defer cancel()
	var reply struct {
		Status status.Status `json:"status"`
		Reason string        `json:"reason"`
	}
	if n.Ask(ctx, fmt.Sprint("/v1/agents/", agent.ID), &reply) != nil || reply.Status != agent.Status || reply.Reason == "" {
		return n.WhyUnknown(agent)
	}
	return reply.Reason
}

// WhyUnknown gives the reason for which an agent reads Unknown, as far as the chain shows it.
func (n *Network) WhyUnknown(agent Agent) string {
	if agent.Status != status.Unknown {
		return ""
	}
	if _, err := probe.Parse([]byte(agent.Probe)); err != nil {
		return probe.Invalid(err).Reason
	}
	switch {
	case agent.PaidUntil.Lapsed(time.Now()):
		return registry.Unpaid
	case agent.UpdatedAt == 0:
		return "no verdict on this probe yet"
	case time.Since(time.Unix(int64(agent.UpdatedAt), 0)) > n.MaxAge:
		return "no report within the maximum age"
	}
	return "the operators abstained or disagreed"
}
