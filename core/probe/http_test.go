package probe

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/status"
)

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func closedURL(t *testing.T) string {
	server := serve(t, nil)
	server.Close()
	return server.URL
}

func run(t *testing.T, spec Spec, env Env) status.Finding {
	return Run(t.Context(), spec, env, time.Now().Add(2*time.Second))
}

func expect(t *testing.T, spec Spec, env Env, verdict status.Verdict, reason string) status.Finding {
	t.Helper()
	got := run(t, spec, env)
	if got.Verdict != verdict || !strings.Contains(got.Reason, reason) {
		t.Errorf("got %s (%s), want %s (%s)", got.Verdict, got.Reason, verdict, reason)
	}
	return got
}

func get(url string) Spec { return Spec{HTTP: &HTTP{URL: url}} }

func raw(w http.ResponseWriter, text string) {
	conn, _, _ := http.NewResponseController(w).Hijack()
	io.WriteString(conn, text)
	conn.Close()
}

func TestHTTP(t *testing.T) {
	t.Parallel()
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch kind, argument, _ := strings.Cut(r.URL.Path[1:], "/"); kind {
		case "code":
			code, _ := strconv.Atoi(argument)
			w.WriteHeader(code)
		case "hops":
			if left, _ := strconv.Atoi(argument); left > 0 {
				http.Redirect(w, r, fmt.Sprint("/hops/", left-1), http.StatusFound)
			}
		case "file":
			http.Redirect(w, r, "file:///etc/passwd", http.StatusFound)
		case "json":
			io.WriteString(w, ` {"a": {"skip": [{}], "ok": true, "n": 1.0, "big": 9007199254740993}, "list": ["x", "é"], "secret": "hunter2"}`)
		case "hints":
			w.WriteHeader(http.StatusEarlyHints)
		case "endless":
			for _, err := io.WriteString(w, "start"); err == nil; _, err = w.Write(make([]byte, 4096)) {
			}
		case "drip":
			for ; r.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
				io.WriteString(w, ".")
				http.NewResponseController(w).Flush()
			}
		case "hang":
			<-r.Context().Done()
		case "garbage":
			raw(w, "SSH-2.0-OpenSSH\r\n")
		case "short":
			raw(w, "HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\nabc")
		case "headers":
			raw(w, "HTTP/1.1 200 OK\r\n"+strings.Repeat("X-Padding: 0123456789\r\n", 100_000)+"\r\n")
		}
	})
	type fields = map[string]config.Text
	for _, c := range []struct {
		probe   HTTP
		verdict status.Verdict
		reason  string
	}{
		{HTTP{URL: "/code/204"}, status.Up, "N/A"},
		{HTTP{URL: "/code/503"}, status.Down, "HTTP 503"},
		{HTTP{URL: "/code/304"}, status.Down, "HTTP 304"},
		{HTTP{URL: "/code/401", Status: 401}, status.Up, ""},
		{HTTP{URL: "/code/200", Status: 401}, status.Down, "HTTP 200, expected 401"},
		{HTTP{URL: "/hops/5"}, status.Up, ""},
		{HTTP{URL: "/hops/6"}, status.Down, "too many redirects"},
		{HTTP{URL: "/hops/6", Status: 302}, status.Up, ""},
		{HTTP{URL: "/file"}, status.Down, "not HTTP"},
		{HTTP{URL: "/hints"}, status.Up, ""},
		{HTTP{URL: "/json", Text: "é"}, status.Up, ""},
		{HTTP{URL: "/json", Text: "ready"}, status.Down, "lacks the expected text"},
		{HTTP{URL: "/json", JSON: fields{"a.ok": "true", "a.n": "1", "list.1": "é", "a.big": "9007199254740993"}}, status.Up, ""},
		{HTTP{URL: "/json", JSON: fields{"a.big": "9007199254740992"}}, status.Down, `"a.big" is not`},
		{HTTP{URL: "/json", JSON: fields{"secret": "x"}}, status.Down, `JSON field "secret" is not "x"`},
		{HTTP{URL: "/json", JSON: fields{"list.2": "x"}}, status.Down, "is missing"},
		{HTTP{URL: "/json", JSON: fields{"a.ok.deeper": "x"}}, status.Down, "is missing"},
		{HTTP{URL: "/code/200", JSON: fields{"a": "x"}}, status.Down, "not JSON"},
		{HTTP{URL: "/endless"}, status.Up, ""},
		{HTTP{URL: "/endless", Text: "start"}, status.Up, ""},
		{HTTP{URL: "/endless", Text: "end"}, status.Down, "larger than 256 KiB"},
		{HTTP{URL: "/drip"}, status.Down, "timed out"},
		{HTTP{URL: "/hang"}, status.Down, "timed out"},
		{HTTP{URL: "/garbage"}, status.Down, "not valid HTTP"},
		{HTTP{URL: "/short"}, status.Down, "closed before"},
		{HTTP{URL: "/headers"}, status.Down, ""},
	} {
		t.Run(fmt.Sprint(c.probe), func(t *testing.T) {
			t.Parallel()
			c.probe.URL = server.URL + c.probe.URL
			if got := expect(t, Spec{HTTP: &c.probe}, Env{}, c.verdict, c.reason); strings.Contains(got.Reason, "hunter2") || strings.Contains(got.Reason, "127.0.0.1") {
				t.Errorf("the reason gives too much away: %s", got.Reason)
			}
		})
	}
	expect(t, get(closedURL(t)), Env{}, status.Down, "connection refused")
}

