package quorum

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
)

const (
	// linger is how long a signature waits for others to be verified with.
	linger = 20 * time.Millisecond
	// maxWaiting bounds the signatures that await verification, and so the work that forgeries can queue.
	maxWaiting = 4 * MaxOperators
)

// Why a signature is refused.
var (
	ErrForged      = errors.New("the signature is not this operator's on this message")
	ErrConflicting = errors.New("this operator has already signed something else")
	ErrBusy        = errors.New("too many signatures await verification; try again")
)

// Collector takes each operator's first valid signature. Signatures that arrive together are verified together, and
// a forgery in an operator's name never takes the place of the real one.
type Collector struct {
	table Table

	mu      sync.Mutex
	signed  Signers
	claims  []bls.Claim // by position
	waiting *batch
	queued  int
}

type batch struct {
	operators []int
	claims    []bls.Claim
	named     Signers
	full      chan struct{} // closed once no operator is left to wait for
	done      chan struct{}
	results   []error
}

// NewCollector returns an empty collector.
func NewCollector(table Table) *Collector {
	return &Collector{table: table, claims: make([]bls.Claim, len(table))}
}

// Add verifies and keeps the signature of the operator at a position of the table. Adding it again does no harm.
func (c *Collector) Add(ctx context.Context, operator int, digest common.Hash, signature bls.Signature) error {
	claim := bls.Claim{Key: c.table[operator].Key, Digest: digest, Signature: signature}

	c.mu.Lock()
	if c.claims[operator] == claim {
		c.mu.Unlock()
		return nil
	}
	if c.queued >= maxWaiting {
		c.mu.Unlock()
		return ErrBusy
	}
	if c.waiting == nil {
		c.waiting = &batch{full: make(chan struct{}), done: make(chan struct{})}
	}
	b, position := c.waiting, len(c.waiting.claims)
	b.operators, b.claims, b.named = append(b.operators, operator), append(b.claims, claim), b.named.With(operator)
	c.queued++
	if b.named.Union(c.signed) == c.table.All() {
		c.waiting = nil
		close(b.full)
	}
	c.mu.Unlock()

	// The first caller verifies for all, so that the collector needs no goroutine of its own.
	if position == 0 {
		c.verify(b)
	}
	select {
	case <-b.done:
		return b.results[position]
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Certificate sums the signatures on a digest.
func (c *Collector) Certificate(digest common.Hash) Certificate {
	c.mu.Lock()
	defer c.mu.Unlock()
	var certificate Certificate
	for i, claim := range c.claims {
		if c.signed.Has(i) && claim.Digest == digest {
			certificate = certificate.With(i, claim.Signature)
		}
	}
	return certificate
}

func (c *Collector) verify(b *batch) {
	select {
	case <-b.full:
	case <-time.After(linger):
	}
	c.mu.Lock()
	if c.waiting == b {
		c.waiting = nil
	}
	c.mu.Unlock()

	valid := bls.Sift(b.claims)

	c.mu.Lock()
	defer c.mu.Unlock()
	b.results = make([]error, len(valid))
	for i, operator := range b.operators {
		switch {
		case !valid[i]:
			b.results[i] = ErrForged
		case !c.signed.Has(operator):
			c.signed, c.claims[operator] = c.signed.With(operator), b.claims[i]
		case c.claims[operator] != b.claims[i]:
			b.results[i] = ErrConflicting
		}
	}
	c.queued -= len(valid)
	close(b.done)
}
