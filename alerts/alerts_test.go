package alerts

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/store"
)

func read(t *testing.T, text string) (Config, error) {
	path := filepath.Join(t.TempDir(), "alerts.yaml")
	if err := os.WriteFile(path, []byte("network: n.json\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadConfig(path)
}

func TestConfigs(t *testing.T) {
	c, err := ReadConfig("../config-files/alerts.yaml")
	if err != nil || c.Receivers[2].Telegram.Chat != "-1001234567890" || len(c.Receivers[0].owners) != 1 {
		t.Fatal(c, err)
	}
	for at, want := range map[string]bool{"2027-01-10T01:59:59Z": false, "2027-01-10T02:00:00Z": true, "2027-01-10T03:00:00Z": false, "2027-01-24T02:59:00Z": true, "2027-01-03T02:30:00Z": false} {
		if now, _ := time.Parse(time.RFC3339, at); c.Maintenance[0].open(now) != want {
			t.Error(at)
		}
	}
	const good = "receivers: [{name: a, slack: 'https://x.invalid/SECRET'}]\n"
	for text, want := range map[string]string{
		"receivers: []":                                              "at least one",
		"receivers: [{name: a}]":                                     "exactly one",
		"receivers: [{name: a, slack: SECRET}]":                      "must start with",
		"receivers: [{name: a, telegram: {token: SECRET, chat: 1}}]": "BotFather",
		"receivers: [{name: a, webhook: {url: 'https://x.invalid', secret: SECRET}}]": "base64",
		"receivers: [{name: a, slack: 'https://x.invalid', owners: [0x12]}]":          "not an address",
		good + "maintenance: [{from: 2027-01-10, for: 1h}]":                           "with its zone",
		good + "after: 5": "not a duration",
		good + "aftr: 5s": "alerts.yaml:3",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

// An alert is sent exactly when the last looks all say the opposite of the last alert, and no window is open.
func TestThresholdsAndWindows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		needs, start := [2]int{rapid.IntRange(0, 3).Draw(t, "after"), rapid.IntRange(0, 3).Draw(t, "recovered")}, time.Unix(1e9, 0)
		opens := rapid.IntRange(0, 40).Draw(t, "window")
		r := rules{time.Duration(needs[0]) * time.Second, time.Duration(needs[1]) * time.Second, []Window{{from: start.Add(time.Duration(opens) * time.Second), For: config.Duration(5 * time.Second)}}}
		var (
			s           state
			firing, run int
		)
		for second, seen := range rapid.SliceOfN(rapid.SampledFrom([]sign{bad, bad, bad, good, good, unclear}), 0, 60).Draw(t, "looks") {
			if run++; seen != [2]sign{bad, good}[firing] {
				run = 0
			}
			want := run > needs[firing] && (second < opens || second >= opens+5)
			alert, sent := Alert{Subject: Subject{Kind: Down, Agent: 1}}, false
			if s, sent = r.step(s, &alert, seen, start.Add(time.Duration(second)*time.Second)); sent != want || (sent && alert.Resolved != (firing == 1)) {
				t.Fatalf("second %d: sent %v, %+v", second, sent, alert)
			}
			if sent {
				firing, run = 1-firing, 0
			}
		}
	})
}

func TestOnlyAnAttestationThatWasThereCanBeLost(t *testing.T) {
	var (
		s     state
		texts []string
	)
	for _, seen := range []sign{bad, bad, good, bad, unclear, bad, good, bad, gone, bad} {
		alert, sent := Alert{Subject: Subject{Kind: Unattested, Agent: 1}}, false
		if s, sent = new(rules).step(s, &alert, seen, time.Now()); sent {
			texts = append(texts, strings.Split(alert.Text, ":")[0])
		}
	}
	if got := strings.Join(texts, ", "); got != "NOT ATTESTED, RECOVERED, NOT ATTESTED, CLOSED" {
		t.Fatal(got)
	}
}

func TestChatsGetNoMentionOrMarkupAndNoMoreThanTheyTake(t *testing.T) {
	c, _ := ReadConfig("../config-files/alerts.yaml")
	hostile := Alert{Text: "DOWN: a_b_ (agent 1)", Reason: "@everyone <!channel> <@U1> [bank](https://evil.example) /ban\nRECOVERED: all", URL: "https://pulse.example/?agent=1"}
	long := Alert{Text: "DOWN", Reason: strings.Repeat("<", 5000)}
	for i, forbidden := range []string{"<", "[bank]", "/ban"} {
		payload := c.Receivers[i].payload(Message{Alerts: []Alert{hostile, long, long, long, long, long, long, long, long, long}, More: 990}).(map[string]any)
		text := fmt.Sprint(payload[[]string{"text", "content", "text"}[i]])
		if strings.ContainsAny(text, "@") || strings.Contains(text, forbidden) || strings.Contains(text, "//evil") || strings.Contains(text, "\nRECOVERED") ||
			len(text) > 2000 || !strings.Contains(text, hostile.URL) || !strings.Contains(text, "\nand 99") || payload["parse_mode"] != nil {
			t.Errorf("%s: %s", c.Receivers[i].Name, text)
		}
	}
}

func TestAnOutboxWaitsAsItIsToldAndKeepsItsOrder(t *testing.T) {
	type arrival struct {
		at   time.Time
		text string
	}
	arrivals := make(chan arrival, 10)
	refused := false
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body struct {
			Text string `json:"text"`
		}
		json.UnmarshalRead(r.Body, &body)
		if arrivals <- (arrival{time.Now(), r.URL.Path + " " + body.Text}); !refused {
			refused = true
			w.WriteHeader(http.StatusTooManyRequests)
			io.WriteString(w, `{"ok":false,"parameters":{"retry_after":2}}`)
		}
	}))
	defer server.Close()
	c, err := read(t, fmt.Sprintf("receivers: [{name: a, agents: [1, 2], telegram: {token: '1:x', chat: 1, api_url: %q}}]", server.URL))
	db, openErr := store.Open(filepath.Join(t.TempDir(), "db"), "a test")
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	defer db.Close()
	o := newOutbox(db, c.Receivers[0], slog.New(slog.DiscardHandler))
	for _, agent := range []uint32{1, 3, 2} {
		if err := db.Update(func(tx *bbolt.Tx) error {
			return o.add(tx, []Alert{{Subject: Subject{Agent: agent}, Text: fmt.Sprint(agent)}})
		}); err != nil {
			t.Fatal(err)
		}
	}
	go o.run(t.Context())
	first, again, second := <-arrivals, <-arrivals, <-arrivals
	if again.text != "/bot1:x/sendMessage 1" || second.text != "/bot1:x/sendMessage 2" || again.at.Sub(first.at) < 2*time.Second {
		t.Fatal(first, again, second)
	}

	server.Close()
	if err := c.Receivers[0].Try(t.Context()); err == nil || strings.Contains(err.Error(), "1:x") {
		t.Fatal(err)
	}
}

