package admin

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func readList(t *testing.T, text string) ([]Registration, error) {
	path := filepath.Join(t.TempDir(), "agents.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadAgentList(path)
}

func TestExampleListAsPeopleSaveIt(t *testing.T) {
	example, err := os.ReadFile("../config-files/agents.yaml")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(example)
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, text := range []string{clean, windows, "\ufeff" + windows, utf16, "\n\n---\n" + clean + "\n\n", strings.TrimSpace(clean)} {
		got, err := readList(t, text)
		want := []Registration{
			{"eliza", `{"http":{"url":"https://eliza.example.com/health"}}`},
			{"trader", `{"http":{"json":{"checks.exchange":"connected","paused":"false","version":"1.10"},"status":200,"text":"trading","url":"https://trader.example.com/status"}}`},
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%.20q: got %v, %v", text, got, err)
		}
	}
}

func TestFaultsInAListAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "is empty",
		"agents: []":                          "agents: is empty",
		"agents:\n- name: a\n  URL: http://a": `agents.yaml:3: unknown field "URL"`,
		"agents:\n- name: a\n  http:\n    url: http://a\n    code: 200":       `agents.yaml:5: unknown field "code"`,
		"agents:\n- name: a\n  name: b":                                       "agents.yaml:3:",
		"agents:\n- {name: a, url: 'http://a'}\n- {name: A, url: 'http://b'}": `agent 2 ("A"): name: is also that of agent 1`,
		"agents:\n- {name: 007, url: 'http://a'}":                             `"007" is all digits`,
		"agents:\n- {name: café, url: 'http://a'}":                            "name:",
		"agents:\n- {name: a}":                                                "url: is required",
		"agents:\n- {name: a, url: 'http://a', http: {url: 'http://b'}}":      "cannot stand beside",
		"agents:\n- {name: a, url: 'http://a'}\n---\nagents: []":              "more than one YAML document",
	} {
		if _, err := readList(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestExampleOfEachKindLoads(t *testing.T) {
	got, err := ReadAgentList("../config-files/probes.yaml")
	const metric = `{"metric":{"labels":{"instance":"eliza:3000"},"max_age":"90s","min":1,"query":"up{job=\"agents\"}","source":"acme-metrics"}}`
	if err != nil || len(got) != 6 || got[2].Probe != metric {
		t.Fatalf("got %v, %v", got, err)
	}
}
