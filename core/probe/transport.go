package probe

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/net/idna"
)

const (
	maxRedirects = 5
	// maxWire bounds all that is read from one connection: headers, chunk framing and body.
	maxWire   = 64<<10 + 2*MaxBody
	userAgent = "Autonome-Pulse"
)

var (
	errRedirects = errors.New("too many redirects")
	errScheme    = errors.New("redirect to a URL that is not HTTP")
	errLargeBody = errors.New("the body is larger than 256 KiB")

	readers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}
	writers = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}
)

// stopped is a refusal by Env.Admit.
type stopped struct{ error }

// do sends a request to an address that a stranger chose.
func (e *Env) do(request *http.Request, follow bool) (*http.Response, error) {
	request.Header.Set("User-Agent", userAgent)
	client := http.Client{
		Transport: oneShot{e},
		CheckRedirect: func(_ *http.Request, via []*http.Request) error {
			if !follow {
				return http.ErrUseLastResponse
			}
			if len(via) > maxRedirects {
				return errRedirects
			}
			return nil
		},
	}
	return client.Do(request)
}

// readBody returns up to MaxBody bytes, and errLargeBody beside them if there are more.
func readBody(response *http.Response) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxBody+1))
	if len(body) > MaxBody {
		return body[:MaxBody], errLargeBody
	}
	return body, err
}

// oneShot makes each request on a connection of its own, in the caller's goroutine.
//
// A pooled connection would keep answering after the agent stopped accepting new ones, and a proxy would dial past the
// guard. With neither to manage, http.Transport's two goroutines for each connection are only a cost.
type oneShot struct{ env *Env }

func (t oneShot) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	conn, err := t.connect(ctx, request)
	if err != nil {
		return nil, err
	}
	body := &connBody{conn: conn, ctx: ctx, reader: readers.Get().(*bufio.Reader)}
	body.stop = context.AfterFunc(ctx, func() { body.conn.Close() })
	body.reader.Reset(io.LimitReader(conn, maxWire))

	response, err := exchange(conn, body.reader, request)
	if err != nil {
		body.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	body.content, response.Body = response.Body, body
	return response, nil
}

func exchange(conn net.Conn, reader *bufio.Reader, request *http.Request) (*http.Response, error) {
	writer := writers.Get().(*bufio.Writer)
	defer writers.Put(writer)
	writer.Reset(conn)
	closing := *request
	closing.Close = true
	if err := cmp.Or(closing.Write(writer), writer.Flush()); err != nil {
		return nil, err
	}
	for {
		response, err := http.ReadResponse(reader, request)
		if err != nil || response.StatusCode/100 != 1 {
			return response, err
		}
	}
}

func (t oneShot) connect(ctx context.Context, request *http.Request) (net.Conn, error) {
	port, ok := map[string]string{"http": "80", "https": "443"}[request.URL.Scheme]
	if !ok {
		return nil, errScheme
	}
	host := request.URL.Hostname()
	if ascii, err := idna.Lookup.ToASCII(host); err == nil {
		host = ascii
	}

	var refused atomic.Pointer[stopped]
	dialer := net.Dialer{KeepAlive: -1}
	if t.env.Admit != nil {
		dialer.Control = func(_, address string, _ syscall.RawConn) error {
			resolved, err := netip.ParseAddrPort(address)
			if err = cmp.Or(err, t.env.Admit(resolved.Addr())); err != nil {
				refused.Store(&stopped{err})
			}
			return err
		}
	}
	conn, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort(host, cmp.Or(request.URL.Port(), port)))
	if err != nil {
		// The dialer reports one address of several. If we skipped any, the agent may be well at that one.
		if refusal := refused.Load(); refusal != nil {
			return nil, *refusal
		}
		return nil, err
	}
	if request.URL.Scheme == "http" {
		return conn, nil
	}
	secure := tls.Client(conn, &tls.Config{ServerName: host, RootCAs: t.env.Roots, MinVersion: tls.VersionTLS12})
	if err := secure.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, handshakeError{err}
	}
	return secure, nil
}

// connBody is a response's body that takes its connection with it.
type connBody struct {
	content io.Reader
	conn    net.Conn
	ctx     context.Context
	reader  *bufio.Reader
	stop    func() bool
}

func (b *connBody) Read(p []byte) (int, error) {
	n, err := b.content.Read(p)
	if err != nil && err != io.EOF { //nolint:errorlint // io.Reader's contract
		err = cmp.Or(b.ctx.Err(), err)
	}
	return n, err
}

func (b *connBody) Close() error {
	if b.reader == nil {
		return nil
	}
	b.stop()
	readers.Put(b.reader)
	b.reader, b.content = nil, http.NoBody
	return b.conn.Close()
}
