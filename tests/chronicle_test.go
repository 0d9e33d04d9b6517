package tests

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chronicle"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/core/uptime"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/tests/bed"
)

// After each step of a random history, what the logs give must be what the contract says, and has said.
func TestTheChronicleEqualsTheChain(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b, random := bed.NewAhead(t, 100), rand.New(rand.NewPCG(seed, 0))
			db := bed.Must(store.Open(filepath.Join(t.TempDir(), "db"), "a test"))(t)
			defer db.Close()
			b.AddAgents(4)
			b.NextRound()
			c := bed.Must(chronicle.Open(b.Net, b.Follower, db))(t)

			var (
				runtime *enclave.Runtime
				horizon uint64
				// said has each agent's statuses by the since that statusOf gave with them.
				said = map[uint32][]uptime.Change{}
			)
			check := func(step int) {
				view := bed.Must(c.Sync(t.Context()))(t)
				agents, _, err := b.Net.Agents(t.Context(), 1, 100)
				b.Check(err)
				for _, want := range agents {
					got := *view.Agent(want.ID)
					if want.Status == status.Unknown && got.UpdatedAt == 0 {
						got.UpdatedAt = want.UpdatedAt // a first verdict of unknown has no log
					}
					if got != want {
						t.Fatalf("step %d:\ngot  %+v\nwant %+v", step, got, want)
					}
					said[want.ID] = append(slices.DeleteFunc(said[want.ID], func(c uptime.Change) bool { return c.Since >= want.Since }), uptime.Change{Status: want.Status, Since: want.Since})
					if step%10 != 9 {
						continue
					}
					newestFirst := slices.Clone(said[want.ID])
					slices.Reverse(newestFirst)
					told := uptime.Timeline{Changes: slices.Values(newestFirst), From: horizon, Until: uint64(view.Block.Time)}.Figures(true, uptime.Periods...)
					logs := bed.Must(uptime.Read(t.Context(), b.Net, want.ID, view.Block, uptime.Day.Length))(t)
					logs.From = max(logs.From, horizon)
					b.Check(db.View(func(tx *bbolt.Tx) error {
						stored := view.Timeline(tx, want.ID, math.MaxUint64).Figures(true, uptime.Periods...)
						if read := logs.Figures(true, uptime.Periods[:2]...); !reflect.DeepEqual(stored, told) || !reflect.DeepEqual(read, stored[:2]) {
							t.Fatalf("step %d, agent %d:\nstored %+v\nread   %+v\ntold   %+v", step, want.ID, stored[1], read[1], told[1])
						}
						return nil
					}))
				}
			}

			check(0)
			for step := range 90 {
				switch choice := random.IntN(20); {
				case choice < 2:
					r := b.NextRound()
					runtime = b.NewEnclave(1, b.Intel.NewMachine("", quote.TDX), t.TempDir())
					b.Check(r.Register(b.User, r.Grant(runtime, r.Table.All())))
				case choice < 5 && runtime != nil:
					r := b.NextRound()
					check(0)
					r.Land(r.Attest(runtime))
				case choice == 5:
					b.Send(b.User, b.Net.Contracts.Enclaves, network.Enclaves.PackRevoke(big.NewInt(1)))
				case choice == 6:
					c = bed.Must(chronicle.Open(b.Net, b.Follower, db))(t)
				case choice == 7 && step > 60:
					round := b.Net.Schedule.RoundAt(b.Chain.Time()) - 30
					b.Check(db.Update(func(tx *bbolt.Tx) error { return c.Expire(tx, round) }))
					horizon = uptime.Observed(b.Net, round)
				case choice == 8: // a report that we have seen is reorganised away
					r := b.NextRound()
					before := bed.Must(b.Net.Client.Head(t.Context()))(t)
					r.Land(r.Agree(down))
					bed.Must(c.Sync(t.Context()))(t)
					b.Check(b.Chain.Rewind(before.Number))
					b.Mine(nil)
					b.Warp(b.Chain.Time().Add(time.Minute))
					b.Warp(b.Chain.Time().Add(time.Minute))
					b.Mine(b.Chain.RunInstant)
				default:
					b.Happen(random, 9)
				}
				check(step)
			}
		})
	}
}
