package pulse

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/merkle"
)

// HeadSize is the size of one packed head: agent (4), size (8) and root (32).
const HeadSize = 44

// Heads gives agents the heads of their receipts. It is not changed once it is made.
type Heads map[uint32]attest.Head

// Diff lists the heads that differ from a reference, by rising agent. One that is gone has size zero.
func (h Heads) Diff(reference Heads) (diff []byte) {
	agents := slices.AppendSeq(slices.Collect(maps.Keys(h)), maps.Keys(reference))
	slices.Sort(agents)
	for _, agent := range slices.Compact(agents) {
		if head := h[agent]; head != reference[agent] {
			diff = append(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(diff, agent), head.Size), head.Root[:]...)
		}
	}
	return diff
}

// Patch is the inverse of Diff, for n agents.
func (h Heads) Patch(n int, diff []byte) (Heads, error) {
	if len(diff) == 0 {
		return h, nil
	}
	patched := Heads{}
	maps.Copy(patched, h)
	for entry := range slices.Chunk(diff, HeadSize) {
		if len(entry) != HeadSize || uint64(binary.BigEndian.Uint32(entry)-1) >= uint64(n) {
			return nil, errors.New("heads: not a valid list of differences")
		}
		agent := binary.BigEndian.Uint32(entry)
		if patched[agent] = (attest.Head{Size: binary.BigEndian.Uint64(entry[4:]), Root: common.Hash(entry[12:])}); patched[agent].Size == 0 {
			delete(patched, agent)
		}
	}
	return patched, nil
}

// Anchors are those of one report, by rising agent.
type Anchors []attest.Anchor

// Tree returns the tree whose root the report holds.
func (anchors Anchors) Tree() merkle.Tree {
	leaves := make([]common.Hash, len(anchors))
	for i, anchor := range anchors {
		leaves[i] = anchor.Leaf()
	}
	return merkle.New(leaves)
}

// anchors takes each agent's highest head that more than a third of the stake saw, so that an honest operator has held
// it against the earlier ones. Two of one size are a fork, and neither is taken.
func (r *Round) anchors(groups []Group) (anchors Anchors) {
	weights := map[attest.Anchor]*uint256.Int{}
	for _, group := range groups {
		stake := r.Table.Stake(group.Signers)
		for agent, head := range group.Heads {
			anchor := attest.Anchor{Agent: agent, Key: r.Agents[agent-1].Enclave.Key, Head: head}
			if weights[anchor] == nil {
				weights[anchor] = new(uint256.Int)
			}
			weights[anchor].Add(weights[anchor], stake)
		}
	}
	// At most two heads of an agent have that much.
	highest, third := map[uint32]attest.Anchor{}, third(r.Table)
	for anchor, weight := range weights {
		switch other := highest[anchor.Agent]; {
		case !weight.Gt(third) || other.Size > anchor.Size:
		case other.Size == anchor.Size:
			delete(highest, anchor.Agent)
		default:
			highest[anchor.Agent] = anchor
		}
	}
	for _, agent := range slices.Sorted(maps.Keys(highest)) {
		anchors = append(anchors, highest[agent])
	}
	return anchors
}
