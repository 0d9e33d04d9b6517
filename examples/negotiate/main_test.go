package main

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/tests/bed"
)

func TestBothGetOneDealAndTheRouterRecordsOnlyCiphertext(t *testing.T) {
	dir, ended := t.TempDir(), make(chan error)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		ended <- devnet.Run(ctx, devnet.Options{
			Dir: dir, Listen: "127.0.0.1:0", RPCPort: new(0), Operators: new(1), Samples: new(0), Round: new(2 * time.Second), Screen: io.Discard, Log: slog.New(slog.DiscardHandler),
		})
	}()
	defer func() { stop(); bed.Must(0, <-ended)(t) }()
	network := filepath.Join(dir, "network.json")
	bed.Eventually(t, "the devnet", func() bool { _, err := os.Stat(network); return err == nil })

	screen := bed.Must(os.Create(filepath.Join(t.TempDir(), "screen")))(t)
	bed.Must(0, run(ctx, network, screen))(t)
	shown := string(bed.Must(os.ReadFile(screen.Name()))(t))
	t.Log(shown)
	receipts := regexp.MustCompile(`price (9\d|10\d), transcript \w+`).FindAllString(shown, -1)
	if len(receipts) != 2 || receipts[0] != receipts[1] {
		t.Fatal("they do not agree")
	}

	s := bed.Must(newStage(ctx, network))(t)
	defer s.close()
	history := bed.Must(s.admin.History(ctx, regexp.MustCompile(`buyer-\w+`).FindString(shown), url.Values{}))(t).Messages
	for _, m := range history {
		var content struct {
			Frames [][]byte `json:"frames"`
		}
		if json.Unmarshal(m.Content, &content) != nil || regexp.MustCompile(`offer |deal |haggle`).Match(bytes.Join(content.Frames, nil)) {
			t.Fatalf("the router has %s", m.Content)
		}
	}
	if len(history) < 10 {
		t.Fatal("it recorded", len(history))
	}
}
