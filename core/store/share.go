package store

import (
	"context"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"go.etcd.io/bbolt"
)

func socketOf(path string) string { return path + ".sock" }

// Share lets Backup copy a store that is never at rest: whoever may open a socket beside it gets a snapshot. Where
// there can be no socket, Backup still has its own way.
func Share(db *bbolt.DB) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	os.Remove(socketOf(db.Path())) // of a run that was killed; we hold the store's lock
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", socketOf(db.Path()))
	if err != nil {
		return cancel
	}
	var serving sync.WaitGroup
	if os.Chmod(socketOf(db.Path()), 0o600) == nil {
		serving.Go(func() {
			for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
				forget := context.AfterFunc(ctx, func() { conn.Close() })
				_ = conn.SetDeadline(time.Now().Add(time.Hour))
				// A snapshot that is cut short fails the copy's check.
				_ = db.View(func(tx *bbolt.Tx) error {
					_, err := tx.WriteTo(conn)
					return err
				})
				forget()
				conn.Close()
			}
		})
	}
	return func() {
		cancel()
		listener.Close()
		serving.Wait()
	}
}

// snapshot copies a store that is shared, and tells whether it is.
func snapshot(ctx context.Context, path string, to io.Writer) (shared bool, _ error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socketOf(path))
	if err != nil {
		return false, nil
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	size, err := io.Copy(to, conn)
	if size == 0 && err == nil {
		err = io.ErrUnexpectedEOF
	}
	return true, err
}
