package car_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/webhook"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestAThousandSendsAgainstAHundredCreditsAcceptAHundred(t *testing.T) {
	r := newRig(t)
	var delivered, accepted, refused atomic.Int64
	r.serve("b", router.Declaration{}, func(http.ResponseWriter, router.Envelope) { delivered.Add(1) })
	a := r.Add("a", 100, router.Declaration{})
	var senders sync.WaitGroup
	for i := range 1000 {
		senders.Go(func() {
			code, _, _ := raw(t, r.at(i, a), "POST /messages", `{"type":"request","target":"b","content":{},"cost":1}`)
			map[bool]*atomic.Int64{true: &accepted, false: &refused}[code == http.StatusAccepted].Add(map[int]int64{202: 1, 402: 1}[code])
		})
	}
	senders.Wait()
	bed.Eventually(t, "the deliveries", func() bool { return bed.Must(r.Credits(t.Context(), "a"))(t).Reserved == 0 })
	if r.balance("a", 0, 0, 100); accepted.Load() != 100 || refused.Load() != 900 || delivered.Load() != 100 {
		t.Fatalf("accepted %d, refused %d, delivered %d", accepted.Load(), refused.Load(), delivered.Load())
	}
}

// The target pulls, so that every movement of credits is some client's call.
func TestConcurrentHistoriesAreLinearizable(t *testing.T) {
	type call struct {
		kind   string
		amount int64
	}
	type result struct {
		ok      bool
		credits router.Credits
	}
	model := porcupine.Model{
		Init: func() any { return router.Credits{Available: 20} },
		Step: func(before, input, output any) (bool, any) {
			c, in, out := before.(router.Credits), input.(call), output.(result)
			switch n := in.amount; {
			case in.kind == "read":
				return out.credits == c, c
			case !out.ok:
				return in.kind == "cancel" || (in.kind == "send" && c.Available < n) || (in.kind == "grant" && c.Available+n < 0), c
			case in.kind == "send":
				c.Available, c.Reserved = c.Available-n, c.Reserved+n
			case in.kind == "cancel":
				c.Available, c.Reserved = c.Available+n, c.Reserved-n
			case in.kind == "ack":
				c.Spent, c.Reserved = c.Spent+n, c.Reserved-n
			case in.kind == "grant":
				c.Available += n
			}
			return c.Available >= 0 && c.Reserved >= 0 && (in.kind != "grant" || out.credits == c), c
		},
	}
	r := newRig(t)
	a, b := r.Add("a", 20, router.Declaration{}), r.Add("b", 0, router.Declaration{})
	var mu sync.Mutex
	var history []porcupine.Operation
	var clients sync.WaitGroup
	start := time.Now()
	for client := range 6 {
		clients.Go(func() {
			random := rand.New(rand.NewPCG(1, uint64(client)))
			record := func(in call, do func() (router.Credits, error)) {
				began := time.Since(start)
				credits, err := do()
				ended := time.Since(start)
				mu.Lock()
				defer mu.Unlock()
				history = append(history, porcupine.Operation{ClientId: client, Input: in, Output: result{err == nil, credits}, Call: int64(began), Return: int64(ended)})
			}
			for i := range 120 {
				switch amount := random.Int64N(8); random.IntN(4) {
				case 0:
					record(call{"read", 0}, func() (router.Credits, error) { return r.at(i, a).Credits(t.Context(), "a") })
				case 1:
					record(call{"grant", amount - 2}, func() (router.Credits, error) { return r.all[i%len(r.all)].Grant(t.Context(), "a", amount-2) })
				case 2:
					for _, m := range bed.Must(r.at(i, b).Pull(t.Context(), 1, 0))(t) {
						record(call{"ack", m.Cost}, func() (router.Credits, error) {
							return router.Credits{}, r.at(i+1, b).Ack(t.Context(), m.ID, router.Ack{})
						})
					}
				default:
					var m router.Message
					record(call{"send", amount}, func() (_ router.Credits, err error) {
						m, err = r.at(i, a).Send(t.Context(), draft("b", amount, "1"), "")
						return router.Credits{}, err
					})
					if m.ID != "" && random.IntN(2) == 0 {
						record(call{"cancel", amount}, func() (router.Credits, error) {
							_, err := r.at(i+1, a).Cancel(t.Context(), m.ID)
							return router.Credits{}, err
						})
					}
				}
			}
		})
	}
	clients.Wait()
	if verdict := porcupine.CheckOperationsTimeout(model, history, time.Minute); verdict != porcupine.Ok {
		t.Fatal(verdict)
	}
	history = append(history, porcupine.Operation{Input: call{"read", 0}, Output: result{true, router.Credits{Available: 1e6}}, Call: 1 << 60, Return: 1 << 61})
	if porcupine.CheckOperationsTimeout(model, history, time.Second) == porcupine.Ok {
		t.Fatal("the model takes anything")
	}
}

