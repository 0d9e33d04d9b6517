package storage

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
)

// bolt keeps the keys of each first byte in a bucket, so that a short queue is not spread among a long history.
type bolt struct {
	db      *bbolt.DB
	unshare func()
	current bool
}

// OpenBolt opens a file that only this router uses.
func OpenBolt(path string) (Store, error) {
	db, err := store.Open(path, "a router")
	if err != nil {
		return nil, err
	}
	return &bolt{db: db, unshare: store.Share(db)}, nil
}

func bucketOf(key string) store.Bucket { return store.Bucket(key[:1]) }

func (b *bolt) Get(_ context.Context, keys ...string) (Rows, error) {
	rows := make(Rows, len(keys))
	return rows, b.db.View(func(tx *bbolt.Tx) error {
		for _, key := range keys {
			rows[key] = bytes.Clone(bucketOf(key).Get(tx, []byte(key)))
		}
		return nil
	})
}

func (b *bolt) Scan(_ context.Context, r Range) (rows []Row, _ error) {
	low, high := r.bounds()
	return rows, b.db.View(func(tx *bbolt.Tx) error {
		found := bucketOf(low).From(tx, []byte(low))
		if r.Descending {
			found = bucketOf(low).Before(tx, []byte(high))
		}
		for key, value := range found {
			if string(key) < low || string(key) >= high || len(rows) == r.Limit {
				break
			}
			rows = append(rows, Row{string(key), bytes.Clone(value)})
		}
		return nil
	})
}

func (b *bolt) Peek(ctx context.Context) (News, error) { return b.Begin(ctx, nil) }

func (b *bolt) Begin(ctx context.Context, ask []string) (news News, err error) {
	news.Now = time.Now()
	if news.Asked, err = b.Get(ctx, ask...); err == nil && !b.current {
		news.Changes, news.Whole = Rows{}, true
		err = b.db.View(func(tx *bbolt.Tx) error {
			for first := 'A'; first <= 'Z'; first++ {
				for key, value := range store.Bucket(first).From(tx, nil) {
					news.Changes[string(key)] = bytes.Clone(value)
				}
			}
			return nil
		})
	}
	b.current = err == nil
	return news, err
}

func (b *bolt) Commit(_ context.Context, rows Rows) error {
	if len(rows) == 0 {
		return nil
	}
	err := b.db.Update(func(tx *bbolt.Tx) (err error) {
		var bucket *bbolt.Bucket
		var first byte
		for _, key := range slices.Sorted(maps.Keys(rows)) {
			if key[0] != first {
				if bucket, err = tx.CreateBucketIfNotExists([]byte(bucketOf(key))); err != nil {
					return err
				}
				first, bucket.FillPercent = key[0], 0.9 // nearly all keys rise
			}
			if rows[key] == nil {
				err = bucket.Delete([]byte(key))
			} else {
				err = bucket.Put([]byte(key), rows[key])
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	b.current = err == nil
	return err
}

func (*bolt) Shared() bool { return false }

func (b *bolt) Close() error {
	b.unshare()
	return b.db.Close()
}
