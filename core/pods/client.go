package pods

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

const (
	// pageSize is the most pods in one reply.
	pageSize = 1000
	// maxReply is the size of the largest reply that is not a watch, in bytes.
	maxReply = 128 << 20
)

// Reader finds pods.
type Reader interface {
	// Get returns nil if there is no such pod.
	Get(ctx context.Context, namespace, name string) (*Pod, error)
	// List returns the pods that match, by name.
	List(ctx context.Context, namespace string, selector labels.Selector) ([]*Pod, error)
}

// Cluster says how to reach an API server.
type Cluster struct {
	// Kubeconfig is a file. Without one, the credentials are those of the pod that this process runs in.
	Kubeconfig string `json:"kubeconfig"`
	Context    string `json:"context"`
}

// Client asks the API server each time. It knows only the core types, since the generated clientset would link in
// those of every API group.
type Client struct {
	REST *rest.RESTClient
	http *http.Client
}

// Connect reads the credentials. It makes no request.
func (c Cluster) Connect() (*Client, error) {
	config, err := rest.InClusterConfig()
	if c.Kubeconfig != "" {
		config, err = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(
			&clientcmd.ClientConfigLoadingRules{ExplicitPath: c.Kubeconfig}, &clientcmd.ConfigOverrides{CurrentContext: c.Context}).ClientConfig()
	} else if errors.Is(err, rest.ErrNotInCluster) {
		err = errors.New("is required outside a cluster")
	}
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}

	scheme := runtime.NewScheme()
	if err := corev1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	config.APIPath, config.GroupVersion = "/api", &corev1.SchemeGroupVersion
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	config.UserAgent, config.QPS, config.WarningHandler = "autonome", -1, rest.NoWarnings{}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return capped{next} })
	shared, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	// The transport adds the credential to every request, so a redirect would carry it elsewhere.
	client := &Client{http: &http.Client{
		Transport:     shared.Transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	client.REST, err = rest.RESTClientForConfigAndClient(config, client.http)
	return client, err
}

// Close ends the client's idle connections.
func (c *Client) Close() { utilnet.CloseIdleConnectionsFor(c.http.Transport) }

type capped struct{ next http.RoundTripper }

func (c capped) WrappedRoundTripper() http.RoundTripper { return c.next }

func (c capped) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := c.next.RoundTrip(request)
	if err == nil && !request.URL.Query().Has("watch") {
		response.Body = struct {
			io.Reader
			io.Closer
		}{io.LimitReader(response.Body, maxReply), response.Body}
	}
	return response, err
}

// Get implements Reader.
func (c *Client) Get(ctx context.Context, namespace, name string) (*Pod, error) {
	var pod corev1.Pod
	err := c.REST.Get().Namespace(namespace).Resource("pods").Name(name).Do(ctx).Into(&pod)
	// A 404 that is not Kubernetes's own comes from something in between, and says nothing about the pod.
	if apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) {
		return nil, nil
	}
	if err == nil && pod.Name == "" {
		err = errors.New("the reply is not a pod")
	}
	if err != nil {
		return nil, err
	}
	return Of(&pod), nil
}

// List implements Reader.
func (c *Client) List(ctx context.Context, namespace string, selector labels.Selector) (pods []*Pod, err error) {
	_, err = c.each(ctx, namespace, selector.String(), func(pod *corev1.Pod) { pods = append(pods, Of(pod)) })
	sortByName(pods)
	return pods, err
}

// each lists a page at a time, and returns the version from which a watch goes on.
func (c *Client) each(ctx context.Context, namespace, selector string, visit func(*corev1.Pod)) (version string, err error) {
	for options := (metav1.ListOptions{LabelSelector: selector, Limit: pageSize}); ; {
		var page corev1.PodList
		if err := c.request(namespace, options).Do(ctx).Into(&page); err != nil {
			return "", err
		}
		if page.ResourceVersion == "" && len(page.Items) == 0 {
			return "", errors.New("the reply is not a list of pods")
		}
		for i := range page.Items {
			visit(&page.Items[i])
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return page.ResourceVersion, nil
		}
	}
}

func (c *Client) request(namespace string, options metav1.ListOptions) *rest.Request {
	return c.REST.Get().NamespaceIfScoped(namespace, namespace != "").Resource("pods").
		SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// Explain says why a cluster could not be read, in words that give nothing about it away.
func Explain(err error) string {
	switch {
	case errors.Is(err, ErrNotListed):
		return ErrNotListed.Error()
	case apierrors.IsUnauthorized(err), apierrors.IsForbidden(err):
		return "the Kubernetes API refuses our credential"
	case apierrors.IsTooManyRequests(err):
		return "the Kubernetes API limits our rate"
	}
	return "the Kubernetes API gives no usable answer"
}
