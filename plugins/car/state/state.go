// Package state is a router's rules, with no I/O and no clock of its own: agents, credits, queues and leases.
//
// A router changes its State in turns. Begin brings what other routers did, each operation either changes the state or
// refuses and changes nothing, and End gives the rows to commit. So all that a turn does is atomic, and routers that
// share a store act as one.
package state

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/tidwall/btree"

	"github.com/autonome-avs/autonome/plugins/car/storage"
)

// State is the hot rows of a store, and indexes of them. It is for one goroutine.
type State struct {
	// name is this router's, for as long as its process lasts.
	name string
	// down tells whether Pulse has an agent down.
	down func(pulseAgent uint32) bool

	clock         uint64
	agents        map[string]*Agent
	accounts      map[string]*Account
	routers       map[string]*Router
	entries, held map[string]*Entry

	queues map[place]*queue
	// A queue with a message that could go now is ready, or parked if its target could not take one. That is looked at
	// again when the queue changes, and now and then.
	ready, parked map[place]*queue
	unparked      int64
	lanes         map[lane]*Entry // the last of each
	timers        *btree.BTreeG[*Entry]
	// sending counts each sender's entries, and leased holds each router's.
	sending map[string]int
	leased  map[string]map[*Entry]bool
	load    int

	turn
}

type turn struct {
	now       int64 // in Unix milliseconds
	asked     storage.Rows
	dirty     map[string]any
	movements []Movement
	Effects
}

// Effects is what a router has to do once a turn is committed.
type Effects struct {
	Deliveries []Delivery
	// Changed names the messages that have moved on, and Mail the agents that have one to pull.
	Changed, Mail []string
	// Finished counts this router's messages by the cause of their failure, which is empty for delivered.
	Finished map[string]int
}

// New returns the state of a router that has read nothing yet.
func New(name string, down func(pulseAgent uint32) bool) *State {
	return &State{
		name: name, down: down,
		agents: map[string]*Agent{}, accounts: map[string]*Account{}, routers: map[string]*Router{}, entries: map[string]*Entry{}, held: map[string]*Entry{},
		queues: map[place]*queue{}, ready: map[place]*queue{}, parked: map[place]*queue{},
		lanes: map[lane]*Entry{}, sending: map[string]int{}, leased: map[string]map[*Entry]bool{},
		timers: sorted(func(a, b *Entry) bool { return a.due < b.due || (a.due == b.due && a.Order < b.Order) }),
	}
}

func sorted(less func(a, b *Entry) bool) *btree.BTreeG[*Entry] {
	return btree.NewBTreeGOptions(less, btree.Options{NoLocks: true})
}

// Begin takes in the news. After an error the state is of no use.
func (s *State) Begin(news storage.News) error {
	if news.Whole {
		*s = *New(s.name, s.down)
	}
	s.now, s.asked, s.dirty = news.Now.UnixMilli(), news.Asked, map[string]any{}
	var arrivals []*Entry
	for key, value := range news.Changes {
		var err error
		switch id := key[1:]; key[:1] {
		case clockKey:
			err = json.Unmarshal(value, &s.clock)
		case AgentKey:
			err = follow(s.agents, id, value)
		case AccountKey:
			err = follow(s.accounts, id, value)
		case RouterKey:
			err = follow(s.routers, id, value)
		case EntryKey:
			var arrival *Entry
			if arrival, err = s.followEntry(id, value); arrival != nil {
				arrivals = append(arrivals, arrival)
			}
		}
		if err != nil {
			return fmt.Errorf("the row %q is damaged: %w", key, err)
		}
	}
	slices.SortFunc(arrivals, func(a, b *Entry) int { return int(int64(a.Order - b.Order)) })
	for _, e := range arrivals {
		s.add(e)
	}
	return nil
}

func follow[T any](held map[string]*T, id string, value []byte) (err error) {
	if held[id], err = Decode[T](value); held[id] == nil {
		delete(held, id)
	}
	return err
}

// followEntry returns an entry that takes a new place in its queue.
func (s *State) followEntry(id string, value []byte) (*Entry, error) {
	e, err := Decode[Entry](value)
	if e != nil {
		e.ID = id
	}
	s.Changed = append(s.Changed, id)
	switch held := s.entries[id]; {
	case held == nil:
	case e != nil && e.Order == held.Order:
		s.revise(held, e.Review, e.Attempt)
		return nil, err
	default:
		s.drop(held)
	}
	return e, err
}

// Decode reads a row. It returns nil for one that is not there.
func Decode[T any](value []byte) (*T, error) {
	if value == nil {
		return nil, nil
	}
	decoded := new(T)
	return decoded, json.Unmarshal(value, decoded)
}

// read returns a cold row that the operation asked for, as this turn has left it.
func read[T any](s *State, key string) (*T, error) {
	if value, written := s.dirty[key]; written {
		typed, _ := value.(*T)
		return typed, nil
	}
	return Decode[T](s.asked[key])
}

// tick returns a number that no router of the store has used, which is about the time in microseconds.
func (s *State) tick() uint64 {
	s.clock = max(s.clock+1, uint64(s.now)*1000)
	s.dirty[clockKey] = &s.clock
	return s.clock
}

// Touch makes the turn write something.
func (s *State) Touch() { s.tick() }

func (s *State) time() time.Time { return time.UnixMilli(s.now).UTC() }

// End returns the rows that the turn has changed.
func (s *State) End() (rows storage.Rows, err error) {
	s.turnPage()
	rows = make(storage.Rows, len(s.dirty))
	for key, value := range s.dirty {
		if rows[key] = nil; value != nil && err == nil {
			rows[key], err = json.Marshal(value)
		}
	}
	return rows, err
}

// Take returns the effects since it was last called.
func (s *State) Take() Effects {
	effects := s.Effects
	s.turn = turn{now: s.now}
	return effects
}

// Size returns the number of agents, and of messages that are not final.
func (s *State) Size() (agents, messages int) { return len(s.agents), len(s.entries) }

// PulseAgents lists those that agents are linked to, in order.
func (s *State) PulseAgents() []uint32 {
	linked := map[uint32]bool{}
	for _, agent := range s.agents {
		if agent.PulseAgent != 0 {
			linked[agent.PulseAgent] = true
		}
	}
	return slices.Sorted(maps.Keys(linked))
}
