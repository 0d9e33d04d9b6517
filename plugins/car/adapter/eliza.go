package adapter

import (
	"context"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"github.com/autonome-avs/autonome/core/router"
)

// tellEliza keeps a session for each conversation. ElizaOS holds those in memory, and lets them expire.
func tellEliza(ctx context.Context, c *Call) (Reply, error) {
	session, err := c.session(ctx)
	if err != nil {
		return Reply{}, err
	}
	if session != "" {
		if reply, err := tell(c, session); c.wire.status != http.StatusNotFound && c.wire.status != http.StatusGone {
			return reply, err
		}
	}
	if session, err = openSession(c); err != nil {
		return Reply{}, err
	}
	return tell(c, session)
}

func openSession(c *Call) (string, error) {
	var list struct {
		Data struct {
			Agents []struct {
				ID     string `json:"id"`
				Name   string `json:"name"`
				Status string `json:"status"`
			} `json:"agents"`
		} `json:"data"`
	}
	if err := c.wire.call("api/agents", nil, &list); err != nil {
		return "", err
	}
	var matching []string
	for _, agent := range list.Data.Agents {
		if wanted := c.To.ElizaAgent; agent.Status == "active" && (wanted == "" || strings.EqualFold(wanted, agent.ID) || strings.EqualFold(wanted, agent.Name)) {
			matching = append(matching, agent.ID)
		}
	}
	if len(matching) == 0 {
		return "", fail(router.Unavailable, "the server has no such agent that is active")
	} else if len(matching) > 1 {
		return "", fail(router.Rejected, "the server has several agents, and elizaAgent does not name one")
	}

	// Each sender is always the same user.
	request := map[string]any{"agentId": matching[0], "userId": uuid.NewSHA1(uuid.NameSpaceURL, []byte("autonome:"+c.From))}
	var created struct {
		SessionID uuid.UUID `json:"sessionId"`
	}
	err := c.wire.call("api/messaging/sessions", request, &created)
	return created.SessionID.String(), err
}

func tell(c *Call, session string) (Reply, error) {
	var reply struct {
		AgentResponse *struct {
			Text string `json:"text"`
		} `json:"agentResponse"`
	}
	err := c.wire.call("api/messaging/sessions/"+session+"/messages", map[string]string{"content": Text(c.Content), "transport": "http"}, &reply)
	if err != nil || reply.AgentResponse == nil { // an agent may choose to say nothing
		return Reply{Session: session}, err
	}
	return Reply{quote(reply.AgentResponse.Text), session}, nil
}
