// Package sidecar gives an agent in any language what package enclave gives one in Go. It runs beside the agent in a
// TDX guest. Only the agent can have a receipt signed or read a secret, through a Unix socket.
package sidecar

import (
	"cmp"
	"context"
	"crypto/sha512"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/channel"
)

// DefaultListen is where a sidecar listens unless it is told otherwise.
const DefaultListen = "127.0.0.1:7700"

// Platform is one that can measure more code after it has started.
type Platform interface {
	enclave.Platform
	Measure(digest [48]byte) error
}

// Config describes a sidecar.
type Config struct {
	Identity attest.Identity
	// Image is the file that holds the agent's code.
	Image string
	Dir   string
	// Socket is agent.sock in Dir unless it is set.
	Socket string
	Listen string
	TLS    serve.TLS
	// Upstream, if set, is the agent's HTTP server, whose traffic gets receipts.
	Upstream string
	// Channels, if set, says which peers the agent may have channels with. Router is the way to some of them, if it has a URL.
	Channels *channel.Config
	Router   router.Client
}

// Run serves until the context ends.
func Run(ctx context.Context, platform Platform, c Config, log *slog.Logger) error {
	upstream, err := parseUpstream(c.Upstream)
	if err != nil {
		return err
	}
	digest, err := hashFile(c.Image)
	if err != nil {
		return config.Invalid("image: %w", err)
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return config.Invalid("dir: %w", err)
	}
	lock := flock.New(filepath.Join(c.Dir, "lock"))
	if locked, err := lock.TryLock(); err != nil || !locked {
		return cmp.Or(err, config.Invalid("dir: another sidecar is running in %s", c.Dir))
	}
	defer lock.Close()
	// Before there is a key, so that none exists under another measurement.
	if err := platform.Measure(digest); err != nil {
		return err
	}
	runtime, err := enclave.Open(platform, c.Identity, c.Dir)
	if err != nil {
		return err
	}
	defer func() { _ = runtime.Close() }() // all of it is on disk

	private, err := listenUnix(ctx, cmp.Or(c.Socket, filepath.Join(c.Dir, "agent.sock")))
	if err != nil {
		return err
	}
	defer private.Close()
	public, err := serve.Listen(ctx, c.Listen, c.TLS)
	if err != nil {
		return err
	}
	log.Info("sidecar started", "agent", c.Identity.Agent, "key", runtime.Card().Key, "listen", public.Addr(), "socket", private.Addr())
	group, ctx := errgroup.WithContext(ctx)
	outer, inner := Public(runtime, upstream, log), forAgent(runtime)
	if c.Channels != nil {
		c.Channels.Runtime, c.Channels.Program = runtime, channel.Relay(program)
		endpoint, err := channel.NewEndpoint(*c.Channels, log)
		if err != nil {
			return errors.Join(err, public.Close())
		}
		defer endpoint.Close()
		(&channels{Endpoint: endpoint, router: c.Router}).route(inner)
		if outer = beside(endpoint, outer); c.Router.URL != "" {
			group.Go(func() error { return endpoint.ServeRouter(ctx, c.Router) })
		}
	}
	group.Go(func() error { return serve.HTTP(ctx, public, outer, log) })
	group.Go(func() error { return serve.HTTP(ctx, private, inner, log) })
	return group.Wait()
}

// parseUpstream takes only loopback: a receipt for another machine's answer would vouch for code that was not measured.
func parseUpstream(address string) (*url.URL, error) {
	if address == "" {
		return nil, nil
	}
	if parsed, err := url.Parse(address); err == nil && parsed.Scheme == "http" {
		if host, err := netip.ParseAddr(parsed.Hostname()); err == nil && host.IsLoopback() {
			return parsed, nil
		}
	}
	return nil, config.Invalid("upstream: must be on loopback by its address, such as http://127.0.0.1:3000")
}

func hashFile(path string) (digest [48]byte, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return digest, err
	}
	defer file.Close()
	hash := sha512.New384()
	_, err = io.Copy(hash, file)
	return [48]byte(hash.Sum(nil)), err
}

// listenUnix replaces the socket of an earlier run, and nothing else.
func listenUnix(ctx context.Context, path string) (net.Listener, error) {
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() == fs.ModeSocket {
		os.Remove(path)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", path)
	if err != nil {
		return nil, config.Invalid("socket: %w", err)
	}
	if err := os.Chmod(path, 0o660); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

func forAgent(runtime *enclave.Runtime) *http.ServeMux {
	mux := http.NewServeMux()
	record := func(w http.ResponseWriter, input, output common.Hash) {
		receipt, err := runtime.Record(input, output)
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.MarshalWrite(w, receipt) // the agent may have left
	}
	mux.HandleFunc("POST /halt", func(w http.ResponseWriter, _ *http.Request) { record(w, attest.Halt, common.Hash{}) })
	mux.HandleFunc("POST /receipts", func(w http.ResponseWriter, r *http.Request) {
		var task struct {
			Input  *common.Hash `json:"input"`
			Output *common.Hash `json:"output"`
		}
		if err := json.UnmarshalRead(io.LimitReader(r.Body, 4096), &task); err != nil || task.Input == nil || task.Output == nil {
			http.Error(w, `the body must be {"input": "0x…", "output": "0x…"}, with a SHA-256 in each`, http.StatusBadRequest)
			return
		}
		record(w, *task.Input, *task.Output)
	})
	mux.HandleFunc("GET /secrets/{name}", func(w http.ResponseWriter, r *http.Request) {
		value, set := runtime.Secret(r.PathValue("name"))
		if !set {
			http.Error(w, "the custodian has not set this secret", http.StatusNotFound)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(value) // the agent may have left
	})
	return mux
}