func TestOneRetryPrecedesDown(t *testing.T) {
	t.Parallel()
	for failures, verdict := range []status.Verdict{status.Up, status.Up, status.Down} {
		var requests atomic.Int32
		server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			if int(requests.Add(1)) <= failures {
				w.WriteHeader(http.StatusBadGateway)
			}
		})
		if expect(t, get(server.URL), Env{}, verdict, ""); int(requests.Load()) != min(failures+1, 2) {
			t.Errorf("%d requests after %d failures", requests.Load(), failures)
		}
	}
}

func TestCertificates(t *testing.T) {
	t.Parallel()
	start := func(address string, expiry time.Duration, curves ...tls.CurveID) (Spec, Env) {
		key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		template := &x509.Certificate{NotBefore: time.Now().Add(-2 * time.Hour), NotAfter: time.Now().Add(expiry), IPAddresses: []net.IP{net.ParseIP(address)}}
		der, _ := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
		certificate, _ := x509.ParseCertificate(der)
		server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
		server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, CurvePreferences: curves}
		server.Config.ErrorLog = log.New(io.Discard, "", 0)
		server.StartTLS()
		t.Cleanup(server.Close)
		env := Env{Roots: x509.NewCertPool(), Chains: NewChains()}
		env.Roots.AddCert(certificate)
		return get(server.URL), env
	}
	good, env := start("127.0.0.1", time.Hour)
	expect(t, good, env, status.Up, "")
	expect(t, get(strings.Replace(good.HTTP.URL, "127.0.0.1", "localhost", 1)), env, status.Down, "for another name")
	spec, env := start("127.0.0.1", 4*time.Second)
	expired := time.After(4 * time.Second)
	expect(t, spec, env, status.Up, "")
	<-expired
	expect(t, spec, env, status.Down, "certificate expired")
	spec, env = start("127.0.0.1", time.Hour, tls.X25519MLKEM768)
	expect(t, spec, env, status.Up, "")
	spec, env = start("127.0.0.2", time.Hour)
	expect(t, spec, env, status.Down, "for another name")
	expect(t, good, env, status.Down, "certificate is not")
	expect(t, get(strings.Replace(serve(t, nil).URL, "http", "https", 1)), Env{}, status.Down, "TLS handshake failed")
}

