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
	volumeBucket store.Bucket = "volumes" // first round -> nothing

	// volumes is how many a retention is cut into. The archive holds one more, at most.
	volumes     = 8
	cachedTrees = 4
)

// Archive keeps trees by their roots, in volumes that each cover some rounds and need no other. So the oldest can be
// dropped whole. In a volume a document is stored once, however many trees hold it, and a tree as its changes from an
// earlier one.
type Archive struct {
	db     *bbolt.DB
	span   uint64 // of a volume, in rounds
	loaded *lru.Cache[common.Hash, Tree]
	// last is a parent for a tree whose own is in an older volume. The store's one writer guards it.
	last Tree
}

type volume struct {
	documents store.Bucket // leaf hash -> canonical JSON
	trees     store.Bucket // root -> storedTree
}

func volumeAt(key []byte) volume {
	return volume{store.Bucket(fmt.Sprint("documents ", store.Number(key))), store.Bucket(fmt.Sprint("trees ", store.Number(key)))}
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

// NewArchive returns the archive in a store, which is to keep some number of rounds.
func NewArchive(db *bbolt.DB, retention uint32) *Archive {
	return &Archive{db: db, span: max(1, uint64(retention)/volumes), loaded: lru.NewCache[common.Hash, Tree](cachedTrees)}
}

func (v volume) holds(tx *bbolt.Tx, tree Tree) bool {
	return v.trees.Get(tx, tree.Root().Bytes()) != nil
}

// volumeFor returns the key of the newest volume, or of a new one if that ended before a round.
func (a *Archive) volumeFor(tx *bbolt.Tx, round uint32) []byte {
	for key := range volumeBucket.Before(tx, nil) {
		if uint64(round) < store.Number(key)+a.span {
			return key
		}
		break
	}
	return store.Key(round)
}

// Expire drops the volumes that hold nothing of a round or later.
func (a *Archive) Expire(tx *bbolt.Tx, round uint32) error {
	var begun [][]byte
	for key := range volumeBucket.Before(tx, store.Key(round+1)) {
		begun = append(begun, key)
	}
	for _, key := range begun[min(1, len(begun)):] {
		v := volumeAt(key)
		if err := errors.Join(v.documents.Clear(tx), v.trees.Clear(tx), volumeBucket.Delete(tx, key)); err != nil {
			return err
		}
	}
	return nil
}

// Put stores a tree that is in use in a round. The parent is any tree, the more alike the better.
func (a *Archive) Put(tx *bbolt.Tx, round uint32, tree, parent Tree) error {
	key := a.volumeFor(tx, round)
	v := volumeAt(key)
	if tree.Len() == 0 || v.holds(tx, tree) {
		return nil
	}
	if !v.holds(tx, parent) {
		parent = a.last
	}
	a.last = tree
	changes := tree.Since(parent)
	stored := storedTree{Parent: parent.Root(), Backlog: uint64(len(changes))}
	previous, err := v.readTree(tx, parent.Root())
	if stored.Backlog += previous.Backlog; err != nil || stored.Backlog > uint64(tree.Len()) {
		stored, changes = storedTree{}, tree.Since(Tree{})
	}

	var leaves []*Leaf
	for _, agent := range slices.Sorted(maps.Keys(changes)) {
		change := storedChange{Agent: agent}
		if leaf := changes[agent]; leaf != nil {
			change.Leaf = leaf.Hash
			if v.documents.Get(tx, leaf.Hash[:]) == nil {
				leaves = append(leaves, leaf)
			}
		}
		stored.Changes = append(stored.Changes, change)
	}
	// Within one transaction bbolt takes quadratic time over keys that come in random order.
	slices.SortFunc(leaves, func(a, b *Leaf) int { return bytes.Compare(a.Hash[:], b.Hash[:]) })
	for _, leaf := range leaves {
		if err := v.documents.Put(tx, leaf.Hash[:], leaf.JSON); err != nil {
			return err
		}
	}
	encoded, err := rlp.EncodeToBytes(stored)
	if err != nil {
		return err
	}
	return errors.Join(v.trees.Put(tx, tree.Root().Bytes(), encoded), volumeBucket.Put(tx, key, []byte{}))
}

// Load returns the tree with a root.
func (a *Archive) Load(root common.Hash) (Tree, error) {
	if tree, ok := a.loaded.Get(root); ok {
		return tree, nil
	}
	changes := Changes{}
	err := a.db.View(func(tx *bbolt.Tx) error {
		var v volume
		for key := range volumeBucket.Before(tx, nil) {
			if v = volumeAt(key); v.trees.Get(tx, root[:]) != nil {
				break
			}
		}
		for at := root; at != (common.Hash{}); {
			stored, err := v.readTree(tx, at)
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
				if changes[change.Agent], err = ParseLeaf(v.documents.Get(tx, change.Leaf[:])); err != nil {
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

func (v volume) readTree(tx *bbolt.Tx, root common.Hash) (storedTree, error) {
	var stored storedTree
	encoded := v.trees.Get(tx, root[:])
	if encoded == nil {
		return stored, ErrUnknownTree
	}
	err := rlp.DecodeBytes(encoded, &stored)
	return stored, err
}
