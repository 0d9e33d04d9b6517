package aggregator

import (
	"context"

	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
)

// postSources keeps the names in memory only: an operator sends them again when a reply says that they are missing.
func (a *Aggregator) postSources(ctx context.Context, in *signingRequest[pulse.Sources]) (*struct{}, error) {
	b, published := ballotIn(ctx), in.Body
	operator := b.Table.Index(published.Operator)
	if operator < 0 {
		return nil, errStranger
	}
	if err := b.sources.Add(ctx, operator, published.Digest(b.Domain, b.Scope.Round), published.Signature); err != nil {
		return nil, err
	}
	a.sources.Store(published.Operator, published.Names)
	return nil, nil
}

func (a *Aggregator) getSources(context.Context, *struct{}) (*serve.Reply[pulse.Coverage], error) {
	b, err := a.latestBallot()
	if err != nil {
		return nil, err
	}
	having, silent := map[string]quorum.Signers{}, quorum.Signers{}
	for i, operator := range b.Table {
		names, published := a.sources.Load(operator.Address)
		if !published {
			silent = silent.With(i)
			continue
		}
		for _, name := range names.([]string) {
			having[name] = having[name].With(i)
		}
	}
	coverage := pulse.Coverage{Shares: map[string]float64{}, Silent: b.Table.Share(silent)}
	for name, signers := range having {
		coverage.Shares[name] = b.Table.Share(signers)
	}
	return &serve.Reply[pulse.Coverage]{Body: coverage}, nil
}
