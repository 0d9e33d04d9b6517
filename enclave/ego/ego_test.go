//go:build external

package ego

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// It needs a C compiler, as the library does.
func TestOutsideAnEnclaveTheEGoBuildRefusesToStart(t *testing.T) {
	command := exec.CommandContext(t.Context(), "go", "run", "-tags", "ego", "../example")
	command.Env = append(os.Environ(), "CGO_ENABLED=1")
	if output, err := command.CombinedOutput(); err == nil || !strings.Contains(string(output), "not in an SGX enclave") {
		t.Fatalf("got %v: %s", err, output)
	}
}
