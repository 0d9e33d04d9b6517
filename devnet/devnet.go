// Package devnet runs a whole network in one process: a chain with EigenLayer's real contracts on it, the production
// operator and aggregator talking over HTTP, and sample agents.
package devnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/plugins/car"
)

// What a new devnet has unless it is told otherwise, and the most that it can have.
const (
	DefaultDir       = ".autonome"
	DefaultOperators = 4
	DefaultSamples   = 3
	DefaultRound     = 5 * time.Second

	MaxSamples = 100_000
	MaxRound   = time.Hour
)

// Options describes a devnet. What is left unset is as it was in the last run, or else the default.
type Options struct {
	Dir string
	// Listen is the aggregator's address.
	Listen string
	// RPCPort is that of JSON-RPC on loopback.
	RPCPort   *int
	Operators *int
	// Offline is the number of operators that are registered but not started.
	Offline int
	Samples *int
	Round   *time.Duration

	// Screen gets what a person reads: the welcome, and each change of status.
	Screen io.Writer
	// Program is how that person calls this binary.
	Program string
	Log     *slog.Logger
}

// devnet is one run.
type devnet struct {
	Options
	home      home
	state     state
	ports     ports
	authority *sim.Authority
	// born is when a new network's first round begins.
	born time.Time
}

// Run runs a devnet until the context ends. It writes network.json once all of it answers.
func Run(ctx context.Context, o Options) error {
	d := &devnet{Options: o, home: home(o.Dir), born: time.Now().Add(2 * time.Second)}
	if err := o.check(); err != nil {
		return err
	}
	if err := os.MkdirAll(o.Dir, 0o700); err != nil {
		return config.Invalid("dir: %w", err)
	}
	lock := flock.New(d.home.path("lock"))
	if locked, err := lock.TryLock(); err != nil || !locked {
		return cmp.Or(err, config.Invalid("dir: a devnet is already running in %s", o.Dir))
	}
	defer lock.Close()
	if err := d.loadState(); err != nil {
		return err
	}

	parent := ctx
	ctx, stop := context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	closeChain, err := d.start(ctx, group)
	if err != nil {
		stop()
	}
	err = errors.Join(group.Wait(), err)
	stop()
	if parent.Err() != nil {
		err = nil // stopped on request, perhaps in the middle of starting
	}
	return errors.Join(err, closeChain())
}

func (o Options) check() error {
	switch {
	case o.Operators != nil && (*o.Operators < 1 || *o.Operators > quorum.MaxOperators):
		return config.Invalid("operators: must be from 1 to %d", quorum.MaxOperators)
	case o.Samples != nil && (*o.Samples < 0 || *o.Samples > MaxSamples):
		return config.Invalid("samples: must be from 0 to %d", MaxSamples)
	case o.Round != nil && (*o.Round < time.Second || *o.Round > MaxRound || *o.Round%time.Second != 0):
		return config.Invalid("round: must be a whole number of seconds, from 1s to 1h")
	case o.RPCPort != nil && (*o.RPCPort < 0 || *o.RPCPort > 65535):
		return config.Invalid("rpc-port: must be from 0 to 65535")
	}
	return nil
}

// loadState joins the options to what the directory remembers.
func (d *devnet) loadState() (err error) {
	if d.home.has(stateFile) {
		if d.state, err = d.home.readState(); err != nil {
			return err
		}
	} else {
		for _, name := range []string{chainDir, networkFile, passwordFile, simulatorFile, attested, routerName} {
			if d.home.has(name) {
				return config.Invalid("dir: %s is not a devnet's, and would be overwritten; choose another directory", d.home.path(name))
			}
		}
	}
	s := &d.state
	if !s.Deployed {
		*s = state{File: network.File{Format: network.Format}, Operators: DefaultOperators, Samples: DefaultSamples, RoundSeconds: int(DefaultRound.Seconds())}
	}

	// The contracts fix these two.
	if d.Operators != nil && *d.Operators != s.Operators {
		if s.Deployed {
			return config.Invalid("operators: the devnet in %s has %d; use --offline, or another --dir", d.Dir, s.Operators)
		}
		s.Operators = *d.Operators
	}
	if d.Round != nil && int(d.Round.Seconds()) != s.RoundSeconds {
		if s.Deployed {
			return config.Invalid("round: the devnet in %s has rounds of %ds; use another --dir", d.Dir, s.RoundSeconds)
		}
		s.RoundSeconds = int(d.Round.Seconds())
	}
	if d.Offline < 0 || d.Offline > s.Operators {
		return config.Invalid("offline: must be from 0 to the number of operators, %d", s.Operators)
	}
	if d.Samples == nil {
		d.Samples = new(s.Samples)
	}
	return nil
}

// start brings everything up, and leaves it running in the group. The chain is closed only after that has ended.
func (d *devnet) start(ctx context.Context, group *errgroup.Group) (closeChain func() error, err error) {
	closeChain = func() error { return nil }
	defer d.ports.release()
	if err := d.reservePorts(ctx); err != nil {
		return closeChain, err
	}
	host := func(listener net.Listener, handler http.Handler) {
		group.Go(func() error { return serve.HTTP(ctx, listener, handler, d.Log) })
	}
	if err := os.Remove(d.home.path(networkFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return closeChain, err
	}

	l, err := d.startLedger(ctx, group)
	if l != nil {
		closeChain = l.close
	}
	if err != nil {
		return closeChain, err
	}
	sample := &sampleEnclave{devnet: d, agents: admin.Agents{Network: l.net, Sender: l.owner}}
	if err := sample.start(ctx); err != nil {
		return closeChain, err
	}
	group.Go(func() error { return sample.run(ctx) })
	host(take(&d.ports.samples), sampleHandler(l.net.Schedule, sample))

	nodes, err := d.newNodes(l.net)
	if err != nil {
		return closeChain, err
	}
	group.Go(func() error { return nodes.run(ctx) })
	// For the nodes to bind.
	take(&d.ports.api).Close()
	take(&d.ports.router).Close()
	if err := nodes.startAllBut(ctx, d.Offline); err != nil {
		return closeChain, err
	}
	host(take(&d.ports.control), nodes.handler(d.state.ControlToken, sample))
	group.Go(func() error { return d.enlistStandby(ctx, l) })

	if *d.Samples > 0 {
		asker, err := d.registerTalkers(ctx)
		if err != nil {
			return closeChain, err
		}
		group.Go(func() error { return d.trade(ctx, asker, l.net) })
	}

	public := d.state.File
	public.Routers, public.DevRouterToken = []string{d.routerURL()}, filepath.Join(routerName, car.TokenFile)
	public.Simulator, public.DevKey = simulatorFile, &keys.File{Keystore: userKeystore, PasswordFile: passwordFile}
	if err := config.WriteJSON(d.home.path(networkFile), public, 0o644); err != nil {
		return closeChain, fmt.Errorf("write the network file: %w", err)
	}
	d.welcome(l.net)
	group.Go(func() error { return d.showChanges(ctx, l.net) })
	return closeChain, nil
}
