package operator

import (
	"context"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
)

// endorse signs each of an aggregator's petitions that we find good for ourselves. An aggregator that does not answer
// is logged by the turn.
func (o *Operator) endorse(ctx context.Context, round *pulse.Round, address common.Address, url string) {
	aggregator := o.link(round, url)
	var docket network.Docket
	if aggregator.call(ctx, http.MethodGet, "/petitions", nil, &docket) != nil {
		return
	}
	endorsements := network.Endorsements{Operator: address}
	for i, petition := range docket.Petitions[:min(len(docket.Petitions), attest.MaxPetitions)] {
		registration, err := o.appraiser.Petition(ctx, round, petition)
		if err != nil {
			o.log.Warn("registration not signed", "agent", petition.Agent, "aggregator", url, "error", err)
			continue
		}
		signature := o.key.Sign(registration.Digest(o.net.EnclaveDomain(), petition))
		endorsements.Signatures = append(endorsements.Signatures, network.Endorsement{Petition: uint8(i), Signature: signature})
	}
	if len(endorsements.Signatures) > 0 {
		if err := aggregator.call(ctx, http.MethodPost, "/endorsements", endorsements, nil); err != nil && ctx.Err() == nil {
			o.log.Warn("signed registrations refused", "aggregator", url, "error", err)
		}
	}
}

// askToRenew passes on the petitions that it was our turn to get, since an aggregator dials no agent.
func (o *Operator) askToRenew(ctx context.Context, round *pulse.Round, url string) {
	aggregator := o.link(round, url)
	aggregator.url = url
	for _, c := range o.survey.challenges {
		if c.renewal == nil {
			continue
		}
		if err := aggregator.call(ctx, http.MethodPost, "/v1/petitions", c.renewal, new(network.Ruling)); err != nil && ctx.Err() == nil {
			o.log.Warn("renewal refused", "agent", c.agent.ID, "aggregator", url, "error", err)
		}
	}
}
