package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/operator"
)

const (
	// probeTime leaves the whole command under ten seconds.
	probeTime = 9500 * time.Millisecond
	// adHoc names a source that is given by flags.
	adHoc = "command-line"
)

func probeCommand() *cli.Command {
	return &cli.Command{
		Name:  "probe",
		Usage: "probe an agent once, as an operator would",
		Description: "It exits with 0 only if the verdict is up. Unlike an operator, it also dials private addresses.\n\n" +
			"Example: autonome probe --url http://127.0.0.1:3000/health --expect-json status=ok\n" +
			"         autonome probe --kubeconfig ~/.kube/config --pod agents/eliza",
		Flags: slices.Concat(probeFlags(), clusterFlags(), []cli.Flag{
			&cli.StringFlag{Name: "prometheus", Usage: "the `URL` of a Prometheus to ask, in place of a source"},
			&cli.StringFlag{Name: "config", Usage: "the operator's config `FILE` that has --source"},
			jsonFlag(), logFlag("warn"),
		}),
		Action: runProbe,
	}
}

func clusterFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "kubeconfig", Usage: "the `FILE` that leads to a cluster"},
		&cli.StringFlag{Name: "context", Usage: "the kubeconfig's `CONTEXT`", DefaultText: "its current one"},
	}
}

func clusterOf(c *cli.Context) pods.Cluster {
	return pods.Cluster{Kubeconfig: c.String("kubeconfig"), Context: c.String("context")}
}

func runProbe(c *cli.Context) error {
	began, name := time.Now(), c.String("source")
	if c.IsSet("kubeconfig") || c.IsSet("prometheus") {
		name = cmp.Or(name, adHoc)
	}
	spec, err := specOf(c, name)
	if err != nil {
		return err
	}
	if _, err := spec.Encode(); err != nil {
		return config.Invalid("%w", err)
	}
	log, err := newLogger(c)
	if err != nil {
		return err
	}
	sources, err := sourcesOf(c, spec, name, log)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(c.Context)
	var watching sync.WaitGroup
	watching.Go(func() { sources.Run(ctx) })
	defer watching.Wait()
	defer stop()

	finding := probe.Run(ctx, spec, probe.Env{Sources: *sources}, began.Add(probeTime))
	if c.Bool("json") {
		err = printJSON(c, struct {
			Name string `json:"name"`
			status.Finding
		}{targetOf(c), finding})
	} else {
		detail := finding.Reason
		if finding.Verdict == status.Up {
			detail = "answered in " + time.Since(began).Round(100*time.Microsecond).String()
		}
		fmt.Fprintf(c.App.Writer, "%s: %s\n", finding.Verdict, detail)
	}
	if err == nil && finding.Verdict != status.Up {
		return errNegative
	}
	return err
}

// sourcesOf opens the one source that a probe needs.
func sourcesOf(c *cli.Context, spec probe.Spec, name string, log *slog.Logger) (*source.Set, error) {
	switch {
	case spec.Source() == "":
		return new(source.Set), nil
	case spec.Kubernetes != nil && c.IsSet("kubeconfig"):
		// For one look a request is cheaper than a watch, and needs fewer rights.
		client, err := clusterOf(c).Connect()
		if err != nil {
			return nil, config.Invalid("%w", err)
		}
		return &source.Set{Pods: map[string]pods.Reader{name: client}}, nil
	case spec.Metric != nil && c.IsSet("prometheus"):
		server := &source.Server{URL: c.String("prometheus"), Queries: []string{spec.Metric.Query}}
		return source.Open([]source.Config{{Name: name, Prometheus: server}}, log)
	case !c.IsSet("config"):
		return nil, config.Invalid("--source: needs the --config that has it; or pass --kubeconfig for pods, --prometheus for a query")
	}
	operatorConfig, err := operator.ReadConfig(c.String("config"))
	if err != nil {
		return nil, err
	}
	return source.Open(slices.DeleteFunc(operatorConfig.Sources, func(s source.Config) bool { return s.Name != name }), log)
}

// targetOf gives a probe that no agent has registered a name for its document.
func targetOf(c *cli.Context) string {
	if _, name, ok := strings.Cut(cmp.Or(c.String("pod"), c.String("app"), c.String("selector")), "/"); ok {
		return name
	}
	address, _ := url.Parse(cmp.Or(c.String("url"), c.String("a2a"), c.String("mcp"))) // checked, or empty
	return cmp.Or(address.Host, c.String("eliza-agent"), c.String("query"))
}
