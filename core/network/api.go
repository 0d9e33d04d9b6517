package network

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
)

const (
	apiTimeout  = 10 * time.Second
	maxAPIReply = 16 << 20
)

// direct follows no redirect, by which another party's server could have us ask a private one.
var direct = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Ask gets a path of the aggregator's API.
func (n *Network) Ask(ctx context.Context, path string, reply any) error {
	return Call(ctx, n.APIURL+path, nil, reply)
}

// Refusal is a reply that is no success.
type Refusal struct {
	Code   int
	Detail string
}

func (r Refusal) Error() string { return fmt.Sprintf("HTTP %d: %.500s", r.Code, r.Detail) }

// Call gets JSON from an aggregator or an enclave, or posts it if there is a body.
func Call(ctx context.Context, url string, body, reply any) (err error) {
	ctx, cancel := context.WithTimeout(ctx, apiTimeout)
	defer cancel()
	method, encoded := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxAPIReply))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		var problem struct {
			Detail string `json:"detail"`
		}
		_ = json.Unmarshal(content, &problem) // an enclave's error is plain text
		return fmt.Errorf("%s: %w", request.URL.Host, Refusal{response.StatusCode, cmp.Or(problem.Detail, string(bytes.TrimSpace(content)))})
	}
	if err := json.Unmarshal(content, reply); err != nil {
		return fmt.Errorf("%s: its reply is not the JSON that was asked for: %w", url, err)
	}
	return nil
}
