//go:build external

package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

const markup = `<img src=x onerror="faults.push('it ran')">`

func autonome(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "autonome", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

func TestPagesOnTheDevnet(t *testing.T) {
	t.Parallel()
	dir, listen, b := t.TempDir(), bed.FreeAddress(t), newBrowser(t)
	file := filepath.Join(dir, "network.json")
	dev := func(samples string) (stop func()) {
		_, stop = bed.Program(t, "autonome", "dev", "--dir", dir, "--listen", listen, "--rpc-port", "0", "--round", "3s", "--samples", samples)
		return stop
	}
	// The page is served under a path, by a proxy that can hold its data back.
	var slow atomic.Bool
	forward := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: listen}) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy := httptest.NewServer(http.StripPrefix("/pulse", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for slow.Load() && strings.HasPrefix(r.URL.Path, "/v1/") && r.Context().Err() == nil {
			time.Sleep(20 * time.Millisecond)
		}
		forward.ServeHTTP(w, r)
	})))
	defer proxy.Close()
	defer proxy.CloseClientConnections()
	person := bed.Must(crypto.GenerateKey())(t)
	b.holdWallet(person)

	stop := dev("0")
	bed.Eventually(t, "the devnet", func() bool { _, err := os.Stat(file); return err == nil })
	slow.Store(true)
	b.do(chromedp.Navigate(proxy.URL + "/pulse/"))
	b.text("window.loaded = 'once'")
	b.see("header", "Connecting")
	b.inspect("loading")
	slow.Store(false)
	b.see("h1", "No agents yet")
	b.inspect("empty")
	stop()
	b.see("header", "Disconnected")
	b.inspect("disconnected")
	os.Remove(file)
	dev("30")
	bed.Eventually(t, "the devnet", func() bool { _, err := os.Stat(file); return err == nil })

	var sick atomic.Bool
	mine := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if sick.Load() {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	defer mine.Close()
	autonome(t, "agent", "add", "--network", file, "--name", "mine", "--url", mine.URL+"/?"+url.QueryEscape(markup))
	b.see("#agents", "Attested (simulated)")
	b.see("h1", "31 agents")
	sick.Store(true)
	b.see("[aria-label='Current incidents']", "HTTP 502")
	b.inspect("overview")

	b.reach("Search by name")
	b.do(chromedp.KeyEvent("MINE"))
	bed.Eventually(t, "one row", func() bool {
		return b.text("document.querySelectorAll('#agents tbody tr').length + location.search") == "1?q=MINE"
	})
	b.press("mine")
	b.see(".heading [role=status]", "Down")
	sick.Store(false)
	b.see(".heading [role=status]", "Up")
	b.see("#incidents", "HTTP 502")
	b.see(".chart", "Latency")
	b.press("1 hour")
	b.inspect("agent")

	b.press("Evidence")
	b.see("pre", `"verdict": "down"`)
	b.see("main", "of the stake")
	b.inspect("evidence")
	response := bed.Must(http.Get(b.text("document.querySelector('a[download]').href")))(t) //nolint:bodyclose // on the next line
	defer response.Body.Close()
	evidence := filepath.Join(dir, "evidence.json")
	bed.Must(0, os.WriteFile(evidence, bed.Must(io.ReadAll(response.Body))(t), 0o600))(t)
	if output := autonome(t, "verify", "--network", file, evidence); !strings.Contains(output, "down") {
		t.Fatal(output)
	}

	b.press("Agents")
	b.press("enclave")
	b.see("main", "Simulated, which proves nothing")
	b.inspect("enclave")
	autonome(t, "dev", "stop", "--dir", dir, "operator-4")
	b.press("Operators")
	b.see("td", "Absent")
	b.see("td", "0 ether")
	b.inspect("operators")
	b.press("Rounds")
	b.see("td", "75%")
	b.inspect("rounds")
	b.text("document.querySelector('tbody tr:nth-child(2) a').click()")
	b.see("h2", "Signers")
	b.inspect("round")
	if b.text("window.loaded") != "once" {
		t.Fatal("the page was loaded again")
	}

	// The router's own page.
	routerURL := bed.Must(network.ReadFile(file))(t).Routers[0]
	boss := router.Client{URL: routerURL, Token: bed.Must(config.ReadSecret(filepath.Join(dir, "router", "admin.token")))(t), HTTP: http.DefaultClient}
	sender := boss
	sender.Token = bed.Must(boss.Register(t.Context(), router.Registration{ID: "buyer", MaxCredits: 500, Declaration: router.Declaration{Profile: router.Profile{Description: markup}}}))(t).Token
	bed.Must(boss.SetPolicy(t.Context(), "buyer", fmt.Sprintf("modules: [rule: action.cost < 100, humans: {need: 1, of: [%s]}]", crypto.PubkeyToAddress(person.PublicKey))))(t)
	bed.Must(sender.Send(t.Context(), router.Draft{Target: "pricing", Cost: new(int64(200)), Content: []byte(`"too dear"`)}, ""))(t)
	held := bed.Must(sender.Send(t.Context(), router.Draft{Target: "pricing", Cost: new(int64(60)), Content: fmt.Appendf(nil, `{"wei":1000000000000000000001,"note":%q}`, markup)}, ""))(t)

	b.do(chromedp.Navigate(routerURL))
	b.see("h1", "Sign in")
	b.inspect("sign-in")
	b.reach("Token")
	b.do(chromedp.KeyEvent(boss.Token + kb.Enter))
	b.see("td", markup)
	b.inspect("directory")
	b.press("trader")
	b.press("Delivered")
	b.press("quotes")
	b.see("h2", "Conversation quotes")
	b.inspect("conversation")
	b.press("Queues")
	b.see("td", "buyer")
	b.inspect("queues")
	b.press("Dead letters")
	b.press("Failed")
	b.see("pre", "too dear")
	b.inspect("dead-letters")
	b.press("Sign out")
	b.press("Connect a wallet")
	b.see("pre", "1000000000000000000001")
	b.inspect("inbox")
	b.press("Approve")
	b.see("[role=status]", "Allowed")
	bed.Eventually(t, "its delivery", func() bool { return bed.Must(sender.Message(t.Context(), held.ID))(t).State == router.Delivered })
}

