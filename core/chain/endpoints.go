package chain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/core/webhook"
)

const (
	// requestTimeout is the time for one request to the last endpoint that can be tried, and failoverTimeout for one
	// to an endpoint that has another behind it.
	requestTimeout  = 30 * time.Second
	failoverTimeout = 5 * time.Second
	// maxReply is the size of the largest reply, in bytes. Past it, a query for logs is split.
	maxReply = 128 << 20
	// While an endpoint limits our rate and no other answers, pauses double from the first, up to ratePatience in all.
	firstPause   = 200 * time.Millisecond
	ratePatience = 8 * time.Second
	// maxRefusal is the size past which a reply is a result.
	maxRefusal = 1024
)

var (
	methodField = regexp.MustCompile(`"method":"(\w+)"`)
	// Some providers say it inside a 200, each with a code of its own, and some use that code for long queries too.
	rateRefusal = regexp.MustCompile(`(?is)"error"\s*:.*(rate.?limit|request (rate|limit)|too many requests|quota|per second)`)
)

// throttled is a refusal for our rate, with the pause that it asks for, if any.
type throttled time.Duration

func (throttled) Error() string {
	return "the provider limits our rate; use a larger plan, or add an endpoint"
}

// endpoints sends each request to the endpoint that worked last, and on to the next if that one fails. Every request
// of ours can be repeated safely.
type endpoints struct {
	list      []*endpoint
	current   atomic.Int32
	chainID   atomic.Uint64 // zero until it is known
	observe   atomic.Pointer[func(method string, took time.Duration)]
	transport *http.Transport
}

type endpoint struct {
	url     *url.URL
	checked atomic.Bool // whether it has shown the right chain
}

func (e *endpoints) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err = errors.Join(err, request.Body.Close()); err != nil {
		return nil, err
	}
	if observe, method := e.observe.Load(), methodField.FindSubmatch(body); observe != nil && method != nil {
		defer func(began time.Time) { (*observe)(string(method[1]), time.Since(began)) }(time.Now())
	}
	for pause, giveUp := firstPause, time.Now().Add(ratePatience); ; pause *= 2 {
		response, err := e.askInTurn(request.Context(), body)
		asked, limited := errors.AsType[throttled](err)
		next := max(time.Duration(asked), pause/2+rand.N(pause))
		if !limited || time.Until(giveUp) < next || !wait.For(request.Context(), next) {
			return response, err
		}
	}
}

func (e *endpoints) askInTurn(parent context.Context, body []byte) (*http.Response, error) {
	var failures error
	for first, tried := int(e.current.Load()), 0; ; tried++ {
		i, last := (first+tried)%len(e.list), tried == len(e.list)-1
		limit := failoverTimeout
		if last {
			limit = requestTimeout
		}
		ctx, cancel := context.WithTimeout(parent, limit)
		response, err := e.ask(ctx, e.list[i], body)
		cancel()
		if err == nil && response.StatusCode != http.StatusOK && !last {
			err = errors.New(response.Status)
		}
		if err == nil {
			if tried > 0 && response.StatusCode == http.StatusOK {
				e.current.Store(int32(i))
			}
			return response, nil
		}
		// The host only: providers put the API key in the rest of the URL.
		if len(e.list) > 1 {
			err = errors.Join(failures, fmt.Errorf("%s: %w", e.list[i].url.Host, err))
		}
		if failures = err; last || parent.Err() != nil {
			return nil, failures
		}
	}
}

func (e *endpoints) ask(ctx context.Context, to *endpoint, body []byte) (*http.Response, error) {
	if want := e.chainID.Load(); want != 0 && !to.checked.Load() {
		response, err := e.post(ctx, to.url, []byte(`{"jsonrpc":"2.0","id":0,"method":"eth_chainId"}`))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct {
			Result *hexutil.Uint64 `json:"result"`
		}
		if json.UnmarshalRead(response.Body, &reply) != nil || reply.Result == nil {
			return nil, fmt.Errorf("no JSON-RPC reply (%s)", response.Status)
		}
		if uint64(*reply.Result) != want {
			return nil, WrongChain{uint64(*reply.Result), want}
		}
		to.checked.Store(true)
	}
	return e.post(ctx, to.url, body)
}

// post reads the whole reply, so that an endpoint that stalls in the middle of one fails over too.
func (e *endpoints) post(ctx context.Context, to *url.URL, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, to.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if password, ok := to.User.Password(); ok {
		request.SetBasicAuth(to.User.Username(), password)
	}
	response, err := e.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReply))
	// A contract may give the same words as its reason to revert.
	if response.StatusCode == http.StatusTooManyRequests || (len(content) < maxRefusal && rateRefusal.Match(content) && !bytes.Contains(content, []byte("revert"))) {
		return nil, throttled(webhook.RetryAfter(response.Header))
	}
	response.Body = io.NopCloser(bytes.NewReader(content))
	return response, err
}

// WrongChain says that an endpoint serves another chain.
type WrongChain struct{ Got, Want uint64 }

func (w WrongChain) Error() string {
	return fmt.Sprintf("serves chain %d, and the network is on chain %d", w.Got, w.Want)
}
