package bench

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

// Each command is run once, by a shell, against the built binary's devnet. One that sends a transaction waits for its
// block. The TypeScript client then calls the same devnet.
func BenchmarkCommands(b *testing.B) {
	for _, agents := range []int{10, 10_000} {
		b.Run(fmt.Sprint(agents, "_agents"), func(b *testing.B) { timeCommands(b, agents) })
	}
}

// shell runs lines in a directory, with the built binary on the path.
type shell struct {
	b   *testing.B
	dir string
	env []string
}

func (s shell) run(line string) string {
	cmd := exec.CommandContext(s.b.Context(), "sh", "-ec", line)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = s.dir, &stderr
	cmd.Env = slices.Concat(os.Environ(), s.env, []string{"PATH=" + filepath.Dir(bed.Must(filepath.Abs(*program))(s.b)) + ":" + os.Getenv("PATH")})
	output, err := cmd.Output()
	if err != nil {
		s.b.Fatalf("%s: %v\n%.1000s%.2000s", line, err, output, &stderr)
	}
	return strings.TrimSpace(string(output))
}

func (s shell) time(commands ...string) {
	for _, line := range commands {
		began, words := time.Now(), strings.Fields(line)
		s.run("autonome " + line)
		show(s.b, strings.Join(words[:min(3, len(words))], "_"), map[string]float64{"ms": float64(time.Since(began).Milliseconds())})
	}
}

func timeCommands(b *testing.B, agents int) {
	dir := b.TempDir()
	file := filepath.Join(dir, ".autonome", "network.json")
	_, stop := bed.Program(b, *program, "dev", "--dir", filepath.Dir(file), "--listen", "127.0.0.1:0", "--rpc-port", "0", "--samples", fmt.Sprint(agents), "--round", "10s")
	defer stop()
	bed.Eventually(b, "the devnet", func() bool { _, err := os.Stat(file); return err == nil })
	n := bed.Must(network.ReadFile(file))(b)
	bed.Eventually(b, "every status", func() bool {
		return strings.Contains(string(bed.Fetch(b, n.APIURL+"/v1/overview")), `"unknown":0,"attested":1`)
	})

	list := "agents:\n"
	for i := range agents {
		list += fmt.Sprintf("- {name: a%d, url: %s/healthz}\n", i, n.APIURL)
	}
	for name, content := range map[string]string{
		"agents.yaml": list, "evidence.json": string(bed.Fetch(b, n.APIURL+"/v1/agents/1/evidence")), "policy.yaml": "modules: [rule: action.value < 9]",
		"action.json": `{"to":"0x0000000000000000000000000000000000000001"}`, "list.txt": "pricing\n",
	} {
		bed.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))(b)
	}
	sh := shell{b, dir, []string{"API=" + n.APIURL, "ETH_RPC_URL=" + n.RPCURL, "REPO=" + bed.Must(filepath.Abs("../.."))(b)}}
	for name, key := range map[string]string{"AGENT_KEY": "user", "OWNER": "owner", "OPERATOR": "operator-1/operator"} {
		sh.env = append(sh.env, name+"=0x"+sh.run("jq -r .address .autonome/"+key+".ecdsa.key.json"))
	}
	const asOwner = " --keystore .autonome/owner.ecdsa.key.json --password-file .autonome/password "
	sh.time("--version", "status", "status flaky", "status 1", "agent list", "uptime 1", "uptime flaky", "verify evidence.json", "probe --url $API/healthz",
		"doctor --config .autonome/operator-1/operator.yaml", "operator status --config .autonome/operator-1/operator.yaml --operator $OPERATOR",
		"backup --data-dir .autonome/aggregator-1/data --out copy", "keys create --type bls --out key.json --password-file .autonome/password",
		"policy check --policy policy.yaml --action action.json", "proof setup --list list.txt --prover prover.json",
		"policy set"+asOwner+"--policy policy.yaml --key $AGENT_KEY 2", "approval list",
		"car agent add --credits 9 --save-token me.token me", "car send --token-file me.token --cost 1 --text x --wait pricing", "car history me", "car audit",
		"agent add --name mine --url $API", "agent update --url $API/healthz mine")
	timeSafe(sh)
	timeEnclave(sh, file)
	timeClient(sh)
	sh.time("agent remove mine", "agent add --file agents.yaml", "agent add --file agents.yaml # again")
}

