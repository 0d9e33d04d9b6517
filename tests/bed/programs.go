package bed

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"os/exec"
	"sync"
	"syscall"
	"testing"
)

// FreeAddress returns a loopback address on which nothing listens.
func FreeAddress(t testing.TB) string {
	listener := Listen(t)
	defer listener.Close()
	return listener.Addr().String()
}

// Listen binds a free port on loopback.
func Listen(t testing.TB) net.Listener {
	return Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
}

// Program runs an outside program until stop is called or the test ends. One that is not installed fails the test.
func Program(t testing.TB, name string, args ...string) (cmd *exec.Cmd, stop func()) {
	t.Helper()
	ctx, kill := context.WithCancel(t.Context())
	var output bytes.Buffer
	cmd = exec.CommandContext(ctx, name, args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	// npm's programs are wrappers, whose child must end with them.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		kill()
		t.Fatalf("%v; .ci/run shows how to install it", err)
	}
	stop = sync.OnceFunc(func() {
		kill()
		_ = cmd.Wait() // it was killed
		if t.Failed() {
			t.Logf("%s ended with:\n%s", name, output.Bytes()[max(0, output.Len()-2000):])
		}
	})
	t.Cleanup(stop)
	return cmd, stop
}

// AwaitHTTP waits until a URL answers 200.
func AwaitHTTP(t testing.TB, url string) {
	t.Helper()
	Eventually(t, url, func() bool {
		response, err := http.DefaultClient.Do(Must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))(t))
		if err != nil {
			return false
		}
		response.Body.Close()
		return response.StatusCode == http.StatusOK
	})
}
