package admin

import (
	"context"
	"fmt"
	"time"

	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
)

// MinAbsence is the shortest absence for which an operator is ejected.
const MinAbsence = 24 * time.Hour

// attendance is who took part in one report.
type attendance struct {
	round  uint32
	leader uint8
	sender common.Address
	table  quorum.Table
	// observed gave a verdict that the report includes.
	observed, confirmed quorum.Signers
}

// eachAttendance visits the reports of a span, in order.
func eachAttendance(ctx context.Context, n *network.Network, from, until time.Time, visit func(attendance) error) error {
	var (
		id    uint32
		table quorum.Table
	)
	return n.EachReport(ctx, from, until, func(event *contracts.PulseReported) (err error) {
		if event.Table != id {
			if table, _, err = n.Table(ctx, chain.Block{}, event.Table); err != nil {
				return err
			}
			id = event.Table
		}
		all := table.All()
		return visit(attendance{
			round: event.Round, leader: event.Leader, sender: event.Sender, table: table,
			observed: all.Without(quorum.SignersOf(event.Idle)), confirmed: all.Without(quorum.SignersOf(event.Absent)),
		})
	})
}

// EjectCall takes an operator out of the operator set, if no report has had its verdict or its confirmation for some
// time. One leader could have left it out, so that time must have had two.
func EjectCall(ctx context.Context, n *network.Network, operator common.Address, absent time.Duration) (chain.Call, error) {
	if absent < MinAbsence {
		return chain.Call{}, config.Invalid("absent: must be at least %.0fh", MinAbsence.Hours())
	}
	head, err := n.Client.Head(ctx)
	if err != nil {
		return chain.Call{}, err
	}
	now, leaders := time.Unix(head.Time, 0), map[uint8]bool{}
	var first, last uint32
	err = eachAttendance(ctx, n, now.Add(-absent), now, func(a attendance) error {
		switch position := a.table.Index(operator); {
		case position < 0:
			return fmt.Errorf("operator %s was not in the table of round %d", operator, a.round)
		case a.observed.Union(a.confirmed).Has(position):
			return fmt.Errorf("operator %s took part in round %d, at %s", operator, a.round, n.Schedule.Time(a.round, pulse.Begin).UTC().Format(time.RFC3339))
		}
		if first == 0 {
			first = a.round
		}
		last, leaders[a.leader] = a.round, true
		return nil
	})
	switch {
	case err != nil:
		return chain.Call{}, err
	case time.Duration(last-first)*n.Schedule.Length < absent/2:
		return chain.Call{}, fmt.Errorf("reports cover less than half of the last %s, so they do not show a long absence", absent)
	case len(leaders) < 2:
		return chain.Call{}, fmt.Errorf("one aggregator led all reports of the last %s, and may have left the operator out; list a second", absent)
	}
	eject, err := Pack(coordinator.ContractSlashingRegistryCoordinatorMetaData, "ejectOperator", operator, []byte{network.OperatorSet})
	return chain.Call{To: &n.Contracts.ServiceManager, Data: network.ServiceManager.PackManage(n.Contracts.RegistryCoordinator, eject)}, err
}
