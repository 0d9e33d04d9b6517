package car_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/storage"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestEveryRouteNeedsAToken(t *testing.T) {
	r := newRig(t)
	var spec struct {
		Paths map[string]map[string]any `json:"paths"`
	}
	_, text, _ := raw(t, router.Client{URL: r.URL + "/openapi.json?", HTTP: r.HTTP}, "GET ", "")
	if json.Unmarshal([]byte(text), &spec); len(spec.Paths) < 12 {
		t.Fatal(text)
	}
	spec.Paths["/mcp"], spec.Paths["/a2a/a"], spec.Paths["/a2a"] = map[string]any{"post": 0}, map[string]any{"post": 0}, map[string]any{"post": 0}
	a := r.Add("a", 0, router.Declaration{})
	r.send(r.at(1, a), draft("a", 0, "1"))
	bed.Must(a.Rotate(t.Context(), "a"))(t)
	delete(spec.Paths, router.Prefix+"/pulse")
	for path, methods := range spec.Paths {
		for method := range methods {
			for _, token := range []string{"", "car_x.a", r.Token + "x", a.Token} {
				r.expect(r.at(1, r.As(token)), strings.ToUpper(method)+" "+strings.TrimPrefix(path, router.Prefix), `{"target":"a","content":1}`, 401, "")
			}
		}
	}
}

func TestHistoryIsForItsPartiesAndNotForTheNextHolderOfAnID(t *testing.T) {
	r := newRig(t)
	a, b, stranger := r.Add("a", 5, router.Declaration{}), r.Add("b", 0, router.Declaration{}), r.Add("stranger", 0, router.Declaration{})
	m := bed.Must(a.Send(t.Context(), draft("b", 1, `"private"`), "key"))(t)
	for _, c := range []router.Client{a, b, r.Client} {
		r.expect(c, "GET /messages/"+m.ID, "", 200, "private")
	}
	for line, code := range map[string]int{
		"GET /messages/" + m.ID: 404, "GET /messages/" + m.ID + "/events": 404, "POST /messages/" + m.ID + "/cancel": 404, "POST /messages/" + m.ID + "/replay": 404,
		"GET /agents/a/messages": 403, "GET /agents/a/credits": 403, "POST /agents/a/token": 403, "DELETE /agents/a": 403, "PATCH /agents/a": 403, "GET /audit": 403,
	} {
		r.expect(stranger, line, "{}", code, "")
	}
	r.expect(stranger, "POST /agents", `{"id":"x"}`, 403, "")
	r.expect(stranger, "GET /agents/stranger/messages?conversation="+m.ID, "", 200, `{"messages":[]}`)

	bed.Must(0, a.Remove(t.Context(), "a"))(t)
	heir := r.Add("a", 2, router.Declaration{})
	r.expect(a, "POST /messages", `{"target":"b","content":1}`, 401, "")
	r.expect(heir, "GET /messages/"+m.ID, "", 404, "")
	r.expect(heir, "GET /agents/a/messages?order=newest", "", 200, `{"messages":[]}`)
	r.expect(r.Client, "POST /messages/"+m.ID+"/replay", "", 409, "party_removed")
	if bed.Must(heir.Send(t.Context(), draft("b", 1, `"private"`), "key"))(t).ID == m.ID {
		t.Fatal("it got the last holder's message")
	}
	r.balance("a", 1, 1, 0)
}

func TestSecretsAreInNoReplyAndNoLogAndTokensInNoRow(t *testing.T) {
	r, f := newFaultyRig(t)
	r.Stop()
	logs := bed.Must(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	r.Env.Log = slog.New(slog.NewTextHandler(logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	r.Start()
	const credential, query = "sk-credential", "key=in-the-query"
	var signer *webhooks.Webhook
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "got ", len(r.Header["Authorization"]), len(r.Header["Referer"]))
	}))
	defer elsewhere.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch body, _ := io.ReadAll(r.Body); {
		case signer.Verify(body, r.Header) != nil || r.Header.Get("Authorization") != "Bearer "+credential || r.URL.RawQuery != query:
			w.WriteHeader(http.StatusForbidden)
		case bytes.Contains(body, []byte("away")):
			http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
		case bytes.Contains(body, []byte("fail")):
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprint(w, r.Header, r.URL)
	}))
	defer server.Close()
	b := bed.Must(r.Register(t.Context(), router.Registration{ID: "b", Declaration: router.Declaration{Settings: router.Settings{Endpoint: server.URL + "?" + query, Credential: credential}}}))(t)
	signer = bed.Must(webhooks.NewWebhook(b.SigningSecret))(t)
	a := r.Add("a", 0, router.Declaration{})
	r.expect(r.Client, "PATCH /agents/b", `{"name":"B","endpoint":"`+b.Endpoint+`"}`, 200, "")

	echoed, failed, away := r.ask(a, draft("b", 0, "1")), r.ask(a, draft("b", 0, `"fail"`)), r.ask(a, draft("b", 0, `"away"`))
	_, listed, _ := raw(t, r.Client, "GET /agents", "")
	_, seen, _ := raw(t, a, "GET /agents/b", "")
	shown := fmt.Sprintf("%s %s %s %s", echoed.Response, failed.Error, listed, bed.Must(os.ReadFile(logs.Name()))(t))
	if strings.Count(shown, "Bearer [redacted]") != 2 || strings.Contains(shown, credential) || strings.Contains(shown, query) || strings.Contains(shown, b.SigningSecret) ||
		strings.Contains(seen, "endpoint") || string(away.Response) != `"got 0 0"` {
		t.Fatal(shown, seen, away)
	}
	r.expect(r.As(b.Token), "PATCH /agents/b", `{"endpoint":"`+elsewhere.URL+`"}`, 200, "")
	if m := r.ask(a, draft("b", 0, "1")); string(m.Response) != `"got 0 0"` {
		t.Fatal("the credential followed the endpoint")
	}
	for _, prefix := range []string{"A", "R"} {
		if rows := fmt.Sprintf("%s", bed.Must(f.Scan(t.Context(), storage.Range{Prefix: prefix, Limit: 9}))(t)); strings.Contains(rows, b.Token[:20]) || strings.Contains(rows, r.Token) {
			t.Fatal(rows)
		}
	}
}

