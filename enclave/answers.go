package enclave

import (
	"cmp"
	"errors"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/merkle"
	"github.com/autonome-avs/autonome/enclave/quote"
)

var errBusy = errors.New("too many challenges are waiting")

// batcher keeps one quote in the making. The challenges that arrive meanwhile share the next.
type batcher struct {
	quoting sync.Mutex

	mu      sync.Mutex
	waiting *batch
}

type batch struct {
	leaves []common.Hash
	done   chan struct{}

	tree  merkle.Tree
	quote []byte
	err   error
}

// Answer replies to a challenge, with a quote that was made after it came.
func (r *Runtime) Answer(c attest.Challenge) (attest.Answer, error) {
	answer, err := r.journal.answer(c)
	if err := cmp.Or(r.Halted(), err); err != nil {
		return attest.Answer{}, err
	}
	b, position := r.batcher.join(answer.Leaf(c))
	if b == nil {
		return attest.Answer{}, errBusy
	}
	if position == 0 {
		r.quote(b)
	}
	<-b.done
	answer.Key, answer.Path, answer.Quote = r.card.Key, b.tree.Path(position), b.quote
	return answer, b.err
}

func (q *batcher) join(leaf common.Hash) (*batch, int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = &batch{done: make(chan struct{})}
	}
	if len(q.waiting.leaves) == attest.MaxBatch {
		return nil, 0
	}
	q.waiting.leaves = append(q.waiting.leaves, leaf)
	return q.waiting, len(q.waiting.leaves) - 1
}

func (r *Runtime) quote(b *batch) {
	defer close(b.done)
	r.batcher.quoting.Lock()
	defer r.batcher.quoting.Unlock()
	r.batcher.mu.Lock()
	r.batcher.waiting = nil
	r.batcher.mu.Unlock()
	b.tree = merkle.New(b.leaves)
	var q *quote.Quote
	if q, b.err = quoteOf(r.platform, r.card.ReportData(r.card.Key, b.tree.Root())); b.err == nil {
		b.quote = q.Raw
	}
}

func quoteOf(platform Platform, reportData [64]byte) (*quote.Quote, error) {
	raw, err := platform.Quote(reportData)
	if err != nil {
		return nil, err
	}
	return quote.Parse(raw)
}
