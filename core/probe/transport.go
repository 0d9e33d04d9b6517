package probe

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/net/idna"

	"github.com/autonome-avs/autonome/core/attest"
)

const (
	maxRedirects = 5
	maxHeader    = 64 << 10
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
	request.Header.Set("User-Agent", attest.ProbeAgent)
	client := http.Client{
		Transport: direct{e},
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

func (e *Env) get(ctx context.Context, address string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	return e.do(request, true)
}

// fetch gets a JSON document. Any code but 200 is a refusedWith, beside which the body is returned too.
func (e *Env) fetch(ctx context.Context, address string) (jsontext.Value, error) {
	response, err := e.get(ctx, address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := readBody(response)
	if response.StatusCode != http.StatusOK {
		err = refusedWith(response.StatusCode)
	}
	return body, err
}

func (e *Env) bodyLimit() int64 { return cmp.Or(e.maxBody, MaxBody) }

// readBody returns up to MaxBody bytes, and errLargeBody beside them if there are more.
func readBody(response *http.Response) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxBody+1))
	if len(body) > MaxBody {
		return body[:MaxBody], errLargeBody
	}
	return body, err
}

// direct makes a request in the caller's goroutine. It uses no proxy, which would dial past the guard, and spares
// http.Transport's two goroutines for each connection.
type direct struct{ env *Env }

func (t direct) RoundTrip(request *http.Request) (*http.Response, error) {
	origin := request.URL.Scheme + "://" + request.URL.Host
	conn, shared := t.env.Pool.take(origin)
	var release func(net.Conn)
	if shared {
		release = func(conn net.Conn) { t.env.Pool.put(origin, conn) }
	}
	if conn != nil {
		if err := t.env.admit(conn.RemoteAddr().String()); err != nil {
			release(conn)
			return nil, stopped{err}
		}
		// The server may have closed an idle connection, which is no fault.
		if response, err := t.exchange(conn, request, release); err == nil || request.Context().Err() != nil {
			return response, err
		}
		if request.GetBody != nil {
			request = request.Clone(request.Context())
			request.Body, _ = request.GetBody() // ours are all in memory
		}
	}
	conn, err := t.connect(request.Context(), request)
	if err != nil {
		return nil, err
	}
	return t.exchange(conn, request, release)
}

// exchange takes over a connection. If release is set, it gets the connection back once that is fit for reuse.
func (t direct) exchange(conn net.Conn, request *http.Request, release func(net.Conn)) (*http.Response, error) {
	ctx := request.Context()
	body := &connBody{conn: conn, ctx: ctx, reader: readers.Get().(*bufio.Reader)}
	body.stop = context.AfterFunc(ctx, func() { conn.Close() })
	body.reader.Reset(io.LimitReader(timely{ctx, conn}, maxHeader+2*t.env.bodyLimit())) // twice, for the framing of chunks

	outgoing, writer := *request, writers.Get().(*bufio.Writer)
	outgoing.Close = release == nil
	writer.Reset(conn)
	err := cmp.Or(outgoing.Write(writer), writer.Flush())
	writers.Put(writer)

	var response *http.Response
	for err == nil && (response == nil || response.StatusCode/100 == 1) {
		response, err = http.ReadResponse(body.reader, request)
	}
	if err != nil {
		_ = body.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	if !response.Close {
		body.release = release
	}
	body.content, response.Body = response.Body, body
	return response, nil
}

// timely drops what is read once its context has ended. Closing TLS tells the server before the socket closes, and one
// that was hanging may answer just then.
type timely struct {
	ctx  context.Context
	conn net.Conn
}

func (t timely) Read(p []byte) (int, error) {
	n, err := t.conn.Read(p)
	if late := t.ctx.Err(); late != nil {
		return 0, late
	}
	return n, err
}

func (e *Env) admit(address string) error {
	if e.Admit == nil {
		return nil
	}
	resolved, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return e.Admit(resolved.Addr())
}

func (t direct) connect(ctx context.Context, request *http.Request) (net.Conn, error) {
	port, ok := map[string]string{"http": "80", "https": "443"}[request.URL.Scheme]
	if !ok {
		return nil, errScheme
	}
	host := request.URL.Hostname()
	if ascii, err := idna.Lookup.ToASCII(host); err == nil {
		host = ascii
	}

	var refused atomic.Pointer[stopped]
	dialer := net.Dialer{KeepAlive: -1, Control: func(_, address string, _ syscall.RawConn) error {
		err := t.env.admit(address)
		if err != nil {
			refused.Store(&stopped{err})
		}
		return err
	}}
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
	return t.env.secure(ctx, conn, host)
}

// connBody is a response's body that takes its connection with it.
type connBody struct {
	content io.Reader
	ended   bool
	conn    net.Conn
	reader  *bufio.Reader
	ctx     context.Context
	stop    func() bool
	release func(net.Conn)
}

func (b *connBody) Read(p []byte) (int, error) {
	n, err := b.content.Read(p)
	if b.ended = err == io.EOF; err != nil && !b.ended { //nolint:errorlint // io.Reader's contract
		err = cmp.Or(b.ctx.Err(), err)
	}
	return n, err
}

func (b *connBody) Close() error {
	if b.reader == nil {
		return nil
	}
	reusable := b.stop() && b.release != nil && b.ended && b.reader.Buffered() == 0
	readers.Put(b.reader)
	b.reader, b.content = nil, http.NoBody
	if reusable {
		b.release(b.conn)
		return nil
	}
	return b.conn.Close()
}
