package main

import (
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/telemetry"
)

func telemetryCommand() *cli.Command {
	return &cli.Command{
		Name:  "telemetry",
		Usage: "serve a cluster's pod statuses to operators",
		Description: "Without --kubeconfig it uses the credentials of the pod that it runs in.\n\n" +
			"Example: autonome telemetry --kubeconfig ~/.kube/config --namespace agents",
		Flags: append(clusterFlags(),
			&cli.StringSliceFlag{Name: "namespace", Usage: "a `NAMESPACE` that anyone may see; repeat it for more"},
			&cli.StringFlag{Name: "listen", Usage: "the `HOST:PORT` to serve on", Value: telemetry.DefaultListen},
			&cli.StringFlag{Name: "dir", Usage: "the `DIRECTORY` that keeps projects"},
			&cli.StringFlag{Name: "token-file", Usage: "the `FILE` with the token that creating a project needs"},
			logFlag("info")),
		Action: func(c *cli.Context) error {
			log, err := newLogger(c)
			if err != nil {
				return err
			}
			server, err := telemetry.Open(c.Context, telemetry.Config{
				Cluster: clusterOf(c), Namespaces: c.StringSlice("namespace"), Listen: c.String("listen"),
				Dir: c.String("dir"), TokenFile: c.String("token-file"),
			}, log)
			if err != nil {
				return err
			}
			return server.Run(c.Context)
		},
	}
}
