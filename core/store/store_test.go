package store

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.etcd.io/bbolt"
)

func TestAStoreThatDoesNotFitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	db, err := Open(path, "one network")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, "one network"); !errors.Is(err, ErrInUse) {
		t.Fatalf("opened twice: %v", err)
	}
	db.Close()
	if _, err := Open(path, "another"); err == nil || !strings.Contains(err.Error(), "belongs to one network") {
		t.Fatalf("got %v", err)
	}

	if db, err = Open(path, "one network"); err != nil {
		t.Fatal(err)
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		return metaBucket.PutJSON(tx, []byte("store"), meta{Format + 1, "one network"})
	})
	if err = errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, "one network"); err == nil || !strings.Contains(err.Error(), "upgrade autonome") {
		t.Fatalf("got %v", err)
	}
}

func filled(t *testing.T) (db *bbolt.DB, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "db")
	db, err := Open(path, "a test")
	if err == nil {
		err = fill(db, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db, path
}

// fill gives every key the same value, in one transaction.
func fill(db *bbolt.DB, value byte) error {
	return db.Update(func(tx *bbolt.Tx) (err error) {
		for i := range uint32(2000) {
			err = errors.Join(err, Bucket("b").Put(tx, Key(i), bytes.Repeat([]byte{value}, 500)))
		}
		return err
	})
}

func TestADamagedStoreIsRefusedAndLeftAlone(t *testing.T) {
	db, path := filled(t)
	db.Close()
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := os.Getpagesize()
	zeroed := func(from, to int) []byte {
		damaged := bytes.Clone(whole)
		clear(damaged[from:to])
		return damaged
	}
	for name, content := range map[string][]byte{
		"text": []byte("not a store"), "cut short": whole[:8*page], "no head": zeroed(0, 2*page),
		"a hole": zeroed(8*page, 9*page), "only a head": zeroed(2*page, len(whole)),
	} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(path, "a test"); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%s: got %v", name, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
			t.Fatalf("%s: the file was changed", name)
		}
	}
}

func TestABackupOfABusyStoreIsOfOneMoment(t *testing.T) {
	db, path := filled(t)
	ctx, stop := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	defer writer.Wait()
	defer stop()
	writer.Go(func() {
		for value := byte(1); ctx.Err() == nil; value++ {
			if err := fill(db, value); err != nil {
				t.Error(err)
			}
		}
	})
	for range 20 {
		to := filepath.Join(t.TempDir(), "copy")
		if err := Backup(ctx, path, to); err != nil {
			t.Fatal(err)
		}
		copied, err := Open(to, "a test")
		if err != nil {
			t.Fatal(err)
		}
		values := map[string]int{}
		err = copied.View(func(tx *bbolt.Tx) error {
			for _, value := range Bucket("b").Before(tx, nil) {
				values[string(value)]++
			}
			return nil
		})
		if err = errors.Join(err, copied.Close()); err != nil || !slices.Equal(slices.Collect(maps.Values(values)), []int{2000}) {
			t.Fatalf("%d different values: %v", len(values), err)
		}
	}
}
