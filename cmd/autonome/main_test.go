package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/network"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"autonome": main})
}

func TestScripts(t *testing.T) { testscript.Run(t, scripts("testdata")) }

func scripts(dir string) testscript.Params {
	setup := func(env *testscript.Env) error {
		for _, name := range []string{"FREE", "FREE2", "FREE3"} {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				return err
			}
			defer listener.Close()
			env.Setenv(name, listener.Addr().String())
		}
		return nil
	}
	return testscript.Params{Dir: dir, Setup: setup, RequireExplicitExec: true, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "await": await, "server": server, "http": httpRequest, "setjson": setJSON, "within": within, "task": task, "local": local,
		"expand": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(os.Expand(ts.ReadFile(args[0]), ts.Getenv)), 0o600))
		},
		"setline": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
		},
	}}
}

// exits CODE COMMAND...: runs a command that must exit with this code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// await PATTERN COMMAND...: repeats a command until its output matches. The command may also be http.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(`(?m)` + args[0])
	for deadline := time.Now().Add(90 * time.Second); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if args[1] == "http" {
			if pattern.MatchString(fetch(args[2:])) {
				return
			}
		} else if _ = ts.Exec(args[1], args[2:]...); pattern.MatchString(ts.ReadFile("stdout")) {
			return
		}
	}
	ts.Fatalf("waited in vain")
}

// http URL [BODY]: prints the reply to a GET, or to a POST of the body.
func httpRequest(ts *testscript.TestScript, _ bool, args []string) {
	fmt.Fprint(ts.Stdout(), fetch(args))
}

func fetch(args []string) string { return fetchWith(http.DefaultClient, args) }

func fetchWith(client *http.Client, args []string) string {
	method := map[int]string{1: http.MethodGet, 2: http.MethodPost}[len(args)]
	request, _ := http.NewRequest(method, args[0], strings.NewReader(strings.Join(args[1:], "")))
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

// server NAME: starts an agent at $NAME, which stops when it gets a request for /stop.
func server(ts *testscript.TestScript, _ bool, args []string) {
	var listener net.Listener
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/stop" {
			listener.Close()
		}
		w.Header().Set("Connection", "close")
		io.WriteString(w, `{"status":"ok"}`)
	}))
	listener = s.Listener
	ts.Defer(s.Close)
	ts.Setenv(args[0], s.URL)
	ts.Setenv(args[0]+"_HOST", listener.Addr().String())
}

// setjson NAME FILE KEY...: sets $NAME to a value in a JSON file.
func setJSON(ts *testscript.TestScript, _ bool, args []string) {
	content := ts.ReadFile(args[1])
	var value any
	ts.Check(json.Unmarshal([]byte(content), &value))
	for _, key := range args[2:] {
		if list, ok := value.([]any); ok {
			value = list[key[0]-'0']
		} else {
			value = value.(map[string]any)[key]
		}
	}
	ts.Setenv(args[0], fmt.Sprint(value))
}

// within ROUNDS PATTERN COMMAND...: awaits a pattern, which the devnet's next few reports must bring about.
func within(ts *testscript.TestScript, _ bool, args []string) {
	n, err := network.Open(context.Background(), ts.MkAbs(".autonome/network.json"))
	ts.Check(err)
	defer n.Close()
	began := time.Now()
	await(ts, false, args[1:])
	reports := 0
	ts.Check(n.EachReport(context.Background(), began, time.Now(), func(*contracts.PulseReported) error { reports++; return nil }))
	if ts.Logf("after %d reports", reports); fmt.Sprint(reports) > args[0] || reports > 9 {
		ts.Fatalf("it took %d", reports)
	}
}

// task URL BODY NAME: posts a body, and writes the reply to NAME.out and its receipt to NAME.json.
func task(ts *testscript.TestScript, _ bool, args []string) {
	response, err := http.Post(args[0], "text/plain", strings.NewReader(args[1]))
	ts.Check(err)
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	ts.Check(os.WriteFile(ts.MkAbs(args[2]+".out"), body, 0o600))
	ts.Check(os.WriteFile(ts.MkAbs(args[2]+".json"), []byte(response.Header.Get("Autonome-Receipt")), 0o600))
}

// local SOCKET PATH [BODY]: is http through a Unix socket.
func local(ts *testscript.TestScript, _ bool, args []string) {
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("unix", ts.MkAbs(args[0])) }}
	fmt.Fprint(ts.Stdout(), fetchWith(&http.Client{Transport: transport}, append([]string{"http://sidecar" + args[1]}, args[2:]...)))
}
