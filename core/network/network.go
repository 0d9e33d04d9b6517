package network

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

// The contracts' bindings, which hold no state.
var (
	Pulse          = contracts.NewPulse()
	AgentRegistry  = contracts.NewAgentRegistry()
	Quorum         = contracts.NewQuorum()
	ServiceManager = contracts.NewServiceManager()
	Slasher        = contracts.NewSlasher()
	Treasury       = contracts.NewTreasury()
	Enclaves       = contracts.NewEnclaves()
	Approvals      = contracts.NewApprovals()
	Safe           = contracts.NewISafe()
	SafeGuard      = contracts.NewSafeGuard()
)

// Network is a connection to a deployment.
type Network struct {
	File
	Client   *chain.Client
	Schedule pulse.Schedule
	MaxAge   time.Duration
	Trust    Trust
}

// Open connects to the network in a file. Endpoints, if there are any, take the place of the file's.
func Open(ctx context.Context, path string, endpoints ...string) (*Network, error) {
	file, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("network: %w", err)
	}
	return Connect(ctx, file, endpoints...)
}

// Endpoints returns the user's own, or else the file's.
func (f File) Endpoints(own []string) []string {
	if len(own) > 0 {
		return own
	}
	return []string{f.RPCURL}
}

// Connect checks that an endpoint serves the file's chain and its contracts.
func Connect(ctx context.Context, file File, endpoints ...string) (*Network, error) {
	if len(endpoints) == 0 && file.RPCURL == "" {
		return nil, config.Invalid("rpc_url: the network file has none; pass --rpc-url, or set rpc_urls in a node's config")
	}
	client, err := chain.Dial(ctx, file.Endpoints(endpoints)...)
	if err != nil {
		return nil, config.Invalid("rpc_url: %w", err)
	}
	client.RequireChain(file.ChainID)
	n := &Network{File: file, Client: client}
	if err := n.readConstants(ctx); err != nil {
		client.Close()
		return nil, err
	}
	return n, nil
}

// CheckHead refuses a head so old that its endpoint must be stuck, or the chain stopped.
func (n *Network) CheckHead(head chain.Block) error {
	const emptySlots = time.Minute
	if age := time.Since(time.Unix(head.Time, 0)); age > emptySlots+n.Schedule.Settle {
		return fmt.Errorf("no new block for %s; check that the RPC node is in sync, and this machine's clock", age.Round(time.Second))
	}
	return nil
}

func (n *Network) readConstants(ctx context.Context) error {
	_, err := n.Client.BlockNumber(ctx)
	if wrong, ok := errors.AsType[chain.WrongChain](err); ok {
		return config.Invalid("rpc_url: %w", wrong)
	} else if err != nil {
		return fmt.Errorf("rpc_url: the chain does not answer: %w", err)
	}
	schedule, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Pulse, Pulse.PackSchedule(), Pulse.UnpackSchedule)
	if err != nil {
		return fmt.Errorf("contracts.pulse: %w", err)
	}
	if n.Trust, err = n.readTrust(ctx); err != nil {
		return fmt.Errorf("contracts.enclaves: %w", err)
	}
	maxAge, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Pulse, Pulse.PackMaxAge(), Pulse.UnpackMaxAge)
	n.MaxAge = time.Duration(maxAge) * time.Second
	n.Schedule = pulse.Schedule{
		Start:  time.Unix(int64(schedule.Start), 0),
		Length: time.Duration(schedule.Length) * time.Second,
		Settle: time.Duration(schedule.Settle) * time.Second,
	}
	return err
}

// Close ends the connection.
func (n *Network) Close() { n.Client.Close() }

// Domain returns what Pulse's signatures are bound to.
func (n *Network) Domain() eip712.Domain {
	return eip712.Domain{ChainID: n.ChainID, Contract: n.Contracts.Pulse}
}

func (n *Network) String() string {
	return fmt.Sprintf("Pulse %s on chain %d", n.Contracts.Pulse, n.ChainID)
}

// Head describes the last report at a block.
func (n *Network) Head(ctx context.Context, at chain.Block) (contracts.PulseHead, error) {
	return chain.Read(ctx, n.Client, at, n.Contracts.Pulse, Pulse.PackHead(), Pulse.UnpackHead)
}

// Aggregators returns the aggregators at a block.
func (n *Network) Aggregators(ctx context.Context, at chain.Block) ([]contracts.ServiceManagerAggregator, error) {
	return chain.Read(ctx, n.Client, at, n.Contracts.ServiceManager, ServiceManager.PackAggregators(), ServiceManager.UnpackAggregators)
}

// Table returns an operator table, and when it applies.
func (n *Network) Table(ctx context.Context, at chain.Block, id uint32) (quorum.Table, contracts.QuorumTable, error) {
	stored, err := chain.Read(ctx, n.Client, at, n.Contracts.Quorum, Quorum.PackTableOf(id), Quorum.UnpackTableOf)
	if err != nil {
		return nil, stored.Table, fmt.Errorf("read operator table %d: %w", id, err)
	}
	table := make(quorum.Table, len(stored.Operators))
	for i, operator := range stored.Operators {
		key, err := bls.PublicKeyOf(operator.KeyG2)
		if err != nil {
			return nil, stored.Table, fmt.Errorf("operator %s: %w", operator.Account, err)
		}
		table[i] = quorum.Operator{Address: operator.Account, Stake: uint256.MustFromBig(operator.Stake), Key: key}
	}
	return table, stored.Table, table.Check()
}
