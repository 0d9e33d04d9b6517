package aggregator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
)

// AgentPath names an agent.
type AgentPath struct {
	ID uint32 `path:"id" minimum:"1"`
}

// AgentSummary is an agent as the chain has it now, and why.
type AgentSummary struct {
	network.Agent
	Reason string `json:"reason,omitzero" doc:"Why it is not up or not attested, in the words of the most stake that voted for its status"`
}

// AgentPage is some agents by rising id.
type AgentPage struct {
	Agents []AgentSummary `json:"agents"`
	Next   uint32         `json:"next,omitzero" doc:"The value of from for the next page; absent on the last"`
}

// AgentDetail is an agent, and how operators last voted on it.
type AgentDetail struct {
	AgentSummary
	Enclave registry.Enclave `json:"enclave,omitzero" doc:"Its current registration"`
	Round   uint32           `json:"round,omitzero" doc:"The round of the votes, whose report may not have landed yet"`
	Votes   []Vote           `json:"votes"`
}

// Vote is a status document and the operators that signed it.
type Vote struct {
	Operators []common.Address `json:"operators"`
	Share     float64          `json:"share" doc:"Their part of all stake, from 0 to 1"`
	Document  status.Document  `json:"document"`
}

// History is the statuses that an agent has had.
type History struct {
	Spans []Span `json:"spans" doc:"The newest first. For the next page, pass the last one's from as before"`
}

func (a *Aggregator) routeAgents(api huma.API) {
	op := func(path, summary string) huma.Operation {
		return huma.Operation{Method: http.MethodGet, Path: "/v1/agents" + path, Summary: summary, Tags: []string{"agents"}}
	}
	route(a, api, op("", "List agents"), a.getAgents)
	route(a, api, op("/{id}", "Get an agent and the operators' votes"), a.getAgent)
	route(a, api, op("/{id}/history", "List an agent's statuses over time"), a.getHistory)
	route(a, api, op("/{id}/evidence", "Get a signed status document, for autonome verify"), a.getEvidence)
}

func (a *Aggregator) getAgents(ctx context.Context, in *struct {
	From  uint32 `query:"from" default:"1" minimum:"1" doc:"The first id"`
	Limit uint32 `query:"limit" default:"100" minimum:"1" maximum:"1000" doc:"How many ids; removed agents are left out"`
},
) (*serve.Reply[AgentPage], error) {
	agents, lastID, err := a.net.Agents(ctx, in.From, in.Limit)
	if err != nil {
		return nil, err
	}
	var page AgentPage
	if next := uint64(in.From) + uint64(in.Limit); next <= uint64(lastID) {
		page.Next = uint32(next)
	}
	closed := a.closed.Load()
	for _, agent := range agents {
		page.Agents = append(page.Agents, a.summarise(agent, closed))
	}
	return &serve.Reply[AgentPage]{Body: page}, nil
}

func (a *Aggregator) getAgent(ctx context.Context, in *AgentPath) (*serve.Reply[AgentDetail], error) {
	agents, _, err := a.net.Agents(ctx, in.ID, 1)
	if err != nil {
		return nil, err
	}
	if len(agents) == 0 {
		return nil, fmt.Errorf("id: agent %d: %w", in.ID, errNotFound)
	}
	closed := a.closed.Load()
	detail := AgentDetail{AgentSummary: a.summarise(agents[0], closed), Votes: closed.votes(agents[0])}
	if closed != nil {
		detail.Round = closed.Scope.Round
	}
	detail.Enclave, err = a.net.EnclaveOf(ctx, in.ID)
	return &serve.Reply[AgentDetail]{Body: detail}, err
}

func (a *Aggregator) summarise(agent network.Agent, closed *ballot) AgentSummary {
	summary := AgentSummary{Agent: agent}
	if agent.Well() {
		return summary
	}
	var most float64
	for _, vote := range closed.votes(agent) {
		reason, fits := vote.Document.Reason, status.Status(vote.Document.Verdict) == agent.Status
		if attestation := vote.Document.Attestation; agent.Status == status.Status(status.Up) {
			reason, fits = "not attested: "+attestation.Reason, attestation.Verdict != status.Up && attestation.Reason != ""
		}
		if fits && vote.Share > most {
			summary.Reason, most = reason, vote.Share
		}
	}
	summary.Reason = cmp.Or(summary.Reason, a.net.WhyUnknown(agent))
	return summary
}

