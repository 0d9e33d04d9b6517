package adapter

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/webhook"
)

const (
	maxRedirects = 5
	// shortestSecret is the length below which hiding a text would spoil more than it protects.
	shortestSecret = 6
)

// wire carries one attempt's requests. It gives the credential only to the endpoint's own origin, bounds replies, and
// keeps the last request's failure, which a protocol's library would reword.
type wire struct {
	ctx        context.Context
	next       http.RoundTripper
	endpoint   *url.URL
	credential string
	client     *http.Client

	mu     sync.Mutex
	status int
	failed *router.Failure
}

func newWire(ctx context.Context, next http.RoundTripper, to router.Declaration) *wire {
	w := &wire{ctx: ctx, next: next, credential: to.Credential}
	w.endpoint, _ = url.Parse(to.Endpoint) // Check has passed it
	w.client = &http.Client{Transport: w, CheckRedirect: func(request *http.Request, via []*http.Request) error {
		// A redirect that turns a POST into a GET would drop the message, and might still succeed.
		if len(via) > maxRedirects || request.Method != via[0].Method {
			return http.ErrUseLastResponse
		}
		request.Header.Del("Referer")
		return nil
	}}
	return w
}

func (w *wire) secrets(more ...string) []string {
	more = append(more, w.credential, w.endpoint.RawQuery)
	return slices.DeleteFunc(more, func(secret string) bool { return len(secret) < shortestSecret })
}

func (w *wire) note(status int, failure *router.Failure) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.status, w.failed = status, failure
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if request = request.WithContext(w.ctx); w.credential != "" && request.URL.Scheme == w.endpoint.Scheme && strings.EqualFold(request.URL.Host, w.endpoint.Host) {
		request.Header = request.Header.Clone()
		request.Header.Set("Authorization", "Bearer "+w.credential)
		request.Header.Set("X-Api-Key", w.credential)
	}
	response, err := w.next.RoundTrip(request)
	if err != nil {
		w.note(0, failureOf(err))
		return nil, err
	}
	response.Body = &bounded{http.MaxBytesReader(nil, response.Body, router.MaxBody), w}
	var failure *router.Failure
	switch code := response.StatusCode; {
	case code/100 == 2:
	case code >= http.StatusInternalServerError || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || code == http.StatusTooEarly:
		failure = fail(router.Unavailable, "HTTP %d", code)
		failure.RetryAfter = webhook.RetryAfter(response.Header)
	default:
		failure = fail(router.Rejected, "HTTP %d", code)
	}
	// The end of an MCP session says nothing of the call.
	if request.Method != http.MethodDelete {
		w.note(response.StatusCode, failure)
	}
	return response, nil
}

type bounded struct {
	io.ReadCloser
	wire *wire
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if _, large := errors.AsType[*http.MaxBytesError](err); large || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, syscall.ECONNRESET) {
		b.wire.note(0, failureOf(err))
	}
	return n, err
}

// failureOf never quotes an address, which the sender may not know.
func failureOf(err error) *router.Failure {
	_, large := errors.AsType[*http.MaxBytesError](err)
	_, lookup := errors.AsType[*net.DNSError](err)
	switch {
	case large:
		return fail(router.BadReply, "the reply is larger than 1 MiB")
	case errors.Is(err, guard.ErrNotPublic):
		return fail(router.RefusedAddress, "%v; the router's admin can allow it with --allow-network", guard.ErrNotPublic)
	case lookup:
		return fail(router.Unreachable, "its name could not be looked up")
	case errors.Is(err, syscall.ECONNREFUSED):
		return fail(router.Unreachable, "connection refused")
	}
	return fail(router.Unreachable, "the connection failed, or its certificate is not valid")
}

// explain finds the cause of an adapter's error.
func (w *wire) explain(err error) *router.Failure {
	w.mu.Lock()
	defer w.mu.Unlock()
	failure, _ := errors.AsType[*router.Failure](err)
	if w.ctx.Err() != nil {
		return fail(router.TimedOut, "no reply within its timeoutMs")
	}
	worded := fail(router.Rejected, "%s", strings.NewReplacer(w.endpoint.String(), "its endpoint", w.endpoint.Host, "its host").Replace(err.Error()))
	if w.status == http.StatusBadRequest { // the library has read why
		return cmp.Or(failure, worded)
	}
	return cmp.Or(failure, w.failed, worded)
}

// exchange returns the body of a 2xx. That of an error often says why, but for a refused key it may quote it.
func (w *wire) exchange(method, address string, body []byte, header http.Header) ([]byte, error) {
	request, err := http.NewRequestWithContext(w.ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if header != nil {
		request.Header = header
	}
	request.Header.Set("User-Agent", "Autonome-CAR")
	request.Header.Set("Content-Type", "application/json")
	response, err := w.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if w.failed == nil && err != nil {
		return nil, failureOf(err)
	} else if w.failed == nil {
		return content, nil
	}
	if len(content) > 0 && w.status >= http.StatusBadRequest && w.status != http.StatusUnauthorized && w.status != http.StatusForbidden {
		w.failed.Message += ": " + string(bytes.TrimSpace(content))
	}
	return nil, w.failed
}

// call exchanges JSON with a path under the endpoint. It gets if there is no body.
func (w *wire) call(path string, body, reply any) (err error) {
	method, encoded := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	content, err := w.exchange(method, w.endpoint.JoinPath(path).String(), encoded, nil)
	if err == nil && json.Unmarshal(content, reply) != nil {
		return fail(router.BadReply, "the reply is not of this framework")
	}
	return err
}