func TestGuardIsAskedAtEachDial(t *testing.T) {
	t.Parallel()
	var reached atomic.Int32
	inner := serve(t, func(http.ResponseWriter, *http.Request) { reached.Add(1) })
	strict := Env{Admit: guard.Guard(nil).Check}
	expect(t, get(inner.URL), strict, status.Abstain, "not public")
	expect(t, get(strings.Replace(inner.URL, "127.0.0.1", "localhost", 1)), strict, status.Abstain, "not public")

	outer, dials := serve(t, http.RedirectHandler(inner.URL, http.StatusFound).ServeHTTP), 0
	expect(t, get(outer.URL), Env{Admit: func(netip.Addr) error {
		if dials++; dials > 1 {
			return guard.ErrOverBudget
		}
		return nil
	}}, status.Abstain, "budget")
	if reached.Load() != 0 {
		t.Fatal("the guarded server was reached")
	}

	// Nor may a probe ride on a connection that another was allowed to open.
	strict.Pool = new(Pool)
	defer strict.Pool.Close()
	for range 2 {
		expect(t, get(inner.URL), Env{Pool: strict.Pool}, status.Up, "")
	}
	if expect(t, get(inner.URL), strict, status.Abstain, "not public"); reached.Load() != 2 {
		t.Fatal("the guarded server was reached through the pool")
	}
}

func TestPoolSharesConnectionsAndSurvivesTheirLoss(t *testing.T) {
	t.Parallel()
	peers := make(chan string, 100)
	server := serve(t, func(_ http.ResponseWriter, r *http.Request) { peers <- r.RemoteAddr })
	env := Env{Pool: new(Pool)}
	defer env.Pool.Close()
	seen := map[string]bool{}
	for range 10 {
		expect(t, get(server.URL), env, status.Up, "")
		seen[<-peers] = true
	}
	if len(seen) != 2 {
		t.Fatalf("%d connections for 10 probes", len(seen))
	}
	server.CloseClientConnections()
	if got := get(server.URL).HTTP.attempt(t.Context(), &env); got.Verdict != status.Up {
		t.Fatalf("an idle connection that was closed counts against the agent: %+v", got)
	}
}

func TestOurOwnFaultsAreAbstentions(t *testing.T) {
	t.Parallel()
	hanging := get(serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }).URL)
	offline, began := Env{Online: func(context.Context) bool { return false }}, time.Now()
	expect(t, get(closedURL(t)), offline, status.Abstain, "own network")
	expect(t, hanging, offline, status.Abstain, "own network")
	expect(t, hanging, Env{Lost: func() time.Duration { return time.Since(began) / 2 }}, status.Abstain, "too little time")
	expect(t, hanging, Env{Fair: MaxAttempt}, status.Abstain, "too little time")
	// An answer shows that the network works.
	expect(t, get(serve(t, http.NotFound).URL), offline, status.Down, "HTTP 404")

	for err, verdict := range map[error]status.Verdict{
		&net.DNSError{IsNotFound: true}: status.Down, &net.DNSError{IsTimeout: true}: status.Abstain, &net.DNSError{IsTemporary: true}: status.Abstain,
		syscall.EMFILE: status.Abstain, syscall.ENETUNREACH: status.Abstain, syscall.EADDRNOTAVAIL: status.Abstain,
		syscall.EHOSTUNREACH: status.Down, errors.New("other"): status.Down,
	} {
		if got := failure(&net.OpError{Op: "dial", Err: err}); got.Verdict != verdict {
			t.Errorf("%#v: got %+v", err, got)
		}
	}
}

// lingering stays open for a while after it is closed, as a socket does on a busy machine.
type lingering struct{ net.Conn }

func (c lingering) Close() error {
	time.Sleep(100 * time.Millisecond)
	return c.Conn.Close()
}

func TestAnAnswerToOurHangingUpIsNoAnswer(t *testing.T) {
	t.Parallel()
	server := httptest.NewTLSServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	raw, err := net.Dial("tcp", server.Listener.Addr().String())
	conn := tls.Client(lingering{raw}, &tls.Config{InsecureSkipVerify: true})
	if err != nil || conn.Handshake() != nil {
		t.Fatal("no connection", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.URL, nil)
	if response, err := (direct{new(Env)}).exchange(conn, request, nil); err == nil {
		response.Body.Close()
		t.Fatal("got", response.Status)
	}
}
