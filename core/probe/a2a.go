package probe

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/status"
)

// A2A asks for an agent card, of protocol version 1.0 or 0.3. It does not call the endpoints that the card names.
type A2A struct {
	// URL is the card's. With no path, it is the server's, and the card is at the well-known one.
	URL string `json:"url"`
}

func (a *A2A) check() error {
	if err := checkURL(a.URL); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	return nil
}

type cardEndpoint struct {
	URL string `json:"url"`
}

func (a *A2A) attempt(ctx context.Context, env *Env) status.Finding {
	address, err := url.Parse(a.URL)
	if err != nil {
		return Invalid(err)
	}
	if address.Path == "" || address.Path == "/" {
		address.Path = "/.well-known/agent-card.json"
	}
	body, err := env.fetch(ctx, address.String())
	if err != nil {
		return protocolFailure(err)
	}
	var card struct {
		Name       string         `json:"name"`
		URL        string         `json:"url"`                 // 0.3
		Interfaces []cardEndpoint `json:"supportedInterfaces"` // 1.0
	}
	err = json.Unmarshal(body, &card, lenient)
	reachable := card.URL != "" || slices.ContainsFunc(card.Interfaces, func(e cardEndpoint) bool { return e.URL != "" })
	if err != nil || card.Name == "" || !reachable {
		return down(Unhealthy, "the answer is not an A2A agent card")
	}
	return up()
}
