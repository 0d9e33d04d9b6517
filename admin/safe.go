package admin

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
)

// SafeCall is what a Safe is to do.
type SafeCall struct {
	chain.Call
	Delegate bool
	Approval []byte
}

// By returns the transaction by which an owner has a Safe do it, if one owner is enough.
func (c SafeCall) By(safe, owner common.Address) chain.Call {
	// An owner that sends the transaction itself signs with its address, a zero and a one.
	signatures, zero, operation := slices.Concat(eip712.Address(owner).Bytes(), make([]byte, 32), []byte{1}), new(big.Int), uint8(0)
	if c.Approval != nil {
		signatures = policy.AppendApproval(signatures, c.Approval)
	}
	if c.Delegate {
		operation = 1
	}
	return chain.Call{To: &safe, Data: network.Safe.PackExecTransaction(*c.To, cmp.Or(c.Value, zero), c.Data, operation, zero, zero, zero, common.Address{}, common.Address{}, signatures)}
}

// Revocations finds in the logs after a block each allowance that a Safe has given, of ERC-20, ERC-721 or ERC-1155, and
// returns the calls that end them. Anyone can deploy a token that logs lies, so those that would fail are left apart.
func Revocations(ctx context.Context, client *chain.Client, safe common.Address, after uint64) (calls, failing []contracts.SafeGuardRevocation, _ error) {
	head, err := client.Head(ctx)
	if err != nil {
		return nil, nil, err
	}
	hash := func(text string) common.Hash { return crypto.Keccak256Hash([]byte(text)) }
	approval, forAll, seen := hash("Approval(address,address,uint256)"), hash("ApprovalForAll(address,address,bool)"), map[string]bool{}
	query := ethereum.FilterQuery{Topics: [][]common.Hash{{approval, forAll}, {eip712.Address(safe)}}}
	err = client.Search(ctx, query, chain.Block{Number: min(after, head.Number)}, head, func(logs []types.Log, _ chain.Block) error {
		for _, log := range logs {
			if len(log.Topics) < 3 {
				continue
			}
			function, arguments := "approve(address,uint256)", [2]common.Hash{log.Topics[2]}
			if log.Topics[0] == forAll {
				function = "setApprovalForAll(address,bool)"
			} else if len(log.Topics) == 4 { // of one token of ERC-721
				arguments = [2]common.Hash{1: log.Topics[3]}
			}
			call := contracts.SafeGuardRevocation{Token: log.Address, Data: slices.Concat(hash(function).Bytes()[:4], arguments[0][:], arguments[1][:])}
			if key := string(call.Token[:]) + string(call.Data); !seen[key] {
				if seen[key] = true; client.Simulate(ctx, safe, chain.Call{To: &call.Token, Data: call.Data}) == nil {
					calls = append(calls, call)
				} else {
					failing = append(failing, call)
				}
			}
		}
		return nil
	})
	return calls, failing, err
}
