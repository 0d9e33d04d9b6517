package pods

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func runCache(t *testing.T, server *httptest.Server) (context.Context, *Cache) {
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	content := fmt.Appendf(nil, "{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: %q}}]}", server.URL)
	if err := os.WriteFile(kubeconfig, content, 0o600); err != nil {
		t.Fatal(err)
	}
	client, err := Cluster{Kubeconfig: kubeconfig}.Connect()
	if err != nil {
		t.Fatal(err)
	}
	cache := NewCache(client, []string{AllNamespaces}, slog.New(slog.DiscardHandler))
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var running sync.WaitGroup
	running.Go(func() { cache.Run(ctx) })
	t.Cleanup(running.Wait)
	t.Cleanup(stop)
	return ctx, cache
}

// A real API server cannot be made to expire a watch on demand, or to fall silent with its connections open.
func TestCacheSurvivesAnExpiredWatchAndNoticesSilence(t *testing.T) {
	t.Parallel()
	var (
		lists  atomic.Int32
		silent atomic.Bool
	)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch query := r.URL.Query(); {
		case query.Has("watch") && query.Get("resourceVersion") == "1":
			io.WriteString(w, `{"type":"ERROR","object":{"kind":"Status","apiVersion":"v1","status":"Failure","reason":"Expired","code":410}}`)
		case query.Has("watch") || silent.Load():
			http.NewResponseController(w).Flush()
			<-r.Context().Done()
		default:
			n := min(2, lists.Add(1))
			fmt.Fprintf(w, `{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"%d"},"items":[{"metadata":{"namespace":"agents","name":"pod-%[1]d"}}]}`, n)
		}
	}))
	ctx, cache := runCache(t, server)
	await := func(what string, holds func(*Pod, error) bool) {
		t.Helper()
		for !holds(cache.Get(ctx, "agents", "pod-2")) {
			if time.Sleep(20 * time.Millisecond); ctx.Err() != nil {
				t.Fatal("waited in vain for ", what)
			}
		}
	}

	await("the second list", func(pod *Pod, _ error) bool { return pod != nil })
	if old, err := cache.Get(ctx, "agents", "pod-1"); old != nil || err != nil {
		t.Fatalf("a pod that went while the watch was broken: %v, %v", old, err)
	}
	silent.Store(true)
	await("staleness", func(pod *Pod, err error) bool { return pod == nil && err != nil && ctx.Err() == nil })
	silent.Store(false)
	await("recovery", func(pod *Pod, _ error) bool { return pod != nil })
}

func TestListsGrowRareWhileWatchesAreRefused(t *testing.T) {
	t.Parallel()
	lists := make(chan time.Time, 100)
	runCache(t, httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Content-Type", "application/json"); r.URL.Query().Has("watch") {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		lists <- time.Now()
		io.WriteString(w, `{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1"}}`)
	})))
	if first, _, _, fourth := <-lists, <-lists, <-lists, <-lists; fourth.Sub(first) < 7*relistPause {
		t.Fatal(fourth.Sub(first))
	}
}
