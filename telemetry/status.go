package telemetry

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/serve"
)

// firstList is how long a request waits for the cache to fill after a start.
const firstList = 3 * time.Second

// NamespacePath names a namespace.
type NamespacePath struct {
	Namespace string `path:"namespace" maxLength:"63"`
}

func (s *Server) routeStatus(api huma.API) {
	op := func(id, path, summary string) huma.Operation {
		return huma.Operation{OperationID: id, Method: http.MethodGet, Path: path, Summary: summary, Tags: []string{"status"}}
	}
	huma.Register(api, op("get-all-pods", "/v1/status/{namespace}", "List a namespace's pods"), s.getPods)
	huma.Register(api, op("get-pod", "/v1/status/{namespace}/{pod}", "Get a pod"), s.getPod)
	huma.Register(api, op("get-health", "/healthz", "Tell whether every namespace is current"), func(context.Context, *struct{}) (*struct{}, error) {
		return nil, refuse(s.cache.Stale())
	})
}

func (s *Server) getPods(ctx context.Context, in *struct {
	NamespacePath
	App string `query:"app" maxLength:"63" doc:"Only the pods with this app.kubernetes.io/name label"`
},
) (*serve.Reply[[]pods.Pod], error) {
	list, err := s.list(ctx, in.Namespace, in.App)
	return &serve.Reply[[]pods.Pod]{Body: list}, err
}

func (s *Server) list(ctx context.Context, namespace, app string) ([]pods.Pod, error) {
	ctx, cancel := context.WithTimeout(ctx, firstList)
	defer cancel()
	selector := labels.Everything()
	if app != "" {
		selector = labels.SelectorFromValidatedSet(labels.Set{pods.AppLabel: app})
	}
	found, err := s.cache.List(ctx, namespace, selector)
	list := make([]pods.Pod, len(found))
	for i, pod := range found {
		list[i] = timed(pod)
	}
	return list, refuse(err)
}

func (s *Server) getPod(ctx context.Context, in *struct {
	NamespacePath
	Pod string `path:"pod" maxLength:"253"`
},
) (*serve.Reply[pods.Pod], error) {
	ctx, cancel := context.WithTimeout(ctx, firstList)
	defer cancel()
	pod, err := s.cache.Get(ctx, in.Namespace, in.Pod)
	if err != nil {
		return nil, refuse(err)
	}
	if pod == nil {
		return nil, huma.Error404NotFound("no such pod")
	}
	return &serve.Reply[pods.Pod]{Body: timed(pod)}, nil
}

func timed(cached *pods.Pod) pods.Pod {
	pod := *cached
	if !pod.Started.IsZero() {
		pod.RunningTime = max(0, time.Since(pod.Started)).Truncate(time.Second).String()
	}
	return pod
}

// refuse keeps 404 for a pod that is known not to exist, which probes take for down.
func refuse(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, pods.ErrNotListed):
		return huma.Error403Forbidden("namespace: not served here")
	}
	return huma.ErrorWithHeaders(huma.Error503ServiceUnavailable("the cache is stale: "+pods.Explain(err)), http.Header{"Retry-After": {"1"}})
}
