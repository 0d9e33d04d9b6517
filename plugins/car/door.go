package car

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

var draftSchema = sync.OnceValues(func() (huma.Registry, *huma.Schema) {
	registry := huma.NewMapRegistry("#/", huma.DefaultSchemaNamer)
	registry.RegisterTypeAlias(reflect.TypeFor[jsontext.Value](), reflect.TypeFor[any]())
	return registry, registry.Schema(reflect.TypeFor[router.Draft](), false, "")
})

// enter sends a draft that came by another protocol, under the rules of the API's own.
func (r *Router) enter(ctx context.Context, by state.Caller, fields map[string]any, key string) (router.Message, error) {
	var plain any
	var draft router.Draft
	var result huma.ValidateResult
	encoded, err := json.Marshal(fields)
	if err == nil {
		err = json.Unmarshal(encoded, &plain)
	}
	registry, schema := draftSchema()
	huma.Validate(registry, schema, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, plain, &result)
	if err = errors.Join(append(result.Errors, err)...); err == nil {
		err = json.Unmarshal(encoded, &draft)
	}
	if err == nil && len(key) > 255 {
		err = errors.New("the message's id or key is longer than 255 bytes")
	}
	if err != nil {
		return router.Message{}, invalid(err)
	}
	return r.send(ctx, by, draft, key)
}

// address returns how the sender of a request reaches this router.
func (r *Router) address(request *http.Request) string {
	if r.URLGiven {
		return r.URL
	}
	return map[bool]string{false: "http://", true: "https://"}[request.TLS != nil] + request.Host
}
