package geth

import (
	"context"
	"log/slog"
	"net"

	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/autonome-avs/autonome/core/serve"
)

type web3API struct{ version string }

func (w web3API) ClientVersion() string { return w.version }

// serveRPC offers what a public provider does, and nothing that administers the node. It takes a listener because the
// node, left to bind a port itself, cannot be cleanly stopped when that fails.
func (c *Chain) serveRPC(listener net.Listener, log *slog.Logger) error {
	server := rpc.NewServer()
	server.SetBatchLimits(node.DefaultConfig.BatchRequestLimit, node.DefaultConfig.BatchResponseMaxSize)
	apis := append(c.backend.APIs(),
		rpc.API{Namespace: "eth", Service: filters.NewFilterAPI(filters.NewFilterSystem(c.backend.APIBackend, filters.Config{}))},
		rpc.API{Namespace: "web3", Service: web3API{c.stack.Server().Name}})
	if err := node.RegisterApis(apis, []string{"eth", "net", "web3"}, server); err != nil {
		return err
	}
	handler := node.NewHTTPHandlerStack(server, []string{"http://localhost:*", "http://127.0.0.1:*"}, []string{"localhost"}, nil, true)

	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- serve.HTTP(ctx, listener, handler, log) }()
	c.stopRPC = func() error {
		defer server.Stop()
		stop()
		return <-ended
	}
	return nil
}
