package guard

import (
	"errors"
	"maps"
	"net/netip"
	"slices"
	"sync"
)

// memory is the number of rounds for which a probe keeps its place at a host that it has not dialled, since a name may
// resolve to several addresses in turn.
const memory = 10

// ErrOverBudget says that a host has had all the probes that one round allows.
var ErrOverBudget = errors.New("the host's probe budget is spent on older registrations")

// Budget caps the probes that reach one host in a round, and gives the places to the oldest that want them.
//
// Where a probe leads is known only when it dials. So the budget learns: each round reserves places for the oldest
// probes that asked before, and only what is left goes to whoever comes first.
type Budget struct {
	limit int

	mu    sync.Mutex
	round int
	hosts map[netip.Prefix]*host
}

type host struct {
	asked  map[uint32]int // by probe: the last round in which it asked
	places map[uint32]bool
}

// NewBudget returns a budget of limit probes for each host and round.
func NewBudget(limit int) *Budget {
	return &Budget{limit: limit, hosts: map[netip.Prefix]*host{}}
}

// NextRound gives every host its budget again.
func (b *Budget) NextRound() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.round++
	for key, h := range b.hosts {
		maps.DeleteFunc(h.asked, func(_ uint32, round int) bool { return b.round-round > memory })
		if len(h.asked) == 0 {
			delete(b.hosts, key)
			continue
		}
		clear(h.places)
		oldest := slices.Sorted(maps.Keys(h.asked))
		for _, probe := range oldest[:min(b.limit, len(oldest))] {
			h.places[probe] = true
		}
	}
}

// Admit lets a probe dial an address. A lower number is an older probe. Its retry and its redirects to the same host
// take no further place. A host is an IPv4 address or an IPv6 /64.
func (b *Budget) Admit(probe uint32, address netip.Addr) error {
	address = destination(address)
	key := netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()

	b.mu.Lock()
	defer b.mu.Unlock()
	h := b.hosts[key]
	if h == nil {
		h = &host{asked: map[uint32]int{}, places: map[uint32]bool{}}
		b.hosts[key] = h
	}
	h.asked[probe] = b.round
	if !h.places[probe] && len(h.places) >= b.limit {
		return ErrOverBudget
	}
	h.places[probe] = true
	return nil
}
