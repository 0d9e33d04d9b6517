package state

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/autonome-avs/autonome/core/router"
)

// Account is what changes with each message that an agent sends.
type Account struct {
	router.Credits
	Window window `json:"window,omitempty"`
	// Tallies is by the period's length, in seconds.
	Tallies map[uint32]Tally `json:"tallies,omitempty"`
}

type kind string

const (
	granted  kind = "grant"
	reserved kind = "reserve"
	spent    kind = "spend"
	released kind = "release"
	closed   kind = "close"
)

// Movement is a line of the ledger.
type Movement struct {
	Kind    kind   `json:"kind"`
	Agent   string `json:"agent"`
	Amount  int64  `json:"amount,omitzero"`
	Message string `json:"message,omitzero"`
}

func (m Movement) apply(c router.Credits) router.Credits {
	switch m.Kind {
	case granted:
		c.Available += m.Amount
	case reserved:
		c.Available, c.Reserved = c.Available-m.Amount, c.Reserved+m.Amount
	case spent:
		c.Reserved, c.Spent = c.Reserved-m.Amount, c.Spent+m.Amount
	case released:
		c.Reserved, c.Available = c.Reserved-m.Amount, c.Available+m.Amount
	case closed:
		c.Available, c.Spent = 0, 0
	}
	return c
}

// move is the only way in which a balance changes.
func (s *State) move(m Movement) {
	if m.Amount == 0 && m.Message != "" {
		return
	}
	account := s.accounts[m.Agent]
	account.Credits, s.dirty[AccountKey+m.Agent] = m.apply(account.Credits), account
	s.movements = append(s.movements, m)
}

// Grant is for the admin. With a key it asks for ClaimOf, and is done once.
func (s *State) Grant(id string, amount int64, key string) (router.Credits, error) {
	account, fingerprint := s.accounts[id], fmt.Sprint(id, " ", amount)
	if account == nil {
		return router.Credits{}, ErrNoAgent
	}
	if earlier, err := s.claimed(ClaimOf("", key), s.agents[id], fingerprint); earlier != "" || err != nil {
		return account.Credits, err
	}
	switch {
	case account.Available+amount < 0:
		return account.Credits, router.Refuse(http.StatusPaymentRequired, "insufficient_credits", "amount: only %d credits are available", account.Available)
	case account.Available+account.Reserved+account.Spent+amount > router.MaxCredits:
		return account.Credits, router.Refuse(http.StatusUnprocessableEntity, "invalid", "amount: an agent can be granted at most %d in all", router.MaxCredits)
	case key != "":
		s.dirty[ClaimOf("", key)] = &claim{stamp(s.tick()), fingerprint}
	}
	s.move(Movement{Kind: granted, Agent: id, Amount: amount})
	return account.Credits, nil
}

// Page is the movements of one turn, or else what all pages up to it came to.
type Page struct {
	Movements []Movement `json:"movements,omitempty"`
	Opening   *Books     `json:"opening,omitzero"`
}

// Books is balances, and the reservations that are open.
type Books struct {
	Credits map[string]router.Credits `json:"credits"`
	Open    map[string]Movement       `json:"open"`
	// Problems outlast the pages that had them.
	Problems []string `json:"problems"`
}

const maxProblems = 100

// NewBooks returns empty ones.
func NewBooks() *Books {
	return &Books{Credits: map[string]router.Credits{}, Open: map[string]Movement{}}
}

func (b *Books) complain(format string, args ...any) {
	if len(b.Problems) < maxProblems {
		b.Problems = append(b.Problems, fmt.Sprintf(format, args...))
	}
}

// Post adds a page.
func (b *Books) Post(page *Page) {
	if page.Opening != nil {
		*b = *page.Opening
	}
	for _, m := range page.Movements {
		open, isOpen := b.Open[m.Message]
		switch delete(b.Open, m.Message); {
		case m.Kind == reserved && isOpen:
			b.complain("message %s was reserved twice", m.Message)
		case m.Kind == reserved:
			b.Open[m.Message] = m
		case m.Message != "" && (open.Agent != m.Agent || open.Amount != m.Amount):
			b.complain("message %s has a %s with no such reservation", m.Message, m.Kind)
		}
		credits := m.apply(b.Credits[m.Agent])
		if b.Credits[m.Agent] = credits; min(credits.Available, credits.Reserved) < 0 {
			b.complain("%s was overdrawn", m.Agent)
		} else if m.Kind == closed && credits.Reserved == 0 {
			delete(b.Credits, m.Agent)
		}
	}
}

// Books returns the balances and queues as they are, and the key of the first page that they do not hold.
func (s *State) Books() (b *Books, nextPage string) {
	b = NewBooks()
	for id, account := range s.accounts {
		b.Credits[id] = account.Credits
	}
	for id, e := range s.entries {
		if e.Cost > 0 {
			b.Open[id] = Movement{reserved, e.From, e.Cost, id}
		}
	}
	s.turnPage()
	return b, PageKey + stamp(s.clock+1)
}

func (s *State) turnPage() {
	if len(s.movements) > 0 {
		s.dirty[PageKey+stamp(s.tick())], s.movements = &Page{Movements: s.movements}, nil
	}
}

// Reconcile holds the sum of a ledger against the balances and queues.
func (b *Books) Reconcile(held *Books) []string {
	for _, id := range differing(b.Credits, held.Credits) {
		b.complain("%s has %+v, and by the ledger %+v", id, held.Credits[id], b.Credits[id])
	}
	for _, id := range differing(b.Open, held.Open) {
		b.complain("message %s of %s holds %d credits, and by the ledger %d", id, cmp.Or(held.Open[id].Agent, b.Open[id].Agent), held.Open[id].Amount, b.Open[id].Amount)
	}
	return b.Problems
}

func differing[V comparable](a, b map[string]V) []string {
	all := maps.Clone(a)
	maps.Copy(all, b)
	maps.DeleteFunc(all, func(key string, _ V) bool { return a[key] == b[key] })
	return slices.Sorted(maps.Keys(all))
}

// Fold puts the sum of the oldest pages in their place. It asks for the first, and does nothing if another router has
// been there.
func (s *State) Fold(pages []string, sum *Books) {
	if _, written := s.dirty[pages[0]]; s.asked[pages[0]] != nil && !written {
		for _, key := range pages {
			s.dirty[key] = nil
		}
		s.dirty[pages[len(pages)-1]] = &Page{Opening: sum}
	}
}
