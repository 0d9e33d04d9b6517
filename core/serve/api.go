package serve

import (
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/go-json-experiment/json"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
)

// Otherwise a field in another letter case would pass validation, and then be ignored.
func init() { huma.ValidateStrictCasing = true }

// API returns a JSON API on a mux, described at /openapi.json.
func API(mux *http.ServeMux, title string) huma.API {
	config := huma.DefaultConfig(title, "1")
	config.DocsPath = "" // that page loads its script from another origin
	config.SchemasPath = ""
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if strings.HasSuffix(t.PkgPath(), "/policy") { // which has a Message, a Docket and more of its own
			return "Policy" + huma.DefaultSchemaNamer(t, hint)
		}
		return huma.DefaultSchemaNamer(t, hint)
	})
	config.CreateHooks = nil // no $schema links in replies
	format := huma.Format{
		Marshal:   func(w io.Writer, v any) error { return json.MarshalWrite(w, v, json.Deterministic(true)) },
		Unmarshal: func(data []byte, v any) error { return json.Unmarshal(data, v) },
	}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	return humago.New(exact{mux}, config)
}

// exact makes a path that ends in a slash match itself alone, and not all that is under it.
type exact struct{ *http.ServeMux }

func (e exact) HandleFunc(pattern string, handler func(http.ResponseWriter, *http.Request)) {
	if strings.HasSuffix(pattern, "/") {
		pattern += "{$}"
	}
	e.ServeMux.HandleFunc(pattern, handler)
}

// NewMetrics returns a registry that has the runtime's and the process's metrics.
func NewMetrics() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// Reply is a response with a JSON body.
type Reply[T any] struct{ Body T }
