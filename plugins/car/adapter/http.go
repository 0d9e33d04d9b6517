package adapter

import (
	"context"
	"net/http"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/webhook"
)

// post sends the envelope itself, signed.
func post(_ context.Context, c *Call) (Reply, error) {
	body, err := json.Marshal(c.Envelope)
	if err != nil {
		return Reply{}, err
	}
	header, err := webhook.Sign(c.SigningSecret, c.ID, body)
	if err != nil {
		return Reply{}, err
	}
	header["Idempotency-Key"] = []string{c.ID}
	reply, err := c.wire.exchange(http.MethodPost, c.To.Endpoint, body, header)
	return Reply{Response: valueOf(reply)}, err
}
