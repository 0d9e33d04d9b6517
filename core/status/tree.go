package status

import (
	"cmp"
	"crypto/sha256"
	"iter"
	"maps"
	"slices"
	"sort"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// height is the number of bits in an agent's id, which is the path to its leaf.
	height = 32

	leafPrefix   = 0
	branchPrefix = 1
)

// Tree is a Merkle tree of documents by agent id. It never changes: With returns a new tree that shares the rest, so
// time and memory follow the number of changes. An empty subtree hashes to zero. The zero Tree is empty.
type Tree struct{ root *node }

// Changes gives agents their new documents. A nil one removes the agent's.
type Changes map[uint32]*Leaf

type node struct {
	hash     common.Hash
	children [2]*node
	leaf     *Leaf
	size     int
}

// Root commits to every document.
func (t Tree) Root() common.Hash { return t.root.digest() }

// Len returns the number of documents.
func (t Tree) Len() int { return t.root.count() }

// Get returns an agent's document, or nil.
func (t Tree) Get(agent uint32) *Leaf {
	n := t.root
	for level := height - 1; level >= 0 && n != nil; level-- {
		n = n.children[agent>>level&1]
	}
	if n == nil {
		return nil
	}
	return n.leaf
}

// Last returns the highest id that has a document, or zero.
func (t Tree) Last() uint32 {
	n := t.root
	for n != nil && n.leaf == nil {
		n = cmp.Or(n.children[1], n.children[0])
	}
	if n == nil {
		return 0
	}
	return n.leaf.Agent
}

// All yields the documents by rising id.
func (t Tree) All() iter.Seq[*Leaf] {
	return func(yield func(*Leaf) bool) { t.root.walk(yield) }
}

// With returns the tree after some changes.
func (t Tree) With(changes Changes) Tree {
	return Tree{t.root.with(height, slices.Sorted(maps.Keys(changes)), changes)}
}

// Since returns the changes that turn old into t.
func (t Tree) Since(old Tree) Changes {
	changes := Changes{}
	t.root.since(old.root, height, 0, changes)
	return changes
}

// Proof returns the siblings of an agent's leaf, from the leaf up.
func (t Tree) Proof(agent uint32) []common.Hash {
	proof := make([]common.Hash, height)
	for n, level := t.root, height-1; level >= 0; level-- {
		side := agent >> level & 1
		proof[level], n = n.child(1-side).digest(), n.child(side)
	}
	return proof
}

// Proves tells whether a proof leads from a document to a root.
func Proves(root common.Hash, leaf *Leaf, proof []common.Hash) bool {
	if len(proof) != height {
		return false
	}
	hash := leaf.Hash
	for level, sibling := range proof {
		if leaf.Agent>>level&1 == 0 {
			hash = join(hash, sibling)
		} else {
			hash = join(sibling, hash)
		}
	}
	return hash == root
}

func join(left, right common.Hash) common.Hash {
	input := [1 + 2*common.HashLength]byte{branchPrefix}
	copy(input[1:], left[:])
	copy(input[1+common.HashLength:], right[:])
	return sha256.Sum256(input[:])
}

func (n *node) digest() common.Hash {
	if n == nil {
		return common.Hash{}
	}
	return n.hash
}

func (n *node) count() int {
	if n == nil {
		return 0
	}
	return n.size
}

func (n *node) child(side uint32) *node {
	if n == nil {
		return nil
	}
	return n.children[side]
}

func (n *node) walk(yield func(*Leaf) bool) bool {
	switch {
	case n == nil:
		return true
	case n.leaf != nil:
		return yield(n.leaf)
	}
	return n.children[0].walk(yield) && n.children[1].walk(yield)
}

// with applies the changes of the sorted ids, all of which lie below n.
func (n *node) with(level int, ids []uint32, changes Changes) *node {
	if len(ids) == 0 {
		return n
	}
	if level == 0 {
		if leaf := changes[ids[0]]; leaf != nil {
			return &node{hash: leaf.Hash, leaf: leaf, size: 1}
		}
		return nil
	}
	level--
	split := sort.Search(len(ids), func(i int) bool { return ids[i]>>level&1 == 1 })
	left, right := n.child(0).with(level, ids[:split], changes), n.child(1).with(level, ids[split:], changes)
	if left == nil && right == nil {
		return nil
	}
	return &node{hash: join(left.digest(), right.digest()), children: [2]*node{left, right}, size: left.count() + right.count()}
}

func (n *node) since(old *node, level int, path uint32, changes Changes) {
	switch {
	case n.digest() == old.digest():
	case level > 0:
		for side := range uint32(2) {
			n.child(side).since(old.child(side), level-1, path<<1|side, changes)
		}
	case n == nil:
		changes[path] = nil
	default:
		changes[path] = n.leaf
	}
}
