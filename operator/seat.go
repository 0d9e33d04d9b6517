package operator

import (
	"context"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/pulse"
)

// callTime is longer than an aggregator holds a request for hearings.
const callTime = 40 * time.Second

// seat is the plugin.Seat of the last round that had us in its table.
type seat struct {
	operator *Operator
	latest   atomic.Pointer[place]
}

type place struct {
	*pulse.Round
	address common.Address
}

func (s *seat) Aggregators() (urls []string) {
	if at := s.latest.Load(); at != nil {
		for _, aggregator := range at.Aggregators {
			urls = append(urls, aggregator.Url)
		}
	}
	return urls
}

func (s *seat) Serves(agent uint32) bool {
	at := s.latest.Load()
	return agent > 0 && int(agent) <= len(at.Agents) && !at.Agents[agent-1].Removed() && !at.Agents[agent-1].PaidUntil.Lapsed(time.Now())
}

func (s *seat) Call(ctx context.Context, aggregator, method, path string, body, reply any) (err error) {
	ctx, cancel := context.WithTimeout(ctx, callTime)
	defer cancel()
	var encoded []byte
	if body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	way := s.operator.link(s.latest.Load().Round, aggregator)
	way.url, way.maxReply = aggregator, policy.MaxDocket
	_, err = way.attempt(ctx, method, path, encoded, reply)
	return err
}

func (s *seat) SignVerdict(h policy.Hearing, r policy.Result) policy.Verdict {
	return policy.Verdict{Operator: s.latest.Load().address, Hearing: h.Number, Result: r, Signature: s.operator.key.Sign(h.Digest(s.operator.net.ApprovalDomain(), r))}
}

func (s *seat) SignWebhook(body []byte) (http.Header, error) {
	now := uint64(time.Now().Unix())
	signature, err := s.operator.key.Sign(s.operator.net.ApprovalDomain().Digest("Webhook(uint64 time,bytes body)", eip712.Word(now), crypto.Keccak256Hash(body))).MarshalText()
	return http.Header{"Autonome-Operator": {s.latest.Load().address.Hex()}, "Autonome-Time": {strconv.FormatUint(now, 10)}, "Autonome-Signature": {string(signature)}}, err
}
