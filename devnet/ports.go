package devnet

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
)

const anyPort = "127.0.0.1:0"

// ports holds the devnet's addresses from before the chain, which records some of them, is set up.
type ports struct{ api, samples, control net.Listener }

// reservePorts takes the ports of the last run, and free ones where those are taken.
func (d *devnet) reservePorts(ctx context.Context) (p *ports, err error) {
	p, s := new(ports), &d.state
	listen := func(addresses ...string) (listener net.Listener) {
		if err != nil {
			return nil
		}
		for _, address := range addresses {
			if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", address); err == nil {
				break
			}
		}
		return listener
	}
	if d.Listen == "" {
		p.api = listen(cmp.Or(s.Listen, aggregator.DefaultListen), anyPort)
	} else if p.api = listen(d.Listen); err != nil {
		return nil, config.Invalid("listen: %w", err)
	}
	p.samples, p.control = listen(loopback(s.SamplePort), anyPort), listen(anyPort)
	if s.StandbyPort == 0 {
		if standby := listen(anyPort); standby != nil {
			s.StandbyPort = port(standby)
			standby.Close()
		}
	}
	if err != nil {
		p.release()
		return nil, err
	}

	api := p.api.Addr().(*net.TCPAddr)
	s.Listen, s.APIURL, s.SamplePort = api.String(), "http://"+api.String(), port(p.samples)
	if api.IP.IsUnspecified() {
		s.APIURL = "http://" + loopback(api.Port)
	}
	s.ControlURL, s.ControlToken = "http://"+p.control.Addr().String(), rand.Text()
	return p, nil
}

func (p *ports) serveSamples(ctx context.Context, group *errgroup.Group, d *devnet, schedule pulse.Schedule) {
	listener := p.samples
	p.samples = nil
	group.Go(func() error { return serve.HTTP(ctx, listener, sampleHandler(schedule), d.Log) })
}

func (p *ports) serveControl(ctx context.Context, group *errgroup.Group, d *devnet, nodes *nodes) {
	listener := p.control
	p.control = nil
	group.Go(func() error { return serve.HTTP(ctx, listener, nodes.handler(d.state.ControlToken), d.Log) })
}

// release closes the listeners that no server has taken.
func (p *ports) release() {
	for _, listener := range []net.Listener{p.api, p.samples, p.control} {
		if listener != nil {
			listener.Close()
		}
	}
}

func port(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

func loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }
