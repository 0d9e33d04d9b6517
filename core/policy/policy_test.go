package policy

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/membership"
)

const (
	token = "0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48"
	payee = "0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(modules ...string) *Policy {
	return must(Parse("p", []byte("modules:\n  - "+strings.Join(modules, "\n  - "))))
}

func action(text string) *Action { return must(ParseAction([]byte(text))) }

func calling(to, function string, words ...string) string {
	data := fmt.Sprintf("%#x", crypto.Keccak256([]byte(function))[:4])
	for _, word := range words {
		n, _ := new(big.Int).SetString(word, 0)
		data += fmt.Sprintf("%064x", n)
	}
	return fmt.Sprintf(`{"to":%q,"data":%q}`, to, data)
}

func expect(t *testing.T, got Result, want Decision, reason string) {
	if t.Helper(); got.Decision != want || !strings.Contains(strings.Join(got.Reasons, "\n"), reason) || (want != Allow && len(got.Charges)+int(got.Needs) > 0) {
		t.Errorf("got %+v, want %s with %q", got, want, reason)
	}
}

func TestABadPolicyIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                          "p: is empty",
		"modules: []":                               "p:1: modules: needs",
		"module:\n- alive:":                         `p:1: unknown field "module"`,
		"modules:\n- alive:\n- rules: x":            `p:3: "rules" is none of`,
		"modules:\n- alive: {atested: true}":        `p:2: unknown field "atested"`,
		"modules:\n- alive:\n- rule: 1 +":           "p:3: rule: at column",
		"modules:\n- rule: acton.cost < 1":          "p:2: rule: at column 1: undeclared",
		"modules:\n- rule: '\"yes\"'":               "p:2: rule: gives string",
		"modules:\n- rule:":                         "p:2: rule: needs an expression",
		"modules:\n- alive: {when: ''}":             "p:2: alive: when: needs",
		"modules:\n- alive:\n  rule: 'true'":        "a dash of its own",
		"modules:\n- alive":                         "p:2: a module is",
		"modules:\n- spend: {per: 1h}":              "p:2: spend: limit",
		"modules:\n- spend: {limit: 1}":             "p:2: spend: per",
		"modules:\n- humans: {of: [" + payee + "]}": "need: must be from 1",
		"modules:\n- humans: {need: 2, of: [" + payee + ", " + strings.ToLower(payee) + "]}":             "twice",
		"modules:\n- spend: {limit: 1, per: 1d}\n- spend: {limit: 2, per: 24h}":                          "share one count",
		"modules:\n- webhook: {url: 'file:///etc'}":                                                      "p:2: webhook: url",
		"modules:\n- proof: {key: '0x00', root: '0x00'}":                                                 "p:2: proof: key",
		"modules:\n- &a {alive: {}}\n- *a":                                                               "p:3: a policy has no aliases",
		"modules:\n- rule: action.x.matches('.{1000}.{1000}')":                                           "repeats little",
		"abi: [{type: function, name: f, inputs: [{name: a, type: 'uint8[][]'}]}]\nmodules: [alive: {}]": "p:1: abi: f: has an array in an array",
	} {
		if _, err := Parse("p", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestRulesAreExactAndNoErrorAllows(t *testing.T) {
	const large = "115792089237316195423570985008687907853269984665640564039457584007913129639935"
	transfer := calling(token, "transfer(address,uint256)", payee, large)
	for _, c := range []struct {
		rule, action string
		want         Decision
		reason       string
	}{
		{`action.cost <= 100 && action.target in ["a"]`, `{"target":"a","cost":100}`, Allow, ""},
		{`action.cost <= 100`, `{"target":"a"}`, Deny, "no such key"},
		{`!(action.cost > 100)`, `{"target":"a","cost":"1"}`, Deny, ""},
		{`action.cost <= 100`, `{"cost":100.5}`, Deny, "not so"},
		{`action.cost <= 100`, `{"cost":18446744073709551617}`, Deny, "not so"},
		{`action.cost * 2 < 100`, `{"cost":9223372036854775807}`, Deny, "overflow"},
		{`action.content`, `{"content":1}`, Deny, "not true or false"},
		{`action.content.n == 9007199254740993 && action.content.l[1].matches("^x+$")`, `{"content":{"n":9007199254740993,"l":[null,"xx"]}}`, Allow, ""},
		{`action.l.all(a, action.l.all(b, action.l.all(c, true)))`, `{"l":[` + strings.Repeat("0,", 99) + `0]}`, Deny, "cost limit"},
		{`action.content.to != "` + payee + `"`, `{"content":{"to":"0x` + strings.ToUpper(payee[2:]) + `"}}`, Deny, "not so"},
		{`action.args.amount == units("` + large + `", 0) && action.recipient == "` + payee + `"`, transfer, Allow, ""},
		{`action.args.amount - 1 < action.args.amount && 0 != action.args.amount && 1e77 < action.args.amount`, transfer, Allow, ""},
		{`action.args.amount + 1 > 0`, transfer, Deny, "overflow"},
		{`action.value + action.value == ether("20") && 0 < action.value && action.function == ""`, `{"to":"` + payee + `","value":"10000000000000000000"}`, Allow, ""},
		{`action.value <= ether("10")`, `{"to":"` + payee + `","value":10000000000000000001}`, Deny, "not so"},
		{`action.value != "5"`, `{"to":"` + payee + `","value":5}`, Deny, "cannot compare"},
		{`action.recipient == "` + payee + `"`, strings.Replace(transfer, "{", `{"value":1,`, 1), Deny, "not so"},
		{`action.function != "transfer"`, strings.Replace(transfer, `"}`, `00"}`, 1), Deny, "no such key"},
		{`action.function != "transfer"`, calling(token, "transfer(address,uint256)", "0x1"+payee[2:], "1"), Deny, "no such key"},
	} {
		expect(t, parse("rule: '"+c.rule+"'").Evaluate(t.Context(), action(c.action), World{}), c.want, c.reason)
	}
}

func TestAmountsAgreeWithBigIntegers(t *testing.T) {
	number := rapid.Custom(func(t *rapid.T) *big.Int {
		return new(big.Int).SetBytes(rapid.SliceOfN(rapid.Byte(), 0, 32).Draw(t, "bytes"))
	})
	p := parse(`rule: '[action.a < action.b, action.a <= action.b, action.a == action.b, action.a != action.b, action.a >= action.b, action.a > action.b] == action.want'`)
	rapid.Check(t, func(t *rapid.T) {
		a := number.Draw(t, "a")
		b := rapid.OneOf(number, rapid.Just(a), rapid.Just(new(big.Int).Add(a, big.NewInt(1)))).Draw(t, "b")
		order := a.Cmp(b)
		given := fmt.Sprintf(`{"a":%d,"b":%d,"want":[%t,%t,%t,%t,%t,%t]}`, a, b, order < 0, order <= 0, order == 0, order != 0, order >= 0, order > 0)
		if got := p.Evaluate(context.Background(), action(given), World{}); got.Decision != Allow {
			t.Fatal(got)
		}
	})
}

func TestAnyDenyWinsAndThenAnyPending(t *testing.T) {
	modules := map[string]Decision{"rule: true": Allow, "rule: false": Deny, "alive:": Pending, "alive: {when: false}": Allow, "rule: true\n    when: action.none": Deny}
	rapid.Check(t, func(t *rapid.T) {
		chosen, want := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(modules))), 1, 6).Draw(t, "modules"), Allow
		for _, decision := range []Decision{Pending, Deny} {
			if slices.ContainsFunc(chosen, func(module string) bool { return modules[module] == decision }) {
				want = decision
			}
		}
		if got := parse(chosen...).Evaluate(context.Background(), action("{}"), World{}); got.Decision != want || len(got.Reasons) != len(chosen) {
			t.Fatal(got)
		}
	})
}

