// Package bed gives tests and benchmarks a chain with the real contracts on it, and every key.
package bed

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"log/slog"
	"math/big"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/devnet"
	"github.com/autonome-avs/autonome/devnet/geth"
	"github.com/autonome-avs/autonome/enclave/sim"
)

// Unequal stakes that add up to 1000, of which the first Liars hold 333: just under a third.
var Unequal = []int64{200, 133, 334, 222, 111}

// Liars is the number of dishonest operators in Unequal.
const Liars = 2

// Bed is a deployment. Its chain makes a block for each transaction, and its time moves only by that and by Warp.
type Bed struct {
	T     testing.TB
	Chain *geth.Chain
	Net   *network.Network
	// Owner owns the network, and User and Stranger have ether and nothing else.
	Owner, User, Stranger          *chain.Sender
	OwnerKey, UserKey, StrangerKey *ecdsa.PrivateKey
	// Leader is the key of the one listed aggregator.
	Leader    *ecdsa.PrivateKey
	Restakers []devnet.Restaker
	Follower  *network.Follower
	// Intel plays the root that the network trusts.
	Intel *sim.Authority

	stopMining func()
}

// New deploys a network whose operators have these stakes, in whole tokens. Its rounds are so long that a test's
// transactions never carry it into the next.
func New(t testing.TB, stakes ...int64) *Bed {
	t.Helper()
	return NewWithFee(t, 0, stakes...)
}

// NewWithFee is New for a network on which a day costs an agent this many wei.
func NewWithFee(t testing.TB, fee int64, stakes ...int64) *Bed {
	t.Helper()
	genesis := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	terms := devnet.Terms(genesis.Add(time.Hour), time.Hour)
	terms.Fee.SetInt64(fee)
	return build(t, genesis, terms, stakes)
}

// NewAhead is New for a chain whose clock is a year ahead of the wall's, so that it alone says when statuses lapse.
func NewAhead(t testing.TB, stakes ...int64) *Bed {
	t.Helper()
	genesis := time.Now().AddDate(1, 0, 0).Truncate(time.Second)
	return build(t, genesis, devnet.Terms(genesis.Add(time.Hour), time.Hour), stakes)
}

func build(t testing.TB, genesis time.Time, terms admin.Deployment, stakes []int64) *Bed {
	b := &Bed{T: t, Intel: sim.NewAuthority([]byte(t.Name()))}
	terms.Enclaves.Root = b.Intel.Trust()
	var funded []common.Address
	account := func() *ecdsa.PrivateKey {
		key := Must(crypto.GenerateKey())(t)
		funded = append(funded, crypto.PubkeyToAddress(key.PublicKey))
		return key
	}
	owner, user, stranger := account(), account(), account()
	b.OwnerKey, b.UserKey, b.StrangerKey, b.Leader = owner, user, stranger, account()
	for _, stake := range stakes {
		b.Restakers = append(b.Restakers, devnet.Restaker{Account: account(), BLS: Must(bls.GenerateKey())(t), Stake: Tokens(stake)})
	}
	b.Chain = Must(geth.Start(geth.Config{Listener: Listen(t), Log: b.Log(), Genesis: &geth.Genesis{Time: genesis, Funded: funded}}))(t)
	t.Cleanup(func() {
		b.stopMining()
		b.Check(b.Chain.Close())
	})
	b.Mine(b.Chain.RunInstant)

	b.Net = Must(devnet.Build(t.Context(), b.Chain.URL(), owner, terms, b.Restakers))(t)
	t.Cleanup(b.Net.Close)
	b.Owner, b.User, b.Stranger = b.Sender(owner), b.Sender(user), b.Sender(stranger)
	b.List(contracts.ServiceManagerAggregator{Account: crypto.PubkeyToAddress(b.Leader.PublicKey), Url: "http://aggregator.invalid"})
	b.Follower = b.NewFollower(b.Net)
	return b
}

