// Package store opens the bbolt files that nodes keep. A store records its format version and what it belongs to, and
// one that does not fit is refused, never replaced.
package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"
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

// Bucket names a top-level bucket, which exists from its first write.
type Bucket string

// Get returns a value, which is good until the transaction ends, or nil.
func (b Bucket) Get(tx *bbolt.Tx, key []byte) []byte {
	if bucket := tx.Bucket([]byte(b)); bucket != nil {
		return bucket.Get(key)
	}
	return nil
}

// Put stores a value.
func (b Bucket) Put(tx *bbolt.Tx, key, value []byte) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(b))
	if err != nil {
		return err
	}
	return bucket.Put(key, value)
}

// GetJSON decodes a value, if there is one.
func (b Bucket) GetJSON(tx *bbolt.Tx, key []byte, value any) (exists bool, err error) {
	encoded := b.Get(tx, key)
	if encoded == nil {
		return false, nil
	}
	return true, json.Unmarshal(encoded, value)
}

// PutJSON encodes and stores a value.
func (b Bucket) PutJSON(tx *bbolt.Tx, key []byte, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return b.Put(tx, key, encoded)
}

// Clear removes every value.
func (b Bucket) Clear(tx *bbolt.Tx) error {
	if tx.Bucket([]byte(b)) == nil {
		return nil
	}
	return tx.DeleteBucket([]byte(b))
}

// Before yields the keys that sort before a key, and their values, the highest first. A nil key stands for the end.
func (b Bucket) Before(tx *bbolt.Tx, key []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		bucket := tx.Bucket([]byte(b))
		if bucket == nil {
			return
		}
		cursor := bucket.Cursor()
		first := cursor.Prev
		if at, _ := cursor.Seek(key); key == nil || at == nil {
			first = cursor.Last
		}
		for k, v := first(); k != nil && yield(k, v); k, v = cursor.Prev() {
		}
	}
}

// Key joins numbers into a key that sorts as they do.
func Key[N ~uint32 | ~uint64](numbers ...N) []byte {
	key := make([]byte, 0, 8*len(numbers))
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}
