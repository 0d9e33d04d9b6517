package probe

import (
	"net"
	"sync"
)

// maxIdle is the most connections that a pool keeps.
const maxIdle = 512

// Pool lets the probes of one round that go to one server share connections. It must not outlive the round: an old
// connection goes on answering after its server has stopped accepting new ones. The zero Pool is ready for use.
type Pool struct {
	mu     sync.Mutex
	idle   map[string][]net.Conn // by origin; an entry with none says that the origin has been asked for
	count  int
	closed bool
}

// take returns an idle connection if there is one, and whether the origin is worth keeping one for. Most have a single
// agent, and are told to close.
func (p *Pool) take(origin string) (conn net.Conn, shared bool) {
	if p == nil {
		return nil, false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.idle == nil {
		p.idle = map[string][]net.Conn{}
	}
	idle, shared := p.idle[origin]
	if n := len(idle); n > 0 {
		conn, idle = idle[n-1], idle[:n-1]
		p.count--
	}
	p.idle[origin] = idle
	return conn, shared
}

func (p *Pool) put(origin string, conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed || p.count >= maxIdle {
		conn.Close()
		return
	}
	p.idle[origin] = append(p.idle[origin], conn)
	p.count++
}

// Close closes the idle connections.
func (p *Pool) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for origin, idle := range p.idle {
		for _, conn := range idle {
			conn.Close()
		}
		delete(p.idle, origin)
	}
	p.closed = true
}
