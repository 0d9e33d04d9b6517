package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/autonome-avs/autonome/enclave/channel"
)

// yourTurn is what an agent writes to have its program make the next move.
const yourTurn = "your turn"

// position is the program's state. The limit never leaves it.
type position struct {
	Buys, Done           bool
	Offer, Limit, Theirs int
}

func positionOf(state []byte) (p position) {
	_ = json.Unmarshal(state, &p) // the program wrote it
	return p
}

// haggle is π. Each side gives way by a third of what it has left, and takes an offer that is as good as its own next one.
func haggle(start position) channel.Program {
	state, _ := json.Marshal(start)
	return channel.Program{Name: "haggle", State: state, Step: func(state []byte, m channel.Message) (next, output []byte, err error) {
		p, output := positionOf(state), m.Data
		better := func(a, b int) bool { return a == b || (a < b) == p.Buys }
		if m.FromPeer {
			var word string
			// The peer runs this very program, so anything else shows that something has diverged.
			if _, err := fmt.Sscan(string(m.Data), &word, &p.Theirs); err != nil || (word == "deal" && p.Theirs != p.Offer) {
				return nil, nil, errors.New("the peer did not follow the rules")
			}
			p.Done = word == "deal"
		} else {
			if p.Theirs != 0 {
				p.Offer += cmp.Or((p.Limit-p.Offer)/3, p.Limit-p.Offer)
			}
			if output = fmt.Append(nil, "offer ", p.Offer); p.Theirs != 0 && better(p.Theirs, p.Offer) {
				p.Offer, p.Done, output = p.Theirs, true, fmt.Append(nil, "deal ", p.Theirs)
			}
		}
		next, err = json.Marshal(p)
		return next, output, err
	}}
}
