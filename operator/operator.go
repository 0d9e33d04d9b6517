// Package operator is a restaker's node. In each round it probes every agent, signs what it found, and confirms the
// leader's report after computing it again.
//
// It never signs two reports for one round, also across crashes. It only dials out, and holds no key but the BLS one.
package operator

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"sync"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/guard"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

// Operator is a node that is ready to run.
type Operator struct {
	log      *slog.Logger
	key      *bls.Key
	net      *network.Network
	follower *network.Follower
	history  *history
	survey   *survey
	client   *http.Client
	told     map[string]*told // by aggregator's URL
}

// told is what an aggregator is known to hold.
type told struct {
	documents status.Tree
	sources   bool
}

// Open checks a config against the chain and the store. The caller must call Run, which closes them.
func Open(ctx context.Context, c Config, log *slog.Logger) (*Operator, error) {
	allowed, err := guard.Parse(c.AllowNetworks)
	if err != nil {
		return nil, config.Invalid("allow_networks: %w", err)
	}
	sources, err := source.Open(c.Sources, log)
	if err != nil {
		return nil, err
	}
	key, err := c.BLSKey.BLS()
	if err != nil {
		return nil, fmt.Errorf("bls_key.%w", err)
	}
	net, err := network.Open(ctx, c.Network, c.RPCURL)
	if err != nil {
		return nil, err
	}
	// The owner names the key, so that one key's signing history is never taken for another's.
	db, err := store.Open(filepath.Join(c.DataDir, "operator.db"), fmt.Sprintf("operator key %.18s of %s", key.Public(), net))
	if err != nil {
		net.Close()
		return nil, err
	}
	o := &Operator{
		log: log, key: key, net: net,
		client: &http.Client{Transport: http.DefaultTransport.(*http.Transport).Clone(), CheckRedirect: noRedirects},
		survey: newSurvey(allowed, c.HostRate, c.Canaries, sources, net.Schedule),
		told:   map[string]*told{},
	}
	if o.history, err = openHistory(db); err == nil {
		o.follower, err = network.NewFollower(ctx, net, db)
	}
	if err != nil {
		net.Close()
		return nil, errors.Join(err, db.Close())
	}
	return o, nil
}

// Run takes part in rounds until the context ends. A round that fails is logged, and the next one runs.
func (o *Operator) Run(ctx context.Context) error {
	defer o.net.Close()
	defer o.client.CloseIdleConnections()
	var watching sync.WaitGroup
	defer watching.Wait()
	watching.Go(func() { o.survey.sources.Run(ctx) })
	o.log.Info("operator started", "network", o.net.String(), "round_length", o.net.Schedule.Length)
	o.follower.Rounds(ctx, func(roundCtx context.Context, number uint32, round *pulse.Round, err error) {
		if err == nil {
			err = o.play(roundCtx, round)
		}
		if err != nil && ctx.Err() == nil {
			o.log.Warn("no part in this round", "round", number, "error", err)
		}
	})
	return o.history.db.Close()
}

func (o *Operator) play(ctx context.Context, round *pulse.Round) error {
	position := round.Table.IndexOfKey(o.key.Public())
	if position < 0 {
		return errors.New("our BLS key is not in the operator table; register it, and it joins with the next table")
	}
	previous := o.history.documents
	verdicts, documents, err := o.survey.observe(ctx, round, previous)
	if err != nil {
		return err
	}
	if err := o.history.saveDocuments(round.Scope.Round, documents); err != nil {
		return err
	}
	observation := pulse.Observation{Verdicts: verdicts, Documents: documents.Root()}
	t := turn{
		Operator: o, round: round, address: round.Table[position].Address, documents: documents, observation: observation,
		signature: o.key.Sign(observation.Digest(round.Domain, round.Scope)),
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
	return nil
}

func listed(round *pulse.Round, url string) bool {
	for _, aggregator := range round.Aggregators {
		if aggregator.Url == url {
			return true
		}
	}
	return false
}
