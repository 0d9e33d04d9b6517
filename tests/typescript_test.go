//go:build external

package tests

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// TestTypeScript runs our client, and the official A2A and MCP SDKs, against real nodes.
func TestTypeScript(t *testing.T) {
	t.Parallel()
	r, l := bed.NewRouter(t, "").Start(), bed.NewLive(t, 2*time.Second, 100)
	_, probe := agent(t, http.StatusOK)
	l.AddProbes(probe)
	l.SetPolicy(fmt.Sprintf("modules: [humans: {need: 1, of: [%s]}]", l.Owner.Address()))
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	l.RunAggregator(c)
	l.RunOperator(l.OperatorConfig(0))
	awaitStatuses(l, status.Up)
	network := fmt.Sprintf(`NETWORK={"aggregator":%q,"chainId":%d,"approvals":"%s","agentKey":"%#x","personKey":"%#x"}`,
		listed.Url, l.Net.ChainID, l.Net.Contracts.Approvals, crypto.FromECDSA(l.StrangerKey), crypto.FromECDSA(l.OwnerKey))
	for _, command := range [][]string{{"tsc", "-p", "../sdk"}, append([]string{"node", "--test"}, bed.Must(filepath.Glob("../sdk/test/*.test.mjs"))(t)...)} {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Env = append(os.Environ(), network, "ROUTER="+r.URL, "ADMIN_TOKEN="+r.Token)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command[0], err, output)
		}
	}
}
