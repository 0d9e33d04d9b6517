package network

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
)

const (
	// AgentPage is the most agents in one call. With the longest probes it stays under the 50M gas that nodes allow.
	AgentPage = 200
	// searchPage is the same for a search, with the longest names.
	searchPage = 4000
	// parallelReads is the most calls in flight.
	parallelReads = 4
)

// Agent is a registration and what statusOf says about it.
type Agent struct {
	ID        uint32                `json:"id"`
	Name      string                `json:"name"`
	Status    status.Status         `json:"status" enum:"up,down,unknown"`
	Since     uint64                `json:"since" doc:"When the status began, in Unix seconds"`
	UpdatedAt uint64                `json:"updated_at" doc:"When it was last observed, in Unix seconds; 0 if its probe has not been judged"`
	Attested  bool                  `json:"attested"`
	Simulated bool                  `json:"simulated,omitzero" doc:"The attestation is of simulated hardware, and proves nothing"`
	Owner     common.Address        `json:"owner"`
	Version   uint32                `json:"version"`
	Probe     string                `json:"probe" doc:"The probe as its owner wrote it"`
	PaidUntil registry.Subscription `json:"paid_until,omitzero" doc:"When its fee runs out, in Unix seconds; absent on a network that has none"`
}

// LastID returns the highest agent id at a block.
func (n *Network) LastID(ctx context.Context, at chain.Block) (uint32, error) {
	return chain.Read(ctx, n.Client, at, n.Contracts.AgentRegistry, AgentRegistry.PackLastId(), AgentRegistry.UnpackLastId)
}

// Agents reads the agents among count ids from first on, all at the latest block. It leaves out removed ones, and
// also returns the highest id.
func (n *Network) Agents(ctx context.Context, first, count uint32) (agents []Agent, lastID uint32, err error) {
	head, err := n.Client.Head(ctx)
	if err != nil {
		return nil, 0, err
	}
	if lastID, err = n.LastID(ctx, head); err != nil || first == 0 || first > lastID {
		return []Agent{}, lastID, err
	}
	agents = make([]Agent, min(count, lastID-first+1))
	err = EachPage(ctx, agents, AgentPage, func(ctx context.Context, offset int, page []Agent) error {
		return n.readAgents(ctx, head, first+uint32(offset), page)
	})
	return slices.DeleteFunc(agents, func(a Agent) bool { return a.Version == 0 }), lastID, err
}

// Named reads the agents of all owners that have a valid name, in any letter case.
func (n *Network) Named(ctx context.Context, name string) (agents []Agent, _ error) {
	head, err := n.Client.Head(ctx)
	if err != nil {
		return nil, err
	}
	lastID, err := n.LastID(ctx, head)
	if err != nil {
		return nil, err
	}
	found := make([]byte, lastID)
	if err := EachPage(ctx, found, searchPage, func(ctx context.Context, offset int, page []byte) error {
		search := AgentRegistry.PackSearch(name, big.NewInt(int64(offset+1)), big.NewInt(int64(len(page))))
		some, err := chain.Read(ctx, n.Client, head, n.Contracts.AgentRegistry, search, AgentRegistry.UnpackSearch)
		copy(page, some)
		return err
	}); err != nil {
		return nil, err
	}
	for i, has := range found {
		if has != 0 {
			agents = append(agents, Agent{ID: uint32(i + 1)})
		}
	}
	return agents, EachPage(ctx, agents, 1, func(ctx context.Context, _ int, one []Agent) error { return n.readAgents(ctx, head, one[0].ID, one) })
}

func (n *Network) readAgents(ctx context.Context, at chain.Block, firstID uint32, page []Agent) error {
	first, count := big.NewInt(int64(firstID)), big.NewInt(int64(len(page)))
	entries, err := chain.Read(ctx, n.Client, at, n.Contracts.AgentRegistry, AgentRegistry.PackAgents(first, count), AgentRegistry.UnpackAgents)
	if err != nil {
		return err
	}
	readings, err := chain.Read(ctx, n.Client, at, n.Contracts.Pulse, Pulse.PackStatuses(first, count), Pulse.UnpackStatuses)
	if err != nil {
		return err
	}
	for i := range min(len(page), len(entries), len(readings)) {
		entry, reading := entries[i], readings[i]
		page[i] = Agent{
			ID: firstID + uint32(i), Name: entry.Name, Owner: entry.Owner, Version: uint32(entry.Version.Uint64()),
			Probe: strings.ToValidUTF8(entry.Probe, "\uFFFD"), PaidUntil: registry.Subscription(entry.PaidUntil.Int64()),
			Status: status.Status(reading.Status), Since: reading.Since, UpdatedAt: reading.UpdatedAt, Attested: reading.Attested,
			Simulated: reading.Attested && n.Trust.Simulated,
		}
	}
	return nil
}

// EachPage calls read on consecutive pages of items, a few at a time.
func EachPage[T any](ctx context.Context, items []T, size int, read func(ctx context.Context, offset int, page []T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelReads)
	for offset := 0; offset < len(items); offset += size {
		group.Go(func() error { return read(ctx, offset, items[offset:min(offset+size, len(items))]) })
	}
	return group.Wait()
}
