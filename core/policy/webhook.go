package policy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/guard"
)

// webhook lets a service decide.
type webhook struct {
	Condition `json:",inline"`
	URL       string `json:"url"`
}

func (w *webhook) check(*Policy) error {
	if u, err := url.Parse(w.URL); err != nil || u.Hostname() == "" || u.User != nil || (u.Scheme != "https" && u.Scheme != "http") {
		return errors.New("url: must start with https:// or http://, and hold no password")
	}
	return nil
}

func (w *webhook) decide(ctx context.Context, t *trial) (Decision, string) {
	if t.Transport == nil {
		return Pending, errOffline.Error()
	} else if t.Decision != Allow {
		return Pending, "it is asked once all the others allow"
	}
	body, err := json.Marshal(map[string]any{"hash": t.Hash(), "summary": t.policy.Summary(t.Action), "action": t.variables["action"]}, json.Deterministic(true))
	if err != nil {
		return Deny, err.Error()
	}
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, w.URL, bytes.NewReader(body)) // check has passed it
	if request.Header, err = t.Sign(body); err != nil {
		return Pending, err.Error()
	}
	request.Header.Set("Content-Type", "application/json")
	// It follows no redirect, and its errors quote no address.
	response, err := t.Transport.RoundTrip(request)
	if errors.Is(err, guard.ErrNotPublic) {
		return Deny, guard.ErrNotPublic.Error()
	} else if err != nil {
		return Pending, "it did not answer"
	}
	defer response.Body.Close()
	var reply struct {
		Decision Decision `json:"decision"`
		Reason   string   `json:"reason"`
	}
	if err := json.UnmarshalRead(io.LimitReader(response.Body, 16<<10), &reply); response.StatusCode != http.StatusOK || err != nil ||
		!slices.Contains([]Decision{Allow, Deny, Pending}, reply.Decision) {
		return Pending, fmt.Sprintf("its answer, HTTP %d, holds no decision", response.StatusCode)
	}
	return reply.Decision, cmp.Or(reply.Reason, "it gave no reason")
}
