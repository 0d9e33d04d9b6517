package bed

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

var firstPort, portsTaken = rand.Int32N(12_000), new(atomic.Int32)

// FreeAddress returns a loopback address on which nothing listens. It gives none twice, and keeps below the ports that
// the system hands out, one of which another listener might get before the caller does.
func FreeAddress(t testing.TB) string {
	t.Helper()
	for range 100 {
		address := fmt.Sprint("127.0.0.1:", 20_000+(firstPort+portsTaken.Add(1))%12_000)
		if listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address); err == nil {
			listener.Close()
			return address
		}
	}
	t.Fatal("no port is free")
	return ""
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
