// Package merkle builds the trees that OpenZeppelin's MerkleProof checks: Keccak-256 of each pair in rising order, so
// that a path needs no position. A leaf must be the hash of something that is not 64 bytes long.
package merkle

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Tree is the levels of a tree, from the leaves up.
type Tree [][]common.Hash

// New builds the tree of some leaves.
func New(leaves []common.Hash) Tree {
	tree := Tree{leaves}
	for level := leaves; len(level) > 1; tree = append(tree, level) {
		var above []common.Hash
		for pair := range slices.Chunk(level, 2) {
			above = append(above, Climb(pair[0], pair[1:]))
		}
		level = above
	}
	return tree
}

// Root is zero for a tree with no leaves.
func (t Tree) Root() common.Hash {
	if top := t[len(t)-1]; len(top) == 1 {
		return top[0]
	}
	return common.Hash{}
}

// Path returns the siblings of a leaf, from the leaf up.
func (t Tree) Path(leaf int) (path []common.Hash) {
	for height, level := range t {
		if sibling := leaf>>height ^ 1; sibling < len(level) {
			path = append(path, level[sibling])
		}
	}
	return path
}

// Climb returns the root that a path leads to.
func Climb(node common.Hash, path []common.Hash) common.Hash {
	for _, sibling := range path {
		if node.Cmp(sibling) > 0 {
			node, sibling = sibling, node
		}
		node = crypto.Keccak256Hash(node[:], sibling[:])
	}
	return node
}
