//go:build external

package tests

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestEachPanelOfTheDashboardHasDataInARealPrometheus(t *testing.T) {
	l := bed.NewLive(t, roundLength, 1)
	c, listed := l.AggregatorConfig(l.Leader)
	node := l.OperatorConfig(0)
	l.List(listed)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.GoLive()
	l.RunAggregator(c)
	l.RunOperator(node)
	dir, address := t.TempDir(), bed.FreeAddress(t)
	scrape := fmt.Appendf(nil, "scrape_configs: [{job_name: autonome, scrape_interval: 1s, static_configs: [{targets: [%q, %q]}]}]", c.Listen, node.Listen)
	l.Check(os.WriteFile(filepath.Join(dir, "config"), scrape, 0o600))
	bed.Program(t, "prometheus", "--config.file="+filepath.Join(dir, "config"), "--storage.tsdb.path="+filepath.Join(dir, "data"), "--web.listen-address="+address)
	bed.AwaitHTTP(t, "http://"+address+"/-/ready")

	var dashboard struct {
		Panels []struct {
			Targets [1]struct {
				Expr string `json:"expr"`
			} `json:"targets"`
		} `json:"panels"`
	}
	if l.Check(config.ReadJSON("../config-files/hosting/grafana.json", &dashboard)); len(dashboard.Panels) == 0 {
		t.Fatal("no panels")
	}
	for _, panel := range dashboard.Panels {
		query := panel.Targets[0].Expr
		bed.Eventually(t, query, func() bool {
			return len(get[map[string]any](t, "http://"+address+"/api/v1/query?query="+url.QueryEscape(query))["data"].(map[string]any)["result"].([]any)) > 0
		})
	}
}
