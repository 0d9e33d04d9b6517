package alerts

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// maxBatch is the most alerts in one request to a webhook. A chat gets one message, however many there are.
	maxBatch = 500
	// maxAge is how long a message is tried.
	maxAge       = 24 * time.Hour
	longestPause = 5 * time.Minute
	// chatPause keeps within Telegram's 20 messages a minute for a group, which is the tightest of the three.
	chatPause = 3 * time.Second
)

// Message is the alerts of one moment, as a webhook gets them.
type Message struct {
	ID     string    `json:"id"`
	Time   time.Time `json:"time"`
	Alerts []Alert   `json:"alerts"`
	// More counts those that a chat message leaves out.
	More int `json:"more,omitzero"`
}

func newMessage(alerts ...Alert) Message {
	return Message{ID: rand.Text(), Time: time.Now().UTC(), Alerts: alerts}
}

// outbox holds a receiver's messages until it has taken them, in order. One that fails holds up no other.
type outbox struct {
	Receiver
	db     *bbolt.DB
	bucket store.Bucket // number -> Message
	log    *slog.Logger
	due    chan struct{}
}

func newOutbox(db *bbolt.DB, r Receiver, log *slog.Logger) *outbox {
	return &outbox{r, db, store.Bucket("outbox " + r.Name), log.With("receiver", r.Name), make(chan struct{}, 1)}
}

func (o *outbox) add(tx *bbolt.Tx, alerts []Alert) (err error) {
	alerts = slices.DeleteFunc(slices.Clone(alerts), func(a Alert) bool { return !o.wants(&a) })
	var number uint64
	for key := range o.bucket.Before(tx, nil) {
		number = store.Number(key)
		break
	}
	more := 0
	if o.Webhook == nil {
		// What is wrong goes before what is over.
		slices.SortStableFunc(alerts, func(a, b Alert) int {
			return strings.Compare(strconv.FormatBool(a.Resolved), strconv.FormatBool(b.Resolved))
		})
		more = max(0, len(alerts)-maxLines)
	}
	for batch := range slices.Chunk(alerts[:len(alerts)-more], maxBatch) {
		m := newMessage(batch...)
		number, m.More = number+1, more
		err = cmp.Or(err, o.bucket.PutJSON(tx, store.Key(number), m))
	}
	tx.OnCommit(func() {
		select {
		case o.due <- struct{}{}:
		default:
		}
	})
	return err
}

func (o *outbox) run(ctx context.Context) {
	for backoff := time.Second; ctx.Err() == nil; {
		switch sent, err := o.sendFirst(ctx); {
		case err != nil:
			pause := backoff
			if refusal, ok := errors.AsType[refusal](err); ok {
				pause = max(pause, min(refusal.retryAfter, time.Hour))
			}
			if ctx.Err() == nil {
				o.log.Warn("an alert was not delivered, and will be tried again", "after", pause, "error", err)
			}
			wait.For(ctx, pause)
			backoff = min(2*backoff, longestPause)
		case !sent:
			select {
			case <-o.due:
			case <-ctx.Done():
			}
		default:
			if backoff = time.Second; o.Webhook == nil {
				wait.For(ctx, chatPause)
			}
		}
	}
}

func (o *outbox) sendFirst(ctx context.Context) (sent bool, _ error) {
	var (
		key []byte
		m   Message
	)
	err := o.db.View(func(tx *bbolt.Tx) error {
		for first, encoded := range o.bucket.From(tx, nil) {
			key = slices.Clone(first)
			return json.Unmarshal(encoded, &m)
		}
		return nil
	})
	if err != nil || key == nil {
		return false, err
	}
	if err := o.Send(ctx, m); err != nil {
		// A message that the receiver will never take must not block those behind it.
		if refused, _ := errors.AsType[refusal](err); time.Since(m.Time) < maxAge && !refused.final() {
			return false, err
		}
		o.log.Error("an alert was given up", "text", m.Alerts[0].Text, "error", err)
	}
	return true, o.db.Update(func(tx *bbolt.Tx) error { return o.bucket.Delete(tx, key) })
}
