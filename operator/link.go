package operator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave/quote"
)

const (
	maxDocket = attest.MaxPetitions * 2 * quote.MaxSize
	// maxHeads is room for each agent's head to differ sixteen times in one proposal.
	maxHeads = 16 * 2 * pulse.HeadSize
)

// errNoBase says that the aggregator lacks what a request's differences are relative to.
var errNoBase = errors.New("the aggregator does not hold the base of these differences")

// link is the way to one round at one aggregator.
type link struct {
	client   *http.Client
	url      string
	pass     string
	pause    time.Duration
	maxReply int64
}

func (o *Operator) link(round *pulse.Round, url string) link {
	return link{
		client: o.client,
		url:    fmt.Sprintf("%s/v1/rounds/%d", url, round.Scope.Round),
		pass:   crypto.Keccak256Hash([]byte(o.secret), []byte(url)).Hex(),
		pause:  o.net.Schedule.Length / 50,
		// An operator's verdicts and attestations each take two bytes for an agent at worst, and a third more as base64.
		maxReply: maxDocket + int64(len(round.Table))*int64(4096+6*len(round.Agents)) + maxHeads*int64(len(round.Agents)),
	}
}

// An aggregator has no business sending us elsewhere, least of all into our own network.
func noRedirects(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// call repeats a request until the aggregator answers it for good, or the round ends. A reply with no content leaves
// reply as it was.
func (l link) call(ctx context.Context, method, path string, body, reply any) (err error) {
	var encoded []byte
	if body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	for {
		again, attemptErr := l.attempt(ctx, method, path, encoded, reply)
		if err == nil || ctx.Err() == nil || attemptErr == nil {
			err = attemptErr // at the deadline, the cause before it says more
		}
		if !again || !wait.For(ctx, l.pause) {
			return err
		}
	}
}

func (l link) attempt(ctx context.Context, method, path string, body []byte, reply any) (again bool, err error) {
	request, err := http.NewRequestWithContext(ctx, method, l.url+path, bytes.NewReader(body))
	if err != nil {
		return false, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(pulse.PassHeader, l.pass)
	response, err := l.client.Do(request)
	if err != nil {
		return true, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, l.maxReply))
	if err != nil {
		return true, err
	}

	switch code := response.StatusCode; {
	case code == http.StatusNoContent:
		return false, nil
	case code == http.StatusOK && reply != nil:
		return false, json.Unmarshal(content, reply)
	case code == http.StatusPreconditionFailed:
		return false, errNoBase
	default:
		var problem struct {
			Detail string `json:"detail"`
		}
		_ = json.Unmarshal(content, &problem) // a proxy's error page has no detail
		return code >= 500 || code == http.StatusTooManyRequests, fmt.Errorf("HTTP %d: %.300q", code, problem.Detail)
	}
}
