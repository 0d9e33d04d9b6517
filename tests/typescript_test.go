//go:build external

package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/autonome-avs/autonome/tests/bed"
)

// TestTypeScript runs our client, and the official A2A and MCP SDKs, against a router.
func TestTypeScript(t *testing.T) {
	r := bed.NewRouter(t, "").Start()
	for _, command := range [][]string{{"tsc", "-p", "../sdk"}, append([]string{"node", "--test"}, bed.Must(filepath.Glob("../sdk/test/*.test.mjs"))(t)...)} {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Env = append(os.Environ(), "ROUTER="+r.URL, "ADMIN_TOKEN="+r.Token)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command[0], err, output)
		}
	}
}