// Log returns a logger into the test's output.
func (b *Bed) Log() *slog.Logger {
	if _, benchmark := b.T.(*testing.B); benchmark {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(slog.NewTextHandler(b.T.Output(), nil))
}

// Mine changes how blocks are made. With nil, only Seal makes them.
func (b *Bed) Mine(run func(context.Context) error) {
	if b.stopMining != nil {
		b.stopMining()
	}
	ctx, cancel := context.WithCancel(context.Background())
	var miner sync.WaitGroup
	if run != nil {
		miner.Go(func() {
			if err := run(ctx); err != nil {
				b.T.Error(err)
			}
		})
	}
	b.stopMining = func() {
		cancel()
		miner.Wait()
	}
}

// NewFollower returns a follower with an empty store.
func (b *Bed) NewFollower(n *network.Network) *network.Follower {
	db := Must(store.Open(filepath.Join(b.T.TempDir(), "follower.db"), "a test"))(b.T)
	b.T.Cleanup(func() { b.Check(db.Close()) })
	return Must(network.NewFollower(b.T.Context(), n, db))(b.T)
}

// Must ends the test on an error: Must(f())(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// Check ends the test on an error.
func (b *Bed) Check(err error) {
	b.T.Helper()
	if err != nil {
		b.T.Fatal(err)
	}
}

// Reverts ends the test unless err is the custom error with a name.
func (b *Bed) Reverts(err error, name string) {
	b.T.Helper()
	if !chain.Reverted(err, name) {
		b.T.Fatalf("got %v, want the revert %s", err, name)
	}
}

// Tokens converts whole tokens to their smallest unit.
func Tokens(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether)) }

// Sender returns a sender for a key.
func (b *Bed) Sender(key *ecdsa.PrivateKey) *chain.Sender {
	return chain.NewSender(b.Net.Client, geth.ChainID, chain.LocalAccount(key))
}

// Try sends a transaction.
func (b *Bed) Try(from *chain.Sender, to common.Address, data []byte) error {
	_, err := from.Send(b.T.Context(), chain.Call{To: &to, Data: data})
	return err
}

// Send sends a transaction that must succeed.
func (b *Bed) Send(from *chain.Sender, to common.Address, data []byte) *types.Receipt {
	b.T.Helper()
	return Must(from.Send(b.T.Context(), chain.Call{To: &to, Data: data}))(b.T)
}

// Create deploys a contract.
func (b *Bed) Create(bytecode string, arguments []byte) common.Address {
	b.T.Helper()
	script := admin.NewScript(b.T.Context(), b.Owner)
	address := script.Create("a contract", bytecode, arguments)
	b.Check(script.Err)
	return address
}

// Read makes a call that must succeed.
func Read[T any](b *Bed, to common.Address, data []byte, unpack func([]byte) (T, error)) T {
	b.T.Helper()
	return Must(chain.Read(b.T.Context(), b.Net.Client, chain.Block{}, to, data, unpack))(b.T)
}

// List replaces the aggregators.
func (b *Bed) List(aggregators ...contracts.ServiceManagerAggregator) {
	b.T.Helper()
	b.Send(b.Owner, b.Net.Contracts.ServiceManager, network.ServiceManager.PackSetAggregators(aggregators))
}

// Warp makes a block at a time.
func (b *Bed) Warp(to time.Time) {
	b.T.Helper()
	b.Check(b.Chain.Seal(b.T.Context(), to))
}

// Agents changes the user's agents.
func (b *Bed) Agents() admin.Agents { return admin.Agents{Network: b.Net, Sender: b.User, Days: 1} }

// AddAgents registers n more of the user's agents, whose probes lead nowhere.
func (b *Bed) AddAgents(n int) {
	b.T.Helper()
	last := int(Must(b.Net.LastID(b.T.Context(), chain.Block{}))(b.T))
	probes := make([]string, n)
	for i := range probes {
		probes[i] = fmt.Sprintf(`{"http":{"url":"https://agent-%d.invalid/"}}`, last+i+1)
	}
	b.AddProbes(probes...)
}

// AddProbes registers one of the user's agents for each probe, which need not be valid.
func (b *Bed) AddProbes(probes ...string) {
	b.T.Helper()
	last := int(Must(b.Net.LastID(b.T.Context(), chain.Block{}))(b.T))
	registrations := make([]admin.Registration, len(probes))
	for i, probe := range probes {
		registrations[i] = admin.Registration{Name: fmt.Sprintf("agent-%d", last+i+1), Probe: probe}
	}
	Must(b.Agents().Add(b.T.Context(), registrations))(b.T)
}

// StatusOf calls statusOf.
func (b *Bed) StatusOf(agent int) contracts.StatusOfOutput {
	b.T.Helper()
	return Read(b, b.Net.Contracts.Pulse, network.Pulse.PackStatusOf(big.NewInt(int64(agent))), network.Pulse.UnpackStatusOf)
}
