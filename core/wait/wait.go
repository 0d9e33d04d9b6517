// Package wait sleeps no longer than a context lasts.
package wait

import (
	"context"
	"time"
)

// For sleeps, and tells whether the context is still alive.
func For(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

// Until sleeps until the wall clock shows t, and tells whether the context is still alive. It looks at the clock each
// second, since timers do not count the time for which a machine was suspended.
func Until(ctx context.Context, t time.Time) bool {
	for time.Now().Before(t) && For(ctx, min(time.Until(t), time.Second)) {
	}
	return ctx.Err() == nil
}