// votes returns a sealed ballot's documents about an agent's current version. The ballot may be nil.
func (b *ballot) votes(agent network.Agent) (votes []Vote) {
	if b == nil {
		return nil
	}
	var leaves []*status.Leaf
	signers := map[common.Hash]quorum.Signers{}
	for _, c := range b.candidates {
		if c.tree == nil {
			continue
		}
		if leaf := c.tree.Get(agent.ID); leaf != nil && leaf.Version == agent.Version {
			if _, seen := signers[leaf.Hash]; !seen {
				leaves = append(leaves, leaf)
			}
			signers[leaf.Hash] = signers[leaf.Hash].Union(c.Signers)
		}
	}
	for _, leaf := range leaves {
		votes = append(votes, Vote{addresses(b.Table, signers[leaf.Hash]), b.Table.Share(signers[leaf.Hash]), leaf.Document})
	}
	return votes
}

func addresses(table quorum.Table, signers quorum.Signers) (list []common.Address) {
	for operator := range table.Rows(signers) {
		list = append(list, operator.Address)
	}
	return list
}

func (a *Aggregator) getHistory(ctx context.Context, in *struct {
	AgentPath
	Before uint64 `query:"before" doc:"Unix seconds; now by default"`
	Limit  int    `query:"limit" default:"100" minimum:"1" maximum:"1000"`
},
) (*serve.Reply[History], error) {
	lastID, err := a.net.LastID(ctx, chain.Block{})
	if err != nil {
		return nil, err
	}
	if in.ID > lastID {
		return nil, fmt.Errorf("id: agent %d: %w", in.ID, errNotFound)
	}
	spans, err := a.history(in.ID, cmp.Or(in.Before, math.MaxUint64), in.Limit)
	return &serve.Reply[History]{Body: History{spans}}, err
}

func (a *Aggregator) getEvidence(ctx context.Context, in *struct {
	AgentPath
	Round    uint32 `query:"round" doc:"The round of the last report by default"`
	Operator string `query:"operator" pattern:"^0x[0-9a-fA-F]{40}$" doc:"By default, one whose verdict won"`
},
) (*serve.Reply[pulse.Evidence], error) {
	if in.Round == 0 {
		head, err := a.net.Head(ctx, chain.Block{})
		if err != nil {
			return nil, err
		}
		in.Round = head.Round
	}
	record, table, err := a.loadRound(in.Round)
	if errors.Is(err, errNotFound) || (err == nil && record.Signed == nil) {
		return nil, fmt.Errorf("round: a report of round %d led by this aggregator: %w", in.Round, errNotFound)
	} else if err != nil {
		return nil, err
	}
	statuses, groups, err := record.Signed.Unpack()
	if err != nil {
		return nil, err
	}
	noAgent := fmt.Errorf("id: agent %d in round %d: %w", in.ID, in.Round, errNotFound)
	if int(in.ID) > len(statuses) {
		return nil, noAgent
	}

	operator, root := -1, common.Hash{}
	for _, group := range groups {
		won := status.Status(group.Verdicts[in.ID-1]) == statuses[in.ID-1]
		for i, row := range table {
			if group.Signers.Has(i) && (row.Address == common.HexToAddress(in.Operator) || (in.Operator == "" && (won || operator < 0))) {
				operator, root = i, group.Documents
			}
		}
	}
	if operator < 0 {
		return nil, fmt.Errorf("operator: its observation in round %d: %w", in.Round, errNotFound)
	}
	tree, err := a.documents.load(root)
	if err != nil {
		return nil, err
	}
	leaf := tree.Get(in.ID)
	if leaf == nil {
		return nil, noAgent
	}
	return &serve.Reply[pulse.Evidence]{Body: pulse.Evidence{
		Document: leaf.JSON, Proof: tree.Proof(in.ID), Operator: table[operator].Address, Signature: record.Signatures[operator],
		Domain: a.net.Domain(), Table: table, Record: *record.Signed,
	}}, nil
}
