package policy

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/config"
)

// MaxVotes is the most that an action carries, and so the most people in a policy.
const MaxVotes = 32

// humans allows once enough people have approved, and denies if any of them rejects.
type humans struct {
	Condition `json:",inline"`
	Need      int           `json:"need"`
	Of        []config.Text `json:"of"`

	people []common.Address
}

func (h *humans) check(p *Policy) error {
	everyone := p.Humans()
	for _, entry := range h.Of {
		address, err := config.ParseAddress(string(entry))
		switch {
		case err != nil:
			return fmt.Errorf("of: %w", err)
		case slices.Contains(h.people, address) || address == (common.Address{}):
			return fmt.Errorf("of: %s is there twice, or is nobody", address)
		case !slices.Contains(everyone, address):
			everyone = append(everyone, address)
		}
		h.people = append(h.people, address)
	}
	if h.Need < 1 || h.Need > len(h.people) || len(everyone) > MaxVotes {
		return fmt.Errorf("need: must be from 1 to the %d people of `of`, and a policy has at most %d", len(h.people), MaxVotes)
	}
	return nil
}

func (h *humans) decide(_ context.Context, t *trial) (Decision, string) {
	if t.voters == nil && len(t.Votes) > 0 {
		summary := t.policy.Summary(t.Action)
		for _, vote := range t.Votes[:min(len(t.Votes), 2*MaxVotes)] {
			t.voters = append(t.voters, t.Voter(vote, summary))
		}
	}
	approved := map[common.Address]bool{}
	for i, voter := range t.voters {
		if listed := slices.Contains(h.people, voter); listed && !t.Votes[i].Approve {
			return Deny, voter.Hex() + " rejected it"
		} else if listed {
			approved[voter] = true
		}
	}
	reason := fmt.Sprintf("%d of the %d people that it needs have approved", len(approved), h.Need)
	if len(approved) < h.Need {
		return Pending, reason
	}
	return Allow, reason
}
