package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"

	"github.com/autonome-avs/autonome/core/wait"
)

const backupPatience = 5 * time.Minute

// Backup copies a store that a node may have open. It needs no lock: a transaction writes only to free pages until it
// commits in the first two, so a copy during which those did not change is whole.
func Backup(ctx context.Context, path, to string) error {
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	copied, err := renameio.NewPendingFile(to, renameio.WithTempDir(filepath.Dir(to)), renameio.WithStaticPermissions(0o600))
	if err != nil {
		return err
	}
	defer func() { _ = copied.Cleanup() }() // of the temporary file only

	shared, err := snapshot(ctx, path, copied)
	if err != nil {
		return fmt.Errorf("copy %s: %w", path, err)
	}
	ctx, cancel := context.WithTimeout(ctx, backupPatience)
	defer cancel()
	before, after := make([]byte, 2*os.Getpagesize()), make([]byte, 2*os.Getpagesize())
	for !shared {
		_, beforeErr := source.ReadAt(before, 0)
		_, copyErr := io.Copy(io.NewOffsetWriter(copied, 0), io.NewSectionReader(source, 0, math.MaxInt64))
		_, afterErr := source.ReadAt(after, 0)
		if err := errors.Join(copyErr, beforeErr, afterErr); err != nil {
			return fmt.Errorf("copy %s: %w", path, err)
		}
		if bytes.Equal(before, after) {
			break
		}
		if !wait.For(ctx, 10*time.Millisecond) {
			return fmt.Errorf("%s changed during each copy; stop its node and try again: %w", path, ctx.Err())
		}
	}
	if err := verify(copied.Name()); err != nil {
		return fmt.Errorf("the copy of %s: %w", path, err)
	}
	return copied.CloseAtomicallyReplace()
}
