package aggregator

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
)

const (
	// maxEnvelope is the most that a request holds beside what it says about each agent.
	maxEnvelope = 8192
	// For each agent a verdict takes under three characters at worst, and a latency two.
	observationPerAgent = 5
	// An attestation and a head take about this.
	observationPerEnclave = 2 * pulse.HeadSize
	uploadPerAgent        = status.MaxDocument + 1
	bodyTimeout           = 30 * time.Second
)

// RoundPath names a round.
type RoundPath struct {
	Round uint32 `path:"round" minimum:"1"`
}

type signingRequest[T any] struct {
	RoundPath
	Body T
}

type uploadRequest struct {
	RoundPath
	Root common.Hash `path:"root"`
	Body pulse.Upload
}

type proposalReply struct {
	Status int
	Type   string `header:"Content-Type"`
	Body   []byte
}

// routeSigning registers what operators call.
func (a *Aggregator) routeSigning(api huma.API) {
	op := func(method, path, summary string, perAgent int64) huma.Operation {
		return huma.Operation{
			Method: method, Path: "/v1/rounds/{round}" + path, Summary: summary, Tags: []string{"signing"},
			MaxBodyBytes: -1, BodyReadTimeout: bodyTimeout, // gate sets the limit, which follows the number of agents
			Middlewares: huma.Middlewares{a.gate(api, perAgent)},
		}
	}
	route(a, api, op(http.MethodPost, "/observations", "Send an observation", observationPerAgent), a.postObservation)
	upload := op(http.MethodPut, "/documents/{root}", "Upload the documents of an observation", uploadPerAgent)
	upload.SkipValidateBody = true // each document is checked as it is parsed
	route(a, api, upload, a.putDocuments)
	route(a, api, op(http.MethodPost, "/sources", "Publish the names of an operator's sources", 0), a.postSources)
	proposal := op(http.MethodGet, "/proposal", "Wait for the proposal; 204 if this aggregator makes none", 0)
	proposal.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{"application/json": {Schema: schemaOf[pulse.Proposal](api)}}}}
	route(a, api, proposal, a.getProposal)
	route(a, api, op(http.MethodPost, "/confirmations", "Confirm a report, whoever proposed it", 0), a.postConfirmation)
	route(a, api, op(http.MethodGet, "/petitions", "Get the registrations to check in this round", 0), a.getPetitions)
	route(a, api, op(http.MethodPost, "/endorsements", "Sign some of them", 0), a.postEndorsements)
	route(a, api, op(http.MethodPost, "/presence", "Learn which process was the first to use a key in this round", 0), a.postPresence)
}

type (
	ballotKey struct{}
	passKey   struct{}
)

// gate finds the round, and refuses before the body is read what could not be accepted after.
func (a *Aggregator) gate(api huma.API, perAgent int64) func(huma.Context, func(huma.Context)) {
	check := func(ctx huma.Context) (*ballot, error) {
		number, err := strconv.ParseUint(ctx.Param("round"), 10, 32)
		if err != nil {
			return nil, huma.Error422UnprocessableEntity("round: must be a number")
		}
		b, err := a.ballotOf(ctx.Context(), uint32(number))
		if err != nil || ctx.Method() == http.MethodGet {
			return b, err
		}
		if !a.door.admit(ctx.Header(pulse.PassHeader)) {
			return nil, quorum.ErrBusy
		}
		if root := ctx.Param("root"); root != "" && len(b.naming(common.HexToHash(root))) == 0 {
			return nil, errNotAwaited
		}
		size, err := strconv.ParseInt(ctx.Header("Content-Length"), 10, 64)
		if err != nil {
			return nil, huma.NewError(http.StatusLengthRequired, "Content-Length: is required")
		}
		if limit := maxEnvelope + perAgent*int64(len(b.Agents)) + min(1, perAgent)*observationPerEnclave*int64(b.enclaves); size > limit {
			return nil, huma.NewError(http.StatusRequestEntityTooLarge, "body: larger than "+strconv.FormatInt(limit, 10)+" bytes")
		}
		return b, nil
	}
	return func(ctx huma.Context, next func(huma.Context)) {
		b, err := check(ctx)
		if err != nil {
			refusal := a.refuse(err)
			_ = huma.WriteErr(api, ctx, refusal.GetStatus(), refusal.Error()) // it fails only if the client has left
			return
		}
		pass := ctx.Header(pulse.PassHeader)
		next(huma.WithValue(huma.WithValue(ctx, ballotKey{}, b), passKey{}, pass))
		if ctx.Status() == http.StatusForbidden {
			a.door.revoke(pass)
		}
	}
}

func ballotIn(ctx context.Context) *ballot { return ctx.Value(ballotKey{}).(*ballot) }

func (a *Aggregator) postObservation(ctx context.Context, in *signingRequest[pulse.SignedObservation]) (*serve.Reply[pulse.ObservationReply], error) {
	need, err := ballotIn(ctx).observe(ctx, &in.Body)
	if err == nil {
		a.door.issue(in.Body.Operator, ctx.Value(passKey{}).(string), in.Round)
	}
	_, published := a.sources.Load(in.Body.Operator)
	return &serve.Reply[pulse.ObservationReply]{Body: pulse.ObservationReply{NeedDocuments: need, NeedSources: !published}}, err
}

func (a *Aggregator) putDocuments(ctx context.Context, in *uploadRequest) (*struct{}, error) {
	return nil, ballotIn(ctx).upload(in.Root, &in.Body)
}

func (a *Aggregator) getProposal(ctx context.Context, _ *RoundPath) (*proposalReply, error) {
	b := ballotIn(ctx)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-b.decided:
	}
	if b.proposal == nil {
		return &proposalReply{Status: http.StatusNoContent}, nil
	}
	return &proposalReply{http.StatusOK, "application/json", b.encoded}, nil
}

func (a *Aggregator) postConfirmation(ctx context.Context, in *signingRequest[pulse.Confirmation]) (*struct{}, error) {
	offence, err := ballotIn(ctx).confirm(ctx, in.Body)
	if offence != nil {
		err = cmp.Or(a.accuse(*offence), err)
	}
	return nil, err
}

func (a *Aggregator) postPresence(ctx context.Context, in *signingRequest[pulse.Presence]) (*serve.Reply[pulse.Presence], error) {
	b, presence := ballotIn(ctx), in.Body
	_, first, err := b.presences.add(ctx, presence.Operator, presence.Digest(b.Domain, b.Scope.Round), presence.Signature, presence)
	return &serve.Reply[pulse.Presence]{Body: first}, err
}
