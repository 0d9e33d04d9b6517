package aggregator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
)

// Why a request about a round is refused.
var (
	errNotOpen    = errors.New("the round is not open")
	errTooLate    = errors.New("too late for this round")
	errStranger   = errors.New("operator: not in this round's table")
	errOtherScope = errors.New("the observation is about another table or registry")
	errNoBase     = errors.New("we do not hold what these differences are relative to")
	errMalformed  = errors.New("not valid")
	errNotAwaited = errors.New("no observation of this round awaits these documents")
	errOtherRound = errors.New("report: not of this round")
)

// ballot is everything that operators send in one round.
type ballot struct {
	*pulse.Round
	documents     *documents
	reference     pulse.State
	referenceHash common.Hash

	observations, sources *quorum.Collector
	confirmations         *firsts[pulse.Confirmation]
	presences             *firsts[pulse.Presence]
	hearings              []*hearing
	// enclaves is the number of agents that have a key.
	enclaves int
	// changed is notified of each observation and confirmation that counts.
	changed chan struct{}
	// decided is closed once proposal is final. It is nil if we do not propose.
	decided  chan struct{}
	proposal *pulse.Proposal
	encoded  []byte // the proposal, which every operator fetches
	leads    bool
	base     pulse.State // that the proposal builds on

	// passed is the last whose documents were checked. The next is mostly the same.
	passed atomic.Pointer[pulse.Documented]

	mu         sync.Mutex
	candidates []*candidate
	signatures map[int]bls.Signature // each operator's own, for evidence
	latencies  map[int][]byte
	confirmed  quorum.Signers
	sealed     bool
}

// candidate is an observation that has been signed. It counts once we hold documents that bear it out, so that every
// verdict in a report has a document that anyone can fetch.
type candidate struct {
	pulse.Group
	digest common.Hash
	tree   *status.Tree
}

func newBallot(round *pulse.Round, reference pulse.State, documents *documents) *ballot {
	return &ballot{
		Round: round, documents: documents, reference: reference, referenceHash: reference.Reference(),
		observations: quorum.NewCollector(round.Table), sources: quorum.NewCollector(round.Table),
		confirmations: newFirsts[pulse.Confirmation](round.Table), presences: newFirsts[pulse.Presence](round.Table),
		changed: make(chan struct{}, 1), decided: make(chan struct{}), signatures: map[int]bls.Signature{}, latencies: map[int][]byte{},
	}
}

// observe takes an observation, and tells whether its documents are still needed.
func (b *ballot) observe(ctx context.Context, signed *pulse.SignedObservation) (needDocuments bool, err error) {
	operator := b.Table.Index(signed.Operator)
	var reference []status.Status
	switch {
	case operator < 0:
		return false, errStranger
	case signed.Scope != b.Scope:
		return false, fmt.Errorf("%w: we see %+v", errOtherScope, b.Scope)
	case signed.Reference == b.referenceHash:
		reference = b.reference.Statuses
	case signed.Reference != common.Hash{}:
		return false, errNoBase
	}
	observation, err := signed.Unpack(reference, nil, len(b.Agents))
	if err != nil {
		return false, fmt.Errorf("%w: %w", errMalformed, err)
	}
	digest := observation.Digest(b.Domain, b.Scope)
	if err := b.observations.Add(ctx, operator, digest, signed.Signature); err != nil {
		return false, err
	}

	c, counts, err := b.join(operator, signed, digest, observation)
	if err != nil || counts {
		return false, err
	}
	tree, err := b.documents.load(signed.Documents)
	if errors.Is(err, status.ErrUnknownTree) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	return false, b.admit(c, tree)
}

// join adds a verified signature to its candidate, and tells whether that one counts already.
func (b *ballot) join(operator int, signed *pulse.SignedObservation, digest common.Hash, o pulse.Observation) (*candidate, bool, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var c *candidate
	for _, other := range b.candidates {
		if other.digest == digest {
			c = other
		}
	}
	if c != nil && c.Signers.Has(operator) && (c.tree != nil || !b.sealed) {
		return c, c.tree != nil, nil
	}
	if b.sealed {
		return nil, false, errTooLate
	}
	if c == nil {
		c = &candidate{Group: pulse.Group{Observation: o}, digest: digest}
		b.candidates = append(b.candidates, c)
	}
	c.Certificate, b.signatures[operator], b.latencies[operator] = c.With(operator, signed.Signature), signed.Signature, signed.Latencies
	notify(b.changed)
	return c, c.tree != nil, nil
}

