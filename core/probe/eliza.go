package probe

import (
	"context"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/status"
)

// Eliza asks an ElizaOS server whether it runs one of its agents. The server answers as well with that agent stopped.
type Eliza struct {
	// URL is the server's, before /api.
	URL string `json:"url"`
	// Agent is the agent's id or name.
	Agent string `json:"agent"`
}

func (e *Eliza) check() error {
	if e.Agent == "" {
		return errors.New("agent: is required")
	}
	return checkBaseURL(e.URL)
}

type elizaURL string

type elizaList struct {
	Success bool `json:"success"`
	Data    struct {
		Agents []struct {
			ID     string `json:"id"`
			Name   string `json:"name"`
			Status string `json:"status"`
		} `json:"agents"`
	} `json:"data"`
}

var errNotEliza = errors.New("the answer is not ElizaOS's list of agents")

// attempt reads the list, and not the agent's own route, which holds its whole character. One request then serves all
// of a server's agents, which matters since ElizaOS allows an address 1,000 in 15 minutes.
func (e *Eliza) attempt(ctx context.Context, env *Env) status.Finding {
	address := strings.TrimRight(e.URL, "/") + "/api/agents"
	active, err := share(ctx, env, elizaURL(address), func(ctx context.Context, env *Env) (map[string]bool, error) {
		body, err := env.fetch(ctx, address)
		if err != nil {
			return nil, err
		}
		var list elizaList
		if json.Unmarshal(body, &list, lenient) != nil || !list.Success {
			return nil, errNotEliza
		}
		active := map[string]bool{}
		for _, agent := range list.Data.Agents {
			for _, key := range []string{strings.ToLower(agent.ID), strings.ToLower(agent.Name)} {
				active[key] = active[key] || agent.Status == "active"
			}
		}
		return active, nil
	})
	switch running, known := active[strings.ToLower(e.Agent)]; {
	case errors.Is(err, errNotEliza):
		return down(Unhealthy, err.Error())
	case err != nil:
		return protocolFailure(err)
	case !known:
		return down(Missing, "the server has no such agent")
	case !running:
		return down(Unhealthy, "the agent is inactive")
	}
	return up()
}
