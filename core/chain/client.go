// Package chain reads from and writes to an EVM chain over plain JSON-RPC, with no subscriptions. Every request has a
// time limit.
package chain

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
)

// Client is a connection to a chain, through one endpoint or several.
type Client struct {
	*ethclient.Client
	endpoints *endpoints
}

// Dial returns a client for HTTP endpoints, the preferred one first. It makes no request.
func Dial(ctx context.Context, urls ...string) (*Client, error) {
	e := &endpoints{transport: http.DefaultTransport.(*http.Transport).Clone()}
	e.transport.MaxIdleConnsPerHost = 16
	for _, address := range urls {
		parsed, err := url.Parse(address)
		if err != nil || parsed.Host == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
			return nil, errors.New("must be an http or https URL")
		}
		e.list = append(e.list, &endpoint{url: parsed})
	}
	if len(e.list) == 0 {
		return nil, errors.New("is required")
	}
	// Providers put the API key in the URL, and net/http puts the URL in its errors. So it is shown an origin only.
	origin := url.URL{Scheme: e.list[0].url.Scheme, Host: e.list[0].url.Host}
	client, err := rpc.DialOptions(ctx, origin.String(), rpc.WithHTTPClient(&http.Client{Transport: e}))
	if err != nil {
		return nil, err
	}
	return &Client{ethclient.NewClient(client), e}, nil
}

// RequireChain makes the client use no endpoint before that one has shown this chain id.
func (c *Client) RequireChain(id uint64) { c.endpoints.chainID.Store(id) }

// Observe has a function told of each request.
func (c *Client) Observe(observe func(method string, took time.Duration)) {
	c.endpoints.observe.Store(&observe)
}

// Rotate moves on from an endpoint that answers, but is behind the chain. It tells whether there is another.
func (c *Client) Rotate() bool {
	e := c.endpoints
	e.current.Store((e.current.Load() + 1) % int32(len(e.list)))
	return len(e.list) > 1
}

// Close ends the client's connections.
func (c *Client) Close() {
	c.Client.Close()
	c.endpoints.transport.CloseIdleConnections()
}

// Simulate tells whether a call would succeed now.
func (c *Client) Simulate(ctx context.Context, from common.Address, call Call) error {
	_, err := c.CallContract(ctx, ethereum.CallMsg{From: from, To: call.To, Data: call.Data, Value: call.Value}, nil)
	return explain(err)
}

// Block identifies a block. The zero Block stands for the latest.
type Block struct {
	Number uint64      `json:"number"`
	Hash   common.Hash `json:"hash"`
	Time   int64       `json:"time"`
}

// Head returns the latest block.
func (c *Client) Head(ctx context.Context) (Block, error) { return c.block(ctx, "latest") }

// BlockAt returns the block with a number.
func (c *Client) BlockAt(ctx context.Context, number uint64) (Block, error) {
	return c.block(ctx, hexutil.EncodeUint64(number))
}

// block takes the hash from the node, since one computed here is wrong on a chain whose header has other fields.
func (c *Client) block(ctx context.Context, tag string) (Block, error) {
	var header *struct {
		Number, Timestamp hexutil.Uint64
		Hash              common.Hash
	}
	err := c.Client.Client().CallContext(ctx, &header, "eth_getBlockByNumber", tag, false)
	if err == nil && header == nil {
		err = ethereum.NotFound
	}
	if err != nil {
		return Block{}, fmt.Errorf("read block %s: %w", tag, err)
	}
	return Block{uint64(header.Number), header.Hash, int64(header.Timestamp)}, nil
}

// LastBlockBy returns the last block, up to head, whose time is not after t. It searches back from the head, so the
// cost depends on the distance and not on the length of the chain.
func (c *Client) LastBlockBy(ctx context.Context, head Block, t time.Time) (Block, error) {
	var err error
	low, high := head, head
	for step := uint64(1); low.Time > t.Unix(); step *= 2 {
		if low.Number == 0 {
			return Block{}, fmt.Errorf("the chain has no block from before %s", t.UTC().Format(time.RFC3339))
		}
		high = low
		if low, err = c.BlockAt(ctx, low.Number-min(step, low.Number)); err != nil {
			return Block{}, err
		}
	}
	for high.Number-low.Number > 1 {
		middle, err := c.BlockAt(ctx, (low.Number+high.Number)/2)
		if err != nil {
			return Block{}, err
		}
		if middle.Time > t.Unix() {
			high = middle
		} else {
			low = middle
		}
	}
	return low, nil
}

// Read calls a contract at a block and decodes its answer.
func Read[T any](ctx context.Context, c *Client, at Block, to common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	var (
		zero   T
		output []byte
		err    error
	)
	if message := (ethereum.CallMsg{To: &to, Data: data}); at == (Block{}) {
		output, err = c.CallContract(ctx, message, nil)
	} else {
		output, err = c.CallContractAtHash(ctx, message, at.Hash)
	}
	if err != nil {
		return zero, explain(err)
	}
	if len(output) == 0 {
		return zero, fmt.Errorf("no contract answers at %s", to)
	}
	return unpack(output)
}
