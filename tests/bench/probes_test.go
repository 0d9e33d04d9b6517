//go:build external

package bench

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/pods"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// TestMain lets this program be the probes' target too, in a process whose time is counted for neither side.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "target" {
		panic(http.ListenAndServe(os.Args[2], http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, `{"status":"ok"}`) })))
	}
	m.Run()
}

func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// inParallel calls do with 0 to n-1, from 32 goroutines.
func inParallel(n int, do func(i int)) {
	const workers = 32
	var running sync.WaitGroup
	for worker := range workers {
		running.Go(func() {
			for i := worker; i < n; i += workers {
				do(i)
			}
		})
	}
	running.Wait()
}

// Each side opens a new connection for each probe, and is charged its own process's user and system time.
func BenchmarkProbes(b *testing.B) {
	const probes = 20_000
	target, exporter, config := bed.FreeAddress(b), bed.FreeAddress(b), filepath.Join(b.TempDir(), "blackbox.yml")
	bed.Program(b, os.Args[0], "target", target)
	bed.AwaitHTTP(b, "http://"+target)

	loopback := bed.Must(guard.Parse([]string{"127.0.0.0/8"}))(b)
	before := ownCPU()
	inParallel(probes, func(i int) {
		spec := probe.Spec{HTTP: &probe.HTTP{URL: fmt.Sprintf("http://%s/%d", target, i)}}
		if finding := probe.Run(b.Context(), spec, probe.Env{Admit: loopback.Check}, time.Now().Add(time.Minute)); finding.Verdict != status.Up {
			b.Error(finding)
		}
	})
	ours := probes / (ownCPU() - before).Seconds()

	if err := os.WriteFile(config, []byte("modules: {http_2xx: {prober: http, http: {preferred_ip_protocol: ip4}}}"), 0o600); err != nil {
		b.Fatal(err)
	}
	process, stop := bed.Program(b, "prometheus-blackbox-exporter", "--config.file="+config, "--web.listen-address="+exporter, "--log.level=error")
	bed.AwaitHTTP(b, "http://"+exporter)
	// The exporter is asked over kept-alive connections and without compression, which is its cheapest.
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32, DisableCompression: true}}
	inParallel(probes, func(i int) {
		response, err := client.Get(fmt.Sprintf("http://%s/probe?module=http_2xx&target=http://%s/%d", exporter, target, i))
		if err != nil {
			b.Error(err)
			return
		}
		defer response.Body.Close()
		if body, _ := io.ReadAll(response.Body); !bytes.Contains(body, []byte("\nprobe_success 1")) {
			b.Errorf("%s", body)
		}
	})
	stop()
	theirs := probes / (process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds()
	show(b, "http", map[string]float64{"probes/cpu-s": ours, "blackbox-probes/cpu-s": theirs, "x-blackbox": ours / theirs})
}

var podRequests = regexp.MustCompile(`(?m)^apiserver_(?:request_total|longrunning_requests)\{.*resource="pods".*\} (\d+)$`)

// The API server itself counts the requests, from an operator's cold start to the end of a 60 s round.
func BenchmarkPods(b *testing.B) {
	const count, round = 10_000, time.Minute
	cluster := bed.NewCluster(b)
	inParallel(count, func(i int) {
		cluster.Put(bed.NewPod("agents", fmt.Sprint("pod-", i), fmt.Sprint("app-", i), i%100 != 0))
	})
	requests := func() (sum float64) {
		metrics := bed.Must(cluster.Admin.REST.Get().AbsPath("/metrics").SetHeader("Accept", "text/plain").DoRaw(b.Context()))(b)
		for _, match := range podRequests.FindAllSubmatch(metrics, -1) {
			sum += bed.Must(strconv.ParseFloat(string(match[1]), 64))(b)
		}
		return sum
	}

	before, began := requests(), time.Now()
	sources := bed.Must(source.Open([]source.Config{{Name: "s", Kubernetes: &source.Kubernetes{
		Cluster: pods.Cluster{Kubeconfig: cluster.Kubeconfig}, Namespaces: []string{"agents"},
	}}}, slog.Default()))(b)
	ctx, stop := context.WithCancel(b.Context())
	var watching sync.WaitGroup
	watching.Go(func() { sources.Run(ctx) })
	defer watching.Wait()
	defer stop()
	bed.Must(sources.Pods["s"].Get(ctx, "agents", "pod-0"))(b)
	filled := time.Since(began)

	cpu := ownCPU()
	inParallel(count, func(i int) {
		k := &probe.Kubernetes{Source: "s", Namespace: "agents", Pod: fmt.Sprint("pod-", i)}
		if i%2 == 1 {
			k.Pod, k.Selector = "", fmt.Sprint(pods.AppLabel, "=app-", i)
		}
		if finding := probe.Run(ctx, probe.Spec{Kubernetes: k}, probe.Env{Sources: *sources}, time.Now().Add(time.Second)); (finding.Verdict == status.Up) != (i%100 != 0) {
			b.Error(i, finding)
		}
	})
	cpu = ownCPU() - cpu
	time.Sleep(time.Until(began.Add(round)))
	show(b, "10000", map[string]float64{"api-requests": requests() - before, "ms-to-fill": float64(filled.Milliseconds()), "cpu-ms/round": float64(cpu.Milliseconds())})

	listen := bed.FreeAddress(b)
	bed.Program(b, *program, "telemetry", "--kubeconfig", cluster.Kubeconfig, "--namespace", "agents", "--listen", listen)
	bed.AwaitHTTP(b, "http://"+listen+"/v1/status/agents/pod-7")
	for _, path := range []string{"agents", "agents?app=app-7", "agents/pod-7"} {
		show(b, "telemetry_"+path, map[string]float64{"ms": 1000 * inTurns(21, func() { bed.Fetch(b, "http://"+listen+"/v1/status/"+path) })[0]})
	}
}
