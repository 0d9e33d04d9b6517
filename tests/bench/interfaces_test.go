package bench

import (
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

func BenchmarkRouterReads(b *testing.B) {
	const agents, messages = 20_000, 100_000
	r, target := bed.NewRouter(b, "").Start(), httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer target.Close()
	r.Add("target", 0, router.Declaration{Settings: router.Settings{Endpoint: target.URL}})
	sender := r.Add("sender", messages, router.Declaration{})
	var load errgroup.Group
	load.SetLimit(64)
	for i := range agents + messages {
		load.Go(func() (err error) {
			if i < agents {
				_, err = r.Register(b.Context(), router.Registration{ID: fmt.Sprint("agent-", i), MaxCredits: 1, Declaration: router.Declaration{Profile: router.Profile{Skills: []string{fmt.Sprint(i % 1000)}}}})
			} else {
				_, err = sender.Send(b.Context(), router.Draft{Target: "target", Content: []byte("1"), Cost: new(int64(1)), Conversation: fmt.Sprint(i % 1000)}, "")
			}
			return err
		})
	}
	bed.Must(0, load.Wait())(b)
	bed.Eventually(b, "the deliveries", func() bool { return bed.Must(r.Credits(b.Context(), "sender"))(b).Reserved == 0 })
	for _, path := range []string{"agents", "agents?q=19999", "agents?skill=7", "agents/agent-7", "agents/sender/credits", "agents/sender/messages", "agents/sender/messages?conversation=7", "queues", "dead-letters", "audit"} {
		seconds := inTurns(11, func() {
			request := bed.Must(http.NewRequestWithContext(b.Context(), http.MethodGet, r.URL+router.Prefix+"/"+path, nil))(b)
			request.Header.Set("Authorization", "Bearer "+r.Token)
			response := bed.Must(r.HTTP.Do(request))(b) //nolint:bodyclose // on the next line
			defer response.Body.Close()
			if io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
				b.Fatal(path, response.Status)
			}
		})
		show(b, "GET_"+path, map[string]float64{"ms": seconds[0] * 1000})
	}
}

// A read is what a call adds to its transaction. The others are whole transactions, on a network with a fee.
func BenchmarkCallGas(b *testing.B) {
	n, one := bed.NewWithFee(b, 1, 100), big.NewInt(1)
	n.AddAgents(100)
	n.Report(status.Up)
	c, probe := n.Net.Contracts, `{"http":{"url":"https://agent.example.com/health"}}`
	deposit := bed.Read(n, c.AgentRegistry, network.AgentRegistry.PackDEPOSIT(), network.AgentRegistry.UnpackDEPOSIT)
	figures := map[string]float64{}
	for name, call := range map[string]chain.Call{
		"read-statusOf":   {To: &c.Pulse, Data: network.Pulse.PackStatusOf(one)},
		"read-identityOf": {To: &c.AgentRegistry, Data: network.AgentRegistry.PackIdentityOf(one)},
		"read-enclaveOf":  {To: &c.Enclaves, Data: network.Enclaves.PackEnclaveOf(one)},
		"register":        {To: &c.AgentRegistry, Data: network.AgentRegistry.PackRegister("eliza", probe), Value: new(big.Int).Add(deposit, one)},
		"update":          {To: &c.AgentRegistry, Data: network.AgentRegistry.PackUpdate(big.NewInt(2), probe)},
		"remove":          {To: &c.AgentRegistry, Data: network.AgentRegistry.PackRemove(big.NewInt(3), n.User.Address())},
		"setPolicy-1KB":   {To: &c.Approvals, Data: network.Approvals.PackSetPolicy(one, common.Address{1}, []byte(strings.Repeat("x", 1000)))},
	} {
		figures[name] = float64(bed.Must(n.User.Send(b.Context(), call))(b).GasUsed)
		if strings.HasPrefix(name, "read") {
			figures[name] -= 21_000
		}
	}
	show(b, "gas", figures)
}
