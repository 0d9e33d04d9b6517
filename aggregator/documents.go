package aggregator

import (
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/status"
)

// documents is the archive, with each operator's latest tree kept in memory as the base of its next upload.
type documents struct {
	db      *bbolt.DB
	archive *status.Archive

	mu     sync.Mutex
	latest map[common.Address]status.Tree
	// fresh is the last upload, which the operators that agree with it are about to ask for.
	fresh status.Tree
}

func newDocuments(db *bbolt.DB, retention uint32) *documents {
	return &documents{db: db, archive: status.NewArchive(db, retention), latest: map[common.Address]status.Tree{}}
}

func (d *documents) load(root common.Hash) (status.Tree, error) {
	if tree, ok := d.inMemory(root); ok {
		return tree, nil
	}
	return d.archive.Load(root)
}

func (d *documents) inMemory(root common.Hash) (status.Tree, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, tree := range d.latest {
		if tree.Root() == root {
			return tree, true
		}
	}
	return d.fresh, d.fresh.Root() == root
}

func (d *documents) put(round uint32, tree, base status.Tree) error {
	if err := d.db.Batch(func(tx *bbolt.Tx) error { return d.archive.Put(tx, round, tree, base) }); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.fresh = tree
	return nil
}

func (d *documents) hold(operator common.Address, tree status.Tree) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.latest[operator] = tree
}
