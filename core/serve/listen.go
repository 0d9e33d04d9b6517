package serve

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"

	"github.com/autonome-avs/autonome/core/config"
)

// TLS names a certificate and its key, in PEM. Without them a listener is plain.
type TLS struct {
	CertFile string `json:"cert_file"`
	KeyFile  string `json:"key_file"`
}

// Scheme returns that of a URL for such a listener.
func (t TLS) Scheme() string {
	if t == (TLS{}) {
		return "http"
	}
	return "https"
}

// Listen binds an address.
func Listen(ctx context.Context, address string, files TLS) (net.Listener, error) {
	var certificate tls.Certificate
	if files != (TLS{}) {
		var err error
		if certificate, err = tls.LoadX509KeyPair(files.CertFile, files.KeyFile); err != nil {
			return nil, config.Invalid("tls: %w", err)
		}
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("listen: %w", err)
	}
	if files != (TLS{}) {
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12})
	}
	return listener, nil
}
