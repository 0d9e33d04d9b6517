package plugin

import (
	"context"
	"net/http"

	"github.com/autonome-avs/autonome/core/policy"
)

// Seat is an operator's place in the quorum. It signs only these typed things, so no plugin can get its operator slashed.
type Seat interface {
	// Aggregators lists their URLs, once the operator has been in a table. The rest is for after that.
	Aggregators() []string
	// Serves tells whether an agent is registered and paid for.
	Serves(agent uint32) bool
	// Call makes one request of an aggregator, as this operator.
	Call(ctx context.Context, aggregator, method, path string, body, reply any) error

	SignVerdict(policy.Hearing, policy.Result) policy.Verdict
	SignWebhook(body []byte) (http.Header, error)
}
