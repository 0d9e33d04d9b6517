package telemetry

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
)

func TestAStoreOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	copyErr := os.CopyFS(dir, os.DirFS("testdata/format-1"))
	db, err := store.Open(filepath.Join(dir, "telemetry.db"), "a telemetry server")
	if err := errors.Join(copyErr, err); err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var project Project
	err = db.View(func(tx *bbolt.Tx) error { _, err := projectBucket.GetJSON(tx, []byte("desk"), &project); return err })
	if err != nil || project.Name != "Margin desk" || project.Namespace != "agents" || project.Components["caller"].App != "eliza" {
		t.Fatal(project, err)
	}
}
