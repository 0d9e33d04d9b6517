package main

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/status"
)

// probeTime leaves the whole command under ten seconds.
const probeTime = 9500 * time.Millisecond

func probeFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "url", Usage: "the `URL` to ask for"},
		&cli.IntFlag{Name: "expect-status", Usage: "the one status `CODE` that is up", DefaultText: "any 2xx"},
		&cli.StringFlag{Name: "expect-text", Usage: "`TEXT` that the body must hold"},
		&cli.StringSliceFlag{Name: "expect-json", Usage: "a field of the body, as `PATH=VALUE`, such as checks.db=ok"},
	}
}

// specOf reads probeFlags.
func specOf(c *cli.Context) (probe.Spec, error) {
	if err := require(c, "url"); err != nil {
		return probe.Spec{}, err
	}
	h := &probe.HTTP{URL: c.String("url"), Status: c.Int("expect-status"), Text: config.Text(c.String("expect-text")), JSON: map[string]config.Text{}}
	for _, expectation := range c.StringSlice("expect-json") {
		path, value, ok := strings.Cut(expectation, "=")
		if !ok {
			return probe.Spec{}, config.Invalid("--expect-json: %q is not PATH=VALUE", expectation)
		}
		h.JSON[path] = config.Text(value)
	}
	return probe.Spec{HTTP: h}, nil
}

func probeCommand() *cli.Command {
	return &cli.Command{
		Name:  "probe",
		Usage: "probe an agent once, as an operator would",
		Description: "It exits with 0 only if the verdict is up. Unlike an operator, it also dials private addresses.\n\n" +
			"Example: autonome probe --url http://127.0.0.1:3000/health --expect-json status=ok",
		Flags:  append(probeFlags(), jsonFlag()),
		Action: runProbe,
	}
}

func runProbe(c *cli.Context) error {
	spec, err := specOf(c)
	if err != nil {
		return err
	}
	if _, err := spec.Encode(); err != nil {
		return config.Invalid("%w", err)
	}
	target, _ := url.Parse(spec.HTTP.URL)

	began := time.Now()
	finding := probe.Run(c.Context, spec, probe.Env{}, began.Add(probeTime))
	if c.Bool("json") {
		err = printJSON(c, struct {
			Name string `json:"name"`
			status.Finding
		}{target.Host, finding})
	} else {
		detail := plain.Text(finding.Reason)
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
