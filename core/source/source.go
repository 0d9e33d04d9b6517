// Package source holds the clusters and metrics servers for which an operator has credentials.
//
// A probe names a source and never sees its address or credential. What it may read is on the source's allow-list, so
// a registration can neither send a credential elsewhere nor read anything else with it.
package source

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"sync"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
)

// Max is the most sources of one operator.
const Max = 32

// What a source can be asked about.
const (
	PodsKind    = "pods"
	MetricsKind = "metrics"
)

// Config is one source in an operator's config. Exactly one of its types is set.
type Config struct {
	Name       string      `json:"name"`
	Kubernetes *Kubernetes `json:"kubernetes"`
	Prometheus *Server     `json:"prometheus"`
	Grafana    *Grafana    `json:"grafana"`
}

// Kubernetes is a cluster, and the namespaces that probes may look at.
type Kubernetes struct {
	pods.Cluster `json:",inline"`
	Namespaces   []string `json:"namespaces"`
}

var namePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,62}$`)

// CheckName refuses what cannot be a source's name.
func CheckName(name string) error {
	if !namePattern.MatchString(name) {
		return fmt.Errorf("%.63q is not 1 to 63 of a-z, 0-9, '.' and '-'", name)
	}
	return nil
}

// Resolve makes the source's paths relative to the file that holds it.
func (c *Config) Resolve(file string) {
	if c.Kubernetes != nil {
		config.Resolve(file, &c.Kubernetes.Kubeconfig)
	}
	if c.Prometheus != nil {
		c.Prometheus.resolve(file)
	}
	if c.Grafana != nil {
		c.Grafana.resolve(file)
	}
}

// Set is an operator's sources by name. The zero Set has none.
type Set struct {
	Pods    map[string]pods.Reader
	Metrics map[string]*Metrics

	caches []*pods.Cache
}

// Open checks the sources and reads their credentials. It makes no request.
func Open(configs []Config, log *slog.Logger) (*Set, error) {
	if len(configs) > Max {
		return nil, config.Invalid("sources: at most %d are allowed", Max)
	}
	s := &Set{Pods: map[string]pods.Reader{}, Metrics: map[string]*Metrics{}}
	for i, c := range configs {
		if err := s.add(c, log.With("source", c.Name)); err != nil {
			return nil, config.Invalid("sources[%d].%w", i, err)
		}
	}
	return s, nil
}

func (s *Set) add(c Config, log *slog.Logger) (err error) {
	if err := CheckName(c.Name); err != nil {
		return fmt.Errorf("name: %w", err)
	}
	if s.Pods[c.Name] != nil || s.Metrics[c.Name] != nil {
		return fmt.Errorf("name: %q is used twice", c.Name)
	}
	var key string
	switch c {
	case Config{Name: c.Name}:
	case Config{Name: c.Name, Kubernetes: c.Kubernetes}:
		key, err = "kubernetes", s.addCluster(c.Name, c.Kubernetes, log)
	case Config{Name: c.Name, Prometheus: c.Prometheus}:
		key = "prometheus"
		s.Metrics[c.Name], err = c.Prometheus.open(prometheus{}, log)
	case Config{Name: c.Name, Grafana: c.Grafana}:
		if key, err = "grafana", errors.New("datasource: is required"); c.Grafana.Datasource != "" {
			s.Metrics[c.Name], err = c.Grafana.open(c.Grafana, log)
		}
	}
	if key == "" {
		return errors.New("kubernetes, prometheus, grafana: exactly one is required")
	}
	if err != nil {
		return fmt.Errorf("%s.%w", key, err)
	}
	return nil
}

func (s *Set) addCluster(name string, k *Kubernetes, log *slog.Logger) error {
	if err := pods.CheckNamespaces(k.Namespaces); err != nil {
		return fmt.Errorf("namespaces: %w", err)
	}
	client, err := k.Connect()
	if err != nil {
		return err
	}
	cache := pods.NewCache(client, k.Namespaces, log)
	s.Pods[name], s.caches = cache, append(s.caches, cache)
	return nil
}

// Run watches the clusters until the context ends.
func (s *Set) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, cache := range s.caches {
		running.Go(func() { cache.Run(ctx) })
	}
	<-ctx.Done()
	running.Wait()
	for _, metrics := range s.Metrics {
		metrics.client.CloseIdleConnections()
	}
}

// Names returns what the operator publishes: each source as "kind/name", sorted.
func (s *Set) Names() (names []string) {
	for name := range s.Pods {
		names = append(names, Qualify(PodsKind, name))
	}
	for name := range s.Metrics {
		names = append(names, Qualify(MetricsKind, name))
	}
	slices.Sort(names)
	return names
}

// Qualify joins a source's kind and name.
func Qualify(kind, name string) string { return kind + "/" + name }
