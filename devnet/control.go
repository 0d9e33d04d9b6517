package devnet

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/autonome-avs/autonome/core/config"
)

// Action is what a user does to a devnet's nodes.
type Action string

// The actions.
const (
	Start Action = "start"
	Stop  Action = "stop"
	// Tamper takes one of Tamperings in place of nodes.
	Tamper Action = "tamper"
)

// handler serves Control. Its token is in a file that only the devnet's user can read.
func (n *nodes) handler(token string, sample *sampleEnclave) http.Handler {
	named := func(act func(context.Context, []string) error) func(context.Context, []string) error {
		return func(ctx context.Context, words []string) error {
			names, err := n.expand(words)
			if err != nil {
				return err
			}
			return act(ctx, names)
		}
	}
	mux := http.NewServeMux()
	for action, act := range map[Action]func(context.Context, []string) error{
		Start:  named(func(ctx context.Context, names []string) error { return n.start(ctx, names, false) }),
		Stop:   named(func(_ context.Context, names []string) error { return n.stop(names) }),
		Tamper: func(ctx context.Context, words []string) error { return sample.tamper(ctx, strings.Join(words, " ")) },
	} {
		mux.HandleFunc("POST /"+string(action), func(w http.ResponseWriter, r *http.Request) {
			if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+token)) != 1 {
				http.Error(w, "wrong token", http.StatusUnauthorized)
				return
			}
			err := act(r.Context(), r.URL.Query()["node"])
			if _, badInput := errors.AsType[config.InputError](err); badInput {
				http.Error(w, err.Error(), http.StatusBadRequest)
			} else if err != nil {
				http.Error(w, err.Error(), http.StatusConflict)
			}
		})
	}
	return mux
}

// Control starts or stops nodes of the devnet that runs in a directory, and returns once that is done.
func Control(ctx context.Context, dir string, action Action, nodes []string) error {
	s, err := home(dir).readState()
	if err != nil {
		return fmt.Errorf("dir: no devnet there: %w", err)
	}
	endpoint := fmt.Sprintf("%s/%s?%s", s.ControlURL, action, url.Values{"node": nodes}.Encode())
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+s.ControlToken)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("the devnet in %s is not running: %w", dir, err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	switch {
	case err != nil || response.StatusCode == http.StatusOK:
		return err
	case response.StatusCode == http.StatusBadRequest:
		return config.Invalid("%s", strings.TrimSpace(string(text)))
	}
	return errors.New(strings.TrimSpace(string(text)))
}
