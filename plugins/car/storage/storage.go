// Package storage is all that a router needs of a database: sorted keys, and turns in which one router writes.
//
// A key that starts with a capital letter is hot: every router holds it in memory, and learns at each turn what the
// others did to it.
package storage

import (
	"context"
	"time"
)

// Rows gives keys their values. Nil is a key that is gone.
type Rows map[string][]byte

// Hot tells whether a key is.
func Hot(key string) bool { return key[0] < 'a' }

// Row is a key and its value.
type Row struct {
	Key   string
	Value []byte
}

// Range is the keys that have a prefix, of at least one byte, and come after another key if that is set.
type Range struct {
	Prefix, After string
	Descending    bool
	Limit         int
}

// bounds returns the lowest key in the range, and the lowest above it.
func (r Range) bounds() (low, high string) {
	low, high = r.Prefix, r.Prefix+"\xff"
	if r.After != "" && r.Descending {
		high = min(high, r.After)
	} else if r.After != "" {
		low = max(low, r.After+"\x00")
	}
	return low, high
}

// News is what a router learns as a turn begins.
type News struct {
	// Now is by the clock that all routers of the store share.
	Now time.Time
	// Changes holds the hot keys that others have written. With Whole it holds all that there are.
	Changes Rows
	Whole   bool
	// Asked holds the keys that were asked for.
	Asked Rows
}

// Store is one router's connection. Get and Scan see what has been committed, and may be called at any time. The rest
// is for one goroutine.
type Store interface {
	// Get reads keys at one moment.
	Get(ctx context.Context, keys ...string) (Rows, error)
	Scan(ctx context.Context, r Range) ([]Row, error)

	// Begin waits for a turn. After any error, the next one brings the whole.
	Begin(ctx context.Context, ask []string) (News, error)
	// Commit ends the turn. It returns nil only once the rows are on disk; after an error they may or may not be.
	Commit(ctx context.Context, rows Rows) error
	// Peek brings news with no turn.
	Peek(ctx context.Context) (News, error)
	// Shared tells whether there can be other routers.
	Shared() bool
	Close() error
}
