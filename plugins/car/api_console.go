package car

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/state"
	"github.com/autonome-avs/autonome/plugins/car/storage"
)

const mePath = "/me"

// Identity is whose a token is.
type Identity struct {
	Admin  bool           `json:"admin"`
	Agent  string         `json:"agent,omitzero"`
	Wallet common.Address `json:"wallet,omitzero" doc:"Not the signer's, if it signed for another URL than the router's"`
	Router string         `json:"router" doc:"The URL that wallets sign for"`
}

// Queues is those that are not empty.
type Queues struct {
	Queues []state.Queue `json:"queues" doc:"The 200 longest"`
}

// routeConsole registers what the page shows beyond agents and messages.
func (r *Router) routeConsole(api huma.API) {
	op := func(path, summary string) huma.Operation {
		return huma.Operation{Method: http.MethodGet, Path: path, Summary: summary, Tags: []string{"console"}}
	}
	route(r, api, op(mePath, "Tell whose a token is"), func(ctx context.Context, _ *struct{}) (Identity, error) {
		if address, visits := ctx.Value(visitorKey{}).(common.Address); visits {
			return Identity{Wallet: address, Router: r.URL}, nil
		} else if by := callerOf(ctx); by != nil {
			return Identity{Agent: by.ID, Router: r.URL}, nil
		}
		return Identity{Admin: true, Router: r.URL}, nil
	})
	route(r, api, op("/queues", "Get your queue, or as the admin every one"), func(ctx context.Context, _ *struct{}) (page Queues, _ error) {
		err := r.do(ctx, operation{apply: func(s *state.State) error {
			page.Queues = s.Queues(callerOf(ctx), 200)
			return nil
		}})
		return page, err
	})
	route(r, api, op("/dead-letters", "List all dead letters by sender, as the admin"), r.getDeadLetters)
}

func (r *Router) getDeadLetters(ctx context.Context, in *struct {
	Cursor string `query:"cursor" maxLength:"200"`
	Limit  int    `query:"limit" minimum:"1" maximum:"25" default:"25"`
},
) (router.Messages, error) {
	if callerOf(ctx) != nil {
		return router.Messages{}, state.ErrNotAdmin
	}
	keys := storage.Range{Prefix: state.DeadKey, Descending: true, Limit: in.Limit + 1}
	if sender, id, given := strings.Cut(in.Cursor, "/"); given {
		keys.After = state.DeadOf(sender) + id
	}
	rows, err := r.store.Scan(ctx, keys)
	if err != nil {
		return router.Messages{}, err
	}
	var ids []string
	next := ""
	for i, row := range rows[:min(len(rows), in.Limit)] {
		sender, id, _ := strings.Cut(row.Key[len(state.DeadKey):], "\x00")
		if ids = append(ids, id); i == in.Limit-1 && len(rows) > in.Limit {
			next = sender + "/" + id
		}
	}
	records, err := r.records(ctx, ids...)
	return pageOf(records, next), err
}
