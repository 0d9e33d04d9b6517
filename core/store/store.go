// Package store opens the bbolt files that nodes keep. A store records its format version and what it belongs to, and
// one that does not fit is refused, never replaced.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
)

// Format is the version of everything that this release keeps in a store.
const Format = 1

const (
	metaBucket Bucket = "meta"
	lockWait          = time.Second
)

// ErrInUse says that another process has a store open.
var ErrInUse = errors.New("another node is running with this data directory")

type meta struct {
	Format int    `json:"format"`
	Owner  string `json:"owner"`
}

// Open opens or creates the store at path. The owner says in words what it is for; it can never change.
func Open(path, owner string) (*bbolt.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if err := verify(path); err != nil {
		return nil, err
	}
	db, err := open(path, false)
	if err != nil {
		return nil, err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		var found meta
		switch exists, err := metaBucket.GetJSON(tx, []byte("store"), &found); {
		case err != nil:
			return err
		case !exists:
			return metaBucket.PutJSON(tx, []byte("store"), meta{Format, owner})
		case found.Format != Format:
			return fmt.Errorf("it has format %d and this release reads format %d; upgrade autonome", found.Format, Format)
		case found.Owner != owner:
			return fmt.Errorf("it belongs to %s, not to %s; use another data directory", found.Owner, owner)
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return db, nil
}
