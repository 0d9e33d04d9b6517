package admin

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/registry"
)

// Bounds on the gas for one agent, used only to fill each transaction without passing 2^24.
const (
	agentGas     = 170_000
	probeByteGas = 760
	batchGas     = 14_000_000
)

// send changes agents in as few transactions as it can, and fills in their outcomes from the registry's events.
func (a Agents) send(ctx context.Context, agents []*Outcome, result string, encode func(batch []*Outcome) chain.Call) error {
	var batches [][]*Outcome
	for start, gas, i := 0, 0, 0; i < len(agents); i++ {
		if gas += agentGas + probeByteGas*len(agents[i].probe); gas >= batchGas || i == len(agents)-1 {
			batches, start, gas = append(batches, agents[start:i+1]), i+1, 0
		}
	}
	calls := make([]chain.Call, len(batches))
	for i, batch := range batches {
		calls[i] = encode(batch)
	}

	done := 0
	return a.Sender.SendAll(ctx, calls, func(i int, receipt *types.Receipt) {
		unfilled := batches[i]
		for _, log := range receipt.Logs {
			if event, err := network.AgentRegistry.UnpackAgentSetEvent(log); err == nil && len(unfilled) > 0 {
				unfilled[0].ID, unfilled[0].Version = uint32(event.AgentId.Uint64()), uint32(event.Version.Uint64())
				unfilled[0].PaidUntil = registry.Subscription(event.PaidUntil.Int64())
				if event.Name != "" {
					unfilled[0].Name = event.Name
				}
				unfilled = unfilled[1:]
			}
		}
		for _, o := range batches[i] {
			o.Result, o.Transaction = result, receipt.TxHash
		}
		if done += len(batches[i]); a.Progress != nil {
			a.Progress(done, len(agents))
		}
	})
}

// multicall makes one call to the registry out of one for each agent.
func (a Agents) multicall(encode func(*Outcome) []byte) func([]*Outcome) chain.Call {
	return func(batch []*Outcome) chain.Call {
		calls := make([][]byte, len(batch))
		for i, o := range batch {
			calls[i] = encode(o)
		}
		return chain.Call{To: &a.Network.Contracts.AgentRegistry, Data: network.AgentRegistry.PackMulticall(calls)}
	}
}

// readEach asks the registry one question about each agent, many to a request.
func (a Agents) readEach(ctx context.Context, agents []*Outcome, encode func(*Outcome) []byte, decode func(*Outcome, []byte) error) error {
	return network.EachPage(ctx, agents, network.AgentPage, func(ctx context.Context, _ int, page []*Outcome) error {
		call := a.multicall(encode)(page)
		results, err := chain.Read(ctx, a.Network.Client, chain.Block{}, *call.To, call.Data, network.AgentRegistry.UnpackMulticall)
		if err != nil {
			return fmt.Errorf("read the registry: %w", err)
		}
		for i := range min(len(page), len(results)) {
			if err := decode(page[i], results[i]); err != nil {
				return err
			}
		}
		return nil
	})
}