// naming returns the candidates whose documents have a root.
func (b *ballot) naming(root common.Hash) (named []*candidate) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, c := range b.candidates {
		if c.Documents == root {
			named = append(named, c)
		}
	}
	return named
}

// upload takes the documents under a root. They need no signature of their own: a signed observation has named them.
func (b *ballot) upload(root common.Hash, upload *pulse.Upload) error {
	base, err := b.documents.load(upload.Base)
	if errors.Is(err, status.ErrUnknownTree) {
		return errNoBase
	} else if err != nil {
		return err
	}
	tree, err := b.documents.load(root)
	if errors.Is(err, status.ErrUnknownTree) {
		if tree, err = upload.Apply(base, cmp.Or(b.passed.Load(), new(pulse.Documented)).Tree); err == nil && tree.Root() != root {
			err = fmt.Errorf("documents: their root is %s", tree.Root())
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errMalformed, err)
		}
	} else if err != nil {
		return err
	}

	// A liar may name an honest root beside other verdicts. That must not fail the honest upload.
	var borneOut []*candidate
	problem := errNotAwaited
	for _, c := range b.naming(root) {
		if err := b.check(c, tree); err != nil {
			problem = err
		} else {
			borneOut = append(borneOut, c)
		}
	}
	if len(borneOut) == 0 {
		return problem
	}
	if err := b.documents.put(b.Scope.Round, tree, base); err != nil {
		return err
	}
	for _, c := range borneOut {
		err = errors.Join(err, b.count(c, tree))
	}
	return err
}

func (b *ballot) admit(c *candidate, tree status.Tree) error {
	if err := b.check(c, tree); err != nil {
		return err
	}
	return b.count(c, tree)
}

func (b *ballot) check(c *candidate, tree status.Tree) error {
	documented := pulse.Documented{Observation: c.Observation, Tree: tree}
	if err := b.CheckDocuments(documented, b.passed.Load()); err != nil {
		return fmt.Errorf("%w: %w", errMalformed, err)
	}
	b.passed.Store(&documented)
	return nil
}

func (b *ballot) count(c *candidate, tree status.Tree) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case c.tree != nil:
	case b.sealed:
		return errTooLate
	default:
		c.tree = &tree
		notify(b.changed)
	}
	return nil
}

// observers returns the operators whose observations count.
func (b *ballot) observers() (signers quorum.Signers) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, c := range b.candidates {
		if c.tree != nil {
			signers = signers.Union(c.Signers)
		}
	}
	return signers
}

// seal takes no more observations, and returns those that count. From then on candidates, signatures and latencies
// never change.
func (b *ballot) seal() (groups []pulse.Group) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sealed = true
	for _, c := range b.candidates {
		if c.tree == nil {
			continue
		}
		groups = append(groups, c.Group)
		for operator := range b.Table.Rows(c.Signers) {
			b.documents.hold(operator.Address, *c.tree)
		}
	}
	return groups
}

// confirm takes a signature on any report of this round; only one on our proposal counts. An operator's second report
// is refused, and gives an offence.
func (b *ballot) confirm(ctx context.Context, confirmation pulse.Confirmation) (*pulse.Offence, error) {
	if confirmation.Report.Round != b.Scope.Round {
		return nil, errOtherRound
	}
	digest := confirmation.Report.Digest(b.Domain)
	operator, first, err := b.confirmations.add(ctx, confirmation.Operator, digest, confirmation.Signature, confirmation)
	if err != nil {
		return nil, err
	}
	if first.Report != confirmation.Report {
		return &pulse.Offence{Key: b.Table[operator].Key, First: first, Second: confirmation}, quorum.ErrConflicting
	}
	// A report is confirmed only after it was fetched, so one that comes before we have decided is not ours.
	select {
	case <-b.decided:
		if b.proposal != nil && confirmation.Report == b.proposal.Report {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.confirmed = b.confirmed.With(operator)
			notify(b.changed)
		}
	default:
	}
	return nil, nil
}

func (b *ballot) confirmers() quorum.Signers {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.confirmed
}
