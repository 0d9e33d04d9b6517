package aggregator

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/web"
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

	route(a, api, huma.Operation{Method: http.MethodGet, Path: "/healthz", Summary: "Tell whether reports are landing"}, a.getHealth)
	route(a, api, huma.Operation{Method: http.MethodGet, Path: "/v1/offences", Summary: "List the latest proofs of double signing"}, a.getOffences)
	a.routeOverview(api)
	a.routeAgents(api)
	a.routeHistory(api)
	a.routeOperators(api)
	a.routeRounds(api)
	a.routeSigning(api)
	a.routeEnclaves(api)
	a.routeApprovals(api)
	mux.Handle("GET /metrics", promhttp.HandlerFor(a.metrics.registry, promhttp.HandlerOpts{}))
	web.Dashboard.Route(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // all of it is public
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if r.Method == http.MethodOptions {
			w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func get(tag, path, summary string) huma.Operation {
	return huma.Operation{Method: http.MethodGet, Path: path, Summary: summary, Tags: []string{tag}}
}

func schemaOf[T any](api huma.API) *huma.Schema {
	return api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
}

// show registers a handler that reads the board. Readers take turns on half of the processors, and leave the rest to
// the round.
func show[I, O any](a *Aggregator, api huma.API, op huma.Operation, handle func(*board, *bbolt.Tx, *I) (*O, error)) {
	route(a, api, op, func(ctx context.Context, input *I) (output *O, _ error) {
		var agent uint32
		if path, ok := any(input).(interface{ agent() uint32 }); ok {
			agent = path.agent()
		}
		b, err := a.boards.current(ctx, agent)
		if err != nil {
			return nil, err
		}
		err = a.boards.inTurn(ctx, func() error {
			return a.db.View(func(tx *bbolt.Tx) (err error) {
				output, err = handle(b, tx, input)
				return err
			})
		})
		return output, err
	})
}

func reply[T any](body T, err error) (*serve.Reply[T], error) {
	return &serve.Reply[T]{Body: body}, err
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

// Health is the reply while reports are landing.
type Health struct {
	LastRound uint32 `json:"last_round" doc:"The round of the last report on the chain"`
}

func (a *Aggregator) getHealth(ctx context.Context, _ *struct{}) (*serve.Reply[Health], error) {
	b, err := a.boards.current(ctx, 0)
	switch {
	case err != nil || b.behind:
		return nil, huma.Error503ServiceUnavailable("rpc: the chain does not answer, or has not been read yet; check rpc_urls")
	case !b.Live:
		return nil, huma.Error503ServiceUnavailable(fmt.Sprintf("reports: none within the maximum age of %s; see /v1/rounds for why", a.net.MaxAge))
	}
	return reply(Health{b.Last.Round}, nil)
}
