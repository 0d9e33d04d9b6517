package alerts

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/webhook"
)

const (
	sendTime = 15 * time.Second
	// maxLines is the most alerts that a chat message spells out, and maxText its size. Discord takes 2,000 characters.
	maxLines = 10
	maxText  = 1900
)

// client follows no redirect, which would turn a message into a GET that seems to succeed.
var client = &http.Client{Timeout: sendTime, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type refusal struct {
	code       int
	retryAfter time.Duration
	// why is a chat service's own reason.
	why string
	// movedTo is the new id of a Telegram group that has become a supergroup.
	movedTo int64
}

func (r refusal) Error() string {
	return fmt.Sprintf("it answered HTTP %d %.200s", r.code, cmp.Or(plain.Text(r.why), http.StatusText(r.code)))
}

// final says that the message is at fault. A wrong URL or token is not final, since the user can mend it.
func (r refusal) final() bool {
	return r.code == http.StatusRequestEntityTooLarge || r.code == http.StatusUnprocessableEntity
}

// Try sends a message that says that it is a test.
func (r *Receiver) Try(ctx context.Context) error {
	return r.Send(ctx, newMessage(Alert{Subject: Subject{Kind: Test}, Since: time.Now().UTC(), Text: "TEST: Autonome's alerts reach this place"}))
}

// Send makes one attempt. Its error does not hold the URL, which is a secret.
func (r *Receiver) Send(ctx context.Context, m Message) error {
	err := r.post(ctx, m)
	if refused, _ := errors.AsType[refusal](err); refused.movedTo != 0 && r.Telegram != nil {
		r.Telegram.Chat = config.Text(strconv.FormatInt(refused.movedTo, 10))
		return r.post(ctx, m)
	}
	return err
}

func (r *Receiver) post(ctx context.Context, m Message) error {
	body, err := json.Marshal(r.payload(m), json.Deterministic(true))
	if err != nil {
		return err
	}
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, r.url(), bytes.NewReader(body)) // check has passed it
	if r.Webhook != nil {
		if request.Header, err = webhook.Sign(r.Webhook.Secret, m.ID, body); err != nil {
			return err
		}
	} else if query := request.URL.Query(); r.Discord != "" {
		query.Set("wait", "true") // or it answers before it has taken the message
		request.URL.RawQuery = query.Encode()
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode/100 == 2 {
		return nil
	}
	return r.refusalOf(response)
}

// slackReason is the form of those, such as channel_is_archived. Any other text might quote the URL.
var slackReason = regexp.MustCompile(`^[a-z_]+$`)

func (r *Receiver) refusalOf(response *http.Response) refusal {
	var said struct {
		Discord    string `json:"message"`
		Telegram   string `json:"description"`
		Parameters struct {
			RetryAfter int   `json:"retry_after"`
			MovedTo    int64 `json:"migrate_to_chat_id"`
		} `json:"parameters"`
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 4096)) // the code is reason enough
	_ = json.Unmarshal(body, &said)                            // likewise
	refused := refusal{
		code: response.StatusCode, movedTo: said.Parameters.MovedTo,
		retryAfter: max(webhook.RetryAfter(response.Header), time.Duration(said.Parameters.RetryAfter)*time.Second),
	}
	if r.Webhook == nil {
		refused.why = cmp.Or(said.Discord, said.Telegram, string(slackReason.Find(body)))
	}
	return refused
}

var (
	slackMarkup   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	discordMarkup = regexp.MustCompile("[\\\\*_~`|<>\\[\\]#]")
	// Telegram finds mentions and commands in plain text, and all three find links.
	inert = strings.NewReplacer("@", "\uff20", "/", "\u2215")
)

func (r *Receiver) payload(m Message) any {
	switch {
	case r.Slack != "":
		return map[string]any{"text": m.text(slackMarkup.Replace), "mrkdwn": false, "unfurl_links": false, "unfurl_media": false}
	case r.Discord != "":
		const suppressEmbeds = 1 << 2
		text := m.text(func(text string) string { return discordMarkup.ReplaceAllString(text, `\$0`) })
		return map[string]any{"content": text, "allowed_mentions": map[string]any{"parse": []string{}}, "flags": suppressEmbeds}
	case r.Telegram != nil:
		return map[string]any{"chat_id": r.Telegram.Chat, "text": m.text(strings.TrimSpace), "link_preview_options": map[string]any{"is_disabled": true}}
	}
	return m
}

func (m Message) text(escape func(string) string) string {
	var lines []string
	size, more := 0, m.More
	for _, a := range m.Alerts {
		line := a.Text
		if a.Reason != "" {
			line += fmt.Sprintf(": %.200s", plain.Text(a.Reason))
		}
		line = strings.TrimSpace(escape(inert.Replace(line)) + " " + a.URL)
		if size += len(line) + 1; size > maxText {
			more++
		} else {
			lines = append(lines, line)
		}
	}
	if more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}