func TestARetryIsOneMessageAndOneCharge(t *testing.T) {
	r := newRig(t)
	var delivered atomic.Int64
	r.serve("b", router.Declaration{}, func(http.ResponseWriter, router.Envelope) { delivered.Add(1) })
	a, other := r.Add("a", 10, router.Declaration{}), r.Add("other", 10, router.Declaration{})
	ids := make([]string, 20)
	var retries sync.WaitGroup
	for i := range ids {
		retries.Go(func() {
			ids[i] = bed.Must(r.at(i, a).Send(t.Context(), draft("b", 3, []string{`{"x":1,"y":2}`, `{ "y": 2, "x": 1 }`}[i%2]), "key"))(t).ID
		})
	}
	retries.Wait()
	if bed.Must(a.Await(t.Context(), ids[0]))(t); strings.Count(fmt.Sprint(ids), ids[0]) != len(ids) || delivered.Load() != 1 {
		t.Fatal(ids, delivered.Load())
	}
	r.expect(a, "POST /messages", `{"target":"b","content":{"x":1,"y":3},"cost":3}`, 409, "idempotency_conflict", "Idempotency-Key", "key")
	r.expect(other, "POST /messages", `{"target":"b","content":0}`, 202, `"from":"other"`, "Idempotency-Key", "key")
	for range 2 {
		r.expect(r.Client, "POST /agents/a/credits", `{"amount":5}`, 200, `"available":12`, "Idempotency-Key", "key")
	}
	r.balance("a", 12, 0, 3)
}

func TestBadInputGetsItsOwnRefusalAndMovesNoCredit(t *testing.T) {
	r := newRig(t)
	a := r.Add("a", 10, router.Declaration{})
	r.Add("dear", 0, router.Declaration{Profile: router.Profile{Price: 4}})
	for _, c := range []struct {
		body string
		code int
		text string
	}{
		{`{"target":"a","content":1,"cost":-1}`, 422, "body.cost"},
		{`{"target":"a","content":1,"cost":1.5}`, 422, "body.cost"},
		{`{"target":"a","content":1,"cost":9007199254740992}`, 422, "body.cost"},
		{`{"target":"a","content":1,"cost":18446744073709551617}`, 422, "body.cost"},
		{`{"target":"a","content":1,"cost":"1"}`, 422, "body.cost"},
		{`{"target":"a","content":1,"Cost":1}`, 422, "body.Cost"},
		{`{"target":"a","content":1,"cost":1,"cost":2}`, 400, "duplicate"},
		{`{"target":"a","content":1,"conversation":"a\u0000b"}`, 422, "body.conversation"},
		{`{"target":"a","cost":1}`, 422, "content"},
		{`{"target":"nobody","content":1,"cost":1}`, 404, "unknown_target"},
		{`{"target":"a","content":1,"cost":11}`, 402, "insufficient_credits"},
		{`{"target":"dear","content":1,"cost":3}`, 402, "price_not_met"},
		{`{"target":"dear","content":1}`, 402, "price_not_met"},
		{`{"target":"a","cost":1,"content":"` + strings.Repeat("x", router.MaxBody) + `"}`, 413, "too_large"},
		{`{"target":"a","cost":1,"content":` + strings.Repeat("[", 9_998) + strings.Repeat("]", 9_998) + `}`, 422, "nested"},
	} {
		r.expect(a, "POST /messages", c.body, c.code, c.text)
	}
	r.expect(a, "POST /agents/a/credits", `{"amount":1}`, 403, "admin")
	r.expect(r.Client, "POST /agents/a/credits", `{"amount":-11}`, 402, "only 10")
	r.expect(r.Client, "POST /agents/a/credits", `{"amount":9007199254740991}`, 422, "at most")
	r.balance("a", 10, 0, 0)

	r.expect(a, "PATCH /agents/a", `{"maxPrice":4}`, 200, "")
	r.expect(a, "POST /messages", `{"target":"dear","content":1}`, 202, `"cost":4`)
	r.balance("a", 6, 4, 0)
}

func TestARateLimitHoldsAcrossRoutersAndRestarts(t *testing.T) {
	r := newRig(t)
	a := r.Add("a", 10, router.Declaration{Settings: router.Settings{Limits: router.Limits{RateLimitWindowMs: 3_600_000, MaxRequestsPerWindow: 3}}})
	for i := range 3 {
		r.send(r.at(i, a), draft("a", 1, "1"))
	}
	r.Stop()
	r.Start()
	if code, _, header := raw(t, a, "POST /messages", `{"target":"a","content":1,"cost":1}`); code != 429 || webhook.RetryAfter(header) < 58*time.Minute {
		t.Fatal(code, header)
	}
	r.expect(a, "PATCH /agents/a", `{"maxRequestsPerWindow":0}`, 403, "only the admin")
	r.balance("a", 7, 3, 0)
}
