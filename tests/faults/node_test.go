//go:build faults

package faults

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/tests/bed"
)

// node is a process, with an RPC endpoint of its own.
type node struct {
	l                  *bed.Live
	name, kind, config string
	network.NodeConfig

	cmd   *exec.Cmd
	ended chan struct{}
	said  []byte // the end of its log

	cut, slow, fewLogs, drops atomic.Bool
	// ahead is how many seconds the node's clock is ahead of the chain's. A process cannot be given a clock of its
	// own, so the endpoint moves the schedule and every block back by as much, which the node cannot tell apart.
	ahead atomic.Int64
}

func newNode(l *bed.Live, kind string, i int, c network.NodeConfig, key keys.File, more string) *node {
	n := &node{l: l, name: fmt.Sprint(kind, "-", i), kind: kind, NodeConfig: c}
	if *tmpfs {
		l.Check(syscall.Mount("tmpfs", c.DataDir, "tmpfs", 0, "size=48m"))
		l.T.Cleanup(func() { l.Check(syscall.Unmount(c.DataDir, 0)) })
	}
	rpc := httptest.NewServer(http.HandlerFunc(n.serveRPC))
	l.T.Cleanup(rpc.Close)
	n.config = l.ConfigFile(kind, c, key, fmt.Sprintf("rpc_urls: [%q], %s", rpc.URL, more))
	l.T.Cleanup(func() {
		if n.kill(); l.T.Failed() && n.cmd != nil {
			l.T.Logf("%s ended (%s) with:\n%s", n.name, n.cmd.ProcessState, n.said)
		}
	})
	return n
}

// start returns once the node serves, which it does only with a whole store.
func (n *node) start() {
	cmd, ended := exec.Command(*binary, n.kind, "--config", n.config, "--log-level", "warn"), make(chan struct{})
	cmd.Stderr = prefixed{n}
	n.l.Check(cmd.Start())
	go func() {
		defer close(ended)
		_ = cmd.Wait() // it is killed, or running finds that it ended
	}()
	n.cmd, n.ended = cmd, ended
	bed.Eventually(n.l.T, n.name, func() bool {
		n.expectRunning()
		response, err := http.Get("http://" + n.Listen + "/metrics")
		return err == nil && response.Body.Close() == nil
	})
}

func (n *node) expectRunning() {
	select {
	case <-n.ended:
		n.l.T.Fatalf("%s ended by itself: %s", n.name, n.cmd.ProcessState)
	default:
	}
}

func (n *node) kill() {
	if n.cmd != nil {
		_ = n.cmd.Process.Kill() // it may have ended
		<-n.ended
	}
}

func (n *node) storePath() string { return filepath.Join(n.DataDir, n.kind+".db") }

type prefixed struct{ *node }

func (p prefixed) Write(text []byte) (int, error) {
	p.said = append(p.said[max(0, len(p.said)-1500):], text...)
	for line := range bytes.Lines(text) {
		if *logs {
			fmt.Fprintf(p.l.T.Output(), "%s %s", p.name, line)
		}
	}
	return len(text), nil
}

func (n *node) serveRPC(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var call struct {
		ID     jsontext.Value   `json:"id"`
		Method string           `json:"method"`
		Params []jsontext.Value `json:"params"`
	}
	json.Unmarshal(body, &call)
	if n.slow.Load() {
		time.Sleep(n.l.Net.Schedule.Length / 4)
	}
	var (
		raw   hexutil.Bytes
		tx    types.Transaction
		query struct {
			From hexutil.Uint64 `json:"fromBlock"`
			To   hexutil.Uint64 `json:"toBlock"`
		}
	)
	switch {
	case n.cut.Load():
		panic(http.ErrAbortHandler)
	case n.drops.Load() && call.Method == "eth_sendRawTransaction" && json.Unmarshal(call.Params[0], &raw) == nil && tx.UnmarshalBinary(raw) == nil:
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%q}`, call.ID, tx.Hash())
		return
	case n.fewLogs.Load() && call.Method == "eth_getLogs" && json.Unmarshal(call.Params[0], &query) == nil && query.To > query.From:
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":-32005,"message":"one block at a time"}}`, call.ID)
		return
	}

	response, err := http.Post(n.l.Chain.URL(), "application/json", bytes.NewReader(body))
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	defer response.Body.Close()
	ahead := n.ahead.Load()
	if ahead == 0 {
		io.Copy(w, response.Body)
		return
	}
	var reply map[string]any
	json.UnmarshalRead(response.Body, &reply)
	if block, ok := reply["result"].(map[string]any); ok && call.Method == "eth_getBlockByNumber" {
		block["timestamp"] = hexutil.EncodeUint64(hexutil.MustDecodeUint64(block["timestamp"].(string)) - uint64(ahead))
	} else if bytes.Contains(body, []byte(`"`+hexutil.Encode(network.Pulse.PackSchedule())+`"`)) {
		reply["result"] = fmt.Sprintf("0x%064x%s", n.l.Net.Schedule.Start.Unix()-ahead, reply["result"].(string)[66:])
	}
	json.MarshalWrite(w, reply)
}
