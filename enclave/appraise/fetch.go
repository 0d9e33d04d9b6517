package appraise

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/webhook"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// IntelPCS is Intel's own service. It needs no key for what we ask.
const (
	IntelPCS     = "https://api.trustedservices.intel.com"
	intelRootCRL = "https://certificates.trustedservices.intel.com/IntelSGXRootCA.der"
)

// Fetch gets a platform's collateral from Intel's service or a PCCS, by version 4 of their API.
func Fetch(ctx context.Context, service string, p quote.Platform) (files quote.Files, _ error) {
	// Intel's own tools are configured with the path.
	service = strings.TrimSuffix(strings.TrimRight(service, "/"), "/sgx/certification/v4")
	group, ctx := errgroup.WithContext(ctx)
	fetch := func(into *quote.Signed, tee quote.TEE, path, header string) {
		group.Go(func() (err error) {
			*into, err = get(ctx, fmt.Sprintf("%s/%s/certification/v4/%s", service, tee, path), header)
			return err
		})
	}
	fetch(&files.TCBInfo, p.TEE, "tcb?fmspc="+p.FMSPC, "TCB-Info-Issuer-Chain")
	fetch(&files.QEIdentity, p.TEE, "qe/identity", "SGX-Enclave-Identity-Issuer-Chain")
	fetch(&files.PCKCRL, quote.SGX, "pckcrl?encoding=der&ca="+p.CA, "SGX-PCK-CRL-Issuer-Chain")
	// Intel has this one on another host, and a PCCS has it in hexadecimal.
	group.Go(func() error {
		if service == IntelPCS {
			list, err := get(ctx, intelRootCRL, "")
			files.RootCRL = list.Body
			return err
		}
		list, err := get(ctx, service+"/sgx/certification/v4/rootcacrl", "")
		if err == nil {
			files.RootCRL, err = hex.AppendDecode(nil, bytes.TrimSpace(list.Body))
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return files, fmt.Errorf("%w: %w", quote.ErrCollateral, err)
	}
	return files, nil
}

// refusal is an answer that may say when to ask again.
type refusal struct {
	error
	retryAfter time.Duration
}

func get(ctx context.Context, address, header string) (quote.Signed, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return quote.Signed{}, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return quote.Signed{}, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return quote.Signed{}, refusal{fmt.Errorf("GET %s: HTTP %d", request.URL.Redacted(), response.StatusCode), webhook.RetryAfter(response.Header)}
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, quote.MaxCollateral+1))
	chain, chainErr := url.PathUnescape(response.Header.Get(header))
	return quote.Signed{Body: body, Chain: []byte(chain)}, errors.Join(err, chainErr)
}

// ReadDir reads collateral that was saved as files.
func ReadDir(dir string) (files quote.Files, err error) {
	for _, file := range []struct {
		name string
		into *[]byte
	}{
		{"tcb_info.json", &files.TCBInfo.Body},
		{"tcb_info_issuer_chain.pem", &files.TCBInfo.Chain},
		{"qe_identity.json", &files.QEIdentity.Body},
		{"qe_identity_issuer_chain.pem", &files.QEIdentity.Chain},
		{"pck_crl.der", &files.PCKCRL.Body},
		{"pck_crl_issuer_chain.pem", &files.PCKCRL.Chain},
		{"root_ca_crl.der", &files.RootCRL},
	} {
		read := config.ReadText
		if filepath.Ext(file.name) == ".der" {
			read = func(path string) ([]byte, error) { return config.ReadBytes(path, quote.MaxCollateral) }
		}
		if *file.into, err = read(filepath.Join(dir, file.name)); err != nil {
			return files, fmt.Errorf("%w: %s", quote.ErrCollateral, err.Error())
		}
	}
	return files, nil
}
