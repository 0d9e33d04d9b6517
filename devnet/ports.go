package devnet

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"strconv"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
)

const (
	anyPort        = "127.0.0.1:0"
	defaultRPCPort = 8545
	// defaultRouterPort is not a lone router's, so that both can run.
	defaultRouterPort = 7801
)

// ports holds the devnet's addresses from before the chain, which records some of them, is set up.
type ports struct{ api, rpc, samples, control, router net.Listener }

// reservePorts takes the ports that the user named. For the others it takes those of the last run, or free ones.
func (d *devnet) reservePorts(ctx context.Context) (err error) {
	p, s := &d.ports, &d.state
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
		return config.Invalid("listen: %w", err)
	}
	if d.RPCPort == nil {
		p.rpc = listen(loopback(cmp.Or(s.RPCPort, defaultRPCPort)), anyPort)
	} else if p.rpc = listen(loopback(*d.RPCPort)); err != nil {
		return config.Invalid("rpc-port: %w", err)
	}
	p.samples, p.control = listen(loopback(s.SamplePort), anyPort), listen(anyPort)
	p.router = listen(loopback(cmp.Or(s.RouterPort, defaultRouterPort)), anyPort)
	if s.StandbyPort == 0 {
		if standby := listen(anyPort); standby != nil {
			s.StandbyPort = port(standby)
			standby.Close()
		}
	}
	if err != nil {
		return err
	}

	api := p.api.Addr().(*net.TCPAddr)
	s.Listen, s.APIURL = api.String(), "http://"+api.String()
	if api.IP.IsUnspecified() {
		s.APIURL = "http://" + loopback(api.Port)
	}
	s.RPCPort, s.RPCURL, s.SamplePort = port(p.rpc), "http://"+p.rpc.Addr().String(), port(p.samples)
	s.RouterPort = port(p.router)
	s.ControlURL, s.ControlToken = "http://"+p.control.Addr().String(), rand.Text()
	return nil
}

// take hands a listener on to whoever will close it.
func take(held *net.Listener) (listener net.Listener) {
	listener, *held = *held, nil
	return listener
}

// release closes the listeners that nobody has taken.
func (p *ports) release() {
	for _, listener := range []net.Listener{p.api, p.rpc, p.samples, p.control, p.router} {
		if listener != nil {
			listener.Close()
		}
	}
}

func port(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

func loopback(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }
