package aggregator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/lru"
	"go.etcd.io/bbolt"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	caseBucket store.Bucket = "cases"      // the action's hash -> file
	caseIndex  store.Bucket = "case-index" // agent, time -> the action's hash; agent zero lists all

	// An agent may have this many hearings in a second, and all who ask or vote this many requests.
	agentRate, agentBurst = 2, 200
	askingRate            = 200
)

// file is all that is kept of a request.
type file struct {
	policy.Request
	policy.Poll
	Summary    string           `json:"summary"`
	Humans     []common.Address `json:"humans"`
	PolicyHash common.Hash      `json:"policy_hash"`
	Log        []policy.Ruling  `json:"log"`
	Approval   hexutil.Bytes    `json:"approval"`
	Expiry     uint64           `json:"expiry"`
}

// desk keeps one request to one hearing at a time, and rations them.
type desk struct {
	asking *rate.Limiter
	busy   sync.Map // the action's hash -> closed when it is free

	mu     sync.Mutex
	agents lru.BasicLRU[uint32, *rate.Limiter]
}

func (d *desk) take(ctx context.Context, id common.Hash) (release func(), _ error) {
	for mine := make(chan struct{}); ; {
		other, taken := d.busy.LoadOrStore(id, mine)
		if !taken {
			return func() { d.busy.Delete(id); close(mine) }, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (d *desk) allow(agent uint32) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	budget, known := d.agents.Get(agent)
	if !known {
		budget = rate.NewLimiter(agentRate, agentBurst)
		d.agents.Add(agent, budget)
	}
	return budget.Allow()
}

func (a *Aggregator) fileOf(tx *bbolt.Tx, id common.Hash) (f file, _ error) {
	if exists, err := caseBucket.GetJSON(tx, id[:], &f); err != nil || exists {
		return f, err
	}
	return f, fmt.Errorf("id: that request: %w", errNotFound)
}

func (a *Aggregator) readFile(id common.Hash) (f file, err error) {
	err = a.db.View(func(tx *bbolt.Tx) error {
		f, err = a.fileOf(tx, id)
		return err
	})
	return f, err
}

func (a *Aggregator) caseOf(f file) policy.Case {
	action := f.Action(a.net.ApprovalDomain(), f.Votes)
	return policy.Case{ID: action.Hash().Hex(), Summary: f.Summary, Action: *action, Log: f.Log, Humans: f.Humans, Voters: f.Voters, Approval: f.Approval, Expiry: f.Expiry}.Complete()
}

func (a *Aggregator) policyOf(ctx context.Context, agent uint32) (network.Registered, error) {
	if !a.desk.asking.Allow() {
		return network.Registered{}, quorum.ErrBusy
	}
	registered, err := a.net.PolicyOf(ctx, agent)
	if errors.Is(err, network.ErrNoPolicy) {
		return registered, huma.Error422UnprocessableEntity(err.Error())
	}
	return registered, err
}

// ask hears a request, or hears it again if it is pending or its approval is of no use any more. A denial is final.
func (a *Aggregator) ask(ctx context.Context, r policy.Request) (policy.Case, error) {
	registered, err := a.policyOf(ctx, r.Transaction.Agent)
	if err != nil {
		return policy.Case{}, err
	}
	if err := r.Check(a.net.ApprovalDomain(), registered.Key); errors.Is(err, policy.ErrNotAgent) {
		return policy.Case{}, huma.Error403Forbidden(err.Error())
	} else if err != nil {
		return policy.Case{}, huma.Error422UnprocessableEntity(err.Error())
	}
	id := r.Action(a.net.ApprovalDomain(), nil).Hash()
	release, err := a.desk.take(ctx, id)
	if err != nil {
		return policy.Case{}, err
	}
	defer release()
	f, err := a.readFile(id)
	if errors.Is(err, errNotFound) {
		f.Request = r // only the first, since its evidence is not under its signature
	} else if err != nil {
		return policy.Case{}, err
	}
	if c := a.caseOf(f); c.Decision == policy.Deny || (c.Decision == policy.Allow && f.PolicyHash == registered.Hash && f.Expiry > uint64(time.Now().Unix())) {
		return c, nil
	}
	if !a.desk.allow(r.Transaction.Agent) {
		return policy.Case{}, huma.Error429TooManyRequests("this agent has asked too often; try again in a second")
	}
	return a.judge(ctx, id, f, registered)
}

func (a *Aggregator) vote(ctx context.Context, id common.Hash, v policy.Vote) (policy.Case, error) {
	release, err := a.desk.take(ctx, id)
	if err != nil {
		return policy.Case{}, err
	}
	defer release()
	f, err := a.readFile(id)
	if err != nil {
		return policy.Case{}, err
	}
	registered, err := a.policyOf(ctx, f.Transaction.Agent)
	if err != nil {
		return policy.Case{}, err
	}
	c := a.caseOf(f)
	voter := c.Voter(v, c.Summary)
	switch i := slices.Index(f.Voters, voter); {
	case !slices.Contains(registered.Humans(), voter):
		return c, huma.Error403Forbidden("signature: is not that of anyone who has a vote on this action")
	case i >= 0 && f.Votes[i].Approve == v.Approve:
		return c, nil
	case c.Decision != policy.Pending || len(f.Votes) >= 2*policy.MaxVotes:
		return c, huma.Error409Conflict("it has been decided: " + string(c.Decision))
	}
	f.Poll = f.With(voter, v)
	return a.judge(ctx, id, f, registered)
}

func (a *Aggregator) judge(ctx context.Context, id common.Hash, f file, registered network.Registered) (policy.Case, error) {
	isNew, expiry := len(f.Log) == 0, min(f.Transaction.Deadline, uint64(time.Now().Add(policy.Lifetime).Unix()))
	ruling, approval, err := a.hear(ctx, policy.Hearing{Request: f.Request, Votes: f.Votes, PolicyHash: registered.Hash, Expiry: expiry})
	if err != nil {
		return policy.Case{}, err
	}
	f.Summary, f.Humans, f.PolicyHash = registered.Summary(f.Action(a.net.ApprovalDomain(), nil)), registered.Humans(), registered.Hash
	if f.Log, f.Approval, f.Expiry = policy.Record(f.Log, ruling), approval, 0; approval != nil {
		f.Expiry = expiry
	}
	return a.caseOf(f), a.db.Update(func(tx *bbolt.Tx) (err error) {
		if now := uint64(time.Now().UnixNano()); isNew {
			err = errors.Join(caseIndex.Put(tx, store.Key(0, now), id[:]), caseIndex.Put(tx, store.Key(uint64(f.Transaction.Agent), now), id[:]))
		}
		return errors.Join(err, caseBucket.PutJSON(tx, id[:], f))
	})
}

// maxExpiredCases bounds the transaction, which holds up the round's own.
const maxExpiredCases = 50_000

// expireCases keeps those that can still be approved, since a denial must not be forgotten before then.
func (a *Aggregator) expireCases(tx *bbolt.Tx, horizon time.Time) error {
	var listings, ids [][]byte
	for key, id := range caseIndex.From(tx, nil) {
		at := store.Number(key[8:])
		if store.Number(key) != 0 || at >= uint64(horizon.UnixNano()) || len(ids) == maxExpiredCases {
			break
		}
		if f, err := a.fileOf(tx, common.Hash(id)); err != nil {
			return err
		} else if f.Transaction.Deadline < uint64(time.Now().Unix()) {
			listings, ids = append(listings, key, store.Key(uint64(f.Transaction.Agent), at)), append(ids, slices.Clone(id))
		}
	}
	return errors.Join(caseIndex.Delete(tx, listings...), caseBucket.Delete(tx, ids...))
}
