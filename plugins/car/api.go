package car

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/web"
)

const (
	// Requests over smallBody share largeBodies of memory, in bytes.
	smallBody   = 32 << 10
	largeBodies = 256 << 20
	// maxDeclaration is the size of the largest body that describes an agent.
	maxDeclaration = 16 << 10
	// signInRate is for each second.
	signInRate = 20
	bodyTime   = time.Minute
)

type callerKey struct{}

// callerOf is for a request that the gate has passed.
func callerOf(ctx context.Context) state.Caller { return ctx.Value(callerKey{}).(state.Caller) }

func (r *Router) routes() http.Handler {
	mux := http.NewServeMux()
	api := serve.API(mux, "Autonome router")
	spec := api.OpenAPI()
	spec.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	spec.Security = []map[string][]string{{"token": {}}}
	spec.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[jsontext.Value](), reflect.TypeFor[any]())
	for _, text := range []reflect.Type{reflect.TypeFor[hexutil.Bytes](), reflect.TypeFor[common.Address]()} {
		spec.Components.Schemas.RegisterTypeAlias(text, reflect.TypeFor[string]())
	}
	r.routeAgents(api)
	r.routeMessages(api)
	r.routeApprovals(api)
	r.routeConsole(api)
	web.Router.Route(mux)
	r.routeA2A(mux)
	r.routeMCP(mux)
	return r.gate(mux)
}

// gate lets nothing under the prefix pass without a token, but a sign-in and an agent's card. It does so before the
// body is read.
func (r *Router) gate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		// Any page may call: a token is no cookie, and goes only where its holder sends it.
		if header := w.Header(); request.Header.Get("Origin") != "" {
			header.Set("Access-Control-Allow-Origin", "*")
			header.Set("Access-Control-Expose-Headers", "Retry-After")
			if request.Method == http.MethodOptions {
				header.Set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
				header.Set("Access-Control-Allow-Headers", "Authorization, *")
				header.Set("Access-Control-Max-Age", "7200")
				return
			}
		}
		path, private := strings.CutPrefix(request.URL.Path, router.Prefix)
		if !private || path == "/pulse" || (request.Method == http.MethodGet && strings.HasPrefix(path, a2aPath) && strings.HasSuffix(path, cardPath)) {
			next.ServeHTTP(w, request)
			return
		}
		ctx, err := r.identify(request, path)
		if err != nil {
			r.answer(w, err)
			return
		}
		if size := request.ContentLength; size > router.MaxBody {
			r.answer(w, router.Refuse(http.StatusRequestEntityTooLarge, "too_large", "body: is larger than 1 MiB"))
			return
		} else if size < 0 || size > smallBody {
			size = int64(min(uint64(size), router.MaxBody))
			if !r.bodies.TryAcquire(size) {
				r.answer(w, router.Refuse(http.StatusServiceUnavailable, "busy", "too many large requests are under way").For(time.Second))
				return
			}
			defer r.bodies.Release(size)
		}
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, request.WithContext(ctx))
	})
}

// identify gives a visitor no caller, so that a handler that forgets about visitors fails.
func (r *Router) identify(request *http.Request, path string) (context.Context, error) {
	ctx, authorization := request.Context(), request.Header.Get("Authorization")
	if token, visits := strings.CutPrefix(authorization, "Bearer "+router.VisitPrefix); visits && (strings.HasPrefix(path, approvalsPath) || path == mePath) {
		address, err := r.visitor(token)
		return context.WithValue(ctx, visitorKey{}, address), err
	}
	by, err := r.authenticate(ctx, authorization, path == "/messages")
	return context.WithValue(ctx, callerKey{}, by), err
}

// refuse is the one place that turns errors into replies.
func (r *Router) refuse(err error) *router.Problem {
	problem, ready := errors.AsType[*router.Problem](err)
	if !ready {
		if problem = errStore; !errors.Is(err, context.Canceled) && !r.broken.Load() {
			r.Log.Error("request failed", "error", err)
		}
	}
	r.metrics.refusals.WithLabelValues(problem.Code).Inc()
	return problem
}

// answer refuses a request outside the described API.
func (r *Router) answer(w http.ResponseWriter, err error) {
	problem := r.refuse(err)
	for name, values := range problem.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", problem.ContentType(""))
	w.WriteHeader(problem.Status)
	_ = json.MarshalWrite(w, problem) // the client may have left
}

// route registers a handler whose reply is JSON.
func route[I, O any](r *Router, api huma.API, op huma.Operation, handle func(context.Context, *I) (O, error)) {
	op.Path, op.BodyReadTimeout = router.Prefix+op.Path, bodyTime
	op.OperationID = huma.GenerateOperationID(op.Method, op.Path, new(O))
	huma.Register(api, op, func(ctx context.Context, input *I) (*serve.Reply[O], error) {
		output, err := handle(ctx, input)
		if err != nil {
			return nil, r.refuse(err)
		}
		return &serve.Reply[O]{Body: output}, nil
	})
}

func invalid(err error) error {
	if err == nil {
		return nil
	}
	return router.Refuse(http.StatusUnprocessableEntity, "invalid", "%v", err)
}
