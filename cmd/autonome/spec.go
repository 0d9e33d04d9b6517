package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/probe"
)

func probeFlags() []cli.Flag {
	const web, cluster, metrics, protocols = "Probe by HTTP", "Probe pods", "Probe a metric", "Probe an agent protocol"
	return []cli.Flag{
		&cli.StringFlag{Category: web, Name: "url", Usage: "the `URL` to ask for"},
		&cli.IntFlag{Category: web, Name: "expect-status", Usage: "the one status `CODE` that is up", DefaultText: "any 2xx"},
		&cli.StringFlag{Category: web, Name: "expect-text", Usage: "`TEXT` that the body must hold"},
		&cli.StringSliceFlag{Category: web, Name: "expect-json", Usage: "a field of the body, as `PATH=VALUE`, such as checks.db=ok"},

		&cli.StringFlag{Category: cluster, Name: "status-api", Usage: "the `URL` of a public telemetry server"},
		&cli.StringFlag{Category: cluster, Name: "pod", Usage: "one pod, as `NAMESPACE/NAME`"},
		&cli.StringFlag{Category: cluster, Name: "app", Usage: "the pods with an app.kubernetes.io/name label, as `NAMESPACE/APP`"},
		&cli.StringFlag{Category: cluster, Name: "selector", Usage: "the pods with any labels, as `NAMESPACE/SELECTOR`; not with --status-api"},
		&cli.IntFlag{Category: cluster, Name: "min-ready", Usage: "`N` of those pods must be ready", DefaultText: "1"},
		&cli.StringFlag{Name: "source", Usage: "the `NAME` under which operators have the cluster or the metrics server"},

		&cli.StringFlag{Category: metrics, Name: "query", Usage: "a `PROMQL` query that the source allows"},
		&cli.StringSliceFlag{Category: metrics, Name: "label", Usage: "picks the agent's series, as `NAME=VALUE`"},
		&cli.Float64Flag{Category: metrics, Name: "min", Usage: "the least `VALUE` that is up"},
		&cli.Float64Flag{Category: metrics, Name: "max", Usage: "the greatest `VALUE` that is up"},
		&cli.StringFlag{Category: metrics, Name: "max-age", Usage: "the `AGE` of the oldest sample that counts", DefaultText: probe.DefaultMaxAge},

		&cli.StringFlag{Category: protocols, Name: "a2a", Usage: "the `URL` of an A2A agent or its card"},
		&cli.StringFlag{Category: protocols, Name: "mcp", Usage: "the `URL` of an MCP server"},
		&cli.StringFlag{Category: protocols, Name: "eliza", Usage: "the `URL` of an ElizaOS server"},
		&cli.StringFlag{Category: protocols, Name: "eliza-agent", Usage: "the name or id of its `AGENT`"},
	}
}

// flagReader notes which flags a kind of probe has used, so that no other is ignored in silence.
type flagReader struct {
	c    *cli.Context
	used []string
	err  error
}

func (r *flagReader) use(flag string) string {
	r.used = append(r.used, flag)
	return flag
}

func (r *flagReader) text(flag string) string { return r.c.String(r.use(flag)) }

func (r *flagReader) pairs(flag, form string) map[string]config.Text {
	pairs := map[string]config.Text{}
	for _, pair := range r.c.StringSlice(r.use(flag)) {
		key, value, ok := strings.Cut(pair, "=")
		if _, repeated := pairs[key]; !ok || repeated {
			r.err = config.Invalid("--%s: %q is not %s, or its key is given twice", flag, pair, form)
		}
		pairs[key] = config.Text(value)
	}
	return pairs
}

// specOf reads probeFlags. The source is that of --source, or one that stands for it.
func specOf(c *cli.Context, source string) (spec probe.Spec, _ error) {
	r := &flagReader{c: c}
	switch {
	case c.IsSet("url"):
		spec.HTTP = &probe.HTTP{
			URL: r.text("url"), Status: c.Int(r.use("expect-status")),
			Text: config.Text(r.text("expect-text")), JSON: r.pairs("expect-json", "PATH=VALUE"),
		}
	case c.IsSet("a2a"):
		spec.A2A = &probe.A2A{URL: r.text("a2a")}
	case c.IsSet("mcp"):
		spec.MCP = &probe.MCP{URL: r.text("mcp")}
	case c.IsSet("eliza"):
		spec.Eliza = &probe.Eliza{URL: r.text("eliza"), Agent: r.text("eliza-agent")}
	case c.IsSet("query"):
		spec.Metric = &probe.Metric{
			Source: source, Query: r.text("query"), Labels: r.pairs("label", "NAME=VALUE"), MaxAge: r.text("max-age"),
			Min: optional(c, r.use("min"), c.Float64), Max: optional(c, r.use("max"), c.Float64),
		}
	case c.IsSet("pod"), c.IsSet("app"), c.IsSet("selector"):
		spec = r.podSpec(source)
	default:
		return spec, config.Invalid("a probe is required: --url, --pod, --app, --selector, --query, --a2a, --mcp or --eliza")
	}
	if spec.Source() != "" {
		if r.use("source"); source == "" && r.err == nil {
			r.err = config.Invalid("--source is required, or for pods --status-api")
		}
	}
	for _, flag := range probeFlags() {
		if name := flag.Names()[0]; c.IsSet(name) && !slices.Contains(r.used, name) {
			return spec, config.Invalid("--%s: cannot stand beside --%s", name, r.used[0])
		}
	}
	return spec, r.err
}

func (r *flagReader) podSpec(source string) probe.Spec {
	which := "selector"
	if r.c.IsSet("pod") {
		which = "pod"
	} else if r.c.IsSet("app") {
		which = "app"
	}
	namespace, name, ok := strings.Cut(r.text(which), "/")
	if !ok || name == "" {
		r.err = config.Invalid("--%s: must start with the namespace, as in agents/eliza", which)
	}
	given := map[string]string{which: name}
	minReady := r.c.Int(r.use("min-ready"))
	if r.c.IsSet("min-ready") && minReady < 1 {
		r.err = config.Invalid("--min-ready: must be at least 1")
	}
	if r.c.IsSet("status-api") && which != "selector" {
		return probe.Spec{StatusAPI: &probe.StatusAPI{URL: r.text("status-api"), Namespace: namespace, Pod: given["pod"], App: given["app"], MinReady: minReady}}
	}
	if which == "app" {
		given["selector"] = pods.AppLabel + "=" + name
		if err := pods.CheckApp(name); err != nil {
			r.err = config.Invalid("--app: %w", err)
		}
	}
	return probe.Spec{Kubernetes: &probe.Kubernetes{Source: source, Namespace: namespace, Pod: given["pod"], Selector: given["selector"], MinReady: minReady}}
}
