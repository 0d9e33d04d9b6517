package devnet

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/plugins"
)

// runner is a node that has been opened.
type runner interface {
	Run(ctx context.Context) error
}

// nodes starts and stops the built-in operators and aggregators, from the same configs that a user can run.
type nodes struct {
	*devnet
	net   *network.Network
	names []string

	mu      sync.Mutex
	running map[string]func() error // stops the node, and returns how its run ended
	closed  bool
}

func (d *devnet) newNodes(net *network.Network) (*nodes, error) {
	n := &nodes{devnet: d, net: net, names: []string{routerName}, running: map[string]func() error{}}
	for i, listen := range []string{d.state.Listen, loopback(d.state.StandbyPort)} {
		n.names = append(n.names, aggregatorName(i+1))
		if err := d.home.writeAggregatorConfig(aggregatorName(i+1), listen); err != nil {
			return nil, err
		}
	}
	for i := range d.state.Operators {
		n.names = append(n.names, operatorName(i+1))
		if err := d.home.writeOperatorConfig(operatorName(i + 1)); err != nil {
			return nil, err
		}
	}
	return n, nil
}

// startAllBut starts the router, the first aggregator, and all operators but the last few.
func (n *nodes) startAllBut(ctx context.Context, offline int) error {
	names := slices.DeleteFunc(slices.Clone(n.names[:len(n.names)-offline]), func(name string) bool { return name == aggregatorName(2) })
	return n.start(ctx, names, true)
}

// run stops every node once the context ends.
func (n *nodes) run(ctx context.Context) error {
	<-ctx.Done()
	n.mu.Lock()
	n.closed = true
	n.mu.Unlock()
	return n.stop(n.names)
}

// start opens all the nodes before it runs any, so that they join the same round. With yield, it leaves out those that
// run in another process.
func (n *nodes) start(ctx context.Context, names []string, yield bool) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	var opening errgroup.Group
	opening.SetLimit(runtime.GOMAXPROCS(0))
	opened := make([]runner, len(names))
	for i, name := range names {
		if n.running[name] != nil || n.closed {
			continue
		}
		opening.Go(func() error {
			switch node, err := n.open(ctx, name); {
			case err == nil:
				opened[i] = node
			case yield && errors.Is(err, store.ErrInUse):
				n.Log.Warn("not started, since it runs in another process", "node", name)
			default:
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		})
	}
	err := opening.Wait()
	for i, node := range opened {
		if node != nil {
			n.launch(ctx, names[i], node)
		}
	}
	return err
}

func (n *nodes) launch(ctx context.Context, name string, node runner) {
	// It outlives the request that started it; stop ends it.
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	ended := make(chan error, 1)
	go func() {
		err := node.Run(ctx)
		if err != nil {
			n.Log.Error("node failed", "node", name, "error", err)
		}
		ended <- err
	}()
	n.running[name] = func() error {
		cancel()
		return <-ended
	}
}

func (n *nodes) open(ctx context.Context, name string) (runner, error) {
	log := n.Log.With("node", name)
	if name == routerName {
		return n.openRouter(ctx)
	}
	if strings.HasPrefix(name, "aggregator") {
		c, err := aggregator.ReadConfig(n.home.path(name, aggregatorConfig))
		if err != nil {
			return nil, err
		}
		c.Network = n.home.path(stateFile)
		return aggregator.Open(ctx, c, log)
	}
	c, err := operator.ReadConfig(n.home.path(name, operatorConfig))
	if err != nil {
		return nil, err
	}
	c.Network = n.home.path(stateFile)
	hosted, err := plugins.Read(n.home.path(name, operatorConfig), c.Plugins)
	if err != nil {
		return nil, err
	}
	return operator.Open(ctx, c, hosted, log)
}

// stop ends nodes, the aggregators last so that no operator loses its own.
func (n *nodes) stop(names []string) (err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, name := range slices.Backward(names) {
		if stop := n.running[name]; stop != nil {
			delete(n.running, name)
			err = errors.Join(err, stop())
		}
	}
	return err
}

// expand turns what a user typed into nodes' names.
func (n *nodes) expand(words []string) (names []string, err error) {
	for _, word := range words {
		before := len(names)
		for _, name := range n.names {
			if name == word || (word == "operators" && strings.HasPrefix(name, "operator")) {
				names = append(names, name)
			}
		}
		if len(names) == before {
			return nil, config.Invalid("node: %q is none of operators, operator-1 to operator-%d, aggregator-1, aggregator-2 and router", word, n.state.Operators)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// enlistStandby plays the network's owner, and lists the second aggregator for as long as someone runs it. Listed
// while nobody does, it would cost a round each time that the lead came to it.
func (d *devnet) enlistStandby(ctx context.Context, l *ledger) error {
	for listed := 1; wait.For(ctx, time.Second); {
		running := 1
		if conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(ctx, "tcp", loopback(d.state.StandbyPort)); err == nil {
			conn.Close()
			running = 2
		}
		if running == listed {
			continue
		}
		if err := l.listAggregators(ctx, running); err == nil {
			listed = running
		} else if ctx.Err() == nil {
			d.Log.Warn("the list of aggregators was not changed", "error", err)
		}
	}
	return nil
}