func TestThePagesUptimeIsThatOfTheCommand(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	terms := devnet.Terms(time.Now().Add(-100*24*time.Hour), 10*time.Minute)
	terms.MaxAgeRounds = 200
	l, random := bed.NewLiveOn(t, terms, 100), rand.New(rand.NewPCG(1, 2))
	l.AddAgents(3)
	for left := time.Hour; left > 20*time.Minute; left = time.Since(l.Chain.Time()) {
		l.Happen(random, min(1+int(left/l.Net.Schedule.Length/5), 900))
	}
	c, listed := l.AggregatorConfig(l.Leader)
	c.Retention = 90 * config.Day
	l.List(listed)
	l.GoLive()
	l.RunAggregator(c)

	gaps := false
	for agent := 1; agent <= 3; agent++ {
		if found, _, _ := l.Net.Agents(t.Context(), uint32(agent), 1); len(found) == 0 {
			continue // it was removed
		}
		b.do(chromedp.Navigate(fmt.Sprintf("%s/?period=90d&agent=%d", listed.Url, agent)))
		b.see("#uptime", "autonome uptime")
		shown := strings.Split(b.text(`[document.querySelector('#uptime code').innerText, ...[...document.querySelectorAll('.stat strong')].map((e) => e.innerText)].join('\n')`), "\n")
		printed := autonome(t, append([]string{"uptime", "--network", c.Network}, strings.Fields(shown[0])[2:]...)...)
		for i, row := range regexp.MustCompile(`(?m)^\d+[hd] +(no data|\S+) +\S+ +\S+ +(\S+)`).FindAllStringSubmatch(printed, 5)[:5] {
			if gaps = gaps || row[2] != "0s"; strings.Replace(row[1], "no data", "–", 1) != shown[i+1] {
				t.Fatalf("the page shows %q, and the command\n%s", shown, printed)
			}
		}
		if agent == 1 {
			b.inspect("history")
		}
	}
	if !gaps {
		t.Fatal("the histories have no gap")
	}
}

func TestAWalletApprovesATransaction(t *testing.T) {
	t.Parallel()
	l, b := bed.NewLive(t, 3*time.Second, 100), newBrowser(t)
	l.AddAgents(1)
	l.SetPolicy(fmt.Sprintf("modules: [humans: {need: 1, of: [%s]}]", l.Owner.Address()))
	c, listed := l.AggregatorConfig(l.Leader)
	l.List(listed)
	l.GoLive()
	l.RunAggregator(c)
	l.RunOperator(l.OperatorConfig(0))
	l.AwaitRound()
	l.AwaitRound()
	desk := bed.Must(admin.OpenDesk(t.Context(), l.Net))(t)
	bed.Must(desk.Request(t.Context(), l.StrangerKey, policy.Request{Transaction: l.Payment(common.Address{1}, common.Address{2}, 15e17)}))(t)

	b.holdWallet(l.OwnerKey)
	b.do(chromedp.Navigate(listed.Url + "/?page=approvals"))
	b.see("h2", "Pay 1.5 ether to 0x0200")
	b.inspect("transactions")
	b.press("Approve")
	b.see("[role=status]", "Allowed")
}
