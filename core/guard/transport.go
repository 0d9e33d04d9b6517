package guard

import (
	"net"
	"net/http"
	"net/netip"
	"syscall"
	"time"
)

// Transport returns one that dials only what the guard allows, and none of this machine's addresses unless they are
// listed. It uses no proxy, which would dial past the guard.
func (g Guard) Transport() (*http.Transport, error) {
	own, err := OwnAddresses()
	dialer := net.Dialer{Timeout: 10 * time.Second, Control: func(_, address string, _ syscall.RawConn) error {
		to, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		if own.Lists(to.Addr()) && !g.Lists(to.Addr()) {
			return ErrNotPublic
		}
		return g.Check(to.Addr())
	}}
	return &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: dialer.Timeout,
		MaxIdleConns: 1024, MaxIdleConnsPerHost: 1024, MaxResponseHeaderBytes: 64 << 10,
		// Below the 5 s after which Node.js and uvicorn close theirs, which would fail a request that came just then.
		IdleConnTimeout: 4 * time.Second,
	}, err
}
