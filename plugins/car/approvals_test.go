package car_test

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/tests/bed"
)

func (r *rig) visit(key *ecdsa.PrivateKey, url string) router.Client {
	expiry := uint64(time.Now().Unix() + 600)
	return r.As(fmt.Sprint(router.VisitPrefix, expiry, ".", bed.Must(attest.Sign(router.Visit(url, expiry).Digest(), key))(r.t)))
}

func TestAHeldMessageWaitsForPeopleAcrossARestart(t *testing.T) {
	r := newRig(t)
	var people [3]*ecdsa.PrivateKey
	for i := range people {
		people[i] = bed.Must(crypto.GenerateKey())(t)
	}
	b, a := r.serve("b", router.Declaration{}, echo), r.Add("a", 100, router.Declaration{})
	text := fmt.Sprintf("modules: [humans: {need: 2, of: [%s, %s], when: action.cost > 5}]", crypto.PubkeyToAddress(people[0].PublicKey), crypto.PubkeyToAddress(people[1].PublicKey))
	bed.Must(r.SetPolicy(t.Context(), "a", text))(t)
	r.expect(a, "PUT /agents/a/policy", `{"policy":""}`, 403, "only the admin")
	r.expect(a, "PATCH /agents/a", `{"policy":""}`, 422, "policy")
	r.expect(r.Client, "PUT /agents/a/policy", `{"policy":"modules:\n- rul: x"}`, 422, "policy:2")

	large, after, brief := draft("b", 10, `"large"`), draft("b", 1, "2"), draft("b", 30, "3")
	large.Conversation, after.Conversation, brief.TTLMs = "c", "c", 100
	held, behind, refused := r.send(a, large), r.send(a, after), r.send(a, draft("b", 20, `"private"`))
	if expired := r.ask(a, brief); held.State != router.Held || expired.Error.Code != router.Expired || r.ask(a, draft("b", 2, "1")).State != router.Delivered {
		t.Fatal(held, expired)
	}
	r.Stop()
	r.Start()
	r.balance("a", 67, 31, 2)

	first, second := r.visit(people[0], r.URL), r.visit(people[1], r.URL)
	for c, want := range map[router.Client]int{first: 2, a: 2, r.Client: 2, b: 0, r.visit(people[2], r.URL): 0, r.visit(people[0], "https://another.example"): 0} {
		if got := bed.Must(c.Approvals(t.Context(), nil))(t).Approvals; len(got) != want {
			t.Fatal(c.Token, got)
		}
	}
	r.expect(first, "GET /agents", "", 401, "")
	vote := func(as router.Client, key *ecdsa.PrivateKey, on policy.Case, approve bool) error {
		_, err := as.Vote(t.Context(), on.ID, policy.Vote{Approve: approve, Signature: bed.Must(attest.Sign(on.Ballot(approve, on.Summary).Digest(), key))(t)})
		return err
	}
	shown, other := bed.Must(first.Approval(t.Context(), held.ID))(t), bed.Must(first.Approval(t.Context(), refused.ID))(t)
	if !refusedWith(vote(a, people[2], shown, true), "forbidden") {
		t.Fatal("a stranger voted")
	}
	bed.Must(0, errors.Join(vote(first, people[0], shown, true), vote(first, people[0], shown, true), vote(first, people[0], other, true), vote(second, people[1], other, false)))(t)
	r.expect(a, "GET /messages/"+behind.ID, "", 200, `"state":"queued"`)
	bed.Must(0, vote(second, people[1], shown, true))(t)
	if bed.Must(a.Await(t.Context(), behind.ID))(t); bed.Must(a.Await(t.Context(), refused.ID))(t).Error.Code != router.Denied {
		t.Fatal("it was not denied")
	}
	r.balance("a", 87, 0, 13)
	r.expect(b, "GET /messages/"+refused.ID, "", 404, "")
	if _, history, _ := raw(t, b, "GET /agents/b/messages", ""); strings.Contains(history, "private") || strings.Contains(history, "decisions") || !strings.Contains(history, "large") {
		t.Fatal(history)
	}

	// A replay is a new question, on which old votes do not count.
	r.expect(a, "POST /messages/"+refused.ID+"/replay", "", 200, `"state":"held"`)
	if !refusedWith(vote(first, people[0], other, true), "forbidden") || !strings.Contains(fmt.Sprint(bed.Must(a.Approval(t.Context(), refused.ID))(t).Log), "rejected it") {
		t.Fatal("an old vote counted, or the log lost the denial")
	}
}

func TestACapHoldsUnderConcurrencyAndEveryDoorIsGated(t *testing.T) {
	r := newRig(t)
	var delivered atomic.Int64
	r.serve("b", router.Declaration{}, func(w http.ResponseWriter, m router.Envelope) {
		if string(m.Content) == "0" {
			w.WriteHeader(http.StatusBadRequest)
		} else {
			delivered.Add(1)
		}
	})
	a := r.Add("a", 1000, router.Declaration{})
	bed.Must(r.SetPolicy(t.Context(), "a", `modules: [spend: {limit: 50, per: 1000d}, rule: action.content != "no"]`))(t)
	failed := r.ask(a, draft("b", 40, "0")) // which does not count
	var senders sync.WaitGroup
	for i := range 100 {
		senders.Go(func() { r.ask(r.at(i, a), draft("b", 3, "1")) })
	}
	senders.Wait()
	bed.Must(a.Replay(t.Context(), failed.ID))(t)
	r.expect(a, "GET /messages/"+failed.ID+"?waitMs=60000", "", 200, "40 after 48 is over the cap")
	r.expect(a, "POST /a2a/b", `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":{"messageId":"1","role":"ROLE_USER","parts":[{"text":"no"}]}}}`, 200, "denied: rule", "A2A-Version", "1.0")
	r.Add("mcp", 0, router.Declaration{Profile: router.Profile{Framework: "mcp"}, Settings: router.Settings{Endpoint: r.URL + router.Prefix + "/mcp", Credential: a.Token, Tool: "send_message"}})
	if got := r.say(r.Add("c", 0, router.Declaration{}), "mcp", "", `{"target":"b","content":"no"}`); !strings.Contains(got, `"code":"denied"`) || delivered.Load() != 16 {
		t.Fatal(got, delivered.Load())
	}
	r.balance("a", 952, 0, 48)
}
