package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrDamaged says that a file is not a whole store.
var ErrDamaged = errors.New("the store is damaged, and was left as it is; restore a backup, or move it away to start anew")

func open(path string, readOnly bool) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType, ReadOnly: readOnly})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("%s: %w", path, ErrInUse)
	}
	return db, err
}

// verify walks the pages of a store, if there is one. It does so read-only, since opening to write would crash on what
// it looks for.
func verify(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		return nil
	}
	db, err := open(path, true)
	if _, ofTheSystem := errors.AsType[*fs.PathError](err); ofTheSystem || errors.Is(err, ErrInUse) {
		return err
	}
	if err == nil {
		defer func() { _ = db.Close() }() // nothing was written
		err = db.View(func(tx *bbolt.Tx) (first error) {
			if info, err := os.Stat(path); err != nil || info.Size() < tx.Size() {
				return errors.New("its end is missing")
			}
			for fault := range tx.Check() {
				if first == nil {
					first = fault
				}
			}
			return first
		})
	}
	if err != nil {
		return fmt.Errorf("%s: %w (%.200s)", path, ErrDamaged, err.Error())
	}
	return nil
}