func timeSafe(sh shell) {
	sh.env = append(sh.env, "SAFE="+sh.run(`
		FUNDER=--private-key=0xac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80 ZERO=$(cast az)
		code() { jq -r .bytecode "$REPO/node_modules/@safe-global/safe-smart-account/build/artifacts/contracts/$1"; }
		create() { cast send $FUNDER --json --create "$@" | jq -r .contractAddress; }
		SAFE=$(create $(code proxies/SafeProxy.sol/SafeProxy.json) 'constructor(address)' $(create $(code Safe.sol/Safe.json)))
		cast send $FUNDER $SAFE 'setup(address[],uint256,address,bytes,address,address,uint256,address)' [$AGENT_KEY] 1 $ZERO 0x $ZERO $ZERO 0 $ZERO >/dev/null
		echo $SAFE`))
	sh.time("safe guard --safe $SAFE --agent 2 --recovery $OPERATOR --broadcast", "approval request --agent 2 --account $SAFE --to $OWNER --json >case.json",
		"safe exec $(jq -r .id case.json)", "safe recover --safe $SAFE --keystore .autonome/operator-1/operator.ecdsa.key.json --password-file .autonome/password")
}

func timeEnclave(sh shell, networkFile string) {
	listen := bed.FreeAddress(sh.b)
	_, stop := bed.Program(sh.b, *program, "enclave", "serve", "--network", networkFile, "--simulate", "tdx", "--agent", sh.run("autonome status --json mine | jq '.[0].id'"),
		"--image", filepath.Join(sh.dir, "list.txt"), "--dir", filepath.Join(sh.dir, "state"), "--listen", listen, "--upstream", sh.run("echo $API"))
	defer stop()
	bed.AwaitHTTP(sh.b, "http://"+listen+"/healthz")
	sh.env = append(sh.env, "ENCLAVE=http://"+listen)
	sh.time("attest measure --url $ENCLAVE >enclave.yaml", "attest verify --url $ENCLAVE --network .autonome/network.json --policy enclave.yaml",
		"agent attest --policy enclave.yaml --enclave $ENCLAVE mine")
	sh.run(`curl -s -o answer -D - $ENCLAVE/healthz | sed -n 's/^Autonome-Receipt: //p' >receipt.json
		timeout 90 sh -c 'until autonome verify --output answer receipt.json; do sleep 2; done'`)
	sh.time("verify --output answer receipt.json", "agent secret set --name KEY --value-file list.txt mine", "agent revoke mine")
}

func timeClient(sh shell) {
	var calls map[string]float64
	bed.Must(0, json.Unmarshal([]byte(sh.run(`tsc -p "$REPO/sdk"; node "$REPO/sdk/test/bench.mjs" .autonome/network.json`)), &calls))(sh.b)
	show(sh.b, "client", calls)
}

// A month of hourly reports by 200 operators, on a network with a fee.
func BenchmarkMoneyCommands(b *testing.B) {
	const reports, agents = 720, 1000
	n := bed.NewWithFee(b, 1_000_000, slices.Repeat([]int64{100}, 200)...)
	n.AddAgents(1)
	for range reports {
		n.Report(status.Up)
	}
	n.AddAgents(agents - 1)
	sh := shell{b, b.TempDir(), []string{"AUTONOME_NETWORK=network.json", "AUTONOME_PASSWORD=test"}}
	list := "agents:\n"
	for i := range agents {
		list += fmt.Sprintf("- {name: agent-%d, url: 'https://example.com'}\n", i+1)
	}
	n.Check(errors.Join(config.WriteJSON(filepath.Join(sh.dir, "network.json"), n.Net.File, 0o600), os.WriteFile(filepath.Join(sh.dir, "agents.yaml"), []byte(list), 0o600)))
	sh.run(fmt.Sprintf("echo %x | autonome keys import --type ecdsa --key-file /dev/stdin --out key.json", crypto.FromECDSA(n.UserKey)))
	sh.time("rewards --json >payout.json", "uptime 1", "agent pay --days 90 --keystore key.json agent-1", "agent pay --file agents.yaml --keystore key.json --days 90")
	if counted, _ := strconv.Atoi(sh.run("jq .reports payout.json")); counted < reports-48 {
		b.Errorf("%d reports were counted", counted)
	}
}
