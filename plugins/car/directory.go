package car

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const defaultPage = 100

// search is a question to the directory. Letter case does not matter.
type search struct {
	Q         string `query:"q" maxLength:"200" doc:"Words that must all be in its id, name, description or skills"`
	Framework string `query:"framework"`
	Type      string `query:"type"`
	Skill     string `query:"skill"`
	API       string `query:"api"`
	Limit     int    `query:"limit" minimum:"1" maximum:"1000" default:"100"`
	Cursor    string `query:"cursor" maxLength:"128"`
}

func (q search) matches(a *state.Agent) bool {
	among := func(wanted string, values ...string) bool {
		return wanted == "" || slices.ContainsFunc(values, func(value string) bool { return strings.EqualFold(value, wanted) })
	}
	text := strings.ToLower(strings.Join(append([]string{a.ID, a.Name, a.Description}, a.Skills...), " "))
	return among(q.Framework, a.Framework) && among(q.Type, a.Type) && among(q.Skill, a.Skills...) && among(q.API, a.APIs...) &&
		!slices.ContainsFunc(strings.Fields(strings.ToLower(q.Q)), func(word string) bool { return !strings.Contains(text, word) })
}

func (r *Router) search(ctx context.Context, by state.Caller, q search) (page router.Directory, _ error) {
	limit := cmp.Or(q.Limit, defaultPage)
	for row, err := range scan(ctx, r.store, storage.Range{Prefix: state.AgentKey, After: state.AgentKey + q.Cursor, Limit: max(limit+1, 256)}) {
		if err != nil {
			return page, err
		}
		agent, err := state.Decode[state.Agent](row.Value)
		if err != nil {
			return page, err
		}
		if !q.matches(agent) {
			continue
		}
		if len(page.Agents) == limit {
			page.Next = page.Agents[limit-1].ID
			break
		}
		page.Agents = append(page.Agents, r.show(by, agent))
	}
	return page, r.addCredits(ctx, by, page.Agents)
}

func (r *Router) addCredits(ctx context.Context, by state.Caller, agents []router.Agent) error {
	var keys []string
	for _, agent := range agents {
		if by == nil || by.ID == agent.ID {
			keys = append(keys, state.AccountKey+agent.ID)
		}
	}
	rows, err := r.store.Get(ctx, keys...)
	for i := 0; i < len(agents) && err == nil; i++ {
		var account *state.Account
		if account, err = state.Decode[state.Account](rows[state.AccountKey+agents[i].ID]); account != nil {
			agents[i].Credits = &account.Credits
		}
	}
	return err
}

// show returns what a caller may know of an agent.
func (r *Router) show(by state.Caller, a *state.Agent) router.Agent {
	view := router.Agent{ID: a.ID, Declaration: router.Declaration{Profile: a.Profile}, Adapter: adapter.Of(a.Declaration), CreatedAt: a.CreatedAt}
	if by == nil || by.ID == a.ID {
		view.Settings, view.Policy = a.Settings, a.Policy
		view.Endpoint, view.Credential = shown(a.Endpoint), ""
	}
	if a.PulseAgent != 0 && !r.standings.disowned(a) {
		standing, _ := r.standings.of(a.PulseAgent)
		view.Pulse = &standing
	}
	return view
}

// shown hides an endpoint's query, where people put keys.
func shown(endpoint string) string {
	if base, _, hasQuery := strings.Cut(endpoint, "?"); hasQuery {
		return base + "?[redacted]"
	}
	return endpoint
}
