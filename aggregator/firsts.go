package aggregator

import (
	"context"
	"errors"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/quorum"
)

// firsts keeps the first message of a kind that each operator really signed in a round.
type firsts[T any] struct {
	*quorum.Collector
	table    quorum.Table
	messages sync.Map // position in the table -> T
}

func newFirsts[T any](table quorum.Table) *firsts[T] {
	return &firsts[T]{Collector: quorum.NewCollector(table), table: table}
}

// add verifies a message, and returns its operator's first, which may be another.
func (f *firsts[T]) add(ctx context.Context, from common.Address, digest common.Hash, signature bls.Signature, message T) (operator int, first T, err error) {
	if operator = f.table.Index(from); operator < 0 {
		return operator, first, errStranger
	}
	// A sender that hangs up must not keep what it signed off the record.
	if err := f.Add(context.WithoutCancel(ctx), operator, digest, signature); err != nil && !errors.Is(err, quorum.ErrConflicting) {
		return operator, first, err
	}
	stored, _ := f.messages.LoadOrStore(operator, message)
	return operator, stored.(T), nil
}
