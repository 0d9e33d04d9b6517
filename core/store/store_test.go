package store

import (
	"errors"
	"path/filepath"
	"strings"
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
