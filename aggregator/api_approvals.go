package aggregator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
)

// maxSearched is the most requests that one page looks through.
const maxSearched = 1000

// CasePath names a request.
type CasePath struct {
	ID string `path:"id" pattern:"^0x[0-9a-fA-F]{64}$"`
}

// Passed is an operator's request.
type Passed struct {
	Pass string `header:"Autonome-Pass"`
}

func (a *Aggregator) routeApprovals(api huma.API) {
	op := func(method, path, summary string) huma.Operation {
		return huma.Operation{Method: method, Path: path, Summary: summary, Tags: []string{"approvals"}, MaxBodyBytes: 3 * policy.MaxData}
	}
	route(a, api, op(http.MethodPost, "/v1/approvals", "Ask the operators to approve a transaction, or to look at it again"),
		func(ctx context.Context, in *struct{ Body policy.Request }) (*serve.Reply[policy.Case], error) {
			return reply(a.ask(ctx, in.Body))
		})
	route(a, api, op(http.MethodGet, "/v1/approvals", "List requests, the newest first"), a.getApprovals)
	route(a, api, op(http.MethodGet, "/v1/approvals/{id}", "Get a request, and every decision on it"), func(_ context.Context, in *CasePath) (*serve.Reply[policy.Case], error) {
		f, err := a.readFile(common.HexToHash(in.ID))
		if err != nil {
			return nil, err
		}
		return reply(a.caseOf(f), nil)
	})
	route(a, api, op(http.MethodPost, "/v1/approvals/{id}/votes", "Approve or reject a request, as one of its policy's people"), func(ctx context.Context, in *struct {
		CasePath
		Body policy.Vote
	},
	) (*serve.Reply[policy.Case], error) {
		return reply(a.vote(ctx, common.HexToHash(in.ID), in.Body))
	})

	route(a, api, op(http.MethodGet, "/v1/hearings", "Wait for requests to judge, as an operator"), func(ctx context.Context, in *struct {
		Passed
		After uint64 `query:"after"`
	},
	) (*serve.Reply[policy.Docket], error) {
		if !a.door.admit(in.Pass) {
			return nil, quorum.ErrBusy
		}
		return reply(a.court.docket(ctx, in.After), nil)
	})
	route(a, api, op(http.MethodPost, "/v1/hearings", "Give a verdict, as an operator"), func(ctx context.Context, in *struct {
		Passed
		Body policy.Verdict
	},
	) (*struct{}, error) {
		if !a.door.admit(in.Pass) {
			return nil, quorum.ErrBusy
		}
		err := a.takeVerdict(ctx, in.Body)
		if errors.Is(err, quorum.ErrForged) {
			a.door.revoke(in.Pass)
		}
		return nil, err
	})
}

func (a *Aggregator) getApprovals(_ context.Context, in *struct {
	Agent   uint32 `query:"agent"`
	Pending bool   `query:"pending"`
	Cursor  uint64 `query:"cursor"`
	Limit   int    `query:"limit" minimum:"1" maximum:"100" default:"20"`
},
) (*serve.Reply[policy.Cases], error) {
	var page policy.Cases
	err := a.db.View(func(tx *bbolt.Tx) error {
		searched := 0
		for key, id := range caseIndex.Before(tx, store.Key(uint64(in.Agent), cmp.Or(in.Cursor, math.MaxUint64))) {
			if store.Number(key) != uint64(in.Agent) {
				break
			}
			if searched++; len(page.Approvals) == in.Limit || searched > maxSearched {
				page.Next = fmt.Sprint(store.Number(key[8:]) + 1)
				break
			}
			f, err := a.fileOf(tx, common.Hash(id))
			if err != nil {
				return err
			}
			if c := a.caseOf(f); !in.Pending || c.Decision == policy.Pending {
				page.Approvals = append(page.Approvals, c)
			}
		}
		return nil
	})
	return reply(page, err)
}