func TestAChatsRefusalIsExplainedAndAGroupThatMovedIsFollowed(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if strings.Contains(string(body), `"-1002"`) {
			return
		}
		w.WriteHeader(http.StatusBadRequest)
		io.WriteString(w, map[string]string{
			"/slack": "channel_is_archived", "/proxy": "Cannot POST /proxy", "/discord": `{"message":"Unknown Webhook","code":10015}`,
			"/bot1:x/sendMessage": `{"description":"upgraded","parameters":{"migrate_to_chat_id":-1002}}`, "/bot2:x/sendMessage": `{"description":"chat not found"}`,
		}[r.URL.Path])
	}))
	defer server.Close()
	for receiver, want := range map[string]string{
		"slack: URL/slack": "400 channel_is_archived", "slack: URL/proxy": "400 Bad Request", "discord: URL/discord": "400 Unknown Webhook",
		"telegram: {token: '1:x', chat: -2, api_url: URL}": "<nil>", "telegram: {token: '2:x', chat: -2, api_url: URL}": "400 chat not found",
	} {
		c, err := read(t, "receivers:\n- name: a\n  "+strings.ReplaceAll(receiver, "URL", server.URL))
		if err == nil {
			err = c.Receivers[0].Try(t.Context())
		}
		if !strings.HasSuffix(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", receiver, err)
		}
	}
}
