package aggregator

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
)

// refusals gives each cause its status code, and its label in the metrics.
var refusals = []struct {
	err   error
	code  int
	cause string
}{
	{errNotFound, http.StatusNotFound, "not_found"},
	{errNotOpen, http.StatusNotFound, "not_open"},
	{errNotAwaited, http.StatusNotFound, "not_awaited"},
	{errTooLate, http.StatusGone, "late"},
	{errStranger, http.StatusForbidden, "stranger"},
	{quorum.ErrForged, http.StatusForbidden, "forged"},
	{quorum.ErrConflicting, http.StatusConflict, "conflicting"},
	{errOtherScope, http.StatusConflict, "other_scope"},
	{errOtherRound, http.StatusConflict, "other_round"},
	{errNoBase, http.StatusPreconditionFailed, "no_base"},
	{errMalformed, http.StatusUnprocessableEntity, "malformed"},
	{errNotGranted, http.StatusConflict, "not_granted"},
	{quorum.ErrBusy, http.StatusTooManyRequests, "busy"},
	{context.Canceled, http.StatusServiceUnavailable, "cancelled"},
}

func (a *Aggregator) handler() http.Handler {
	mux := http.NewServeMux()
	api := serve.API(mux, "Autonome aggregator")
	api.OpenAPI().Components.Schemas.RegisterTypeAlias(reflect.TypeFor[jsontext.Value](), reflect.TypeFor[any]())

	route(a, api, huma.Operation{Method: http.MethodGet, Path: "/", Summary: "Describe the network"}, a.getIndex)
	route(a, api, huma.Operation{Method: http.MethodGet, Path: "/healthz", Summary: "Tell whether reports are landing"}, a.getHealth)
	route(a, api, huma.Operation{Method: http.MethodGet, Path: "/v1/offences", Summary: "List the latest proofs of double signing"}, a.getOffences)
	a.routeAgents(api)
	a.routeRounds(api)
	a.routeSigning(api)
	a.routeEnclaves(api)
	a.routeApprovals(api)
	mux.Handle("GET /metrics", promhttp.HandlerFor(a.metrics.registry, promhttp.HandlerOpts{}))
	return mux
}

// route registers a handler, and is the one place that turns errors into replies.
func route[I, O any](a *Aggregator, api huma.API, op huma.Operation, handle func(context.Context, *I) (*O, error)) {
	op.OperationID = huma.GenerateOperationID(op.Method, op.Path, new(O))
	huma.Register(api, op, func(ctx context.Context, input *I) (*O, error) {
		output, err := handle(ctx, input)
		if err != nil {
			return nil, a.refuse(err)
		}
		return output, nil
	})
}

func (a *Aggregator) refuse(err error) huma.StatusError {
	if ready, ok := errors.AsType[huma.StatusError](err); ok {
		return ready
	}
	for _, refusal := range refusals {
		if errors.Is(err, refusal.err) {
			a.metrics.refusals.WithLabelValues(refusal.cause).Inc()
			return huma.NewError(refusal.code, err.Error())
		}
	}
	a.log.Error("request failed", "error", err)
	return huma.Error503ServiceUnavailable("the aggregator could not read the chain or its store")
}

// Index describes the network.
type Index struct {
	eip712.Domain
	Round         uint32   `json:"round" doc:"The current round"`
	RoundSeconds  int64    `json:"round_seconds"`
	MaxAgeSeconds int64    `json:"max_age_seconds"`
	Links         []string `json:"links"`
}

func (a *Aggregator) getIndex(context.Context, *struct{}) (*serve.Reply[Index], error) {
	return &serve.Reply[Index]{Body: Index{
		Domain: a.net.Domain(), Round: a.roundNow(),
		RoundSeconds: int64(a.net.Schedule.Length.Seconds()), MaxAgeSeconds: int64(a.net.MaxAge.Seconds()),
		Links: []string{"/v1/agents", "/v1/rounds", "/v1/operators", "/openapi.json", "/metrics", "/healthz"},
	}}, nil
}

// Health is the reply while reports are landing.
type Health struct {
	LastRound uint32 `json:"last_round" doc:"The round of the last report on the chain"`
}

func (a *Aggregator) getHealth(ctx context.Context, _ *struct{}) (*serve.Reply[Health], error) {
	head, err := a.net.Head(ctx, chain.Block{})
	if err != nil {
		return nil, huma.Error503ServiceUnavailable("rpc: the chain does not answer; check rpc_urls")
	}
	if time.Since(time.Unix(head.ObservedAt.Int64(), 0)) > a.net.MaxAge {
		return nil, huma.Error503ServiceUnavailable(fmt.Sprintf("reports: none within the maximum age of %s; see /v1/rounds for why", a.net.MaxAge))
	}
	return &serve.Reply[Health]{Body: Health{head.Round}}, nil
}
