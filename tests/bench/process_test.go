package bench

import (
	"flag"
	"testing"

	"github.com/autonome-avs/autonome/tests/bed"
)

var program = flag.String("binary", "../../bin/autonome", "the built autonome")

// process is a node of the built binary, so that its time and memory are its own.
type process struct {
	b    *testing.B
	url  string
	pid  int
	stop func()
}

func startProcess(b *testing.B, kind, config, listen string) process {
	cmd, stop := bed.Program(b, *program, kind, "--config", config)
	bed.AwaitHTTP(b, "http://"+listen+"/metrics")
	return process{b, "http://" + listen, cmd.Process.Pid, stop}
}

func (p process) metric(name string) float64 {
	return bed.Figure(p.b, bed.Fetch(p.b, p.url+"/metrics"), name)
}

func (p process) cpu() float64 { return p.metric("process_cpu_seconds_total") }

func (p process) peak() float64 { return bed.Megabytes(p.b, p.pid, "VmHWM") }
