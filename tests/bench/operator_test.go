package bench

import (
	"cmp"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"math"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/tests/bed"
)

// The agents, the aggregator and the chain share the two cores with the operator.
func BenchmarkOperator(b *testing.B) {
	b.Run("10000_http", func(b *testing.B) { watchFleet(b, 10_000, 20*time.Second, false) })
	b.Run("100000_http", func(b *testing.B) { watchFleet(b, 100_000, time.Minute, false) })
	b.Run("50000_tls", func(b *testing.B) { watchFleet(b, 50_000, time.Minute, true) })
}

// Of each hundred agents, five hang and one changes its status in every round.
func hangs(agent int) bool { return agent%20 == 7 }

func truth(agent int, round uint32) status.Status {
	if hangs(agent) || (agent%100 == 1 && round%2 == 0) {
		return status.Status(status.Down)
	}
	return status.Status(status.Up)
}

// fleet serves agents on many ports, with a new connection for each probe, and returns their probes.
func fleet(b *testing.B, schedule pulse.Schedule, agents int, secure bool) []string {
	server := &http.Server{ErrorLog: log.New(io.Discard, "", 0), Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if agent, _ := strconv.Atoi(r.URL.Path[1:]); hangs(agent) {
			<-r.Context().Done()
		} else if truth(agent, schedule.RoundAt(time.Now())) == status.Status(status.Down) {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})}
	server.SetKeepAlivesEnabled(false)
	b.Cleanup(func() { server.Close() })
	var origins []string
	var secured *tls.Config
	if secure {
		certificates, next := trustedCertificates(b, agents), new(atomic.Int64)
		secured = &tls.Config{SessionTicketsDisabled: true, GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			return &certificates[next.Add(1)%int64(agents)], nil
		}}
	}
	for range 32 {
		listener, scheme := bed.Listen(b), "http"
		if secure {
			listener, scheme = tls.NewListener(listener, secured), "https"
		}
		go func() { _ = server.Serve(listener) }() // until it is closed
		origins = append(origins, fmt.Sprintf("%s://%s", scheme, listener.Addr()))
	}
	probes := make([]string, agents)
	for i := range probes {
		probes[i] = fmt.Sprintf(`{"http":{"url":"%s/%d"}}`, origins[i%len(origins)], i+1)
	}
	return probes
}

// trustedCertificates returns chains of the kind that Let's Encrypt issues: P-256 under P-384 under RSA-4096. The nodes
// trust their root.
func trustedCertificates(b *testing.B, count int) []tls.Certificate {
	issue := func(name string, key crypto.Signer, issuer *x509.Certificate, by crypto.Signer) *x509.Certificate {
		own := &x509.Certificate{
			Subject: pkix.Name{CommonName: name}, NotAfter: time.Now().Add(time.Hour), IsCA: name != "agent", BasicConstraintsValid: true, IPAddresses: []net.IP{{127, 0, 0, 1}},
		}
		return bed.Must(x509.ParseCertificate(bed.Must(x509.CreateCertificate(rand.Reader, own, cmp.Or(issuer, own), key.Public(), by))(b)))(b)
	}
	rootKey, issuerKey, key := bed.Must(rsa.GenerateKey(nil, 4096))(b), bed.Must(ecdsa.GenerateKey(elliptic.P384(), nil))(b), bed.Must(ecdsa.GenerateKey(elliptic.P256(), nil))(b)
	root, roots := issue("root", rootKey, nil, rootKey), filepath.Join(b.TempDir(), "roots.pem")
	bed.Must(0, os.WriteFile(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Raw}), 0o600))(b)
	b.Setenv("SSL_CERT_FILE", roots)
	issuer, chains := issue("issuer", issuerKey, root, rootKey), make([]tls.Certificate, count)
	for i := range chains {
		chains[i] = tls.Certificate{Certificate: [][]byte{issue("agent", key, issuer, issuerKey).Raw, issuer.Raw}, PrivateKey: key}
	}
	return chains
}

func watchFleet(b *testing.B, agents int, length time.Duration, secure bool) {
	const rounds = 3
	l := bed.NewLive(b, length, 100)
	l.AddProbes(fleet(b, l.Net.Schedule, agents, secure)...)
	aggregator, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	c := l.OperatorConfig(0)
	c.BLSKey.Keystore += ".strong"
	l.Check(c.BLSKey.WriteBLS(l.Restakers[0].BLS, keys.Node))
	config := l.ConfigFile("operator", c.NodeConfig, c.BLSKey, "")
	l.GoLive()
	startProcess(b, "aggregator", l.ConfigFile("aggregator", aggregator.NodeConfig, aggregator.ECDSAKey, ""), aggregator.Listen)
	operator := startProcess(b, "operator", config, c.Listen)

	// The first round writes every document and status. The last is a usual one.
	last := l.Net.Schedule.FirstRound(time.Now()) + rounds - 1
	wait.Until(b.Context(), l.Net.Schedule.Time(last, pulse.Begin).Add(-time.Second))
	cpu := operator.cpu()
	bed.Eventually(b, "the last report", func() bool {
		time.Sleep(time.Second)
		head := bed.Must(l.Net.Head(b.Context(), chain.Block{}))(b)
		return head.Round >= last && head.Reached == pulse.Complete
	})
	figures := map[string]float64{"cpu-s/round": operator.cpu() - cpu, "s-to-report": math.Round(time.Since(l.Net.Schedule.Time(last, pulse.Begin)).Seconds()), "peak-MB": operator.peak(), "unknown": 0}
	state := bed.Must(l.Follower.State(b.Context()))(b)
	for i, got := range state.Statuses {
		if got == status.Unknown {
			figures["unknown"]++
		} else if got != truth(i+1, state.Round) {
			b.Errorf("agent %d is %s in round %d", i+1, got, state.Round)
		}
	}

	operator.stop()
	began := time.Now()
	startProcess(b, "operator", config, c.Listen).stop()
	figures["s-to-restart"], began = time.Since(began).Seconds(), time.Now()
	l.Check(exec.CommandContext(b.Context(), *program, "status", "--network", c.Network, "--json").Run())
	figures["s-for-status"] = time.Since(began).Seconds()
	show(b, "watch", figures)
}
