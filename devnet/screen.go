package devnet

import (
	"context"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/wait"
)

// maxLines is the most changes that are shown one by one.
const maxLines = 10

func (d *devnet) welcome(n *network.Network) {
	program, networkFlag, dirFlag := shellescape.Quote(d.Program), "", ""
	if filepath.Clean(d.Dir) != DefaultDir {
		networkFlag, dirFlag = " --network "+shellescape.Quote(d.home.path(networkFile)), " --dir "+shellescape.Quote(d.Dir)
	}
	samples := "no samples"
	if *d.Samples > 0 {
		samples = fmt.Sprintf("%d samples; %q goes down and comes back every %s", *d.Samples, flaky, flakySpell*n.Schedule.Length)
	}
	if *d.Samples > 1 {
		samples += fmt.Sprintf("\n              %q runs in a simulated enclave", attested)
	}
	fmt.Fprintf(d.Screen, `
Autonome is running. Every %s its operators probe each agent, sign what they saw, and put the result on-chain.

  Chain       %s  (id %d, with EigenLayer's contracts)
  Pulse       %s
  Dashboard   %s
  Router      %s
  Operators   %d running of %d, with equal stake; a report needs two thirds
  Agents      %s
  Files       %s

Try, in another terminal:

  %[11]s status%[12]s
  %[11]s agent add%[12]s --name mine --url http://127.0.0.1:3000/
  %[11]s car agent list%[12]s
  %[11]s dev stop%[13]s operators

Statuses appear here as they change. Ctrl-C stops the network, and the same command resumes it.

`, n.Schedule.Length, n.RPCURL, n.ChainID, n.Contracts.Pulse, n.APIURL, d.routerURL(), d.state.Operators-d.Offline, d.state.Operators,
		samples, d.Dir, program, networkFlag, dirFlag)
}

// showChanges prints what Pulse's logs say, and the lapse of all statuses, which has no log.
func (d *devnet) showChanges(ctx context.Context, n *network.Network) error {
	cursor, err := n.Client.Head(ctx)
	if err != nil {
		return err
	}
	for fresh := false; wait.For(ctx, 250*time.Millisecond); {
		block, err := n.Client.Head(ctx)
		if err != nil || block == cursor {
			continue
		}
		err = n.Client.Follow(ctx, n.Contracts.Pulse, cursor, block, func(logs []types.Log, _ chain.Block) error {
			d.showLogs(ctx, n, logs)
			return nil
		})
		head, headErr := n.Head(ctx, block)
		if cursor = block; err != nil || headErr != nil {
			continue
		}
		was := fresh
		if fresh = block.Time <= head.ObservedAt.Int64()+int64(n.MaxAge.Seconds()); was && !fresh {
			d.show("no report for %s: every agent reads unknown", n.MaxAge)
		}
	}
	return nil
}

func (d *devnet) showLogs(ctx context.Context, n *network.Network, logs []types.Log) {
	var changes []*contracts.PulseStatusChanged
	for i := range logs {
		if report, err := network.Pulse.UnpackReportedEvent(&logs[i]); err == nil && report.AfterGap {
			d.show("reports are landing, from round %d on", report.Round)
		} else if change, err := network.Pulse.UnpackStatusChangedEvent(&logs[i]); err == nil {
			changes = append(changes, change)
		} else if change, err := network.Pulse.UnpackAttestationChangedEvent(&logs[i]); err == nil {
			d.showAgent(ctx, n, change.AgentId, func(network.Agent) string {
				return map[bool]string{true: "ATTESTED (simulated)", false: "NOT ATTESTED"}[change.Attested]
			})
		}
	}
	if len(changes) > maxLines {
		var count [3]int
		for _, change := range changes {
			count[change.Status]++
		}
		d.show("%d agents changed: %d up, %d down, %d unknown", len(changes), count[status.Up], count[status.Down], count[status.Unknown])
		return
	}
	for _, change := range changes {
		d.showAgent(ctx, n, change.AgentId, func(agent network.Agent) string { return strings.ToUpper(agent.Status.String()) })
	}
}

func (d *devnet) showAgent(ctx context.Context, n *network.Network, id *big.Int, label func(network.Agent) string) {
	if agents, _, err := n.Agents(ctx, uint32(id.Uint64()), 1); err == nil && len(agents) == 1 {
		d.show("%-7s  %s (agent %d)  %s", label(agents[0]), agents[0].Name, agents[0].ID, n.Reason(ctx, agents[0]))
	}
}

func (d *devnet) show(format string, args ...any) {
	fmt.Fprintf(d.Screen, "%s  %s\n", time.Now().Format(time.TimeOnly), plain.Text(strings.TrimSpace(fmt.Sprintf(format, args...))))
}
