package status

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/store"
)

const example = `{"agent": 7, "version": 1, "name": "eliza-agent", "status": "Unreachable", "running_time": "N/A",
 "container_statuses": [], "reason": "connection refused <é>", "verdict": "down"}`

func TestCanonicalForm(t *testing.T) {
	leaf, err := ParseLeaf([]byte(example))
	const want = `{"agent":7,"container_statuses":[],"name":"eliza-agent","reason":"connection refused <é>",` +
		`"running_time":"N/A","status":"Unreachable","verdict":"down","version":1}`
	if err != nil || string(leaf.JSON) != want {
		t.Fatalf("got %+v, %v", leaf, err)
	}
	for name, change := range map[string][2]string{
		"an extra field": {`"agent": 7`, `"agent": 7, "latency": 3`}, "a field twice": {`"agent": 7`, `"agent": 7, "agent": 8`},
		"no verdict": {`, "verdict": "down"`, ``}, "another verdict": {`"down"`, `"unknown"`}, "a null": {`[]`, `null`},
		"too much": {"refused", strings.Repeat("x", MaxDocument)},
	} {
		if _, err := ParseLeaf([]byte(strings.Replace(example, change[0], change[1], 1))); err == nil {
			t.Errorf("a document with %s was accepted", name)
		}
	}
}

func FuzzParseLeaf(f *testing.F) {
	f.Add([]byte(example))
	f.Fuzz(func(t *testing.T, encoded []byte) {
		if leaf, err := ParseLeaf(encoded); err == nil {
			if again, err := ParseLeaf(leaf.JSON); err != nil || again.Hash != leaf.Hash {
				t.Fatalf("the canonical form does not parse to itself: %v", err)
			}
		}
	})
}

func drawChanges(t *rapid.T) Changes {
	changes := Changes{}
	ids := rapid.OneOf(rapid.Uint32Range(1, 12), rapid.Uint32Range(1<<32-3, 1<<32-1))
	for agent, version := range rapid.MapOfN(ids, rapid.Uint32Max(2), 0, 6).Draw(t, "changes") {
		if changes[agent] = nil; version > 0 {
			changes[agent], _ = NewLeaf(Document{Agent: agent, Version: version})
		}
	}
	return changes
}

func TestTreeIsItsDocumentsAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree, model := Tree{}, Changes{}
		for range 5 {
			old, changes := tree, drawChanges(t)
			oldRoot := old.Root()
			tree = tree.With(changes)
			maps.Copy(model, changes)
			maps.DeleteFunc(model, func(_ uint32, leaf *Leaf) bool { return leaf == nil })

			if tree.Root() != (Tree{}).With(model).Root() || tree.Len() != len(model) {
				t.Fatal("the root depends on the way to it")
			}
			if since := tree.Since(old); old.Root() != oldRoot || old.With(since).Root() != tree.Root() || len(since) > len(changes) {
				t.Fatalf("the differences %v are wrong", since)
			}
			for agent, leaf := range model {
				other, _ := NewLeaf(Document{Agent: agent, Version: 9})
				proof := tree.Proof(agent)
				if tree.Get(agent).Hash != leaf.Hash || !Proves(tree.Root(), leaf, proof) || Proves(tree.Root(), other, proof) || Proves(tree.Root(), leaf, proof[1:]) {
					t.Fatalf("agent %d", agent)
				}
			}
		}
	})
}

func TestArchiveReturnsEveryTreeThatIsNotTooOld(t *testing.T) {
	const retention = 2 * volumes
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		path := filepath.Join(dir, "db")
		db, err := store.Open(path, "a test")
		if err != nil {
			t.Fatal(err)
		}
		defer os.Remove(path)
		defer db.Close()
		db.NoSync = true
		archive, trees := NewArchive(db, retention), []Tree{{}}
		for round := uint32(1); round <= 2*retention; round++ {
			parent := rapid.SampledFrom(trees).Draw(t, "parent")
			tree := parent.With(drawChanges(t))
			err := db.Update(func(tx *bbolt.Tx) error {
				return errors.Join(archive.Put(tx, round, tree, parent), archive.Expire(tx, round-min(round, retention)))
			})
			if trees = append(trees, tree); err != nil {
				t.Fatal(err)
			}
		}
		for _, tree := range trees[retention:] {
			if loaded, err := NewArchive(db, retention).Load(tree.Root()); err != nil || loaded.Root() != tree.Root() {
				t.Fatal(err)
			}
		}
		if _, err := archive.Load(common.Hash{1}); !errors.Is(err, ErrUnknownTree) {
			t.Fatalf("got %v", err)
		}
		_ = db.View(func(tx *bbolt.Tx) error {
			buckets := 0
			_ = tx.ForEach(func([]byte, *bbolt.Bucket) error { buckets++; return nil })
			if buckets > 2+2*(volumes+2) {
				t.Fatalf("%d buckets are left", buckets)
			}
			return nil
		})
	})
}
