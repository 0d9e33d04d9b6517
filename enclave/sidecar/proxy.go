package sidecar

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/enclave"
)

const (
	// ReceiptHeader holds a response's receipt, as JSON. For an event stream it is a trailer.
	ReceiptHeader = "Autonome-Receipt"
	// maxBody is the size of the largest request, and of the largest response that is not an event stream.
	maxBody = 16 << 20
)

type inputKey struct{}

// Public serves the enclave's own routes, and passes all else on to the agent if there is an upstream.
func Public(runtime *enclave.Runtime, upstream *url.URL, log *slog.Logger) http.Handler {
	own := runtime.Handler()
	if upstream == nil {
		return own
	}
	proxy := &httputil.ReverseProxy{
		Transport: &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 256},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(upstream)
			r.SetXForwarded()
			// The receipt is of the whole output, as the caller will read it.
			r.Out.Header.Del("Accept-Encoding")
			r.Out.Header.Del("Range")
		},
		ModifyResponse: func(response *http.Response) error { return addReceipt(runtime, response) },
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, attest.Prefix) {
			own.ServeHTTP(w, r)
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		if err != nil {
			http.Error(w, "the body is cut short, or larger than 16 MiB", http.StatusRequestEntityTooLarge)
			return
		}
		input := sha256.New()
		fmt.Fprintf(input, "%s %s\n", r.Method, r.RequestURI)
		input.Write(body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), inputKey{}, [32]byte(input.Sum(nil)))))
	})
}

// addReceipt covers successes only, since the receipt does not hold the status. Operators' probes are no tasks.
func addReceipt(runtime *enclave.Runtime, response *http.Response) error {
	request := response.Request
	if response.Header.Del(ReceiptHeader); response.StatusCode/100 != 2 || request.UserAgent() == attest.ProbeAgent {
		return nil
	}
	body := &hashed{ReadCloser: response.Body, hash: sha256.New()}
	record := func(into http.Header) error {
		receipt, err := runtime.Record(request.Context().Value(inputKey{}).([32]byte), [32]byte(body.hash.Sum(nil)))
		encoded, _ := json.Marshal(receipt) // it has only plain fields
		into.Set(ReceiptHeader, string(encoded))
		return err
	}
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		response.Header.Del("Content-Length")
		response.Body, response.ContentLength, response.Trailer = body, -1, http.Header{ReceiptHeader: nil}
		body.ended = func() error { return record(response.Trailer) }
		return nil
	}

	defer body.Close()
	content, err := io.ReadAll(io.LimitReader(body, maxBody+1))
	if err == nil && len(content) > maxBody {
		err = errors.New("the agent's response is larger than 16 MiB")
	}
	if err != nil {
		return err
	}
	response.Body = io.NopCloser(bytes.NewReader(content))
	return record(response.Header)
}

// hashed is a body that hashes what is read of it.
type hashed struct {
	io.ReadCloser
	hash  hash.Hash
	ended func() error
}

func (b *hashed) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if b.hash.Write(p[:n]); err == io.EOF && b.ended != nil {
		if err := b.ended(); err != nil {
			return n, err
		}
		b.ended = nil
	}
	return n, err
}
