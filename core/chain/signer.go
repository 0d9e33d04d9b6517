package chain

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Account is an address, and the means to sign for it.
type Account struct {
	Address common.Address
	sign    func(context.Context, types.Signer, *types.DynamicFeeTx) (*types.Transaction, error)
}

// LocalAccount signs with a key in memory.
func LocalAccount(key *ecdsa.PrivateKey) Account {
	return Account{crypto.PubkeyToAddress(key.PublicKey), func(_ context.Context, signer types.Signer, tx *types.DynamicFeeTx) (*types.Transaction, error) {
		return types.SignNewTx(key, signer, tx)
	}}
}

// RemoteAccount signs through a server's eth_signTransaction. It refuses any reply but the transaction that it asked
// for, signed by that address.
func RemoteAccount(server *Client, address common.Address) Account {
	return Account{address, func(ctx context.Context, signer types.Signer, tx *types.DynamicFeeTx) (*types.Transaction, error) {
		wanted := types.NewTx(tx)
		request := map[string]any{
			"from": address, "chainId": (*hexutil.Big)(signer.ChainID()), "nonce": hexutil.Uint64(tx.Nonce), "gas": hexutil.Uint64(tx.Gas),
			"maxFeePerGas": (*hexutil.Big)(tx.GasFeeCap), "maxPriorityFeePerGas": (*hexutil.Big)(tx.GasTipCap),
			"value": (*hexutil.Big)(wanted.Value()), "data": hexutil.Bytes(tx.Data),
		}
		if tx.To != nil {
			request["to"] = tx.To
		}
		var reply jsontext.Value
		if err := server.Client.Client().CallContext(ctx, &reply, "eth_signTransaction", request); err != nil {
			return nil, fmt.Errorf("signer: %w", err)
		}
		// Geth and Clef wrap the transaction in an object; Web3Signer and anvil do not.
		var wrapped struct {
			Raw hexutil.Bytes `json:"raw"`
		}
		var into any = &wrapped.Raw
		if reply.Kind() == '{' {
			into = &wrapped
		}
		signed := new(types.Transaction)
		if err := errors.Join(json.Unmarshal(reply, into), signed.UnmarshalBinary(wrapped.Raw)); err != nil {
			return nil, fmt.Errorf("signer: its reply is not a transaction: %w", err)
		}
		if from, err := types.Sender(signer, signed); err != nil || from != address || signer.Hash(signed) != signer.Hash(wanted) {
			return nil, errors.New("signer: it signed another transaction, or with another key")
		}
		return signed, nil
	}}
}
