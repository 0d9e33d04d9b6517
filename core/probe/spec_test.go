package probe

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/status"
)

var invalid = map[string]string{
	`https://example.com`:           "not JSON",
	"{\"http\":{\"url\":\"\xff\"}}": "not JSON",
	`{}`:                            "names no kind",
	`null`:                          "names no kind",
	`{"smtp":{}}`:                   `unknown field "/smtp"`,
	`{"http":{"url":"http://a","method":"POST"}}`:     `unknown field "/http/method"`,
	`{"http":{"url":5}}`:                              `"/http/url" has the wrong type`,
	`{"http":{}}`:                                     "http.url: is required",
	`{"http":{"url":"example.com"}}`:                  "http.url: must start with",
	`{"http":{"url":"file:///etc/passwd"}}`:           "http.url: must start with",
	`{"http":{"url":"http://"}}`:                      "http.url: has no host",
	`{"http":{"url":"http://a/b c"}}`:                 "http.url: is not a valid URL",
	`{"http":{"url":"http://a/\r\nX: y"}}`:            "http.url: is not a valid URL",
	`{"http":{"url":"http://a:99999"}}`:               "http.url: has a port",
	`{"http":{"url":"https://me:secret@a"}}`:          "http.url: must not hold",
	`{"http":{"url":"http://a","status":99}}`:         "http.status:",
	`{"http":{"url":"http://a","json":{"a..b":"c"}}}`: "http.json:",

	`{"http":{"url":"http://a"},"mcp":{"url":"http://a"}}`:                  "two kinds",
	`{"status_api":{"url":"http://a?x=","namespace":"n","pod":"p"}}`:        "status_api.url: must not hold a query",
	`{"status_api":{"url":"http://a","namespace":"..","pod":"p"}}`:          "status_api.namespace:",
	`{"status_api":{"url":"http://a","namespace":"n","pod":"../../x"}}`:     "status_api.pod:",
	`{"status_api":{"url":"http://a","namespace":"n","app":"a&b=c"}}`:       "status_api.app:",
	`{"kubernetes":{"source":"s","namespace":"*","pod":"p"}}`:               "kubernetes.namespace:",
	`{"kubernetes":{"source":"s","namespace":"n"}}`:                         "exactly one",
	`{"kubernetes":{"source":"s","namespace":"n","pod":"p","min_ready":2}}`: "kubernetes.min_ready:",
	`{"kubernetes":{"source":"s","namespace":"n","selector":"a in ("}}`:     "kubernetes.selector:",
	`{"kubernetes":{"source":"s","namespace":"n","selector":" "}}`:          "every pod",
	`{"kubernetes":{"source":"https://mine","namespace":"n","pod":"p"}}`:    "kubernetes.source:",
	`{"metric":{"source":"s","query":"sum(up","min":1}}`:                    "metric.query: is not PromQL",
	`{"metric":{"source":"s","query":"up[5m]","min":1}}`:                    "instant vector",
	`{"metric":{"source":"s","query":"vector(1)","min":1}}`:                 "must read some series",
	`{"metric":{"source":"s","query":"up"}}`:                                "at least one",
	`{"metric":{"source":"s","query":"up","min":2,"max":1}}`:                "not above max",
	`{"metric":{"source":"s","query":"up","min":1,"max_age":"90"}}`:         "metric.max_age:",
	`{"eliza":{"url":"http://a"}}`:                                          "eliza.agent:",
}

func TestInvalidProbesNameTheirField(t *testing.T) {
	for encoded, want := range invalid {
		if _, err := Parse([]byte(encoded)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", encoded, err, want)
		}
	}
	if _, err := get("http://a/" + strings.Repeat("x", MaxSpec)).Encode(); err == nil {
		t.Error("a probe that the registry would refuse was encoded")
	}
}

// Whatever is on the chain, the operator must be able to write a document about it.
func FuzzParse(f *testing.F) {
	for encoded := range invalid {
		f.Add([]byte(encoded))
	}
	f.Add([]byte(`{"http":{"url":"https://a.example/x","status":200,"text":"ok","json":{"a.0":"b"}}}`))
	f.Add([]byte(`{"` + strings.Repeat(`\u0001"`[:6], 300) + `":1}`))
	f.Fuzz(func(t *testing.T, encoded []byte) {
		spec, err := Parse(encoded)
		if err != nil {
			if _, err := status.NewLeaf(status.Document{Finding: Invalid(err)}); err != nil {
				t.Fatal(err)
			}
		} else if canonical, err := spec.Encode(); err == nil {
			if _, err := Parse([]byte(canonical)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func FuzzField(f *testing.F) {
	f.Add([]byte(`{"a":[1,{"b":null}],"a":2}`), "a.1.b")
	f.Fuzz(func(t *testing.T, document []byte, path string) {
		if !jsontext.Value(document).IsValid(lenient) {
			return
		}
		if value := field(document, path); value != nil && !value.IsValid(lenient) {
			t.Fatalf("got %s", value)
		}
	})
}
