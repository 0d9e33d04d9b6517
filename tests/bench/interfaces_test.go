package bench

import (
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// Each is run once, by a shell, against the built binary's devnet. One that sends a transaction waits for its block.
func BenchmarkCommands(b *testing.B) {
	for _, agents := range []int{10, 10_000} {
		b.Run(fmt.Sprint(agents, "_agents"), func(b *testing.B) { timeCommands(b, agents) })
	}
}

func timeCommands(b *testing.B, agents int) {
	dir, autonome := b.TempDir(), bed.Must(filepath.Abs(*program))(b)
	file := filepath.Join(dir, ".autonome", "network.json")
	_, stop := bed.Program(b, autonome, "dev", "--dir", filepath.Dir(file), "--listen", "127.0.0.1:0", "--rpc-port", "0", "--samples", fmt.Sprint(agents), "--round", "10s")
	defer stop()
	bed.Eventually(b, "the devnet", func() bool { _, err := os.Stat(file); return err == nil })
	api := bed.Must(network.ReadFile(file))(b).APIURL
	bed.Eventually(b, "every status", func() bool {
		return strings.Contains(string(bed.Fetch(b, api+"/v1/overview")), `"unknown":0,"attested":1`)
	})

	list := "agents:\n"
	for i := range agents {
		list += fmt.Sprintf("- {name: a%d, url: %s/healthz}\n", i, api)
	}
	for name, content := range map[string]string{
		"agents.yaml": list, "evidence.json": string(bed.Fetch(b, api+"/v1/agents/1/evidence")), "policy.yaml": "modules: [rule: action.value < 9]",
		"action.json": `{"to":"0x0000000000000000000000000000000000000001"}`, "list.txt": "pricing\n",
	} {
		bed.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))(b)
	}
	address := func(key string) string { return "0x$(jq -r .address .autonome/" + key + ".ecdsa.key.json)" }
	for _, line := range []string{
		"--version", "status", "status flaky", "status 1", "agent list", "uptime 1", "uptime flaky", "verify evidence.json", "probe --url " + api + "/healthz",
		"doctor --config .autonome/operator-1/operator.yaml", "operator status --config .autonome/operator-1/operator.yaml --operator " + address("operator-1/operator"),
		"backup --data-dir .autonome/aggregator-1/data --out copy", "keys create --type bls --out key.json --password-file .autonome/password",
		"policy check --policy policy.yaml --action action.json", "proof setup --list list.txt --prover prover.json",
		"policy set --keystore .autonome/owner.ecdsa.key.json --password-file .autonome/password --policy policy.yaml --key " + address("user") + " 2",
		"approval request --agent 2 --account " + address("user") + " --to " + address("user") + " --value 1", "approval list",
		"car agent add --credits 9 --save-token me.token me", "car send --token-file me.token --cost 1 --text x --wait pricing", "car history me", "car audit",
		"agent add --name mine --url " + api, "agent update --url " + api + "/healthz mine", "agent remove mine", "agent add --file agents.yaml", "agent add --file agents.yaml # again",
	} {
		cmd, began := exec.CommandContext(b.Context(), "sh", "-c", `"$0" `+line, autonome), time.Now()
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); err != nil {
			b.Errorf("%s: %v\n%.2000s", line, err, output)
		}
		words := strings.Fields(line)
		show(b, strings.Join(words[:min(3, len(words))], "_"), map[string]float64{"ms": float64(time.Since(began).Milliseconds())})
	}
}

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
