package network

import (
	"context"
	"fmt"
	"time"

	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

// The contracts' bindings, which hold no state.
var (
	Pulse          = contracts.NewPulse()
	AgentRegistry  = contracts.NewAgentRegistry()
	Quorum         = contracts.NewQuorum()
	ServiceManager = contracts.NewServiceManager()
)

// Network is a connection to a deployment.
type Network struct {
	File
	Client   *chain.Client
	Schedule pulse.Schedule
	MaxAge   time.Duration
}

// Open connects to the network in a file. An RPC URL that is not empty takes the place of the file's.
func Open(ctx context.Context, path, rpcURL string) (*Network, error) {
	file, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("network: %w", err)
	}
	if rpcURL != "" {
		file.RPCURL = rpcURL
	}
	return Connect(ctx, file)
}

// Connect checks that the file's endpoint serves its chain and its contracts.
func Connect(ctx context.Context, file File) (*Network, error) {
	client, err := chain.Dial(ctx, file.RPCURL)
	if err != nil {
		return nil, config.Invalid("rpc_url: %w", err)
	}
	n := &Network{File: file, Client: client}
	if err := n.readConstants(ctx); err != nil {
		client.Close()
		return nil, err
	}
	return n, nil
}

func (n *Network) readConstants(ctx context.Context) error {
	id, err := n.Client.ChainID(ctx)
	if err != nil {
		return fmt.Errorf("rpc_url: the chain does not answer: %w", err)
	}
	if id.Uint64() != n.ChainID {
		return config.Invalid("rpc_url: serves chain %d, and the network is on chain %d", id, n.ChainID)
	}
	schedule, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Pulse, Pulse.PackSchedule(), Pulse.UnpackSchedule)
	if err != nil {
		return fmt.Errorf("contracts.pulse: %w", err)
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
func (n *Network) Domain() quorum.Domain {
	return quorum.Domain{ChainID: n.ChainID, Contract: n.Contracts.Pulse}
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
