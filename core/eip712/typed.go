package eip712

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// Struct is what a person signs in a wallet, which shows its fields.
type Struct struct {
	// Domain is zero for what belongs to no chain.
	Domain Domain
	Name   string
	Fields []Field
}

// Field has a value of type string, uint32, uint64, *uint256.Int, common.Address, common.Hash or hexutil.Bytes.
type Field struct {
	Name  string
	Value any
}

func (f Field) encode() (kind string, word common.Hash, text string) {
	switch v := f.Value.(type) {
	case uint32:
		return "uint32", Word(v), fmt.Sprint(v)
	case uint64:
		return "uint64", Word(v), fmt.Sprint(v)
	case *uint256.Int:
		return "uint256", v.Bytes32(), v.Dec()
	case common.Address:
		return "address", Address(v), v.Hex()
	case common.Hash:
		return "bytes32", v, v.Hex()
	case hexutil.Bytes:
		return "bytes", crypto.Keccak256Hash(v), v.String()
	}
	return "string", crypto.Keccak256Hash([]byte(f.Value.(string))), f.Value.(string)
}

// Digest returns what is signed.
func (s Struct) Digest() common.Hash {
	members, words := make([]string, len(s.Fields)), make([]common.Hash, len(s.Fields))
	for i, f := range s.Fields {
		members[i], words[i], _ = f.encode()
		members[i] += " " + f.Name
	}
	return s.Domain.Digest(s.Name+"("+strings.Join(members, ",")+")", words...)
}

// TypedData is the argument of eth_signTypedData_v4.
type TypedData struct {
	Domain      map[string]any      `json:"domain"`
	Types       map[string][]Member `json:"types"`
	PrimaryType string              `json:"primaryType"`
	Message     map[string]string   `json:"message"`
}

// Member is a field of a type.
type Member struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// TypedData returns the struct for a wallet.
func (s Struct) TypedData() TypedData {
	data := TypedData{
		Domain: map[string]any{"name": "Autonome", "version": "1"}, PrimaryType: s.Name, Message: map[string]string{},
		Types: map[string][]Member{"EIP712Domain": {{"name", "string"}, {"version", "string"}}},
	}
	if s.Domain != (Domain{}) {
		data.Domain["chainId"], data.Domain["verifyingContract"] = s.Domain.ChainID, s.Domain.Contract
		data.Types["EIP712Domain"] = append(data.Types["EIP712Domain"], Member{"chainId", "uint256"}, Member{"verifyingContract", "address"})
	}
	for _, f := range s.Fields {
		kind, _, text := f.encode()
		data.Types[s.Name], data.Message[f.Name] = append(data.Types[s.Name], Member{f.Name, kind}), text
	}
	return data
}
