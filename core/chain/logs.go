package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/url"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// maxLogRange is the most blocks that one query covers.
const maxLogRange = 10_000

// ErrReorganised says that a cursor's block has left the chain.
var ErrReorganised = errors.New("the chain was reorganised past the confirmation depth")

// Follow hands a contract's logs after the cursor, up to and including block to, to apply. They come in order, in
// ranges that shrink until the provider accepts them, each with the cursor from which to resume. If events are
// named, it leaves out the others.
func (c *Client) Follow(ctx context.Context, contract common.Address, cursor, to Block, apply func([]types.Log, Block) error, events ...common.Hash) error {
	return c.Search(ctx, ethereum.FilterQuery{Addresses: []common.Address{contract}, Topics: [][]common.Hash{events}}, cursor, to, apply)
}

// Search is Follow for any addresses and topics.
func (c *Client) Search(ctx context.Context, query ethereum.FilterQuery, cursor, to Block, apply func([]types.Log, Block) error) error {
	if err := c.Canonical(ctx, cursor); err != nil {
		return err
	}
	if to.Number < cursor.Number {
		return fmt.Errorf("the RPC node's confirmed block %d is behind block %d, which it gave before", to.Number, cursor.Number)
	}
	for span := uint64(maxLogRange); cursor.Number < to.Number; {
		end := to
		if to.Number-cursor.Number > span {
			var err error
			if end, err = c.BlockAt(ctx, cursor.Number+span); err != nil {
				return err
			}
		}
		query.FromBlock, query.ToBlock = new(big.Int).SetUint64(cursor.Number+1), new(big.Int).SetUint64(end.Number)
		logs, err := c.FilterLogs(ctx, query)
		if err != nil {
			// Providers word and number their limits in many ways, so any answer but a lost connection counts as one.
			_, isTransport := errors.AsType[*url.Error](err)
			if span = (end.Number - cursor.Number) / 2; span == 0 || ctx.Err() != nil || (isTransport && !errors.Is(err, context.DeadlineExceeded)) {
				return fmt.Errorf("read logs from block %d: %w", cursor.Number+1, err)
			}
			continue
		}
		// The logs were asked for by number, so they are of this chain only if its last block still stands.
		if err := c.Canonical(ctx, end); err != nil {
			return err
		}
		if err := apply(logs, end); err != nil {
			return err
		}
		cursor, span = end, min(span+span/8+1, maxLogRange)
	}
	return nil
}

// Canonical returns ErrReorganised if the chain has another block in this one's place. A block with no hash passes.
func (c *Client) Canonical(ctx context.Context, block Block) error {
	if block.Hash == (common.Hash{}) {
		return nil
	}
	current, err := c.BlockAt(ctx, block.Number)
	if err == nil && current.Hash != block.Hash {
		return ErrReorganised
	}
	return err
}
