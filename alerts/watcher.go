// Package alerts watches a network through its chain, and tells people what goes wrong. It is a process of its own, so
// that an agent's owner needs no aggregator's help, and still hears when the aggregators are what has failed.
package alerts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/wait"
)

const (
	stateBucket store.Bucket = "subjects" // Subject -> state, both as JSON

	// maxReasons is the most that one look asks the aggregator for, within reasonsTime.
	maxReasons  = 50
	reasonsTime = 2 * time.Second
	// retention is short, since alerts are about the present alone.
	retention = config.Duration(10 * time.Minute)
)

// Watcher is ready to run.
type Watcher struct {
	rules
	log       *slog.Logger
	net       *network.Network
	db        *bbolt.DB
	follower  *network.Follower
	chronicle *chronicle.Chronicle
	dashboard string
	outboxes  []*outbox
	states    map[Subject]state
}

// Open resumes a watcher. The caller must call Run, which closes it.
func Open(ctx context.Context, c Config, log *slog.Logger) (_ *Watcher, err error) {
	w := &Watcher{log: log}
	if w.net, err = network.Open(ctx, c.Network, c.RPCURLs...); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, w.close())
		}
	}()
	twoRounds := new(config.Duration(2 * w.net.Schedule.Length))
	w.rules = rules{time.Duration(*cmp.Or(c.After, twoRounds)), time.Duration(*cmp.Or(c.RecoveredAfter, twoRounds)), c.Maintenance}
	w.dashboard = strings.TrimRight(cmp.Or(c.DashboardURL, w.net.APIURL), "/")
	if w.db, err = store.Open(filepath.Join(c.DataDir, "alerts.db"), "the alerts of "+w.net.String()); err != nil {
		return nil, err
	}
	for _, r := range c.Receivers {
		w.outboxes = append(w.outboxes, newOutbox(w.db, r, log))
	}
	if w.follower, err = network.NewFollower(ctx, w.net, w.db); err != nil {
		return nil, err
	}
	if w.chronicle, err = chronicle.Open(w.net, w.follower, w.db); err != nil {
		return nil, err
	}
	w.states, err = readStates(w.db)
	return w, err
}

func readStates(db *bbolt.DB) (map[Subject]state, error) {
	states := map[Subject]state{}
	return states, db.View(func(tx *bbolt.Tx) (err error) {
		for key, value := range stateBucket.From(tx, nil) {
			var (
				subject Subject
				s       state
			)
			err = cmp.Or(err, json.Unmarshal(key, &subject), json.Unmarshal(value, &s))
			states[subject] = s
		}
		return err
	})
}

func (w *Watcher) close() error {
	if w.net.Close(); w.db == nil {
		return nil
	}
	return w.db.Close()
}

// Run watches until the context ends.
func (w *Watcher) Run(ctx context.Context) error {
	w.log.Info("watching", "network", w.net.String(), "receivers", len(w.outboxes), "after", w.after)
	var loops sync.WaitGroup
	loops.Go(func() { w.follower.Rounds(ctx, 1, func(context.Context, uint32, *pulse.Round, error) {}) })
	loops.Go(func() { w.net.Retain(ctx, w.db, w.net.Retained(retention), w.log, w.chronicle.Expire) })
	for _, o := range w.outboxes {
		loops.Go(func() { o.run(ctx) })
	}
	for ok, failing := true, false; ok; ok = wait.For(ctx, w.chronicle.Pause()) {
		view, err := w.chronicle.Sync(ctx)
		if view != nil && ctx.Err() == nil {
			err = errors.Join(err, w.judge(ctx, view, err != nil))
		}
		if err != nil && !failing && ctx.Err() == nil {
			w.log.Warn("alerts are behind", "error", err)
		}
		failing = err != nil
	}
	loops.Wait()
	return w.close()
}

// judge stores the new states and the alerts in one transaction, so that a crash loses none and repeats none.
func (w *Watcher) judge(ctx context.Context, view *chronicle.View, blind bool) error {
	var seats []chronicle.Seat
	if err := w.db.View(func(tx *bbolt.Tx) (err error) {
		seats, err = view.Seats(tx, view.Last)
		return err
	}); err != nil {
		return err
	}

	var due []Alert
	now, changed := time.Now(), map[Subject]state{}
	for alert, s := range look(view, seats, w.states) {
		was, remembered := w.states[alert.Subject]
		if !remembered && s != bad && (s != good || alert.Kind != Unattested) {
			continue
		}
		alert.Owner = cmp.Or(was.Owner, alert.Owner)
		if !remembered && !slices.ContainsFunc(w.outboxes, func(o *outbox) bool { return o.wants(&alert) }) {
			continue
		}
		next, send := w.step(was, &alert, s, now)
		if next != was {
			changed[alert.Subject] = next
		}
		if send {
			due = append(due, alert)
		}
	}
	if len(changed) == 0 {
		return nil
	}
	w.explain(ctx, view, blind, due)

	err := w.db.Update(func(tx *bbolt.Tx) (err error) {
		encoded := map[string]state{}
		for subject, s := range changed {
			key, _ := json.Marshal(subject) // it has no field that can fail
			encoded[string(key)] = s
		}
		for _, key := range slices.Sorted(maps.Keys(encoded)) {
			if s := encoded[key]; s == (state{}) {
				err = cmp.Or(err, stateBucket.Delete(tx, []byte(key)))
			} else {
				err = cmp.Or(err, stateBucket.PutJSON(tx, []byte(key), s))
			}
		}
		for _, o := range w.outboxes {
			err = cmp.Or(err, o.add(tx, due))
		}
		return err
	})
	if err == nil {
		maps.Copy(w.states, changed)
		maps.DeleteFunc(w.states, func(_ Subject, s state) bool { return s == state{} })
	}
	return err
}

func (w *Watcher) explain(ctx context.Context, view *chronicle.View, blind bool, due []Alert) {
	ctx, cancel := context.WithTimeout(ctx, reasonsTime)
	defer cancel()
	for i := range due {
		a, page := &due[i], "/?page=operators"
		if i == maxReasons {
			cancel()
		}
		switch agent := view.Agent(a.Agent); {
		case a.Kind == Stalled:
			if page = "/?page=rounds"; blind && !a.Resolved {
				a.Reason = "this watcher cannot read the chain, so the fault may be its own"
			}
		case agent != nil && !a.Resolved:
			a.Reason = w.net.Reason(ctx, *agent)
			fallthrough
		case a.Agent != 0:
			page = fmt.Sprint("/?agent=", a.Agent)
		}
		if w.dashboard != "" {
			a.URL = w.dashboard + page
		}
		w.log.Info("alert", "text", a.Text, "reason", a.Reason)
	}
}
