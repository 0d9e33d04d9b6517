// Package operator is a restaker's node. In each round it probes every agent, signs what it found, and confirms the
// leader's report after computing it again.
//
// It never signs two reports for one round, also across crashes or the loss of its store. It needs no inbound
// connection, and holds no key but the BLS one.
package operator

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/enclave/appraise"
)

// Operator is a node that is ready to run.
type Operator struct {
	log       *slog.Logger
	key       *bls.Key
	net       *network.Network
	follower  *network.Follower
	db        *bbolt.DB
	history   *history
	sentry    *sentry
	seat      seat
	health    *health
	listener  net.Listener
	survey    *survey
	appraiser *appraise.Appraiser
	client    *http.Client
	secret    string           // of our passes
	told      map[string]*told // by aggregator's URL
	// firstRound keeps us out of rounds that an earlier run may have signed, in case its history was lost or rolled back.
	firstRound uint32
}

// told is what an aggregator is known to hold.
type told struct {
	documents status.Tree
	sources   bool
}

// Open checks a config against the chain and the store, and binds the listener. The caller must call Run, which closes
// them.
func Open(ctx context.Context, c Config, plugins map[string]plugin.Config, log *slog.Logger) (_ *Operator, err error) {
	allowed, err := guard.Parse(c.AllowNetworks)
	if err != nil {
		return nil, config.Invalid("allow_networks: %w", err)
	}
	sources, err := source.Open(c.Sources, log)
	if err != nil {
		return nil, err
	}
	o := &Operator{
		log: log, secret: rand.Text(), told: map[string]*told{},
		client: &http.Client{Transport: http.DefaultTransport.(*http.Transport).Clone(), CheckRedirect: noRedirects},
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, o.close())
		}
	}()
	if o.key, err = c.openKey(); err != nil {
		return nil, err
	}
	debug.FreeOSMemory() // scrypt's 256 MB, which the heap would otherwise grow into
	if o.net, err = network.Open(ctx, c.Network, c.RPCURLs...); err != nil {
		return nil, err
	}
	if o.db, err = openStore(c, o.key, o.net); err != nil {
		return nil, err
	}
	if o.history, err = openHistory(o.db, o.net.Retained(c.Retention)); err != nil {
		return nil, err
	}
	if o.follower, err = network.NewFollower(ctx, o.net, o.db); err != nil {
		return nil, err
	}
	head, err := o.net.Client.Head(ctx)
	if err != nil {
		return nil, err
	}
	// By the chain's clock too, since ours may be far behind.
	o.firstRound = max(o.net.Schedule.FirstRound(time.Now()), o.net.Schedule.FirstRound(time.Unix(head.Time, 0)))
	o.sentry = newSentry(o.key, o.net.Domain())
	o.survey, o.health = newSurvey(allowed, c.HostRate, c.Canaries, sources, o.net.Schedule), newHealth(o.net.Schedule.Length)
	if o.appraiser, err = appraise.New(o.net, o.db, c.Collateral, log); err != nil {
		return nil, err
	}
	if o.survey.chains, err = openChains(o.db); err != nil {
		return nil, err
	}
	o.survey.appraiser, o.survey.trust = o.appraiser, o.net.Trust
	o.seat.operator = o
	for name, config := range plugins {
		o.health.plugins[name] = plugin.NewHost(config, plugin.Env{Dir: c.DataDir, Network: o.net, Seat: &o.seat, Guard: allowed, Log: log.With("plugin", name)})
	}
	o.net.Client.Observe(o.health.observeRPC)
	if o.listener, err = serve.Listen(ctx, c.Listen, c.TLS); err != nil {
		return nil, err
	}
	return o, nil
}

// openStore names the key as the store's owner, so that one key's signing history is never taken for another's.
func openStore(c Config, key *bls.Key, n *network.Network) (*bbolt.DB, error) {
	return store.Open(c.storePath(), fmt.Sprintf("operator key %.18s of %s", key.Public(), n))
}

func (o *Operator) close() error {
	if o.client.CloseIdleConnections(); o.appraiser != nil {
		o.appraiser.Close()
	}
	if o.net != nil {
		o.net.Close()
	}
	if o.db != nil {
		return o.db.Close()
	}
	return nil
}

