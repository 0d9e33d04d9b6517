// Package geth embeds a go-ethereum node under Osaka rules, with JSON-RPC over HTTP. Its caller chooses each block's
// time.
package geth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"net"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/consensus/misc/eip1559"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/miner"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// ChainID is the customary one for a local chain.
	ChainID = 1337

	blockGas = 60_000_000 // as on mainnet
	// dearGas is the base fee above which a block is left empty. A long run of full blocks would raise it without end.
	dearGas = 5 * params.GWei
	// finality is the depth of the blocks that the tags safe and finalized name.
	finality = 64
)

// Config describes a chain.
type Config struct {
	// Dir holds the chain; empty keeps it in memory.
	Dir string
	// Listener is for JSON-RPC. The chain closes it.
	Listener net.Listener
	Log      *slog.Logger
	// Genesis is for a new chain, and nil resumes the one in Dir.
	Genesis *Genesis
}

// Genesis is how a chain begins.
type Genesis struct {
	Time   time.Time
	Funded []common.Address
}

// Chain is a running node. It makes blocks only when told to.
type Chain struct {
	stack   *node.Node
	backend *eth.Ethereum
	url     string
	stopRPC func() error
	sealing sync.Mutex // also keeps calls of the pool's Sync apart, of which one would hang
}

// Start starts a node.
func Start(c Config) (*Chain, error) {
	nodeConfig := node.DefaultConfig
	nodeConfig.Name, nodeConfig.DataDir, nodeConfig.P2P = "geth", c.Dir, p2p.Config{NoDiscovery: true, NoDial: true}
	stack, err := node.New(&nodeConfig)
	if err != nil {
		c.Listener.Close()
		return nil, err
	}

	ethConfig := ethconfig.Defaults
	ethConfig.NetworkId, ethConfig.SyncMode = ChainID, ethconfig.FullSync
	// An archive writes each block's state at once. The default scheme keeps recent state in memory, and would lose
	// it to kill -9.
	ethConfig.StateScheme, ethConfig.NoPruning = rawdb.HashScheme, true
	ethConfig.DatabaseCache, ethConfig.TrieCleanCache, ethConfig.TrieDirtyCache, ethConfig.SnapshotCache = 64, 64, 0, 0
	ethConfig.LogNoHistory, ethConfig.NoPrefetch = true, true
	ethConfig.Miner.GasCeil = blockGas
	ethConfig.TxPool.Journal = "" // a transaction from before a restart must not land a week later
	if c.Genesis != nil {
		ethConfig.Genesis = c.Genesis.build()
	}
	chain := &Chain{stack: stack, url: "http://" + c.Listener.Addr().String()}
	if chain.backend, err = eth.New(stack, &ethConfig); err == nil {
		err = stack.Start()
	}
	if err == nil {
		chain.backend.SetSynced()
		err = chain.serveRPC(c.Listener, c.Log)
	}
	if err != nil {
		c.Listener.Close()
		_ = stack.Close() // a failed Start has closed it already
		return nil, err
	}
	return chain, nil
}

func (g Genesis) build() *core.Genesis {
	rules := *params.AllDevChainProtocolChanges
	rules.ChainID, rules.BogotaTime = big.NewInt(ChainID), nil

	accounts := core.SystemContractAllocs()
	// These two write to the state in every block, which an archive would keep for ever.
	delete(accounts, params.BeaconRootsAddress)
	delete(accounts, params.HistoryStorageAddress)
	for _, address := range g.Funded {
		accounts[address] = types.Account{Balance: new(big.Int).Mul(big.NewInt(1_000_000), big.NewInt(params.Ether))}
	}
	return &core.Genesis{Config: &rules, Timestamp: uint64(g.Time.Unix()), GasLimit: blockGas, Difficulty: new(big.Int), Alloc: accounts}
}

// URL returns the JSON-RPC endpoint.
func (c *Chain) URL() string { return c.url }

// Close stops the node.
func (c *Chain) Close() error { return errors.Join(c.stopRPC(), c.stack.Close()) }

// Time returns that of the latest block.
func (c *Chain) Time() time.Time {
	return time.Unix(int64(c.backend.BlockChain().CurrentBlock().Time), 0)
}

// Seal makes a block of the pending transactions. Its time is t, or a second after its parent's if that is later. It
// returns once the block is on disk.
func (c *Chain) Seal(ctx context.Context, t time.Time) error {
	c.sealing.Lock()
	defer c.sealing.Unlock()
	if err := c.backend.TxPool().Sync(); err != nil {
		return err
	}
	chain := c.backend.BlockChain()
	parent := chain.CurrentBlock()
	args := &miner.BuildPayloadArgs{Parent: parent.Hash(), Timestamp: max(uint64(t.Unix()), parent.Time+1), BeaconRoot: new(common.Hash)}
	rand.Read(args.Random[:])
	empty := eip1559.CalcBaseFee(chain.Config(), parent).Cmp(big.NewInt(dearGas)) > 0
	block, _, err := c.backend.Miner().BuildTestingPayload(args, nil, empty, nil)
	if err != nil {
		return fmt.Errorf("build a block: %w", err)
	}
	if _, err := chain.InsertBlockWithoutSetHead(ctx, block, false); err != nil {
		return fmt.Errorf("insert block %d: %w", block.NumberU64(), err)
	}
	if _, err := chain.SetCanonical(block); err != nil {
		return err
	}
	final := chain.GetHeaderByNumber(block.NumberU64() - min(finality, block.NumberU64()))
	chain.SetSafe(final)
	chain.SetFinalized(final)
	return errors.Join(c.backend.ChainDb().SyncKeyValue(), c.backend.TxPool().Sync())
}

// Rewind makes an earlier block the head, and forgets the transactions after it. The next Seal starts a fork.
func (c *Chain) Rewind(number uint64) error {
	c.sealing.Lock()
	defer c.sealing.Unlock()
	block := c.backend.BlockChain().GetBlockByNumber(number)
	if block == nil {
		return errors.New("no such block")
	}
	_, err := c.backend.BlockChain().SetCanonical(block)
	c.backend.TxPool().Clear()
	return err
}

// RunLive makes a block on each second of the wall clock, until the context ends.
func (c *Chain) RunLive(ctx context.Context) error {
	for wait.Until(ctx, c.Time().Add(time.Second)) {
		if err := c.Seal(ctx, time.Now()); err != nil {
			return err
		}
	}
	return nil
}

// RunInstant makes a block as soon as there is a transaction for it, each a second after the last, until the context
// ends. Chain time then has nothing to do with the wall clock.
func (c *Chain) RunInstant(ctx context.Context) error {
	for wait.For(ctx, time.Millisecond) {
		for pending, _ := c.backend.TxPool().Stats(); pending > 0 && ctx.Err() == nil; pending, _ = c.backend.TxPool().Stats() {
			if err := c.Seal(ctx, c.Time()); err != nil {
				return err
			}
		}
	}
	return nil
}
