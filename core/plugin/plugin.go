// Package plugin lets a node run more than Pulse. Each plugin has its own listener, directory, metrics and health. One
// that fails or panics is started again, and the node goes on.
package plugin

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/url"
	"runtime/debug"
	"slices"

	"github.com/goccy/go-yaml/ast"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/serve"
)

// Plugin is one that has been opened.
type Plugin interface {
	http.Handler
	// Run works until the context ends, and then closes what Open opened. It must start goroutines through Safely.
	Run(ctx context.Context) error
	// Health names what is wrong now, and what to do about it.
	Health() error
}

// Config is a plugin's section of a node's config. It embeds Address.
type Config interface {
	Reach() *Address
	// Check names the first key that is not valid.
	Check() error
	Open(ctx context.Context, env Env) (Plugin, error)
}

// Address is where a plugin is reached, if it listens. Its listener is its own, so that the node's can stay private.
type Address struct {
	Listen string    `json:"listen"`
	TLS    serve.TLS `json:"tls"`
	// URL is how others reach it, if that is not by Listen.
	URL string `json:"url"`
}

// Reach gives the host the address of any plugin.
func (a *Address) Reach() *Address { return a }

func check(c Config) error {
	a := c.Reach()
	if _, _, err := net.SplitHostPort(a.Listen); err != nil && a.Listen != "" {
		return config.Invalid("listen: %q is not HOST:PORT", a.Listen)
	}
	if u, err := url.Parse(a.URL); a.URL != "" && (err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https")) {
		return config.Invalid("url: must start with https:// or http://")
	}
	return c.Check()
}

// Env is what a node lends a plugin.
type Env struct {
	// Dir is the node's data directory. A plugin keeps its store there as NAME.db.
	Dir string
	// Network is nil on a node with no chain.
	Network *network.Network
	// Seat is nil on a node that is no operator.
	Seat Seat
	// Guard is for every address that comes from a stranger.
	Guard guard.Guard
	Log   *slog.Logger

	// The host sets these. Unless URLGiven, the URL is that of the listener.
	URL      string
	URLGiven bool
	Metrics  prometheus.Registerer
}

// Kinds gives each plugin that a program knows its default config.
type Kinds map[string]func() Config

// Section is a plugin's part of a YAML file, before its kind is known.
type Section struct{ node ast.Node }

// UnmarshalYAML keeps the lines, for errors to name.
func (s *Section) UnmarshalYAML(node ast.Node) error {
	s.node = node
	return nil
}

// Read returns the configs in the sections of a file.
func (k Kinds) Read(file string, sections map[string]Section) (map[string]Config, error) {
	configs := map[string]Config{}
	for name, section := range sections {
		if k[name] == nil {
			return nil, config.Invalid("%s: plugins: %q is none of %v", file, name, slices.Sorted(maps.Keys(k)))
		}
		c := k[name]()
		if section.node != nil {
			if err := config.DecodeYAML(file, section.node, c); err != nil {
				return nil, err
			}
		}
		if err := check(c); err != nil {
			return nil, fmt.Errorf("%s: plugins.%s.%w", file, name, err)
		}
		config.Resolve(file, &c.Reach().TLS.CertFile, &c.Reach().TLS.KeyFile)
		configs[name] = c
	}
	return configs, nil
}

// Safely turns a panic into an error, since it would end the whole node.
func Safely(work func() error) func() error {
	return func() (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return work()
	}
}
