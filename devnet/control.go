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
)

// handler serves Control. Its token is in a file that only the devnet's user can read.
func (n *nodes) handler(token string) http.Handler {
	mux := http.NewServeMux()
	for action, act := range map[Action]func(context.Context, []string) error{
		Start: func(ctx context.Context, names []string) error { return n.start(ctx, names, false) },
		Stop:  func(_ context.Context, names []string) error { return n.stop(names) },
	} {
		mux.HandleFunc("POST /"+string(action), func(w http.ResponseWriter, r *http.Request) {
			if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+token)) != 1 {
				http.Error(w, "wrong token", http.StatusUnauthorized)
				return
			}
			names, err := n.expand(r.URL.Query()["node"])
			if err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			}
			if err := act(r.Context(), names); err != nil {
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
