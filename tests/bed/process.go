package bed

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
)

// ConfigFile writes the config of an operator or an aggregator that runs as a process. More keys are in YAML's flow style.
func (l *Live) ConfigFile(kind string, c network.NodeConfig, key keys.File, more string) string {
	path, own := filepath.Join(l.T.TempDir(), "node.yaml"), map[string]string{"operator": "allow_networks: [127.0.0.0/8], bls_key", "aggregator": "ecdsa_key"}[kind]
	l.Check(os.WriteFile(path, fmt.Appendf(nil, "{network: %q, data_dir: %q, listen: %q, %s: {keystore: %q, password_file: %q}, %s}",
		c.Network, c.DataDir, c.Listen, own, key.Keystore, key.PasswordFile, more), 0o600))
	return path
}

// Fetch returns the body of a GET that must succeed.
func Fetch(t testing.TB, url string) []byte {
	t.Helper()
	response := Must(http.DefaultClient.Do(Must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))(t)))(t) //nolint:bodyclose // on the next line
	defer response.Body.Close()
	body := Must(io.ReadAll(response.Body))(t)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: %d %s", url, response.StatusCode, body)
	}
	return body
}

// Figure returns the number after a name that begins a line, as in Prometheus's metrics and the files of /proc.
func Figure(t testing.TB, text []byte, name string) float64 {
	t.Helper()
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `:?\s+(\S+)`).FindSubmatch(text)
	if found == nil {
		t.Fatalf("there is no %s", name)
	}
	return Must(strconv.ParseFloat(string(found[1]), 64))(t)
}

// Megabytes reads a figure of a process's memory on Linux, such as VmHWM for its peak.
func Megabytes(t testing.TB, pid int, name string) float64 {
	t.Helper()
	return Figure(t, Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))(t), name) * 1024 / 1e6
}
