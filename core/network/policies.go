package network

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/status"
)

// ErrNoPolicy is about an agent under whose policy nothing can be approved.
var ErrNoPolicy = errors.New("the agent has no valid policy; its owner sets one with `autonome policy set`")

// Registered is an agent's policy on the chain.
type Registered struct {
	*policy.Policy
	Text []byte
	Hash common.Hash
	// Key signs the agent's requests.
	Key common.Address
}

// ApprovalDomain returns what requests, votes and approvals are bound to.
func (f File) ApprovalDomain() eip712.Domain {
	return eip712.Domain{ChainID: f.ChainID, Contract: f.Contracts.Approvals}
}

// compiled holds the policies that were used last, by their hashes.
var compiled = lru.NewCache[common.Hash, func() (Registered, error)](256)

// PolicyOf reads the hash of an agent's policy now, and fetches the text from the event that set it.
func (n *Network) PolicyOf(ctx context.Context, agent uint32) (Registered, error) {
	record, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Approvals, Approvals.PackPolicyOf(big.NewInt(int64(agent))), Approvals.UnpackPolicyOf)
	if err != nil || record.Serial == 0 {
		return Registered{}, cmp.Or(err, ErrNoPolicy)
	}
	if held, known := compiled.Get(record.Hash); known {
		return held()
	}
	block := new(big.Int).SetUint64(record.SetAt)
	logs, err := n.Client.FilterLogs(ctx, ethereum.FilterQuery{
		Addresses: []common.Address{n.Contracts.Approvals}, FromBlock: block, ToBlock: block, Topics: [][]common.Hash{nil, {eip712.Word(agent)}, {record.Hash}},
	})
	if err != nil || len(logs) == 0 {
		return Registered{}, fmt.Errorf("read the policy from block %d: %w", block, cmp.Or(err, ethereum.NotFound))
	}
	event, err := Approvals.UnpackPolicySetEvent(&logs[0])
	if err != nil {
		return Registered{}, err
	}
	if crypto.Keccak256Hash(crypto.Keccak256(event.Text), eip712.Address(record.Key).Bytes(), eip712.Word(record.Serial).Bytes()) != record.Hash {
		return Registered{}, errors.New("the RPC endpoint gave a policy that does not have the registered hash")
	}
	held := sync.OnceValues(func() (r Registered, err error) {
		r = Registered{Text: event.Text, Hash: record.Hash, Key: record.Key}
		if r.Policy, err = policy.Parse("policy", event.Text); err != nil {
			err = fmt.Errorf("%w: %s", ErrNoPolicy, err.Error())
		}
		return r, err
	})
	compiled.Add(record.Hash, held)
	return held()
}

// Standing returns what a policy asks of Pulse.
func (n *Network) Standing(ctx context.Context, agent uint32) (policy.Standing, error) {
	// In this order, since a key that has just replaced an attested one is not attested yet.
	registered, err := n.EnclaveOf(ctx, agent)
	if err != nil {
		return policy.Standing{}, err
	}
	now, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Pulse, Pulse.PackStatusOf(big.NewInt(int64(agent))), Pulse.UnpackStatusOf)
	return policy.Standing{Agent: agent, Up: now.Status == uint8(status.Up), Attested: now.Attested, Key: registered.Key, Domain: n.EnclaveDomain()}, err
}

// Spent returns an agent's total in the current period of a charge.
func (n *Network) Spent(ctx context.Context, agent uint32, c policy.Charge) (*uint256.Int, error) {
	total, err := chain.Read(ctx, n.Client, chain.Block{}, n.Contracts.Approvals, Approvals.PackSpent(big.NewInt(int64(agent)), c.Asset, c.Period), Approvals.UnpackSpent)
	if err != nil {
		return nil, err
	}
	return uint256.MustFromBig(total), nil
}
