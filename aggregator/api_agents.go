package aggregator

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

// AgentPath names an agent.
type AgentPath struct {
	ID uint32 `path:"id" minimum:"1"`
}

func (p AgentPath) agent() uint32 { return p.ID }

// AgentSummary is an agent as the chain has it now, and why.
type AgentSummary struct {
	network.Agent
	Reason string         `json:"reason,omitzero" doc:"Why it is not up or not attested, in the words of the most stake that voted for its status"`
	Day    *uptime.Figure `json:"day,omitzero" doc:"Its last 24 hours, if they were asked for"`
}

// AgentPage is some of the agents that match.
type AgentPage struct {
	Agents []AgentSummary `json:"agents"`
	Total  int            `json:"total" doc:"How many match"`
	Next   string         `json:"next,omitzero" doc:"The cursor of the next page"`
}

// AgentDetail is an agent, and how operators last voted on it.
type AgentDetail struct {
	AgentSummary
	Enclave  registry.Enclave `json:"enclave,omitzero" doc:"Its current registration"`
	Receipts attest.Head      `json:"receipts,omitzero" doc:"The last head of its receipts that a report led by this aggregator anchored"`
	Round    uint32           `json:"round,omitzero" doc:"The round of the votes, whose report may not have landed yet"`
	Votes    []Vote           `json:"votes"`
	Silent   []common.Address `json:"silent" doc:"The operators that gave no vote"`
}

// AgentQuery picks and orders agents.
type AgentQuery struct {
	Q      string `query:"q" maxLength:"200" doc:"Words, of which each is a part of the name, the id, or the start of the owner's address"`
	Status string `query:"status" enum:"up,down,unknown,attested,incident"`
	Sort   string `query:"sort" enum:"id,-id,name,-name,status,-status,since,-since,uptime,-uptime" default:"id" doc:"Status puts down first, and uptime is that of 24 hours"`
}

func (a *Aggregator) routeAgents(api huma.API) {
	show(a, api, get("agents", "/v1/agents", "Search agents"), a.getAgents)
	show(a, api, sheetOf(get("agents", "/v1/agents.csv", "Export all agents that match")), a.getAgentSheet)
	show(a, api, get("agents", "/v1/agents/{id}", "Get an agent and the operators' votes"), a.getAgent)
	route(a, api, get("agents", "/v1/agents/{id}/evidence", "Get a signed status document, for autonome verify"), a.getEvidence)
}

func (a *Aggregator) summarise(tx *bbolt.Tx, agent *network.Agent) AgentSummary {
	return AgentSummary{Agent: *agent, Reason: a.reason(tx, agent)}
}

func (q AgentQuery) run(b *board) (found []*network.Agent) {
	words := strings.Fields(strings.ToLower(q.Q))
	for i := range b.Agents {
		if agent := &b.Agents[i]; agent.Version != 0 && q.admits(agent) && !slices.ContainsFunc(words, func(word string) bool { return !answersTo(agent, word) }) {
			found = append(found, agent)
		}
	}
	key, falling := strings.CutPrefix(q.Sort, "-")
	rank := [3]int{status.Down: 0, status.Unknown: 1, status.Up: 2}
	order := map[string]func(x, y *network.Agent) int{
		"id": func(x, y *network.Agent) int { return cmp.Compare(x.ID, y.ID) },
		"name": func(x, y *network.Agent) int {
			return strings.Compare(strings.ToLower(x.Name), strings.ToLower(y.Name))
		},
		"status": func(x, y *network.Agent) int { return rank[x.Status] - rank[y.Status] },
		"since":  func(x, y *network.Agent) int { return cmp.Compare(x.Since, y.Since) },
		"uptime": func(x, y *network.Agent) int { return cmp.Compare(b.day[x.ID-1], b.day[y.ID-1]) },
	}[key]
	slices.SortFunc(found, func(x, y *network.Agent) int {
		if falling {
			return cmp.Or(order(y, x), cmp.Compare(x.ID, y.ID))
		}
		return cmp.Or(order(x, y), cmp.Compare(x.ID, y.ID))
	})
	return found
}

func (q AgentQuery) admits(agent *network.Agent) bool {
	return q.Status == "" || q.Status == agent.Status.String() || (q.Status == "attested" && agent.Attested) || (q.Status == "incident" && incident(agent))
}

func answersTo(agent *network.Agent, word string) bool {
	return strings.Contains(strings.ToLower(agent.Name), word) || word == strconv.Itoa(int(agent.ID)) ||
		(strings.HasPrefix(word, "0x") && strings.HasPrefix(hexutil.Encode(agent.Owner[:]), word))
}

func (a *Aggregator) getAgents(b *board, tx *bbolt.Tx, in *struct {
	AgentQuery
	Cursor int  `query:"cursor" minimum:"0" maximum:"1000000000" doc:"How many matches to skip"`
	Limit  int  `query:"limit" default:"100" minimum:"1" maximum:"1000"`
	Day    bool `query:"day" doc:"Add each one's last 24 hours"`
},
) (*serve.Reply[AgentPage], error) {
	found := in.run(b)
	page, end := AgentPage{Total: len(found)}, min(len(found), in.Cursor+in.Limit)
	if end < len(found) {
		page.Next = strconv.Itoa(end)
	}
	for _, agent := range found[min(in.Cursor, end):end] {
		summary := a.summarise(tx, agent)
		if in.Day {
			summary.Day = &b.Timeline(tx, agent.ID, math.MaxUint64).Figures(true, uptime.Day)[0]
		}
		page.Agents = append(page.Agents, summary)
	}
	return reply(page, nil)
}

func (a *Aggregator) getAgentSheet(b *board, tx *bbolt.Tx, in *AgentQuery) (*File, error) {
	s := newSheet("id", "name", "owner", "status", "since", "attested", "simulated", "uptime_24h", "reason")
	owners := map[common.Address]string{} // a checksum costs more than the rest of a row
	for _, agent := range in.run(b) {
		share := ""
		if day := b.day[agent.ID-1]; day <= 1 {
			share = strconv.FormatFloat(day, 'f', -1, 64)
		}
		if owners[agent.Owner] == "" {
			owners[agent.Owner] = agent.Owner.Hex()
		}
		s.row(agent.ID, agent.Name, owners[agent.Owner], agent.Status, instant(agent.Since), agent.Attested, agent.Simulated, share, a.reason(tx, agent))
	}
	return s.file("agents")
}

func (a *Aggregator) getAgent(b *board, tx *bbolt.Tx, in *AgentPath) (*serve.Reply[AgentDetail], error) {
	agent := b.Agent(in.ID)
	if agent == nil {
		return nil, fmt.Errorf("id: agent %d was removed: %w", in.ID, errNotFound)
	}
	closed := a.closed.Load()
	detail := AgentDetail{AgentSummary: a.summarise(tx, agent), Votes: closed.votes(agent)}
	if closed != nil {
		detail.Round, detail.Silent = closed.Scope.Round, addresses(closed.Table, closed.Table.All().Without(closed.observers()))
	}
	var anchored attest.Anchored
	if enclave := b.Registry[in.ID-1].Enclave; int64(enclave.Expiry) > b.Block.Time {
		detail.Enclave = enclave
	}
	_, err := anchorBucket.GetJSON(tx, anchorKey(in.ID, detail.Enclave.Key), &anchored)
	detail.Receipts = anchored.Head
	return reply(detail, err)
}
