//go:build external

package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/tests/bed"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// A comment on a line of its own, last in its block, is what the command before it prints.
	promised = regexp.MustCompile(`(?m)^# (.*)\n\z`)
)

// Each guide's own shell blocks are run, but for their ports.
func TestGuidesOnTheDevnet(t *testing.T) {
	t.Parallel()
	for _, guide := range []string{"guide-agents.md", "guide-contracts.md"} {
		t.Run(guide, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			bed.Program(t, "autonome", "dev", "--dir", filepath.Join(dir, ".autonome"), "--listen", "127.0.0.1:0", "--rpc-port", "0", "--round", "3s")
			bed.Eventually(t, "the devnet", func() bool { _, err := os.Stat(filepath.Join(dir, ".autonome", "network.json")); return err == nil })

			// npm installs the tools that package.json pins, in place of the latest.
			root := bed.Must(filepath.Abs("../.."))(t)
			text := strings.NewReplacer("3000", freePort(t), "7700", freePort(t), " solc viem", fmt.Sprintf(" %[1]s/node_modules/solc %[1]s/node_modules/viem --ignore-scripts", root)).
				Replace(string(bed.Must(os.ReadFile(filepath.Join(root, "docs", guide)))(t)))
			script, expected := fmt.Sprintf("cp %s/dist/autonome-sdk-*.tgz autonome-sdk.tgz\n", root), []string{}
			for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
				if script += block[1]; promised.MatchString(block[1]) {
					expected = append(expected, promised.FindStringSubmatch(block[1])[1])
				}
			}

			ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
			defer cancel()
			log := bed.Must(os.Create(filepath.Join(dir, "log")))(t)
			defer log.Close()
			cmd := exec.CommandContext(ctx, "bash", "-e", "-c", script)
			cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, log, log, &syscall.SysProcAttr{Setpgid: true}
			err := cmd.Run()
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // what it left in the background, if anything
			output := string(bed.Must(os.ReadFile(log.Name()))(t))
			for _, line := range expected {
				if !regexp.MustCompile(`(?m)^"?` + regexp.QuoteMeta(line)).MatchString(output) {
					t.Errorf("it did not print %q", line)
				}
			}
			if err != nil || t.Failed() || len(expected) == 0 {
				t.Fatalf("%v\n%s", err, output)
			}
		})
	}
}

func freePort(t *testing.T) string {
	_, port, _ := net.SplitHostPort(bed.FreeAddress(t))
	return port
}
