package aggregator

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
)

// The chain holds statuses, and not why.
const reasonBucket store.Bucket = "reasons" // agent, since -> text

// Vote is a status document and the operators that signed it.
type Vote struct {
	Operators []common.Address `json:"operators"`
	Share     float64          `json:"share" doc:"Their part of all stake, from 0 to 1"`
	Document  status.Document  `json:"document"`
}

// reason says why an agent is not well, in the words of the most stake that last voted for its status.
func (a *Aggregator) reason(tx *bbolt.Tx, agent *network.Agent) string {
	if agent.Well() {
		return ""
	}
	return cmp.Or(a.closed.Load().reason(agent), a.net.WhyUnknown(*agent), string(reasonBucket.Get(tx, store.Key(uint64(agent.ID), agent.Since))))
}

// noteReasons keeps the first reason for each status that is not up.
func (a *Aggregator) noteReasons(b *board) error {
	var keys, reasons [][]byte
	closed := a.closed.Load()
	err := a.db.View(func(tx *bbolt.Tx) error {
		for _, agent := range b.troubled {
			if key := store.Key(uint64(agent.ID), agent.Since); agent.Status != status.Status(status.Up) && reasonBucket.Get(tx, key) == nil {
				if reason := closed.reason(agent); reason != "" {
					keys, reasons = append(keys, key), append(reasons, []byte(reason))
				}
			}
		}
		return nil
	})
	if err != nil || len(keys) == 0 {
		return err
	}
	return a.db.Update(func(tx *bbolt.Tx) (err error) {
		for i, key := range keys {
			err = cmp.Or(err, reasonBucket.Put(tx, key, reasons[i]))
		}
		return err
	})
}

func (b *ballot) reason(agent *network.Agent) (best string) {
	var most float64
	for _, vote := range b.votes(agent) {
		reason, fits := vote.Document.Reason, status.Status(vote.Document.Verdict) == agent.Status
		if attestation := vote.Document.Attestation; agent.Status == status.Status(status.Up) {
			reason, fits = "not attested: "+attestation.Reason, attestation.Verdict != status.Up && attestation.Reason != ""
		}
		if fits && vote.Share > most {
			best, most = reason, vote.Share
		}
	}
	return best
}

// votes returns a sealed ballot's documents about an agent's current version. The ballot may be nil.
func (b *ballot) votes(agent *network.Agent) (votes []Vote) {
	if b == nil {
		return nil
	}
	var leaves []*status.Leaf
	signers := map[common.Hash]quorum.Signers{}
	for _, c := range b.candidates {
		if c.tree == nil {
			continue
		}
		if leaf := c.tree.Get(agent.ID); leaf != nil && leaf.Version == agent.Version {
			if _, seen := signers[leaf.Hash]; !seen {
				leaves = append(leaves, leaf)
			}
			signers[leaf.Hash] = signers[leaf.Hash].Union(c.Signers)
		}
	}
	for _, leaf := range leaves {
		votes = append(votes, Vote{addresses(b.Table, signers[leaf.Hash]), b.Table.Share(signers[leaf.Hash]), leaf.Document})
	}
	return votes
}

func addresses(table quorum.Table, signers quorum.Signers) (list []common.Address) {
	for operator := range table.Rows(signers) {
		list = append(list, operator.Address)
	}
	return list
}
