package probe

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/status"
)

// MaxBody is the most of a response's body that is read, in bytes.
const MaxBody = 256 << 10

// HTTP asks for a URL. With no expectation, any 2xx is up.
type HTTP struct {
	URL string `json:"url"`
	// Status is the one code that is up. If it is a redirect, redirects are not followed.
	Status int `json:"status,omitzero"`
	// Text must be in the body.
	Text config.Text `json:"text,omitzero"`
	// JSON gives fields of the body, by dotted path, and the value that each must have.
	JSON map[string]config.Text `json:"json,omitempty"`
}

func (h *HTTP) check() error {
	if err := checkURL(h.URL); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	if h.Status != 0 && (h.Status < 200 || h.Status > 599) {
		return errors.New("status: must be from 200 to 599")
	}
	for _, path := range slices.Sorted(maps.Keys(h.JSON)) {
		if slices.Contains(strings.Split(path, "."), "") {
			return fmt.Errorf("json: %q is not a path such as checks.database", path)
		}
	}
	return nil
}

func checkURL(raw string) error {
	parsed, err := url.Parse(raw)
	switch {
	case raw == "":
		return errors.New("is required")
	case err != nil || strings.ContainsAny(raw, " \t"):
		return errors.New("is not a valid URL")
	case parsed.Scheme != "http" && parsed.Scheme != "https":
		return errors.New("must start with http:// or https://")
	case parsed.Hostname() == "":
		return errors.New("has no host")
	case parsed.User != nil:
		return errors.New("must not hold a user name or password: a probe is public")
	}
	if port, err := strconv.ParseUint(parsed.Port(), 10, 16); parsed.Port() != "" && (err != nil || port == 0) {
		return errors.New("has a port outside 1 to 65535")
	}
	return nil
}

// checkBaseURL checks the field url, to which a path will be added.
func checkBaseURL(raw string) error {
	if err := checkURL(raw); err != nil {
		return fmt.Errorf("url: %w", err)
	}
	if strings.ContainsAny(raw, "?#") {
		return errors.New("url: must not hold a query or a fragment")
	}
	return nil
}

func (h *HTTP) attempt(ctx context.Context, env *Env) status.Finding {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, h.URL, nil)
	if err != nil {
		return Invalid(err)
	}
	response, err := env.do(request, h.Status/100 != 3)
	if err != nil {
		return failure(err)
	}
	defer response.Body.Close()

	code := response.StatusCode
	switch {
	case h.Status != 0 && code != h.Status:
		return down(Unhealthy, fmt.Sprintf("HTTP %d, expected %d", code, h.Status))
	case h.Status == 0 && code/100 != 2:
		return failure(refusedWith(code))
	case h.Text == "" && len(h.JSON) == 0:
		if _, err := io.CopyN(io.Discard, response.Body, MaxBody); err != nil && err != io.EOF { //nolint:errorlint // only CopyN's own
			return failure(err)
		}
		return up()
	}

	body, err := readBody(response)
	if err != nil && !errors.Is(err, errLargeBody) {
		return failure(err)
	}
	switch hasText := bytes.Contains(body, []byte(h.Text)); {
	case err != nil && (!hasText || len(h.JSON) > 0):
		return failure(err)
	case !hasText:
		return down(Unhealthy, "the body lacks the expected text")
	case len(h.JSON) > 0:
		return h.judgeJSON(body)
	}
	return up()
}

// judgeJSON never quotes the body: it may be private, and it may differ each time.
func (h *HTTP) judgeJSON(body []byte) status.Finding {
	document := jsontext.Value(bytes.TrimSpace(body))
	if !document.IsValid(lenient) {
		return down(Unhealthy, "the body is not JSON")
	}
	for _, path := range slices.Sorted(maps.Keys(h.JSON)) {
		value := field(document, path)
		if value == nil {
			return down(Unhealthy, fmt.Sprintf("JSON field %q is missing", path))
		}
		if !matches(value, string(h.JSON[path])) {
			return down(Unhealthy, fmt.Sprintf("JSON field %q is not %q", path, h.JSON[path]))
		}
	}
	return up()
}

// lenient accepts what the JSON libraries of other languages emit.
var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// field follows a dotted path through objects and arrays in one pass, and returns nil if it leads nowhere.
func field(document jsontext.Value, path string) jsontext.Value {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(document), lenient)
	for step := range strings.SplitSeq(path, ".") {
		opening, _ := decoder.ReadToken() // the document is valid
		container := opening.Kind()
		if container != '{' && container != '[' {
			return nil
		}
		for i := 0; ; i++ {
			if next := decoder.PeekKind(); next == '}' || next == ']' {
				return nil
			}
			key := strconv.Itoa(i)
			if container == '{' {
				name, _ := decoder.ReadToken()
				key = name.String()
			}
			if key == step {
				break
			}
			if decoder.SkipValue() != nil {
				return nil
			}
		}
	}
	value, _ := decoder.ReadValue()
	return value
}

// matches compares a string by its content, a number by its value, and anything else by its spelling.
func matches(value jsontext.Value, want string) bool {
	var text string
	if value.Kind() == '"' {
		return json.Unmarshal(value, &text, lenient) == nil && text == want
	}
	if value.Kind() == '0' && strings.ContainsAny(string(value)+want, ".eE") {
		got, _ := strconv.ParseFloat(string(value), 64)
		wanted, err := strconv.ParseFloat(want, 64)
		return err == nil && got == wanted
	}
	return string(value) == want
}
