package aggregator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/status"
)

const borrowTime = 3 * time.Second

type evidenceRequest struct {
	AgentPath
	Round    uint32 `query:"round" doc:"The round of the last report by default"`
	Operator string `query:"operator" pattern:"^0x[0-9a-fA-F]{40}$" doc:"By default, one whose verdict won"`
	Own      bool   `query:"own" doc:"Do not ask the other aggregators for a round that this one did not lead"`
}

func (a *Aggregator) getEvidence(ctx context.Context, in *evidenceRequest) (evidence *serve.Reply[pulse.Evidence], _ error) {
	b, err := a.boards.current(ctx, 0)
	if err != nil {
		return nil, err
	}
	in.Round = cmp.Or(in.Round, b.Last.Round)
	err = a.boards.inTurn(ctx, func() (err error) {
		evidence, err = a.ownEvidence(in)
		return err
	})
	if errors.Is(err, errNotLed) && !in.Own {
		return a.borrowEvidence(ctx, in)
	}
	return evidence, err
}

var errNotLed = fmt.Errorf("round: no aggregator that answers holds a report of it: %w", errNotFound)

// borrowEvidence passes on only what holds up.
func (a *Aggregator) borrowEvidence(ctx context.Context, in *evidenceRequest) (*serve.Reply[pulse.Evidence], error) {
	round, err := a.latestBallot()
	if err != nil {
		return nil, err
	}
	if !a.boards.borrowing.Allow() {
		return nil, quorum.ErrBusy
	}
	query := url.Values{"round": {fmt.Sprint(in.Round)}, "own": {"true"}}
	if in.Operator != "" {
		query.Set("operator", in.Operator)
	}
	for _, other := range round.Aggregators {
		if other.Account == a.account {
			continue
		}
		var evidence pulse.Evidence
		attempt, cancel := context.WithTimeout(ctx, borrowTime)
		err := network.Call(attempt, fmt.Sprintf("%s/v1/agents/%d/evidence?%s", other.Url, in.ID, query.Encode()), nil, &evidence)
		if cancel(); err != nil {
			continue
		}
		if err := a.boards.inTurn(ctx, func() error { return a.checkEvidence(&evidence, in) }); err == nil {
			return reply(evidence, nil)
		}
	}
	return nil, errNotLed
}

func (a *Aggregator) checkEvidence(evidence *pulse.Evidence, in *evidenceRequest) error {
	proven, err := evidence.Verify()
	if err != nil {
		return err
	}
	return a.db.View(func(tx *bbolt.Tx) error {
		landed, err := a.boards.last.Load().Reports(tx, uint64(in.Round)+1, 1)
		if err == nil && (len(landed) == 0 || landed[0].Digest != proven.Report || proven.Round != in.Round || proven.Document.Agent != in.ID) {
			return errNotLed
		}
		return err
	})
}

func (a *Aggregator) ownEvidence(in *evidenceRequest) (*serve.Reply[pulse.Evidence], error) {
	record, table, err := a.loadRound(in.Round)
	if errors.Is(err, errNotFound) || (err == nil && record.Signed == nil) {
		return nil, errNotLed
	} else if err != nil {
		return nil, err
	}
	statuses, groups, err := record.Signed.Unpack()
	if err != nil {
		return nil, err
	}
	noAgent := fmt.Errorf("id: agent %d in round %d: %w", in.ID, in.Round, errNotFound)
	if int(in.ID) > len(statuses) {
		return nil, noAgent
	}

	operator, root := -1, common.Hash{}
	for _, group := range groups {
		won := status.Status(group.Verdicts[in.ID-1]) == statuses[in.ID-1]
		for i, row := range table {
			if group.Signers.Has(i) && (row.Address == common.HexToAddress(in.Operator) || (in.Operator == "" && (won || operator < 0))) {
				operator, root = i, group.Documents
			}
		}
	}
	if operator < 0 {
		return nil, fmt.Errorf("operator: its observation in round %d: %w", in.Round, errNotFound)
	}
	tree, err := a.documents.load(root)
	if err != nil {
		return nil, err
	}
	leaf := tree.Get(in.ID)
	if leaf == nil {
		return nil, noAgent
	}
	return &serve.Reply[pulse.Evidence]{Body: pulse.Evidence{
		Document: leaf.JSON, Proof: tree.Proof(in.ID), Operator: table[operator].Address, Signature: record.Signatures[operator],
		Domain: a.net.Domain(), Table: table, Record: *record.Signed,
	}}, nil
}
