// Package eip712 makes the typed digests that everything in the network signs.
package eip712

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// Domain binds a digest to one contract on one chain, as EIP-712 describes.
type Domain struct {
	ChainID  uint64         `json:"chain_id"`
	Contract common.Address `json:"contract"`
}

// Digest returns the EIP-712 digest of a struct whose fields are each one word.
func (d Domain) Digest(structType string, fields ...common.Hash) common.Hash {
	name, version := crypto.Keccak256Hash([]byte("Autonome")), crypto.Keccak256Hash([]byte("1"))
	var separator common.Hash
	if d == (Domain{}) {
		separator = HashStruct("EIP712Domain(string name,string version)", name, version)
	} else {
		separator = HashStruct("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)", name, version, Word(d.ChainID), Address(d.Contract))
	}
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, separator[:], HashStruct(structType, fields...).Bytes())
}

// Word encodes a number as a field of a digest.
func Word[N ~uint8 | ~uint32 | ~uint64](n N) common.Hash {
	return uint256.NewInt(uint64(n)).Bytes32()
}

// HashStruct returns a struct as a field of another.
func HashStruct(structType string, fields ...common.Hash) common.Hash {
	encoded := crypto.Keccak256([]byte(structType))
	for _, field := range fields {
		encoded = append(encoded, field[:]...)
	}
	return crypto.Keccak256Hash(encoded)
}

// Address encodes an address as a field of a digest.
func Address(address common.Address) common.Hash { return common.BytesToHash(address[:]) }
