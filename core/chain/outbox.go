package chain

import (
	"bytes"
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/store"
)

const outboxBucket store.Bucket = "outbox" // nonce, a number that rises -> a signed transaction

// Outbox keeps each of a sender's transactions on disk from before it is sent, so that a restart loses none.
type Outbox struct {
	db     *bbolt.DB
	sender *Sender
}

// NewOutbox takes over a sender, whose key nothing else may use.
func NewOutbox(db *bbolt.DB, sender *Sender) *Outbox {
	o := &Outbox{db, sender}
	sender.Exclusive, sender.BeforeBroadcast = true, o.put
	return o
}

func (o *Outbox) put(signed *types.Transaction) error {
	raw, err := signed.MarshalBinary()
	if err != nil {
		return err
	}
	return o.db.Update(func(tx *bbolt.Tx) error {
		landed := signed.Nonce() - min(signed.Nonce(), maxInFlight)
		return errors.Join(outboxBucket.Expire(tx, store.Key(landed)), outboxBucket.Put(tx, store.Key(signed.Nonce(), uint64(tx.ID())), raw))
	})
}

// Recover waits for the transactions that have not landed, in order, and raises their fees as Send would have. It stops
// at one that would fail by now, which the next Send replaces.
func (o *Outbox) Recover(ctx context.Context) (landed int, err error) {
	s := o.sender
	nonce, err := s.nextNonce(ctx)
	for ; err == nil; nonce++ {
		var versions []hexutil.Bytes
		_ = o.db.View(func(tx *bbolt.Tx) error {
			for key, raw := range outboxBucket.From(tx, store.Key(nonce)) {
				if store.Number(key) == nonce {
					versions = append(versions, bytes.Clone(raw))
				}
			}
			return nil
		})
		if len(versions) == 0 {
			break
		}
		var last types.Transaction
		if err := last.UnmarshalBinary(versions[len(versions)-1]); err != nil {
			return landed, err
		}
		// The config may name another account by now.
		if from, _ := types.Sender(s.signer, &last); from != s.Address() {
			break
		}
		// It also fails if it has landed since we asked.
		if refusal := s.client.Simulate(ctx, s.Address(), Call{To: last.To(), Data: last.Data(), Value: last.Value()}); refusal != nil {
			if next, err := s.nextNonce(ctx); err != nil || next <= nonce {
				return landed, refusal
			}
		}
		var receipt *types.Receipt
		if receipt, err = s.Resume(ctx, versions); receipt != nil {
			landed++
		}
	}
	return landed, err
}