func TestUnderACapAnAllowanceIsSpendingAndAnUnknownCallIsDenied(t *testing.T) {
	p := must(Parse("p", []byte(`{abi: [{type: function, name: burn, inputs: [{name: n, type: uint256}]}], modules: [spend: {asset: `+token+`, limit: 100, per: 1d}, spend: {limit: 1 ether, per: 1d}]}`)))
	for given, want := range map[string]string{
		calling(token, "transfer(address,uint256)", payee, "100"):                  "allow [100]",
		calling(token, "approve(address,uint256)", payee, "101"):                   "deny []",
		calling(token, "increaseAllowance(address,uint256)", payee, "7"):           "allow [7]",
		calling(token, "transferFrom(address,address,uint256)", payee, payee, "8"): "allow [8]",
		calling(token, "burn(uint256)", "1"):                                       "deny []",
		calling(payee, "burn(uint256)", "1"):                                       "allow []",
		calling(payee, "multiSend(bytes)", "32", "0"):                              "deny []",
		`{"to":"` + payee + `","data":"0x00"}`:                                     "deny []",
		`{"to":"` + payee + `","value":9}`:                                         "allow [9]",
		`{"target":"a","cost":5}`:                                                  "allow []",
	} {
		got, amounts := p.Evaluate(t.Context(), action(given), World{}), []uint64{}
		for _, charge := range got.Charges {
			amounts = append(amounts, charge.Amount.Uint64())
		}
		if fmt.Sprint(got.Decision, " ", amounts) != want {
			t.Errorf("%s: got %+v", given, got)
		}
	}
	for _, given := range []string{`{}`, `{"cost":-1}`, `{"cost":1.5}`, `{"cost":1e30}`, `{"cost":11}`, `{"to":"` + payee + `"}`} {
		expect(t, parse("spend: {limit: 10, per: 1h}").Evaluate(t.Context(), action(given), World{}), Deny, "")
	}
}

