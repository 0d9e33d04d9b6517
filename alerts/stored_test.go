package alerts

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/autonome-avs/autonome/core/store"
)

// In the sample, two alerts are firing, and neither has been delivered.
func TestAStoreOfFormat1Opens(t *testing.T) {
	dir, heard := t.TempDir(), new(strings.Builder)
	copyErr := os.CopyFS(dir, os.DirFS("testdata/format-1"))
	db, err := store.Open(filepath.Join(dir, "alerts.db"), "the alerts of Pulse 0x02dC8e1501eB4aABB0d4Bc43A8379dF75281e5d6 on chain 1337")
	if err := errors.Join(copyErr, err); err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if states, err := readStates(db); err != nil || !states[Subject{Kind: Down, Agent: 1}].Firing || !states[Subject{Kind: Unattested, Agent: 2}].Armed {
		t.Fatal(states, err)
	}

	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { io.Copy(heard, r.Body) }))
	o := newOutbox(db, Receiver{Name: "team", Slack: chat.URL}, slog.New(slog.DiscardHandler))
	for sent := true; sent && err == nil; {
		sent, err = o.sendFirst(t.Context())
	}
	if chat.Close(); err != nil || !strings.Contains(heard.String(), "STALLED") || !strings.Contains(heard.String(), "DOWN: flaky (agent 1): HTTP 503") {
		t.Fatal(heard, err)
	}
}
