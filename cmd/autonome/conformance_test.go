//go:build conformance

package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/tests/bed"
)

// rowsOf reads a table without its heading.
func rowsOf(t *testing.T, path string) [][]string {
	table := bed.Must(os.Open(path))(t)
	defer table.Close()
	reader := csv.NewReader(table)
	reader.Comma = '\t'
	rows := bed.Must(reader.ReadAll())(t)
	if len(rows) < 2 {
		t.Fatal("no cases")
	}
	return rows[1:]
}

// Each pod of $DATA/pods is put into a real API server, and judged through the probe and through the telemetry server.
func TestConformanceOfPods(t *testing.T) {
	dir := filepath.Join(os.Getenv("DATA"), "pods")
	cases := rowsOf(t, filepath.Join(dir, "expected.tsv")) // case, http_status, verdict, phase, restart_count, cause
	cluster := bed.NewCluster(t)
	for _, c := range cases {
		if c[1] != "200" {
			continue
		}
		var recorded corev1.Pod
		if err := json.Unmarshal(bed.Must(config.ReadText(filepath.Join(dir, c[0]+".json")))(t), &recorded); err != nil {
			t.Fatal(err)
		}
		pod := &corev1.Pod{Spec: recorded.Spec, Status: recorded.Status}
		pod.Namespace, pod.Name, pod.Labels = recorded.Namespace, recorded.Name, recorded.Labels
		if cluster.Put(pod); recorded.DeletionTimestamp != nil {
			cluster.Delete(pod.Namespace, pod.Name)
		}
	}
	address := bed.FreeAddress(t)
	bed.Program(t, "autonome", "telemetry", "--kubeconfig", cluster.Kubeconfig, "--namespace", "agents", "--listen", address)
	bed.AwaitHTTP(t, "http://"+address+"/v1/status/agents")

	for _, c := range cases {
		for _, way := range [][2]string{{"--kubeconfig", cluster.Kubeconfig}, {"--status-api", "http://" + address}} {
			t.Run(c[0]+way[0], func(t *testing.T) {
				output, _ := exec.Command("autonome", "probe", "--json", way[0], way[1], "--pod", "agents/"+c[0]).Output() // down exits with 1
				var document struct {
					Verdict, Status, Reason string
					Containers              []struct {
						Restarts int `json:"restart_count"`
					} `json:"container_statuses"`
				}
				if err := json.Unmarshal(output, &document); err != nil {
					t.Fatal(err)
				}
				restarts := 0
				for _, container := range document.Containers {
					restarts += container.Restarts
				}
				t.Log(document.Reason)
				if document.Verdict != c[2] || (document.Status != c[3] && c[3] != "-") || fmt.Sprint(restarts) != c[4] {
					t.Fatalf("got %s, want %v", output, c)
				}
			})
		}
	}
}
