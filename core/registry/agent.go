// Package registry mirrors the AgentRegistry contract. Nodes that have synced to the same block hold the same agents.
package registry

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// MaxName is the length of the longest name.
const MaxName = 63

// Agent is a registration.
type Agent struct {
	ID      uint32         `json:"id"`
	Name    string         `json:"name"`
	Owner   common.Address `json:"owner"`
	Version uint32         `json:"version"` // zero once it is removed
	// Probe is whatever the owner wrote, so it need not be valid JSON or even UTF-8.
	Probe []byte `json:"probe"`
	// VersionBlock is the block in which it got its version.
	VersionBlock uint64       `json:"version_block"`
	PaidUntil    Subscription `json:"paid_until,omitzero"`
	Enclave      Enclave      `json:"enclave,omitzero"`
}

// Enclave is the key that is registered for an agent's current version, if there is one.
type Enclave struct {
	Key         common.Address `json:"key"`
	Measurement common.Hash    `json:"measurement"`
	// Since and Expiry are in Unix seconds. A renewal moves only Expiry.
	Since  uint32 `json:"since"`
	Expiry uint32 `json:"expiry"`
}

// Subscription is when an agent's fee runs out, in Unix seconds. It is zero on a network that has no fee.
type Subscription int64

// Unpaid is the reason for which a lapsed agent reads Unknown.
const Unpaid = "the agent's fee has run out"

// Lapsed tells whether the fee has run out by a time.
func (s Subscription) Lapsed(t time.Time) bool { return s != 0 && t.Unix() >= int64(s) }

// Removed tells whether the agent is gone, leaving only its id.
func (a Agent) Removed() bool { return a.Version == 0 }

// Snapshot is the registry at one moment. It never changes.
type Snapshot struct {
	// Agents has every id that was ever given out: agent i is at position i-1.
	Agents []Agent `json:"-"`
	// Block and Hash name the block of the last change. Unlike the block that was synced to, they are the same for
	// nodes whose RPC endpoints are a little apart.
	Block    uint64      `json:"block"`
	Hash     common.Hash `json:"hash"`
	Revision uint64      `json:"revision"`
}

var namePattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)

// CheckName refuses what the contract would refuse, and says why.
func CheckName(name string) error {
	switch {
	case name == "":
		return errors.New("name: must not be empty")
	case len(name) > MaxName:
		return fmt.Errorf("name: must be at most %d characters", MaxName)
	case !namePattern.MatchString(name):
		return fmt.Errorf("name: %q must start with a letter or digit, and hold only A-Z, a-z, 0-9, '.', '_' and '-'", name)
	case strings.Trim(name, "0123456789") == "":
		return fmt.Errorf("name: %q is all digits, and would be taken for an id", name)
	}
	return nil
}
