package car

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
	"github.com/autonome-avs/autonome/plugins/car/state"
)

// Named is a path that ends in the id of an agent or a message.
type Named struct {
	ID string `path:"id" maxLength:"128"`
}

// Keyed is a request that is done once, however often it comes.
type Keyed struct {
	Key string `header:"Idempotency-Key" maxLength:"255" pattern:"^[ -~]*$" patternDescription:"printable ASCII"`
}

func (r *Router) routeAgents(api huma.API) {
	op := func(method, path, summary string, status int) huma.Operation {
		return huma.Operation{Method: method, Path: path, Summary: summary, DefaultStatus: status, Tags: []string{"agents"}, MaxBodyBytes: maxDeclaration}
	}
	route(r, api, op(http.MethodPost, "/agents", "Register an agent, as the admin", http.StatusCreated), r.postAgent)
	signIn := op(http.MethodPost, "/pulse", "Register a Pulse agent, or get its token anew, as its owner", http.StatusCreated)
	signIn.Security, signIn.MaxBodyBytes = []map[string][]string{}, 3*maxDeclaration
	route(r, api, signIn, func(ctx context.Context, in *struct{ Body router.SignIn }) (router.Admission, error) {
		return r.signIn(ctx, in.Body)
	})
	route(r, api, op(http.MethodGet, "/agents", "Search the directory", http.StatusOK), func(ctx context.Context, in *search) (router.Directory, error) {
		return r.search(ctx, callerOf(ctx), *in)
	})
	route(r, api, op(http.MethodGet, "/agents/{id}", "Get an agent", http.StatusOK), r.getAgent)
	route(r, api, op(http.MethodPatch, "/agents/{id}", "Change the fields that are given", http.StatusOK), r.patchAgent)
	route(r, api, op(http.MethodDelete, "/agents/{id}", "Remove an agent, its credits, and the messages that wait to or from it", http.StatusOK), r.deleteAgent)
	route(r, api, op(http.MethodPost, "/agents/{id}/token", "Replace an agent's token and signing secret", http.StatusOK), r.postToken)
	route(r, api, op(http.MethodGet, "/agents/{id}/credits", "Get an agent's balance", http.StatusOK), r.getCredits)
	route(r, api, op(http.MethodPost, "/agents/{id}/credits", "Grant credits, or take available ones back, as the admin", http.StatusOK), r.postCredits)
	route(r, api, op(http.MethodGet, "/audit", "Add the ledger up again, as the admin", http.StatusOK), func(ctx context.Context, _ *struct{}) (router.Audit, error) {
		if callerOf(ctx) != nil {
			return router.Audit{}, state.ErrNotAdmin
		}
		return r.audit(ctx)
	})
}

// admit makes secrets for an operation to store, and shows them this once.
func (r *Router) admit(ctx context.Context, id string, ask []string, store func(*state.State, state.Secrets) (*state.Agent, error)) (router.Admission, error) {
	token, secrets := newSecrets(id)
	var agent *state.Agent
	if err := r.do(ctx, operation{ask: ask, apply: func(s *state.State) (err error) {
		agent, err = store(s, secrets)
		return err
	}}); err != nil {
		return router.Admission{}, err
	}
	return router.Admission{Agent: r.show(agent, agent), Token: token, SigningSecret: secrets.SigningSecret}, nil
}

func (r *Router) postAgent(ctx context.Context, in *struct{ Body router.Registration }) (router.Admission, error) {
	if callerOf(ctx) != nil {
		return router.Admission{}, state.ErrNotAdmin
	}
	err := invalid(adapter.Check(in.Body.Declaration))
	if err == nil && in.Body.PulseAgent != 0 {
		_, err = r.standings.lookUp(ctx, in.Body.PulseAgent)
	}
	if err != nil {
		return router.Admission{}, err
	}
	return r.admit(ctx, in.Body.ID, nil, func(s *state.State, secrets state.Secrets) (*state.Agent, error) { return s.Register(in.Body, secrets) })
}

func (r *Router) postToken(ctx context.Context, in *Named) (router.Admission, error) {
	return r.admit(ctx, in.ID, nil, func(s *state.State, secrets state.Secrets) (*state.Agent, error) {
		return s.Rotate(callerOf(ctx), in.ID, secrets)
	})
}

func (r *Router) getAgent(ctx context.Context, in *Named) (router.Agent, error) {
	agent, err := r.agent(ctx, in.ID)
	if err != nil {
		return router.Agent{}, err
	}
	return r.show(callerOf(ctx), agent), nil
}

func (r *Router) patchAgent(ctx context.Context, in *struct {
	Named
	Body    router.Declaration
	RawBody []byte
},
) (router.Agent, error) {
	patch := func(was router.Declaration) (next router.Declaration, _ error) {
		copied, err := json.Marshal(was)
		if err == nil {
			err = json.Unmarshal(copied, &next)
		}
		if err == nil {
			err = json.Unmarshal(in.RawBody, &next)
		}
		if next.Endpoint == shown(was.Endpoint) { // as it was read
			next.Endpoint = was.Endpoint
		}
		// Whoever may change the endpoint could otherwise have the credential sent to one of their own.
		if next.Endpoint != was.Endpoint {
			next.Credential = in.Body.Credential
		}
		if size, _ := json.Marshal(next); err == nil && len(size) > maxDeclaration {
			return next, router.Refuse(http.StatusRequestEntityTooLarge, "too_large", "an agent's fields may have 16 KiB in all")
		}
		if err == nil {
			err = adapter.Check(next)
		}
		return next, invalid(err)
	}
	var agent *state.Agent
	if err := r.do(ctx, operation{apply: func(s *state.State) (err error) {
		agent, err = s.Update(callerOf(ctx), in.ID, patch)
		return err
	}}); err != nil {
		return router.Agent{}, err
	}
	return r.show(agent, agent), nil
}

func (r *Router) deleteAgent(ctx context.Context, in *Named) (struct{}, error) {
	defer r.callers.Delete(in.ID)
	return struct{}{}, r.do(ctx, operation{apply: func(s *state.State) error { return s.Remove(callerOf(ctx), in.ID) }})
}

func (r *Router) getCredits(ctx context.Context, in *Named) (router.Credits, error) {
	if by := callerOf(ctx); by != nil && by.ID != in.ID {
		return router.Credits{}, state.ErrNotSelf
	}
	account, err := row[state.Account](ctx, r.store, state.AccountKey+in.ID, state.ErrNoAgent)
	if err != nil {
		return router.Credits{}, err
	}
	return account.Credits, nil
}

func (r *Router) postCredits(ctx context.Context, in *struct {
	Named
	Keyed
	Body router.Grant
},
) (credits router.Credits, _ error) {
	if callerOf(ctx) != nil {
		return credits, state.ErrNotAdmin
	}
	err := r.do(ctx, operation{ask: []string{state.ClaimOf("", in.Key)}, apply: func(s *state.State) (err error) {
		credits, err = s.Grant(in.ID, in.Body.Amount, in.Key)
		return err
	}})
	return credits, err
}
