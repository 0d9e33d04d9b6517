package sidecar

import (
	"crypto/sha256"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

func TestProxyGivesReceiptsForWhatTheCallerSentAndGot(t *testing.T) {
	agent := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(ReceiptHeader, "the agent's own")
		switch r.URL.Path {
		case "/stream":
			w.Header().Set("Content-Type", "text/event-stream")
		case "/fails":
			w.WriteHeader(http.StatusInternalServerError)
		case "/large":
			w.Write(make([]byte, maxBody+1))
		}
		io.Copy(w, r.Body)
		w.(http.Flusher).Flush()
		io.WriteString(w, "!")
	}))
	defer agent.Close()
	id := attest.Identity{Domain: eip712.Domain{ChainID: 1, Contract: common.Address{1}}, Agent: 1, Custodian: common.Address{1}}
	runtime, err := enclave.Open(sim.NewAuthority(nil).NewMachine("", quote.TDX), id, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.Close()
	upstream, _ := url.Parse(agent.URL)
	public := httptest.NewServer(Public(runtime, upstream, slog.New(slog.DiscardHandler)))
	defer public.Close()

	for _, c := range []struct {
		path, caller string
		code         int
		sequence     uint64
	}{
		{"/ask?q=a%20b", "", 200, 1},
		{"/fails", "", 500, 0},
		{"/ask", attest.ProbeAgent, 200, 0},
		{"/large", "", 502, 0},
		{attest.Prefix + "receipts", "", 404, 0},
		{"/stream", "", 200, 2},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, public.URL+c.path, strings.NewReader("why"))
		request.Header.Set("User-Agent", c.caller)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		var receipt attest.Receipt
		text := response.Header.Get(ReceiptHeader) + response.Trailer.Get(ReceiptHeader)
		if json.Unmarshal([]byte(text), &receipt); response.StatusCode != c.code || receipt.Sequence != c.sequence || (text == "") != (c.sequence == 0) {
			t.Fatalf("%s: got %d with %q", c.path, response.StatusCode, text)
		}
		if c.sequence > 0 && (string(body) != "why!" || receipt.Output != sha256.Sum256(body) || receipt.Input != sha256.Sum256(fmt.Appendf(nil, "POST %s\nwhy", c.path))) {
			t.Fatalf("%s: got %+v for %q", c.path, receipt, body)
		}
	}
}
