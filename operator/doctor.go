package operator

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/source"
	"github.com/autonome-avs/autonome/core/store"
)

// Check is one thing that Diagnose looked at.
type Check struct {
	Name string `json:"name"`
	OK   bool   `json:"ok"`
	// Detail is what was found and, if it is a problem, how to mend it.
	Detail string `json:"detail"`
}

type diagnosis []Check

func (d *diagnosis) note(name, found string, problem error) bool {
	if problem != nil {
		found = problem.Error()
	}
	*d = append(*d, Check{name, problem == nil, found})
	return problem == nil
}

// Diagnose checks all that an operator needs, and goes on past a problem wherever it can. It may run beside the node.
func Diagnose(ctx context.Context, c Config) []Check {
	var d diagnosis
	_, err := source.Open(c.Sources, slog.New(slog.DiscardHandler))
	d.note("sources", fmt.Sprintf("%d configured", len(c.Sources)), err)
	key, err := c.openKey()
	d.note("key", c.BLSKey.Keystore+" opens", err)
	file, err := network.ReadFile(c.Network)
	if !d.note("network", fmt.Sprintf("Pulse %s on chain %d", file.Contracts.Pulse, file.ChainID), err) {
		return d
	}

	var n *network.Network
	for _, endpoint := range file.Endpoints(c.RPCURLs) {
		connected, err := network.Connect(ctx, file, endpoint)
		var head chain.Block
		if err == nil {
			defer connected.Close()
			if head, err = connected.Client.Head(ctx); err == nil {
				n, err = connected, connected.CheckHead(head)
			}
		}
		name := "rpc"
		if parsed, parseErr := url.Parse(endpoint); parseErr == nil {
			name += " " + parsed.Host
		}
		d.note(name, fmt.Sprintf("the right chain, at block %d", head.Number), err)
	}
	if n == nil {
		return d
	}
	if key != nil {
		db, err := openStore(c, key, n)
		if err == nil {
			err = db.Close()
		}
		if errors.Is(err, store.ErrInUse) {
			d.note("store", "in use by a running node", nil)
		} else {
			d.note("store", c.DataDir+" opens", err)
		}
		d.checkStanding(ctx, n, key)
	}
	d.checkAggregators(ctx, n)
	return d
}

func (d *diagnosis) checkStanding(ctx context.Context, n *network.Network, key *bls.Key) {
	address, err := n.OperatorOf(ctx, key)
	if err == nil && address == (common.Address{}) {
		err = errors.New("no operator has registered this key; run `autonome operator status --operator ADDRESS` for the next step")
	}
	var standing network.Standing
	if err == nil {
		if standing, err = n.StandingOf(ctx, address); err == nil && standing.Next() != "" {
			err = errors.New(standing.Next())
		}
	}
	d.note("registration", fmt.Sprintf("%s has %.1f%% of the stake", address, 100*standing.Share), err)
}

// checkAggregators also holds our clock against theirs, which is the one that an observation must be in time for.
func (d *diagnosis) checkAggregators(ctx context.Context, n *network.Network) {
	aggregators, err := n.Aggregators(ctx, chain.Block{})
	if err == nil && len(aggregators) == 0 {
		err = errors.New("none is listed; the network's owner must list one")
	}
	if err != nil {
		d.note("aggregators", "", err)
	}
	var nearest *time.Duration
	for _, aggregator := range aggregators {
		skew, err := clockOf(ctx, aggregator.Url)
		if err != nil {
			err = fmt.Errorf("%w; check this machine's firewall and proxy, or tell the network's owner", err)
		}
		if d.note("aggregator "+aggregator.Url, "answers", err) && (nearest == nil || skew.Abs() < nearest.Abs()) {
			nearest = &skew
		}
	}
	if nearest == nil {
		return
	}
	// A Date header is good to a second.
	margin := n.Schedule.Length * time.Duration(pulse.ObservationsDue-pulse.ProbesEnd) / 100
	if err = nil; nearest.Abs() > margin+time.Second {
		err = fmt.Errorf("is %s off the aggregators'; set it by NTP", nearest.Abs().Round(time.Second))
	}
	d.note("clock", "agrees with an aggregator's", err)
}

func clockOf(ctx context.Context, address string) (skew time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address+"/", nil)
	if err != nil {
		return 0, err
	}
	response, err := (&http.Client{CheckRedirect: noRedirects}).Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return 0, fmt.Errorf("HTTP %d", response.StatusCode)
	}
	date, err := http.ParseTime(response.Header.Get("Date"))
	return time.Since(date), err
}