func TestPeopleSignTheActionItselfAsAWalletWould(t *testing.T) {
	var keys []*ecdsa.PrivateKey
	var people []string
	for range 4 {
		keys = append(keys, must(crypto.GenerateKey()))
		people = append(people, crypto.PubkeyToAddress(keys[len(keys)-1].PublicKey).Hex())
	}
	p := parse("humans: {need: 2, of: [" + strings.Join(people[:3], ", ") + "]}")
	for _, given := range []string{`{"agent":"a","target":"b","cost":1,"content":{"é":1}}`, `{"to":"` + payee + `","value":1,"data":"0x12","domain":{"chain_id":1,"contract":"` + token + `"}}`} {
		a := action(given)
		vote := func(i int, approve bool) Vote {
			var typed apitypes.TypedData
			must(0, json.Unmarshal(must(json.Marshal(a.Ballot(approve, p.Summary(a)).TypedData())), &typed))
			digest, _, err := apitypes.TypedDataAndHash(typed)
			return Vote{approve, must(attest.Sign(common.Hash(must(digest, err)), keys[i]))}
		}
		with := func(a *Action, votes ...Vote) Result {
			a.Votes = votes
			return p.Evaluate(t.Context(), a, World{})
		}
		expect(t, with(a, vote(0, true), vote(0, true), vote(3, true), Vote{true, vote(1, false).Signature}), Pending, "1 of the 2")
		expect(t, with(a, vote(0, true), vote(2, true), vote(3, false)), Allow, "")
		expect(t, with(a, vote(0, true), vote(2, true), vote(1, false)), Deny, people[1])
		expect(t, with(action(strings.Replace(given, ":1,", ":2,", 1)), vote(0, true), vote(2, true)), Pending, "0 of the 2")
	}
}

func TestAReceiptIsOfThisActionAndTheAttestedKey(t *testing.T) {
	key, p, a := must(crypto.GenerateKey()), parse("receipt:", "alive:"), action(`{"target":"b","content":1,"key":"k"}`)
	good := Standing{Agent: 7, Up: true, Attested: true, Key: crypto.PubkeyToAddress(key.PublicKey), Domain: eip712.Domain{ChainID: 1}}
	a.Receipt = &attest.Receipt{Agent: 7, Output: a.Hash()}
	a.Receipt.Signature = must(attest.Sign(a.Receipt.Digest(good.Domain), key))
	under := func(change func(*Standing) error) Result {
		return p.Evaluate(t.Context(), a, World{Standing: func(context.Context) (s Standing, err error) { s = good; err = change(&s); return s, err }})
	}
	if got := under(func(*Standing) error { return nil }); got.Decision != Allow || got.Needs != NeedsAlive|NeedsAttested {
		t.Fatal(got)
	}
	expect(t, under(func(s *Standing) error { s.Up = false; return nil }), Deny, "not up")
	expect(t, under(func(s *Standing) error { s.Attested = false; return nil }), Deny, "not attested")
	expect(t, under(func(s *Standing) error { s.Key[0]++; return nil }), Deny, "not from")
	expect(t, under(func(*Standing) error { return errors.New("https://rpc/secret") }), Pending, "cannot read Pulse")
	a.Message.Key = "another"
	expect(t, under(func(*Standing) error { return nil }), Deny, "needs a receipt")
}

