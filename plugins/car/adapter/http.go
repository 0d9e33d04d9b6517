package adapter

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// post sends the envelope itself, signed as Standard Webhooks describes, so that a library in any language can check it.
func post(_ context.Context, c *Call) (Reply, error) {
	body, err := json.Marshal(c.Envelope)
	if err != nil {
		return Reply{}, err
	}
	signer, err := webhooks.NewWebhook(c.SigningSecret)
	if err != nil {
		return Reply{}, err
	}
	now := time.Now()
	signature, err := signer.Sign(c.ID, now, body)
	if err != nil {
		return Reply{}, err
	}
	reply, err := c.wire.exchange(http.MethodPost, c.To.Endpoint, body, http.Header{
		"Webhook-Id": {c.ID}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature}, "Idempotency-Key": {c.ID},
	})
	return Reply{Response: valueOf(reply)}, err
}
