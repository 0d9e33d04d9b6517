package aggregator

import (
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/time/rate"

	"github.com/autonome-avs/autonome/core/quorum"
)

const (
	// A false signature takes a few milliseconds to find, so strangers get a fraction of one processor.
	strangerRate = 50 // requests in a second
	// strangerBurst lets every operator in at once when we start.
	strangerBurst = 2 * quorum.MaxOperators
	passLength    = 2 + 2*common.HashLength
)

// door keeps strangers, who can put any operator's name on a false signature, from crowding out the operators. Requests
// without a known pass share one budget, and are refused past it before they are read.
type door struct {
	strangers *rate.Limiter

	mu      sync.Mutex
	holders map[string]common.Address
	passes  map[common.Address]issued
}

type issued struct {
	pass  string
	round uint32 // in which it last came with a true signature
}

func newDoor() *door {
	return &door{strangers: rate.NewLimiter(strangerRate, strangerBurst), holders: map[string]common.Address{}, passes: map[common.Address]issued{}}
}

func (d *door) admit(pass string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, known := d.holders[pass]
	return known || d.strangers.Allow()
}

// issue honours a pass that came with an operator's true signature. Other aggregators have that signature too, so it
// does not take the place of a pass that is in use.
func (d *door) issue(operator common.Address, pass string, round uint32) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if held := d.passes[operator]; len(pass) == passLength && (held.pass == "" || held.pass == pass || held.round+1 < round) {
		delete(d.holders, held.pass)
		d.holders[pass], d.passes[operator] = operator, issued{pass, round}
	}
}

// revoke takes a pass from one who sent a false signature.
func (d *door) revoke(pass string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.holders, pass)
}
