package pulse

import (
	"maps"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/merkle"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
)

var anyHeads = rapid.MapOf(rapid.Uint32Range(1, 5), rapid.Custom(func(t *rapid.T) attest.Head {
	return attest.Head{Size: rapid.Uint64Range(1, 2).Draw(t, "size"), Root: common.Hash{rapid.ByteMax(1).Draw(t, "branch")}}
}))

func TestAnAnchorIsTheHighestHeadOfMoreThanAThird(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Round{Agents: make([]registry.Agent, 5)}
		var groups []Group
		for i, heads := range rapid.SliceOfN(anyHeads, 1, 6).Draw(t, "heads") {
			r.Table = append(r.Table, quorum.Operator{Stake: uint256.NewInt(1)})
			groups = append(groups, Group{Observation{Heads: heads}, quorum.Certificate{Signers: quorum.Signers{}.With(i)}})
		}
		travelled, err := Unpack(nil, len(r.Agents), Pack(nil, groups))
		if err != nil {
			t.Fatal(err)
		}
		got, anchors := Heads{}, r.anchors(travelled)
		for i, anchor := range anchors {
			if got[anchor.Agent] = anchor.Head; merkle.Climb(anchor.Leaf(), anchors.Tree().Path(i)) != anchors.Tree().Root() {
				t.Fatal("a path leads elsewhere")
			}
		}

		want := Heads{}
		for agent := range uint32(6) {
			backed := func(head attest.Head) bool {
				votes := 0
				for _, group := range groups {
					if group.Heads[agent] == head {
						votes++
					}
				}
				return 3*votes > len(groups)
			}
			for size := range uint64(2) {
				for branch := range byte(2) {
					head, rival := attest.Head{Size: size + 1, Root: common.Hash{branch}}, attest.Head{Size: size + 1, Root: common.Hash{1 - branch}}
					if backed(head) && !backed(rival) {
						want[agent] = head
					}
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func FuzzHeads(f *testing.F) {
	f.Add(Heads{2: {Size: 1}}.Diff(nil))
	f.Fuzz(func(t *testing.T, diff []byte) {
		heads, err := Heads(nil).Patch(3, diff)
		if err != nil {
			return
		}
		if again, err := Heads(nil).Patch(3, heads.Diff(nil)); err != nil || !maps.Equal(again, heads) || len(heads) > 3 {
			t.Fatalf("got %v, and then %v, %v", heads, again, err)
		}
	})
}
