package contracts_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// doubleSign has the operator at a position confirm a report and a variant of it.
func doubleSign(r bed.Round, position int, report pulse.Report) pulse.Offence {
	confirm := func(report pulse.Report) pulse.Confirmation {
		return pulse.Confirmation{Operator: r.Table[position].Address, Report: report, Signature: r.Key(position).Sign(report.Digest(r.Domain))}
	}
	other := report
	other.Leader++
	return pulse.Offence{Key: r.Table[position].Key, First: confirm(report), Second: confirm(other)}
}

func slash(b *bed.Bed, offence pulse.Offence) error {
	call := b.Net.SlashCall(offence)
	return b.Try(b.Stranger, *call.To, call.Data)
}

func TestSigningTwiceCostsStakeOnce(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1000, 1000, 1000)
	b.AddAgents(1)
	expectLeft := func(offender common.Address, want int64) {
		t.Helper()
		b.Send(b.Stranger, b.Net.Contracts.Quorum, network.Quorum.PackRefresh())
		expectStakes(b, map[common.Address]int64{offender: want})
	}
	r := b.NextRound()
	earlier := doubleSign(r, 1, r.Agree(status.Up).Report)
	r = b.NextRound()
	offence := doubleSign(r, 1, r.Agree(status.Up).Report)

	b.Check(slash(b, offence))
	offence.First, offence.Second = offence.Second, offence.First
	b.Reverts(slash(b, offence), "AlreadySlashed")
	b.Reverts(slash(b, earlier), "AlreadySlashed")
	expectLeft(offence.First.Operator, 900)

	r = b.NextRound()
	b.Check(slash(b, doubleSign(r, 1, r.Agree(status.Up).Report)))
	expectLeft(offence.First.Operator, 810)
}

func TestNothingButTwoOwnSignaturesSlashes(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1000, 1000, 1000)
	b.AddAgents(1)
	r := b.NextRound()
	report := r.Agree(status.Up).Report
	guilty, neighbour := doubleSign(r, 0, report), doubleSign(r, 1, report)
	later := report
	later.Round++

	for name, c := range map[string]struct {
		want   string
		change func(o *pulse.Offence)
	}{
		"one report twice":  {"NoConflict", func(o *pulse.Offence) { o.Second = o.First }},
		"two rounds":        {"NoConflict", func(o *pulse.Offence) { o.Second = doubleSign(r, 0, later).First }},
		"immunity for ever": {"RoundNotStarted", func(o *pulse.Offence) { *o = doubleSign(r, 0, pulse.Report{Scope: pulse.Scope{Round: 1 << 31}}) }},
		"another's second":  {"InvalidSignature", func(o *pulse.Offence) { o.Second.Signature = neighbour.Second.Signature }},
		"another's key": {"InvalidSignature", func(o *pulse.Offence) {
			o.Key, o.First.Signature, o.Second.Signature = neighbour.Key, neighbour.First.Signature, neighbour.Second.Signature
		}},
		"a sum that is right": {"InvalidSignature", func(o *pulse.Offence) {
			o.First.Signature, o.Second.Signature = o.First.Signature.Add(o.Second.Signature), bls.Signature{}
		}},
		"an aggregate": {"InvalidSignature", func(o *pulse.Offence) {
			o.Key = bls.SumKeys([]bls.PublicKey{o.Key, neighbour.Key})
			o.First.Signature, o.Second.Signature = o.First.Signature.Add(neighbour.First.Signature), o.Second.Signature.Add(neighbour.Second.Signature)
		}},
		"no key at all": {"InvalidSignature", func(o *pulse.Offence) {
			o.First.Operator, o.Key, o.First.Signature, o.Second.Signature = common.Address{1}, bls.PublicKey{}, bls.Signature{}, bls.Signature{}
		}},
		"another network's": {"InvalidSignature", func(o *pulse.Offence) {
			elsewhere := r.Domain
			elsewhere.ChainID++
			o.Second.Signature = r.Key(0).Sign(o.Second.Report.Digest(elsewhere))
		}},
	} {
		offence := guilty
		c.change(&offence)
		t.Log(name)
		b.Reverts(slash(b, offence), c.want)
	}

	manager := b.Net.Contracts.ServiceManager
	b.Reverts(b.Try(b.Owner, manager, network.ServiceManager.PackSlash(guilty.First.Operator, big.NewInt(1))), "NotSlasher")
	b.Reverts(b.Try(b.Owner, manager, network.ServiceManager.PackSetSlasher(b.Owner.Address())), "AlreadyConnected")
	b.Check(slash(b, guilty))
}
