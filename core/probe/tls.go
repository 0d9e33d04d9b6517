package probe

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"net"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
)

// maxChains is the most chains that are remembered, at about 150 bytes each.
const maxChains = 250_000

// Chains remembers until when a host's certificates are good under one set of roots. Checking them is most of what a
// handshake costs, and the result changes only with the time.
type Chains struct {
	until *lru.Cache[[sha256.Size]byte, time.Time]
}

// NewChains returns an empty memory.
func NewChains() *Chains { return &Chains{lru.NewCache[[sha256.Size]byte, time.Time](maxChains)} }

// quickCurves leave out the post-quantum exchange, since a probe is public.
var quickCurves = []tls.CurveID{tls.X25519, tls.CurveP256, tls.CurveP384, tls.CurveP521}

// secure takes over a connection. The retry decides, so it offers all that any client would.
func (e *Env) secure(ctx context.Context, conn net.Conn, host string) (net.Conn, error) {
	config := &tls.Config{ServerName: host, RootCAs: e.Roots, MinVersion: tls.VersionTLS12}
	if !e.retry {
		config.CurvePreferences = quickCurves
	}
	if e.Chains != nil {
		// The handshake still makes the server prove that it holds the certificate's key.
		config.InsecureSkipVerify = true
		config.VerifyConnection = func(state tls.ConnectionState) error { return e.Chains.verify(host, state.PeerCertificates, e.Roots) }
	}
	secured := tls.Client(conn, config)
	if err := secured.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, handshakeError{err}
	}
	return secured, nil
}

func (c *Chains) verify(host string, shown []*x509.Certificate, roots *x509.CertPool) error {
	// All of them count, since a server that stops sending an intermediate fails its clients.
	digest := sha256.New()
	digest.Write(append([]byte(host), 0))
	for _, certificate := range shown {
		digest.Write(certificate.Raw)
	}
	key, now := [sha256.Size]byte(digest.Sum(nil)), time.Now()
	if until, _ := c.until.Get(key); now.Before(until) {
		return nil
	}
	options := x509.VerifyOptions{DNSName: host, Roots: roots, Intermediates: x509.NewCertPool(), CurrentTime: now}
	for _, certificate := range shown[1:] {
		options.Intermediates.AddCert(certificate)
	}
	paths, err := shown[0].Verify(options)
	if err == nil {
		c.until.Add(key, slices.MinFunc(paths[0], func(a, b *x509.Certificate) int { return a.NotAfter.Compare(b.NotAfter) }).NotAfter)
	}
	return err
}
