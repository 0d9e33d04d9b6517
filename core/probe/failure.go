package probe

import (
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/autonome-avs/autonome/core/status"
)

type handshakeError struct{ error }

func (e handshakeError) Unwrap() error { return e.error }

// localFaults are what the kernel says when this machine lacks a route, a port, memory or leave to connect.
var localFaults = []syscall.Errno{
	syscall.ENETUNREACH, syscall.ENETDOWN, syscall.EAFNOSUPPORT, syscall.EADDRNOTAVAIL, syscall.EADDRINUSE,
	syscall.EMFILE, syscall.ENFILE, syscall.ENOBUFS, syscall.ENOMEM, syscall.EPERM, syscall.EACCES,
}

var noAuthorities = sync.OnceValue(func() bool {
	pool, err := x509.SystemCertPool()
	return err != nil || pool.Equal(x509.NewCertPool())
})

// refusedWith is a status code that is not a success.
type refusedWith int

func (code refusedWith) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d %s", int(code), http.StatusText(int(code))))
}

// protocolFailure is failure for an agent's own protocol. An agent that wants a credential, or fewer requests, has not
// been asked whether it is well.
func protocolFailure(err error) status.Finding {
	switch code, _ := errors.AsType[refusedWith](err); code {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		return Abstain("the agent will not say: " + code.Error())
	}
	return failure(err)
}

// failure says whose fault a failed exchange is. The reasons are fixed phrases with no address or time in them, so
// that operators who saw the same thing write the same document.
func failure(err error) status.Finding {
	if stop, ok := errors.AsType[stopped](err); ok {
		return Abstain(stop.Error())
	}
	if code, ok := errors.AsType[refusedWith](err); ok {
		return down(Unhealthy, code.Error())
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok && slices.Contains(localFaults, errno) {
		return Abstain("the operator could not connect: " + errno.Error())
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		if dns.IsNotFound {
			return down(Unreachable, "no such host")
		}
		return Abstain("the operator's DNS lookup failed")
	}
	for _, known := range []error{errRedirects, errScheme, errLargeBody} {
		if errors.Is(err, known) {
			return down(Unhealthy, known.Error())
		}
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return down(Unreachable, "timed out")
	}
	if _, ok := errors.AsType[handshakeError](err); ok {
		return handshakeFailure(err)
	}
	switch {
	case errors.Is(err, syscall.ECONNREFUSED):
		return down(Unreachable, "connection refused")
	case errors.Is(err, syscall.EHOSTUNREACH):
		return down(Unreachable, "no route to host")
	case errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE), errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return down(Unreachable, "connection closed before the response was complete")
	}
	return down(Unreachable, "the response is not valid HTTP")
}

func handshakeFailure(err error) status.Finding {
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	_, wrongName := errors.AsType[x509.HostnameError](err)
	_, untrusted := errors.AsType[x509.UnknownAuthorityError](err)
	_, noRoots := errors.AsType[x509.SystemRootsError](err)
	switch {
	case noRoots || (untrusted && noAuthorities()):
		return Abstain("the operator has no certificate authorities installed")
	case isInvalid && invalid.Reason == x509.Expired:
		return down(Unreachable, "certificate expired or not yet valid")
	case isInvalid:
		return down(Unreachable, "certificate is not valid")
	case wrongName:
		return down(Unreachable, "certificate is for another name")
	case untrusted:
		return down(Unreachable, "certificate is not signed by a known authority")
	}
	return down(Unreachable, "TLS handshake failed")
}
