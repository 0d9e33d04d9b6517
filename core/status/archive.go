package status

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/rlp"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
)

// ErrUnknownTree says that an archive has no tree with some root.
var ErrUnknownTree = errors.New("no documents are stored under this root")

const (
	documentBucket store.Bucket = "documents" // leaf hash -> canonical JSON
	treeBucket     store.Bucket = "trees"     // root -> storedTree

	cachedTrees = 4
)

// Archive keeps trees by their roots. A document is stored once, however many trees hold it, and a tree as its
// changes from an earlier one.
type Archive struct {
	db     *bbolt.DB
	loaded *lru.Cache[common.Hash, Tree]
}

type storedTree struct {
	Parent common.Hash
	// Backlog counts the changes since the last tree that was stored whole. Once it passes the size of the tree, the
	// next is stored whole again, so loading costs at most twice what the tree holds.
	Backlog uint64
	Changes []storedChange
}

type storedChange struct {
	Agent uint32
	Leaf  common.Hash // zero if the document was removed
}

// NewArchive returns the archive in a store.
func NewArchive(db *bbolt.DB) *Archive {
	return &Archive{db: db, loaded: lru.NewCache[common.Hash, Tree](cachedTrees)}
}

// Put stores a tree. The parent is any tree, the more alike the better.
func (a *Archive) Put(tx *bbolt.Tx, tree, parent Tree) error {
	root := tree.Root()
	if tree.Len() == 0 || treeBucket.Get(tx, root[:]) != nil {
		return nil
	}
	changes := tree.Since(parent)
	stored := storedTree{Parent: parent.Root(), Backlog: uint64(len(changes))}
	previous, err := readTree(tx, parent.Root())
	if stored.Backlog += previous.Backlog; err != nil || stored.Backlog > uint64(tree.Len()) {
		stored, changes = storedTree{}, tree.Since(Tree{})
	}

	var leaves []*Leaf
	for _, agent := range slices.Sorted(maps.Keys(changes)) {
		change := storedChange{Agent: agent}
		if leaf := changes[agent]; leaf != nil {
			change.Leaf = leaf.Hash
			if documentBucket.Get(tx, leaf.Hash[:]) == nil {
				leaves = append(leaves, leaf)
			}
		}
		stored.Changes = append(stored.Changes, change)
	}
	// Within one transaction bbolt takes quadratic time over keys that come in random order.
	slices.SortFunc(leaves, func(a, b *Leaf) int { return bytes.Compare(a.Hash[:], b.Hash[:]) })
	for _, leaf := range leaves {
		if err := documentBucket.Put(tx, leaf.Hash[:], leaf.JSON); err != nil {
			return err
		}
	}
	encoded, err := rlp.EncodeToBytes(stored)
	if err != nil {
		return err
	}
	return treeBucket.Put(tx, root[:], encoded)
}

// Load returns the tree with a root.
func (a *Archive) Load(root common.Hash) (Tree, error) {
	if tree, ok := a.loaded.Get(root); ok {
		return tree, nil
	}
	changes := Changes{}
	err := a.db.View(func(tx *bbolt.Tx) error {
		for at := root; at != (common.Hash{}); {
			stored, err := readTree(tx, at)
			if err != nil {
				return err
			}
			for _, change := range stored.Changes {
				if _, newer := changes[change.Agent]; newer {
					continue
				}
				if changes[change.Agent] = nil; change.Leaf == (common.Hash{}) {
					continue
				}
				if changes[change.Agent], err = ParseLeaf(documentBucket.Get(tx, change.Leaf[:])); err != nil {
					return fmt.Errorf("stored document %s: %w", change.Leaf, err)
				}
			}
			at = stored.Parent
		}
		return nil
	})
	if err != nil {
		return Tree{}, err
	}
	tree := Tree{}.With(changes)
	if tree.Root() != root {
		return Tree{}, fmt.Errorf("the documents stored under %s are damaged", root)
	}
	a.loaded.Add(root, tree)
	return tree, nil
}

func readTree(tx *bbolt.Tx, root common.Hash) (storedTree, error) {
	var stored storedTree
	encoded := treeBucket.Get(tx, root[:])
	if encoded == nil {
		return stored, ErrUnknownTree
	}
	err := rlp.DecodeBytes(encoded, &stored)
	return stored, err
}