// Run takes part in rounds until the context ends. A round that fails is logged, and the next one runs.
func (o *Operator) Run(ctx context.Context) error {
	o.log.Info("operator started", "network", o.net.String(), "round_length", o.net.Schedule.Length, "first_round", o.firstRound,
		"listen", o.listener.Addr())
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serve.HTTP(ctx, o.listener, o.health.handler(), o.log) })
	group.Go(func() error {
		o.survey.sources.Run(ctx)
		return nil
	})
	group.Go(func() error {
		o.net.Retain(ctx, o.db, o.history.retention, o.log, o.history.expire)
		return nil
	})
	for _, host := range o.health.plugins {
		group.Go(func() error {
			host.Keep(ctx)
			return nil
		})
	}
	o.follower.Rounds(ctx, o.firstRound, func(roundCtx context.Context, number uint32, round *pulse.Round, err error) {
		confirmed := false
		if err != nil {
			err = fmt.Errorf("%w; check rpc_urls, or run `autonome doctor`", err)
		}
		if err = o.health.report(chainService, err); err == nil {
			confirmed, err = o.play(roundCtx, round)
		}
		if o.health.endRound(confirmed); err != nil && ctx.Err() == nil {
			o.log.Warn("no part in this round", "round", number, "error", err)
		}
	})
	return errors.Join(group.Wait(), o.close())
}

var (
	errNotInTable  = errors.New("our BLS key is not in the operator table; `autonome doctor` gives the next step")
	errUnconfirmed = errors.New("no aggregator offered a report that we could confirm; the log says why")
)

func (o *Operator) play(ctx context.Context, round *pulse.Round) (confirmed bool, _ error) {
	position := round.Table.IndexOfKey(o.key.Public())
	if position < 0 {
		o.health.stake.Set(0)
		return false, o.health.report(tableService, errNotInTable)
	}
	o.health.stake.Set(round.Table[position].Stake.Float64())
	o.seat.latest.Store(&place{round, round.Table[position].Address})
	var errands sync.WaitGroup
	defer errands.Wait()
	for _, aggregator := range round.Aggregators {
		errands.Go(func() { o.endorse(ctx, round, round.Table[position].Address, aggregator.Url) })
	}

	previous := o.history.documents
	observation, documents, err := o.survey.observe(ctx, round, position, previous)
	if err == nil {
		err = errors.Join(o.history.saveDocuments(round.Scope.Round, documents), o.survey.chains.save())
	}
	if err = cmp.Or(o.health.report(tableService, nil), o.health.report(probeService, err)); err != nil {
		return false, err
	}
	o.health.countVerdicts(documents)
	if len(o.survey.challenges) > 0 {
		base, _ := o.follower.State(ctx) // without it, every head is offered
		observation.Heads = o.survey.heads(base)
		for _, aggregator := range round.Aggregators {
			errands.Go(func() { o.askToRenew(ctx, round, aggregator.Url) })
		}
	}
	t := &turn{
		Operator: o, round: round, address: round.Table[position].Address, documents: documents, observation: observation, latencies: o.survey.latencies(),
		signature: o.key.Sign(observation.Digest(round.Domain, round.Scope)), presence: o.sentry.presence(round.Scope.Round, round.Table[position].Address),
	}

	// Every aggregator gets the observation, since who leads depends on whether the last report lands.
	var aggregators sync.WaitGroup
	for _, aggregator := range round.Aggregators {
		if o.told[aggregator.Url] == nil {
			o.told[aggregator.Url] = &told{documents: previous}
		}
	}
	for url, told := range o.told {
		if !listed(round, url) {
			delete(o.told, url)
			continue
		}
		aggregators.Go(func() {
			if err := t.with(ctx, url, told); err != nil && !errors.Is(ctx.Err(), context.Canceled) {
				o.log.Warn("nothing confirmed for this aggregator", "round", round.Scope.Round, "aggregator", url, "error", err)
			}
		})
	}
	aggregators.Wait()
	if err := o.health.report(keyService, o.sentry.permit(round.Scope.Round)); err != nil {
		return false, err
	}
	confirmed = t.confirmed.Load()
	_ = o.health.report(reportsService, map[bool]error{false: errUnconfirmed}[confirmed]) // each aggregator's failure is logged
	return confirmed, nil
}

func listed(round *pulse.Round, url string) bool {
	for _, aggregator := range round.Aggregators {
		if aggregator.Url == url {
			return true
		}
	}
	return false
}
