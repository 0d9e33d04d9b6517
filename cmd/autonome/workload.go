package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/status"
)

// applyTimeout bounds the requests that create a workload.
const applyTimeout = time.Minute

func deployCommand(shared []cli.Flag) *cli.Command {
	return &cli.Command{
		Name:  "deploy",
		Usage: "run a container image on Kubernetes, and register it as an agent",
		Description: "It applies a Deployment and a Service, waits for a ready pod, and registers the agent. Run it again to change them.\n\n" +
			"Example: autonome agent deploy --kubeconfig ~/.kube/config --namespace agents --name eliza --image example.com/eliza:1 \\\n" +
			"           --port 3000 --secret OPENAI_API_KEY=eliza/openai --status-api https://telemetry.example.com",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "name", Usage: "the `NAME` of the agent, the Deployment and the Service"},
			&cli.StringFlag{Name: "image", Usage: "the container `IMAGE`"},
			&cli.StringFlag{Name: "namespace", Usage: "the `NAMESPACE`, which must exist"},
			&cli.IntFlag{Name: "port", Usage: "the `PORT` on which the container serves HTTP"},
			&cli.StringFlag{Name: "ready-path", Usage: "the `PATH` that answers once the agent is ready", Value: "/healthz"},
			&cli.IntFlag{Name: "replicas", Usage: "run `N` pods", Value: 1},
			&cli.StringSliceFlag{Name: "env", Usage: "a variable that is no secret, as `NAME=VALUE`"},
			&cli.StringSliceFlag{Name: "secret", Usage: "a variable from a Secret, as `NAME=SECRET/KEY`; or SECRET for all its keys"},
			&cli.StringFlag{Name: "status-api", Usage: "the `URL` of the cluster's telemetry server"},
			&cli.StringFlag{Name: "source", Usage: "or the `NAME` under which operators have the cluster"},
			&cli.DurationFlag{Name: "wait", Usage: "the `DURATION` to wait for a ready pod; 0 registers at once", Value: 5 * time.Minute},
			&cli.BoolFlag{Name: "dry-run", Usage: "print the objects, and change nothing"},
			daysFlag(), forceFlag(),
		}, clusterFlags(), shared),
		Action: runDeploy,
	}
}

func runDeploy(c *cli.Context) error {
	if err := require(c, "name", "image", "namespace", "port"); err != nil {
		return err
	}
	w := admin.Workload{
		Name: c.String("name"), Namespace: c.String("namespace"), Image: c.String("image"), Port: c.Int("port"),
		Replicas: c.Int("replicas"), ReadyPath: c.String("ready-path"), Env: c.StringSlice("env"), Secrets: c.StringSlice("secret"),
	}
	objects, err := w.Objects()
	if err != nil {
		return err
	}
	if c.Bool("dry-run") {
		return printObjects(c, objects)
	}

	if c.IsSet("status-api") == c.IsSet("source") {
		return config.Invalid("--status-api, --source: exactly one is required, for operators to see the pods")
	}
	spec := probe.Spec{StatusAPI: &probe.StatusAPI{URL: c.String("status-api"), Namespace: w.Namespace, App: w.Name}}
	if c.IsSet("source") {
		spec = probe.Spec{Kubernetes: &probe.Kubernetes{Source: c.String("source"), Namespace: w.Namespace, Selector: pods.AppLabel + "=" + w.Name}}
	}
	registration, err := admin.NewRegistration(w.Name, spec)
	if err != nil {
		return err
	}
	cluster, err := clusterOf(c).Connect()
	if err != nil {
		return config.Invalid("%w", err)
	}
	defer cluster.Close()

	return changeProbes(c, []admin.Registration{registration}, func(agents admin.Agents, ctx context.Context, wanted []admin.Registration) ([]admin.Outcome, error) {
		if err := checkStatusAPI(c, spec); err != nil {
			return nil, err
		}
		applyCtx, cancel := context.WithTimeout(ctx, applyTimeout)
		defer cancel()
		if err := w.Apply(applyCtx, cluster, objects); err != nil {
			return nil, err
		}
		fmt.Fprintf(c.App.ErrWriter, "Applied the Deployment and the Service %s/%s.\n", w.Namespace, w.Name)
		if limit := c.Duration("wait"); limit > 0 {
			if err := w.AwaitReady(ctx, cluster, limit); err != nil {
				return nil, fmt.Errorf("%w, so nothing was registered; run this again once that is mended", err)
			}
		}
		return agents.Apply(ctx, wanted)
	})
}

// checkStatusAPI refuses a server that would leave the agent unknown, such as one that does not show its namespace.
func checkStatusAPI(c *cli.Context, spec probe.Spec) error {
	if spec.StatusAPI == nil || c.Bool("force") {
		return nil
	}
	if finding := probe.Run(c.Context, spec, probe.Env{}, time.Now().Add(probeTime)); finding.Verdict == status.Abstain {
		return config.Invalid("--status-api: operators would abstain (%s); --force goes ahead anyway", finding.Reason)
	}
	return nil
}

func printObjects(c *cli.Context, objects []admin.Object) error {
	if c.Bool("json") {
		return printJSON(c, admin.Object{"apiVersion": "v1", "kind": "List", "items": objects})
	}
	manifest, err := admin.Manifest(objects)
	if err == nil {
		_, err = c.App.Writer.Write(manifest)
	}
	return err
}
