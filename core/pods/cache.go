package pods

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/autonome-avs/autonome/core/wait"
)

// AllNamespaces stands alone in an allow-list, and allows every namespace.
const AllNamespaces = "*"

const (
	// A connection that has died in silence looks like a cluster in which nothing happens. So the API server is asked
	// for one pod at each heartbeat, and the cache is stale once the last answer is maxSilence old.
	heartbeat  = 4 * time.Second
	maxSilence = 10 * time.Second

	listTimeout = time.Minute
	// watchSeconds is how long a watch lasts, and so the longest that one can be stuck while heartbeats pass.
	watchSeconds = 300
	// The pause between lists doubles while no watch lasts, since a list is dear for the API server.
	relistPause  = time.Second
	longestPause = 30 * time.Second
)

var (
	// ErrNotListed says that a namespace is not among those allowed.
	ErrNotListed = errors.New("the namespace is not on the allow-list")

	errSilent = errors.New("the API server has not answered lately")
)

// Cache is a Reader that costs one watch for each namespace, however many pods are asked for. While it may be behind
// the cluster it returns errors, never old pods.
//
// It does not use client-go's informers, which do not tell when their watch is broken.
type Cache struct {
	client  *Client
	log     *slog.Logger
	watches map[string]*namespaceWatch // by namespace; the key "" is the whole cluster

	mu     sync.RWMutex
	heard  time.Time
	silent error // why the last heartbeat failed
}

type namespaceWatch struct {
	tried  chan struct{} // closed once the first list has succeeded or failed
	broken error
	pods   map[string]*index // by namespace
}

// CheckNamespaces refuses an allow-list that is empty or not valid.
func CheckNamespaces(namespaces []string) error {
	if len(namespaces) == 0 {
		return fmt.Errorf("must list at least one, or %q for all", AllNamespaces)
	}
	for _, namespace := range namespaces {
		if err := CheckNamespace(namespace); err != nil && (namespace != AllNamespaces || len(namespaces) > 1) {
			return err
		}
	}
	return nil
}

// NewCache returns a cache of some namespaces, which fills once it runs.
func NewCache(client *Client, namespaces []string, log *slog.Logger) *Cache {
	c := &Cache{client: client, log: log, watches: map[string]*namespaceWatch{}}
	for _, namespace := range namespaces {
		if namespace == AllNamespaces {
			namespace = metav1.NamespaceAll
		}
		c.watches[namespace] = &namespaceWatch{tried: make(chan struct{}), broken: errSilent}
	}
	return c
}

// Run keeps the cache current until the context ends.
func (c *Cache) Run(ctx context.Context) {
	defer c.client.Close()
	var watchers sync.WaitGroup
	defer watchers.Wait()
	for namespace, w := range c.watches {
		watchers.Go(func() {
			tried := sync.OnceFunc(func() { close(w.tried) })
			for logged, pause := "", time.Duration(0); ctx.Err() == nil; wait.For(ctx, pause) {
				var watched time.Time
				err := c.follow(ctx, namespace, w, func() { tried(); logged, watched = "", cmp.Or(watched, time.Now()) })
				if pause = min(max(2*pause, relistPause), longestPause); !watched.IsZero() && time.Since(watched) > heartbeat {
					pause = relistPause
				}
				c.change(func() { w.broken = err })
				if tried(); ctx.Err() == nil && Explain(err) != logged {
					logged = Explain(err)
					c.log.Warn("pods are not being watched", "namespace", cmp.Or(namespace, AllNamespaces), "error", err)
				}
			}
		})
	}
	for wait.For(ctx, heartbeat) {
		c.beat(ctx)
	}
}

// follow lists and then watches, until that fails.
func (c *Cache) follow(ctx context.Context, namespace string, w *namespaceWatch, watching func()) error {
	pods := map[string]*index{}
	put := func(pod *corev1.Pod) {
		if pods[pod.Namespace] == nil {
			pods[pod.Namespace] = newIndex()
		}
		pods[pod.Namespace].put(Of(pod))
	}
	listCtx, cancel := context.WithTimeout(ctx, listTimeout)
	version, err := c.client.each(listCtx, namespace, "", put)
	cancel()

	for err == nil {
		began := time.Now()
		watchCtx, cancel := context.WithTimeout(ctx, watchSeconds*time.Second+maxSilence)
		options := metav1.ListOptions{Watch: true, ResourceVersion: version, AllowWatchBookmarks: true, TimeoutSeconds: new(int64(watchSeconds))}
		events, watchErr := c.client.request(namespace, options).Watch(watchCtx)
		if err = watchErr; err == nil {
			c.change(func() { w.pods, w.broken, c.heard, c.silent = pods, nil, time.Now(), nil })
			watching()
			for event := range events.ResultChan() {
				pod, ok := event.Object.(*corev1.Pod)
				if !ok {
					err = apierrors.FromObject(event.Object)
					break
				}
				version = pod.ResourceVersion
				c.change(func() {
					if event.Type == watch.Deleted {
						pods[pod.Namespace].remove(pod.Name)
					} else if event.Type != watch.Bookmark {
						put(pod)
					}
				})
			}
			events.Stop()
		}
		cancel()
		// client-go turns some failures to connect into a watch that is empty.
		if err == nil && time.Since(began) < relistPause {
			err = errors.New("the watch ended at once")
		}
	}
	return err
}

// beat asks through a watch that works, so that one forbidden namespace does not make the others stale.
func (c *Cache) beat(ctx context.Context) {
	namespace, found := "", false
	c.mu.RLock()
	for candidate, w := range c.watches {
		if w.broken == nil {
			namespace, found = candidate, true
		}
	}
	c.mu.RUnlock()
	if !found {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	err := c.client.request(namespace, metav1.ListOptions{Limit: 1}).Do(ctx).Error()
	c.change(func() {
		if c.silent = err; err == nil {
			c.heard = time.Now()
		}
	})
}

func (c *Cache) change(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
}

// Lists tells whether a namespace is allowed.
func (c *Cache) Lists(namespace string) bool {
	return c.watches[namespace] != nil || c.watches[metav1.NamespaceAll] != nil
}

// read calls use with a namespace's pods, which may be nil, if they are current.
func (c *Cache) read(ctx context.Context, namespace string, use func(*index)) error {
	w := cmp.Or(c.watches[namespace], c.watches[metav1.NamespaceAll])
	if w == nil {
		return ErrNotListed
	}
	select {
	case <-w.tried:
	case <-ctx.Done():
		return ctx.Err()
	}
	c.mu.RLock()
	defer c.mu.RUnlock()
	if err := c.stale(w); err != nil {
		return err
	}
	use(w.pods[namespace])
	return nil
}

func (c *Cache) stale(w *namespaceWatch) error {
	if time.Since(c.heard) > maxSilence {
		return cmp.Or(w.broken, c.silent, errSilent)
	}
	return cmp.Or(w.broken, c.silent)
}

// Stale says why some namespace is not current, or returns nil.
func (c *Cache) Stale() error {
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, w := range c.watches {
		if err := c.stale(w); err != nil {
			return err
		}
	}
	return nil
}

// Get implements Reader.
func (c *Cache) Get(ctx context.Context, namespace, name string) (pod *Pod, err error) {
	err = c.read(ctx, namespace, func(pods *index) { pod = pods.get(name) })
	return pod, err
}

// List implements Reader.
func (c *Cache) List(ctx context.Context, namespace string, selector labels.Selector) (matching []*Pod, err error) {
	err = c.read(ctx, namespace, func(pods *index) { matching = slices.Collect(pods.matching(selector)) })
	sortByName(matching)
	return matching, err
}
