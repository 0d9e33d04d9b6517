package tests

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestAPennilessAggregatorSaysSoOverTLS(t *testing.T) {
	t.Parallel()
	l, dir := bed.NewLive(t, roundLength, 1000), t.TempDir()
	config, _ := l.AggregatorConfig(bed.Must(crypto.GenerateKey())(t))

	// It lends its certificate, and a client that trusts that.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key := bed.Must(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))(t)
	config.TLS = serve.TLS{CertFile: filepath.Join(dir, "cert"), KeyFile: filepath.Join(dir, "key")}
	l.Check(os.WriteFile(config.TLS.CertFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), 0o600))
	l.Check(os.WriteFile(config.TLS.KeyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))

	log := bed.Must(os.Create(filepath.Join(dir, "log")))(t)
	defer log.Close()
	defer l.Run(bed.Must(aggregator.Open(t.Context(), config, slog.New(slog.NewTextHandler(log, nil))))(t).Run)()
	bed.Eventually(t, "the warning", func() bool { return strings.Contains(string(bed.Must(os.ReadFile(log.Name()))(t)), "send ether") })

	response, err := lender.Client().Do(bed.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+config.Listen+"/metrics", nil))(t))
	l.Check(err)
	defer response.Body.Close()
	if metrics := string(bed.Must(io.ReadAll(response.Body))(t)); !strings.Contains(metrics, "\nautonome_balance_reports 0\n") {
		t.Fatalf("got %s", metrics)
	}
}
