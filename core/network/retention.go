package network

import (
	"context"
	"log/slog"
	"math"
	"time"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/wait"
)

// Retained returns the number of rounds that a node keeps. Those of statuses that are still current are always among
// them.
func (n *Network) Retained(retention config.Duration) uint32 {
	return uint32(min(max(time.Duration(retention), 2*n.MaxAge)/n.Schedule.Length, math.MaxUint32))
}

// Retain has expire remove what is from before a round, again and again until the context ends.
func (n *Network) Retain(ctx context.Context, db *bbolt.DB, rounds uint32, log *slog.Logger, expire func(tx *bbolt.Tx, round uint32) error) {
	for wait.For(ctx, min(10*time.Minute, time.Duration(rounds)*n.Schedule.Length/8)) {
		// By the earlier of two clocks, so that one that is wrong deletes nothing.
		head, err := n.Client.Head(ctx)
		now := min(n.Schedule.RoundAt(time.Now()), n.Schedule.RoundAt(time.Unix(head.Time, 0)))
		if err != nil || now <= rounds {
			continue
		}
		if err := db.Update(func(tx *bbolt.Tx) error { return expire(tx, now-rounds) }); err != nil {
			log.Warn("old rounds were not removed", "error", err)
		}
	}
}
