package operator

import (
	"crypto/rand"
	"errors"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/pulse"
)

// twinRounds is how many rounds after the last sight of a twin we confirm nothing.
const twinRounds = 3

var errTwin = errors.New("another node is using our BLS key, so we confirm nothing; stop one of the two")

// sentry keeps us from confirming while another process uses our key, whose signatures our history knows nothing of.
type sentry struct {
	key       *bls.Key
	domain    eip712.Domain
	instance  common.Hash
	twinUntil atomic.Uint32
}

func newSentry(key *bls.Key, domain eip712.Domain) *sentry {
	s := &sentry{key: key, domain: domain}
	rand.Read(s.instance[:])
	return s
}

func (s *sentry) presence(round uint32, operator common.Address) pulse.Presence {
	presence := pulse.Presence{Operator: operator, Instance: s.instance}
	presence.Signature = s.key.Sign(presence.Digest(s.domain, round))
	return presence
}

// see takes the first presence that an aggregator got in our name. Only our own key can make us stop.
func (s *sentry) see(round uint32, first pulse.Presence) {
	if first.Instance != s.instance && first.Signature == s.key.Sign(first.Digest(s.domain, round)) {
		s.twinUntil.Store(round + twinRounds)
	}
}

func (s *sentry) permit(round uint32) error {
	if round <= s.twinUntil.Load() {
		return errTwin
	}
	return nil
}