// The router may dial 127.0.0.1, and 127.0.0.2 stands for an internal address.
func TestAnInternalAddressIsRefusedHoweverItIsReached(t *testing.T) {
	r := newRig(t)
	internal := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it was reached") }))
	internal.Listener.Close()
	internal.Listener = bed.Must(net.Listen("tcp", "127.0.0.2:0"))(t)
	internal.Start()
	defer internal.Close()
	lure := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			fmt.Fprintf(w, `{"name":"x","supportedInterfaces":[{"url":%q,"protocolBinding":"JSONRPC","protocolVersion":"1.0"}]}`, internal.URL)
		} else {
			http.Redirect(w, r, internal.URL, http.StatusPermanentRedirect)
		}
	}))
	defer lure.Close()
	a := r.Add("a", 1, router.Declaration{})
	for _, framework := range []string{"http", "a2a", "mcp", "openai"} {
		for i, endpoint := range []string{internal.URL, lure.URL} {
			r.Add(fmt.Sprint(framework, i), 0, router.Declaration{Profile: router.Profile{Framework: framework}, Settings: router.Settings{Endpoint: endpoint, Model: "m", Tool: "t"}})
			if m := r.ask(a, draft(fmt.Sprint(framework, i), 1, "{}")); m.Error == nil || m.Error.Code != router.RefusedAddress {
				t.Error(framework, i, m.Error)
			}
		}
	}

	strict := bed.NewRouter(t, "")
	strict.Env.Guard = nil
	named := strict.Start().Add("named", 0, router.Declaration{Settings: router.Settings{Endpoint: strings.Replace(lure.URL, "127.0.0.1", "localhost", 1)}})
	if m := bed.Must(named.Await(t.Context(), r.send(named, draft("named", 0, "1")).ID))(t); m.Error.Code != router.RefusedAddress {
		t.Error(m.Error)
	}
}

func TestTheDirectoryIsSearchedInPages(t *testing.T) {
	r := newRig(t)
	var a router.Client
	for i := range 300 {
		a = r.Add(fmt.Sprintf("agent-%03d", i), 0, router.Declaration{Profile: router.Profile{Description: "Café " + fmt.Sprint("n", i%2), Skills: []string{fmt.Sprint("Skill-", i%50)}}})
	}
	query, found := url.Values{"q": {"CAFÉ n1"}, "skill": {"skill-49"}, "limit": {"4"}}, ""
	for range 2 {
		page := bed.Must(a.Agents(t.Context(), query))(t)
		for _, agent := range page.Agents {
			found += agent.ID[5:]
		}
		query.Set("cursor", page.Next)
	}
	if found != "-049-099-149-199-249-299" || query.Get("cursor") != "" {
		t.Fatal(found, query)
	}
	for body, text := range map[string]string{
		`{"id":"a b"}`: "body.id", `{"id":"Pulse-1"}`: "sign in", `{"id":"x","endpoint":"ftp://x"}`: "endpoint", `{"id":"x","endpoint":"http://u:p@x"}`: "credential",
		`{"id":"x","maxCredits":-1}`: "maxCredits", `{"id":"x","pulseAgent":1}`: "no_chain", `{"id":"x","framework":"OpenAI","endpoint":"http://x"}`: "model",
	} {
		r.expect(r.Client, "POST /agents", body, 422, text)
	}
	if _, err := r.Register(t.Context(), router.Registration{ID: "agent-000"}); !refusedWith(err, "agent_exists") {
		t.Fatal(err)
	}
}

func TestTheConsoleShowsEachCallerItsOwn(t *testing.T) {
	r := newRig(t)
	a, b := r.Add("a", 0, router.Declaration{}), r.Add("b", 0, router.Declaration{})
	r.serve("no", router.Declaration{}, func(w http.ResponseWriter, _ router.Envelope) { w.WriteHeader(http.StatusBadRequest) })
	r.ask(a, draft("no", 0, `"first"`))
	last := r.ask(b, draft("no", 0, `"second"`))
	r.send(a, draft("b", 0, "1"))

	r.expect(a, "GET /me", "", 200, `{"admin":false,"agent":"a",`)
	r.expect(r.Client, "GET /me", "", 200, `{"admin":true,`)
	r.expect(a, "GET /queues", "", 200, `{"queues":[]}`)
	for _, c := range []router.Client{r.at(1, b), r.Client} {
		r.expect(c, "GET /queues", "", 200, `{"queues":[{"agent":"b","waiting":1,`)
	}
	r.expect(a, "GET /dead-letters", "", 403, "")
	r.expect(r.Client, "GET /dead-letters?limit=1", "", 200, `"next":"b/`+last.ID)
	if _, page, _ := raw(t, r.Client, "GET /dead-letters?cursor=b/"+last.ID, ""); !strings.Contains(page, "first") || strings.Contains(page, "second") {
		t.Fatal(page)
	}
}
