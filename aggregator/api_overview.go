package aggregator

import (
	"cmp"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/uptime"
)

const shownIncidents = 5

// Overview is the network at a glance.
type Overview struct {
	Network Terms  `json:"network"`
	Now     int64  `json:"now" doc:"The aggregator's clock, in Unix seconds"`
	Block   uint64 `json:"block" doc:"The last block that it has read"`
	Behind  bool   `json:"behind" doc:"It cannot read the chain at present"`
	Live    bool   `json:"live" doc:"The last report is within the maximum age. If not, every agent reads unknown."`
	Counts
	Report *LastReport `json:"report,omitzero"`
	// Incidents is the newest of IncidentCount.
	Incidents     []AgentSummary `json:"incidents" doc:"The newest agents that are down, or up without the attestation that they should have"`
	IncidentCount int            `json:"incident_count"`
}

// Terms is what does not change.
type Terms struct {
	ChainID       uint64         `json:"chain_id"`
	Pulse         string         `json:"pulse" doc:"With its checksum, as Solidity wants it"`
	Approvals     common.Address `json:"approvals"`
	RoundSeconds  int64          `json:"round_seconds"`
	MaxAgeSeconds int64          `json:"max_age_seconds"`
	Simulated     bool           `json:"simulated" doc:"It trusts simulated hardware, so its attestations prove nothing"`
	Explorer      string         `json:"explorer,omitzero"`
	Routers       []string       `json:"routers"`
}

// LastReport is the report that statuses come from.
type LastReport struct {
	Round      uint32  `json:"round"`
	ObservedAt uint64  `json:"observed_at"`
	Share      float64 `json:"share" doc:"The part of all stake that signed it, from 0 to 1"`
}

func (a *Aggregator) routeOverview(api huma.API) {
	show(a, api, get("network", "/v1/overview", "Get the network at a glance"), func(b *board, tx *bbolt.Tx, _ *struct{}) (*serve.Reply[Overview], error) {
		return reply(a.overview(tx, b), nil)
	})
	stream := get("network", "/v1/events", "Stream an overview event at once and whenever it changes, after a changes event if agents did")
	stream.Responses = map[string]*huma.Response{"200": {Description: "Server-sent events", Content: map[string]*huma.MediaType{
		"text/event-stream": {Schema: &huma.Schema{OneOf: []*huma.Schema{schemaOf[Overview](api), schemaOf[Changes](api)}}},
	}}}
	route(a, api, stream, a.getEvents)
}

func (a *Aggregator) overview(tx *bbolt.Tx, b *board) Overview {
	n := a.net
	o := Overview{
		Network: Terms{
			n.ChainID, n.Contracts.Pulse.Hex(), n.Contracts.Approvals, int64(n.Schedule.Length.Seconds()), int64(n.MaxAge.Seconds()), n.Trust.Simulated, a.explorer, n.Routers,
		},
		Now: time.Now().Unix(), Block: b.Block.Number, Behind: b.behind, Live: b.Live, Counts: b.counts,
	}
	if b.Last.Round != 0 {
		o.Report = &LastReport{b.Last.Round, uptime.Observed(n, b.Last.Round), b.Last.Share}
	}
	incidents := slices.DeleteFunc(slices.Clone(b.troubled), func(agent *network.Agent) bool { return !incident(agent) })
	slices.SortStableFunc(incidents, func(a, b *network.Agent) int { return cmp.Compare(b.Since, a.Since) })
	o.IncidentCount = len(incidents)
	for _, agent := range incidents[:min(len(incidents), shownIncidents)] {
		o.Incidents = append(o.Incidents, a.summarise(tx, agent))
	}
	return o
}

func incident(agent *network.Agent) bool { return agent.Status != status.Unknown && !agent.Well() }
