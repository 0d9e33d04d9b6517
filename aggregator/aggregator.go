// Package aggregator collects operators' observations, proposes a report when it leads, and submits it once two thirds
// of the stake has confirmed. It serves what it keeps as JSON, and as the dashboard.
//
// Nobody has to trust it: operators compute each report again, and the contract checks their signatures.
package aggregator

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/crypto"
	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/enclave/appraise"
)

// Aggregator is a node that is ready to run.
type Aggregator struct {
	log       *slog.Logger
	key       *ecdsa.PrivateKey
	account   common.Address // the key's, which the service manager lists
	net       *network.Network
	follower  *network.Follower
	sender    *chain.Sender
	listener  net.Listener
	db        *bbolt.DB
	documents *documents
	metrics   *metrics
	appraiser *appraise.Appraiser
	petitions petitions
	door      *door
	court     court
	desk      desk
	outbox    *chain.Outbox
	boards    *boards
	explorer  string

	// Operators that started with us sit out the rounds before this one.
	firstRound uint32
	// In rounds.
	heartbeat, retention uint32

	reports    chan *confirmed // waiting to be submitted
	sealed     chan *ballot    // waiting to be studied
	renewals   chan []chain.Call
	tableDue   chan struct{} // asks for the operator table to be looked at
	offenceDue chan struct{} // asks for open offences to be submitted
	// closed is the last round whose observations are all in.
	closed atomic.Pointer[ballot]

	earnings sync.Map // operator's address -> *uint256.Int
	sources  sync.Map // operator's address -> the names that it published

	mu      sync.Mutex
	number  uint32        // of the current round
	current *ballot       // nil if that round could not be read
	opened  chan struct{} // closed when the next round begins
}

// Open checks a config against the chain and the store, and binds the listener. The caller must call Run, which closes
// them.
func Open(ctx context.Context, c Config, log *slog.Logger) (_ *Aggregator, err error) {
	a := &Aggregator{
		log: log, metrics: newMetrics(), door: newDoor(),
		court:   court{open: map[uint64]*session{}, called: make(chan struct{})},
		desk:    desk{asking: rate.NewLimiter(askingRate, 2*askingRate), agents: lru.NewBasicLRU[uint32, *rate.Limiter](1 << 16)},
		reports: make(chan *confirmed, 1), tableDue: make(chan struct{}, 1), offenceDue: make(chan struct{}, 1),
		renewals: make(chan []chain.Call, 1), opened: make(chan struct{}), sealed: make(chan *ballot, 1),
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, a.close())
		}
	}()
	if a.key, err = c.ECDSAKey.ECDSA(); err != nil {
		return nil, fmt.Errorf("ecdsa_key.%w", err)
	}
	if a.net, err = network.Open(ctx, c.Network, c.RPCURLs...); err != nil {
		return nil, err
	}
	if a.heartbeat, err = c.heartbeat(a.net); err != nil {
		return nil, err
	}
	if a.db, err = store.Open(filepath.Join(c.DataDir, "aggregator.db"), "an aggregator of "+a.net.String()); err != nil {
		return nil, err
	}
	if a.follower, err = network.NewFollower(ctx, a.net, a.db); err != nil {
		return nil, err
	}
	if a.boards, err = newBoards(a.net, a.follower, a.db); err != nil {
		return nil, err
	}
	if a.appraiser, err = appraise.New(a.net, a.db, c.Collateral, log); err != nil {
		return nil, err
	}
	a.retention, a.explorer = a.net.Retained(c.Retention), c.explorer(a.net.ChainID)
	a.documents = newDocuments(a.db, a.retention)
	payer, err := c.payer(ctx, a.key)
	if err != nil {
		return nil, err
	}
	a.account, a.sender = crypto.PubkeyToAddress(a.key.PublicKey), chain.NewSender(a.net.Client, a.net.ChainID, payer)
	a.sender.MaxFeeGwei, a.outbox = c.MaxFeeGwei, chain.NewOutbox(a.db, a.sender)
	a.firstRound = a.net.Schedule.FirstRound(time.Now())
	if a.listener, err = serve.Listen(ctx, c.Listen, c.TLS); err != nil {
		return nil, err
	}
	return a, nil
}

// Run serves and takes part in rounds until the context ends. A round that fails is logged and counted, and the next
// one runs.
func (a *Aggregator) Run(ctx context.Context) error {
	a.log.Info("aggregator started", "network", a.net.String(), "account", a.account, "payer", a.sender.Address(), "listen", a.listener.Addr())
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serve.HTTP(ctx, a.listener, a.handler(), a.log) })
	for _, loop := range []func(context.Context){a.playRounds, a.transact, a.keepBoard, a.study, a.watchEarnings, a.watchBalance, a.retain} {
		group.Go(func() error {
			loop(ctx)
			return nil
		})
	}
	return errors.Join(group.Wait(), a.close())
}

func (a *Aggregator) close() error {
	if a.appraiser != nil {
		a.appraiser.Close()
	}
	if a.net != nil {
		a.net.Close()
	}
	if a.db != nil {
		return a.db.Close()
	}
	return nil
}

func (a *Aggregator) playRounds(ctx context.Context) {
	a.follower.Rounds(ctx, 1, func(roundCtx context.Context, number uint32, round *pulse.Round, err error) {
		var b *ballot
		if err == nil {
			b, err = a.prepare(roundCtx, round)
		}
		a.mu.Lock()
		close(a.opened)
		a.number, a.current, a.opened = number, b, make(chan struct{})
		a.mu.Unlock()

		if err == nil {
			err = a.lead(roundCtx, b)
		}
		// Also without a quorum, which a table full of departed operators would prevent for ever.
		if (b != nil && b.leads) || errors.Is(err, network.ErrNoTable) {
			notify(a.tableDue)
		}
		if notify(a.offenceDue); b != nil && b.leads {
			a.queueRenewals(b)
		}
		if err != nil && ctx.Err() == nil {
			a.conclude(&roundRecord{Number: number}, err)
		}
	})
}

// ballotOf returns the ballot of the current round. An operator whose clock or RPC node is ahead of ours waits for it.
func (a *Aggregator) ballotOf(ctx context.Context, number uint32) (*ballot, error) {
	for {
		a.mu.Lock()
		current, b, opened := a.number, a.current, a.opened
		a.mu.Unlock()
		switch now := a.roundNow(); {
		case number > now+1:
			return nil, fmt.Errorf("%w: we are in round %d; check your clock", errNotOpen, now)
		case number < max(current, now):
			return nil, errTooLate
		case number == current && b == nil:
			return nil, fmt.Errorf("%w: this aggregator could not read it from the chain", errNotOpen)
		case number == current:
			return b, nil
		}
		select {
		case <-opened:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// notify wakes the reader of a channel of capacity one, and never waits.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