func TestOnlyAWebhooksOwnAllowAllows(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); r.Header.Get("Signed") != string(body) || r.URL.Path == "/error" {
			w.WriteHeader(http.StatusInternalServerError)
		} else if r.URL.Path == "/slow" {
			<-r.Context().Done()
		} else if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/allow", http.StatusTemporaryRedirect)
		}
		fmt.Fprintf(w, `{"decision":%q,"reason":"because"}`, strings.Replace(r.URL.Path[1:], "error", "allow", 1))
	}))
	defer server.Close()
	ask := func(path string, allowed ...string) Result {
		ctx, cancel := context.WithTimeout(t.Context(), map[bool]time.Duration{true: 50 * time.Millisecond, false: time.Minute}[path == "slow"])
		defer cancel()
		return parse("webhook: {url: '"+server.URL+"/"+path+"'}").Evaluate(ctx, action("{}"), World{
			Transport: must(must(guard.Parse(allowed)).Transport()), Sign: func(body []byte) (http.Header, error) { return http.Header{"Signed": {string(body)}}, nil },
		})
	}
	for path, want := range map[string]Decision{"allow": Allow, "deny": Deny, "pending": Pending, "yes": Pending, "error": Pending, "moved": Pending, "slow": Pending} {
		expect(t, ask(path, "127.0.0.1"), want, "")
	}
	expect(t, ask("allow"), Deny, "not public")
}

func TestAProofIsOfOneListAndOneAction(t *testing.T) {
	prover, key, root, err := membership.Setup([]string{"pricing", payee, "search"})
	must(0, err)
	pinned := func(root []byte) *Policy { return parse(fmt.Sprintf("proof: {key: %#x, root: %#x}", key, root)) }
	p, a := pinned(root), action(calling(token, "transfer(address,uint256)", payee, "5"))
	expect(t, p.Evaluate(t.Context(), a, World{}), Deny, "needs a proof")
	a.Proof = must(prover.Prove(payee, a.Hash()))
	expect(t, p.Evaluate(t.Context(), a, World{}), Allow, "")
	root[31] ^= 1
	expect(t, pinned(root).Evaluate(t.Context(), a, World{}), Deny, "not valid")
	a.Transaction.Nonce.SetOne()
	expect(t, p.Evaluate(t.Context(), a, World{}), Deny, "not valid")

	unlisted := action(`{"to":"` + token + `"}`)
	unlisted.Proof = must(prover.Prove(payee, unlisted.Hash()))
	expect(t, p.Evaluate(t.Context(), unlisted, World{}), Deny, "not valid")
	if _, err := prover.Prove(token, unlisted.Hash()); !errors.Is(err, membership.ErrNotListed) {
		t.Fatal(err)
	}
}

func TestATransactionIsReadInAnyLetterCaseAndNeverWithANull(t *testing.T) {
	if a := must(ParseAction(fmt.Appendf(nil, `{"To":"%s","VALUE":1000000000000000000001}`, payee))); a.Transaction.Value.Dec() != "1000000000000000000001" {
		t.Fatal(a.Transaction)
	}
	for _, field := range []string{"value", "nonce"} {
		if _, err := ParseAction(fmt.Appendf(nil, `{"to":"%s",%q:null}`, payee, field)); err == nil {
			t.Fatal(field)
		}
	}
}

func FuzzPolicy(f *testing.F) {
	for _, name := range []string{"messages", "treasury"} {
		_, text, err := Read("../../config-files/policy-" + name + ".yaml")
		f.Add(must(text, err), []byte(`{"target":"pricing","cost":1,"content":[{"a":1e9}]}`))
		f.Add(text, []byte(calling(payee, "deposit(address)", payee)))
	}
	f.Fuzz(func(t *testing.T, text, given []byte) {
		p, policyErr := Parse("p", text)
		a, err := ParseAction(given)
		if policyErr != nil || err != nil {
			return
		}
		got := p.Evaluate(t.Context(), a, World{})
		if a.Hash(); len(got.Reasons) == 0 || (got.Decision == Allow && slices.ContainsFunc(p.clauses, func(c clause) bool { _, is := c.module.(*alive); return is && c.when == nil })) {
			t.Fatal(got)
		}
	})
}
