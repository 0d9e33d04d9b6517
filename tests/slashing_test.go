package tests

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/aggregator"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/operator"
	"github.com/autonome-avs/autonome/tests/bed"
)

// startNetwork runs four equal operators, a leader and a standby, until a report has landed.
func startNetwork(t *testing.T) (l *bed.Live, operators []operator.Config, standby string) {
	l = bed.NewLive(t, 2*roundLength, 1000, 1000, 1000, 1000)
	first, firstListed := l.AggregatorConfig(l.Leader)
	second, secondListed := l.AggregatorConfig(l.Restakers[3].Account)
	l.List(firstListed, secondListed)
	_, healthy := agent(t, http.StatusOK)
	l.AddProbes(healthy)
	l.GoLive()
	l.RunAggregator(first)
	l.RunAggregator(second)
	for i := range l.Restakers {
		operators = append(operators, l.OperatorConfig(i))
		l.RunOperator(operators[i])
	}
	awaitStatuses(l, up)
	if head := bed.Must(l.Net.Head(t.Context(), chain.Block{}))(t); head.Leader == 1 {
		secondListed = firstListed
	}
	return l, operators, secondListed.Url
}

func TestAStandbyHasADoubleSignerSlashed(t *testing.T) {
	t.Parallel()
	l, _, standby := startNetwork(t)
	offender, key := l.Sender(l.Restakers[0].Account).Address(), l.Restakers[0].BLS

	// The node confirms the leader's report, and its key signs one more behind its back.
	offend := func() {
		r := l.AwaitRound()
		report := pulse.Report{Scope: r.Scope}
		confirmation := pulse.Confirmation{Operator: offender, Report: report, Signature: key.Sign(report.Digest(r.Domain))}
		request(t, http.MethodPost, fmt.Sprintf("%s/v1/rounds/%d/confirmations", standby, r.Scope.Round), confirmation, nil)
	}
	count := func() (slashes, open int) {
		for _, c := range get[aggregator.Offences](t, standby+"/v1/offences").Offences {
			if c.Transaction != (common.Hash{}) {
				slashes++
			} else if c.Dismissed == "" {
				open++
			}
		}
		return slashes, open
	}
	// It goes on doing so, which must not cost the aggregator a transaction each time.
	bed.Eventually(t, "one slash, and later cases that stay open", func() bool {
		offend()
		slashes, open := count()
		return slashes == 1 && open >= 3
	})
	bed.Eventually(t, "a table without the lost stake", func() bool {
		table := l.AwaitRound().Table
		return table[table.Index(offender)].Stake.ToBig().Cmp(bed.Tokens(900)) == 0 && table.Stake(table.All()).ToBig().Cmp(bed.Tokens(3900)) == 0
	})
	bed.Eventually(t, "the slash on its record", func() bool {
		records := get[aggregator.OperatorList](t, standby+"/v1/operators").Operators
		return !slices.ContainsFunc(records, func(r aggregator.OperatorRecord) bool { return (len(r.Slashes) == 1) != (r.Address == offender) })
	})
}

func TestOneOfTwoNodesWithOneKeyStopsConfirming(t *testing.T) {
	t.Parallel()
	l, operators, standby := startNetwork(t)
	twin := l.OperatorConfig(0)
	stopTwin := l.RunOperator(twin)
	seesTwin := func(c operator.Config) bool {
		code, text := request(t, http.MethodGet, "http://"+c.Listen+"/eigen/node/health", nil, nil)
		return code == http.StatusServiceUnavailable && strings.Contains(text, "another node is using our BLS key")
	}
	bed.Eventually(t, "one of them to notice", func() bool { return seesTwin(twin) || seesTwin(operators[0]) })
	if seesTwin(operators[1]) {
		t.Fatal("a bystander stopped")
	}

	stopTwin()
	bed.Eventually(t, "the other to be well again", func() bool {
		code, _ := request(t, http.MethodGet, "http://"+operators[0].Listen+"/eigen/node/health", nil, nil)
		return code == http.StatusOK
	})
	if cases := get[aggregator.Offences](t, standby+"/v1/offences").Offences; len(cases) != 0 {
		t.Fatalf("got %+v", cases)
	}
}
