package store

import (
	"bytes"
	"encoding/binary"
	"iter"

	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"
)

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

// maxDeletes bounds one transaction of Expire, which holds up all others.
const maxDeletes = 50_000

// Expire removes the values whose keys sort before a key, the lowest first, and at most maxDeletes.
func (b Bucket) Expire(tx *bbolt.Tx, key []byte) error {
	var old [][]byte
	for k := range b.From(tx, nil) {
		if bytes.Compare(k, key) >= 0 || len(old) == maxDeletes {
			break
		}
		old = append(old, k)
	}
	return b.Delete(tx, old...)
}

// Delete removes values.
func (b Bucket) Delete(tx *bbolt.Tx, keys ...[]byte) error {
	bucket := tx.Bucket([]byte(b))
	for _, key := range keys {
		if bucket == nil {
			break
		}
		if err := bucket.Delete(key); err != nil {
			return err
		}
	}
	return nil
}

// From yields the keys that do not sort before a key, and their values, the lowest first.
func (b Bucket) From(tx *bbolt.Tx, key []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if bucket := tx.Bucket([]byte(b)); bucket != nil {
			cursor := bucket.Cursor()
			for k, v := cursor.Seek(key); k != nil && yield(k, v); k, v = cursor.Next() {
			}
		}
	}
}

// Number returns the first number of a key.
func Number(key []byte) uint64 { return binary.BigEndian.Uint64(key) }

// Key joins numbers into a key that sorts as they do.
func Key[N ~uint32 | ~uint64](numbers ...N) []byte {
	key := make([]byte, 0, 8*len(numbers))
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}
