package probe

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/status"
)

// The most of a namespace's list that is read. Past them, each probe asks for its own pods.
const (
	maxListSize = 8 << 20
	maxListPods = 30_000
	maxPodSize  = 16 << 10
)

var errNotPods = errors.New("the answer is malformed or too large")

// StatusAPI looks at pods through a public telemetry server, so that operators need no credential.
type StatusAPI struct {
	// URL is the server's, before /v1/status.
	URL       string `json:"url"`
	Namespace string `json:"namespace"`
	Pod       string `json:"pod,omitzero"`
	// App is the app.kubernetes.io/name label of pods whose names change.
	App      string `json:"app,omitzero"`
	MinReady int    `json:"min_ready,omitzero"`
}

func (s *StatusAPI) check() error {
	if err := checkBaseURL(s.URL); err != nil {
		return err
	}
	if err := pods.CheckApp(s.App); err != nil {
		return fmt.Errorf("app: %w", err)
	}
	return checkPods(s.Namespace, s.Pod, "app", s.App, s.MinReady)
}

// podList is a namespace's pods.
type podList struct {
	byName map[string]*pods.Pod
	byApp  map[string][]*pods.Pod
}

type namespaceURL string

func (s *StatusAPI) attempt(ctx context.Context, env *Env) status.Finding {
	namespace := strings.TrimRight(s.URL, "/") + "/v1/status/" + s.Namespace
	var list *podList
	if env.popular(namespaceURL(namespace)) {
		// Should the list fail, a request of our own says why.
		list, _ = share(ctx, env, namespaceURL(namespace), func(ctx context.Context, env *Env) (*podList, error) {
			env.maxBody = maxListSize
			return fetchPods(ctx, env, namespace)
		})
	}

	var err error
	switch {
	case list != nil:
	case s.App != "":
		list, err = fetchPods(ctx, env, namespace+"?"+url.Values{"app": {s.App}}.Encode())
	default:
		list, err = fetchPod(ctx, env, namespace+"/"+s.Pod, s.Pod)
	}
	if err != nil {
		return sourceFailure(err)
	}
	if s.App != "" {
		return judgeGroup(list.byApp[s.App], s.MinReady)
	}
	return judgePod(list.byName[s.Pod])
}

// sourceFailure abstains: the server is not the agent, so its failure says nothing about the agent.
func sourceFailure(err error) status.Finding {
	if errors.Is(err, errNotPods) {
		return Abstain("the status API: " + errNotPods.Error())
	}
	finding := failure(err)
	if finding.Verdict == status.Abstain {
		return finding
	}
	return Abstain("the status API: " + finding.Reason)
}

func fetchPod(ctx context.Context, env *Env, address, name string) (*podList, error) {
	body, err := env.fetch(ctx, address)
	// A 404 in JSON is the API's own. One in HTML or text is a proxy's or a wrong URL's.
	if errors.Is(err, refusedWith(http.StatusNotFound)) && body.Kind() == '{' && body.IsValid(lenient) {
		return new(podList), nil
	} else if err != nil {
		return nil, err
	}
	pod, err := decodePod(body)
	if err != nil || pod.Name != name {
		return nil, errNotPods
	}
	return &podList{byName: map[string]*pods.Pod{name: pod}}, nil
}

func fetchPods(ctx context.Context, env *Env, address string) (*podList, error) {
	if env.maxBody != 0 && env.Memo.listBytes.Load() > maxListBytes {
		return nil, errNotPods
	}
	response, err := env.get(ctx, address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, refusedWith(response.StatusCode)
	}

	list := &podList{byName: map[string]*pods.Pod{}, byApp: map[string][]*pods.Pod{}}
	decoder := jsontext.NewDecoder(io.LimitReader(response.Body, env.bodyLimit()), lenient)
	if opening, err := decoder.ReadToken(); err != nil || opening.Kind() != '[' {
		return nil, errNotPods
	}
	for decoder.PeekKind() != ']' {
		value, err := decoder.ReadValue()
		if err != nil || len(list.byName) == maxListPods || (env.maxBody != 0 && env.Memo.listBytes.Add(int64(len(value))) > maxListBytes) {
			return nil, errNotPods
		}
		pod, err := decodePod(value)
		if err != nil || list.byName[pod.Name] != nil {
			return nil, errNotPods
		}
		list.byName[pod.Name], list.byApp[pod.App] = pod, append(list.byApp[pod.App], pod)
	}
	for _, group := range list.byApp {
		slices.SortFunc(group, func(a, b *pods.Pod) int { return strings.Compare(a.Name, b.Name) })
	}
	return list, nil
}

func decodePod(value jsontext.Value) (*pods.Pod, error) {
	pod := new(pods.Pod)
	if len(value) > maxPodSize || json.Unmarshal(value, pod) != nil || pod.Name == "" || pod.Status == "" ||
		slices.ContainsFunc(pod.Containers, func(c status.Container) bool { return !containerName.MatchString(c.Name) }) {
		return nil, errNotPods
	}
	return pod, nil
}

var containerName = regexp.MustCompile(`^[A-Za-z0-9._-]+$`)
