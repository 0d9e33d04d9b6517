package uptime

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
)

// ErrMissed says that logs do not add up to what the contract holds.
var ErrMissed = errors.New("the RPC node left out some of Pulse's logs")

// ErrNoAgent says that the logs do not know an id.
var ErrNoAgent = errors.New("no such agent")

var (
	events        = network.Pulse.GetABI().Events
	statusChanged = events["StatusChanged"].ID
	reported      = events["Reported"].ID
	partApplied   = events["PartApplied"].ID
)

// ChangeOf reads a log if it is a StatusChanged. The agent is zero if not.
func ChangeOf(log *types.Log) (agent uint32, _ Change) {
	// By hand, since the binding takes a hundred times as long, and a history has millions.
	if len(log.Topics) != 2 || log.Topics[0] != statusChanged || len(log.Data) != 64 {
		return 0, Change{}
	}
	return binary.BigEndian.Uint32(log.Topics[1][28:]), Change{status.Status(log.Data[31] % 3), binary.BigEndian.Uint64(log.Data[56:]), log.BlockNumber, log.TxHash}
}

// Coverage is the last report in some logs, and how far it has been applied.
type Coverage struct {
	Round   uint32 `json:"round"`
	Reached uint32 `json:"reached"`
}

// Read takes the next of Pulse's logs. For a report it returns the event, and the gaps that it ends.
func (c *Coverage) Read(n *network.Network, log *types.Log) (report *contracts.PulseReported, ended []Gap, err error) {
	switch log.Topics[0] {
	case partApplied:
		part, err := network.Pulse.UnpackPartAppliedEvent(log)
		if err == nil {
			c.Reached = part.Reached
		}
		return nil, nil, err
	case reported:
		if report, err = network.Pulse.UnpackReportedEvent(log); err != nil {
			return nil, nil, err
		} else if report.Previous != c.Round {
			return nil, nil, ErrMissed
		}
		ended = c.gapsUntil(n, Observed(n, report.Round))
		*c = Coverage{report.Round, pulse.Complete}
	}
	return report, ended, nil
}

// Open returns the gaps that there are if no other report lands.
func (c Coverage) Open(n *network.Network) []Gap { return c.gapsUntil(n, math.MaxUint64) }

func (c Coverage) gapsUntil(n *network.Network, end uint64) (gaps []Gap) {
	if c.Round == 0 {
		return nil
	}
	observed := Observed(n, c.Round)
	lapse := observed + uint64(n.MaxAge.Seconds())
	if c.Reached != pulse.Complete {
		gaps = append(gaps, Gap{observed, min(lapse, end), c.Reached})
	}
	if lapse < end {
		gaps = append(gaps, Gap{From: lapse, To: end})
	}
	return gaps
}

// Observed returns the time that a round's report speaks of.
func Observed(n *network.Network, round uint32) uint64 {
	return uint64(n.Schedule.Time(round, pulse.Begin).Unix())
}

// Read returns an agent's timeline for some seconds up to a block, from logs alone. So it needs no archive node.
func Read(ctx context.Context, n *network.Network, agent uint32, at chain.Block, length uint64) (Timeline, error) {
	t := Timeline{Agent: agent, From: uint64(at.Time) - length, Until: uint64(at.Time)}
	origin := chain.Block{Number: n.StartBlock}
	if at.Number <= origin.Number {
		return t, fmt.Errorf("the network was deployed after block %d", at.Number)
	}

	var changes []Change
	own := ethereum.FilterQuery{Addresses: []common.Address{n.Contracts.Pulse}, Topics: [][]common.Hash{{statusChanged}, {common.BigToHash(big.NewInt(int64(agent)))}}}
	err := n.Client.Search(ctx, own, origin, at, func(logs []types.Log, _ chain.Block) error {
		for i := range logs {
			_, change := ChangeOf(&logs[i])
			changes = append(changes, change)
		}
		return nil
	})
	slices.Reverse(changes)
	if t.Changes = slices.Values(changes); err != nil || len(changes) == 0 {
		return t, cmp.Or(err, ErrNoAgent)
	}

	// A report that landed before this has lapsed when the timeline begins.
	if start := time.Unix(int64(max(t.From, changes[len(changes)-1].Since)), 0).Add(-n.MaxAge - time.Second); start.After(n.Schedule.Start) {
		if origin, err = n.Client.LastBlockBy(ctx, at, start); err != nil {
			return t, err
		}
	}
	var coverage Coverage
	err = n.Client.Follow(ctx, n.Contracts.Pulse, origin, at, func(logs []types.Log, _ chain.Block) error {
		for i := range logs {
			if coverage.Round == 0 && logs[i].Topics[0] == reported {
				first, err := network.Pulse.UnpackReportedEvent(&logs[i])
				if err != nil {
					return err
				}
				coverage = Coverage{first.Previous, pulse.Complete}
			}
			_, ended, err := coverage.Read(n, &logs[i])
			if t.Gaps = append(t.Gaps, ended...); err != nil {
				return err
			}
		}
		return nil
	}, reported, partApplied)
	if t.Gaps = append(t.Gaps, coverage.Open(n)...); coverage.Round == 0 {
		t.Gaps = []Gap{{To: math.MaxUint64}}
	}
	return t, err
}
