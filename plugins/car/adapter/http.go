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
	header, err := Sign(c.SigningSecret, c.ID, body)
	if err != nil {
		return Reply{}, err
	}
	header["Idempotency-Key"] = []string{c.ID}
	reply, err := c.wire.exchange(http.MethodPost, c.To.Endpoint, body, header)
	return Reply{Response: valueOf(reply)}, err
}

// Sign returns the headers that show that a body is from the router.
func Sign(secret, id string, body []byte) (http.Header, error) {
	signer, err := webhooks.NewWebhook(secret)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	signature, err := signer.Sign(id, now, body)
	return http.Header{"Webhook-Id": {id}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature}}, err
}
