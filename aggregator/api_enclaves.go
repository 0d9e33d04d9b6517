package aggregator

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// anchorBucket outlasts the retention, since a key's last anchor is the only way to its receipts.
const anchorBucket store.Bucket = "anchors" // agent, key -> attest.Anchored

func (a *Aggregator) routeEnclaves(api huma.API) {
	tags := []string{"enclaves"}
	route(a, api, huma.Operation{
		Method: http.MethodPost, Path: "/v1/petitions", Summary: "Ask the operators to sign a registration", Tags: tags, MaxBodyBytes: 2 * quote.MaxSize,
	}, a.postPetition)
	route(a, api, huma.Operation{
		Method: http.MethodGet, Path: "/v1/agents/{id}/anchors/{key}", Summary: "Get the last head of a key that a report led by this aggregator anchored", Tags: tags,
	}, a.getAnchor)
}

// postPetition does the operators' check first, so that the sender learns the reason for a refusal.
func (a *Aggregator) postPetition(ctx context.Context, in *struct {
	Pass string `header:"Autonome-Pass"`
	Body attest.Petition
},
) (*serve.Reply[network.Ruling], error) {
	if ruling, known, err := a.petitions.rule(in.Body, a.roundNow()); known {
		return &serve.Reply[network.Ruling]{Body: ruling}, err
	}
	if !a.door.admit(in.Pass) {
		return nil, quorum.ErrBusy
	}
	b, err := a.latestBallot()
	if err != nil {
		return nil, err
	}
	switch registration, err := a.appraiser.Petition(ctx, b.Round, in.Body); {
	case errors.Is(err, appraise.ErrNotYet):
	case errors.Is(err, quote.ErrCollateral):
		return nil, huma.Error503ServiceUnavailable(err.Error())
	case err != nil:
		return nil, huma.Error422UnprocessableEntity(err.Error())
	default:
		return new(serve.Reply[network.Ruling]), a.petitions.add(in.Body, registration)
	}
	return new(serve.Reply[network.Ruling]), nil
}

func (a *Aggregator) getPetitions(ctx context.Context, _ *RoundPath) (*serve.Reply[network.Docket], error) {
	var docket network.Docket
	for _, h := range ballotIn(ctx).hearings {
		docket.Petitions = append(docket.Petitions, h.petition)
	}
	return &serve.Reply[network.Docket]{Body: docket}, nil
}

func (a *Aggregator) postEndorsements(ctx context.Context, in *signingRequest[network.Endorsements]) (*struct{}, error) {
	b := ballotIn(ctx)
	operator := b.Table.Index(in.Body.Operator)
	if operator < 0 {
		return nil, errStranger
	}
	add := func(e network.Endorsement) error {
		if int(e.Petition) >= len(b.hearings) {
			return fmt.Errorf("petition: %w", errMalformed)
		}
		h := b.hearings[e.Petition]
		return h.signatures.Add(ctx, operator, h.digest, e.Signature)
	}
	// The first alone, so that a forgery costs one check.
	var rest errgroup.Group
	for i, e := range in.Body.Signatures {
		if i > 0 {
			rest.Go(func() error { return add(e) })
		} else if err := add(e); err != nil {
			return nil, err
		}
	}
	return nil, rest.Wait()
}

func anchorKey(agent uint32, key common.Address) []byte { return append(store.Key(agent), key[:]...) }

func (a *Aggregator) saveAnchors(anchors pulse.Anchors) error {
	if len(anchors) == 0 {
		return nil
	}
	tree := anchors.Tree()
	return a.db.Update(func(tx *bbolt.Tx) error {
		for i, anchor := range anchors {
			if err := anchorBucket.PutJSON(tx, anchorKey(anchor.Agent, anchor.Key), attest.Anchored{Anchor: anchor, Path: tree.Path(i)}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *Aggregator) getAnchor(_ context.Context, in *struct {
	AgentPath
	Key string `path:"key" pattern:"^0x[0-9a-fA-F]{40}$"`
},
) (*serve.Reply[attest.Anchored], error) {
	reply := new(serve.Reply[attest.Anchored])
	return reply, a.db.View(func(tx *bbolt.Tx) error {
		if exists, err := anchorBucket.GetJSON(tx, anchorKey(in.ID, common.HexToAddress(in.Key)), &reply.Body); err != nil || exists {
			return err
		}
		return fmt.Errorf("key: an anchor of it: %w", errNotFound)
	})
}
