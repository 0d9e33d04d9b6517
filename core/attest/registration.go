package attest

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/eip712"
)

// MaxPetitions is the most petitions that are heard in one round.
const MaxPetitions = 32

// Petition asks the operators to sign a registration. It holds the enclave's answer to a challenge whose nonce is the
// hash of a recent block, and that asks about no receipts.
type Petition struct {
	Agent   uint32         `json:"agent" minimum:"1"`
	Version uint32         `json:"version"`
	Key     common.Address `json:"key"`
	Block   uint64         `json:"block"`
	Quote   []byte         `json:"quote"`
	Path    []common.Hash  `json:"path" maxItems:"10"`
}

// Petition returns the petition of an answer to a block's hash.
func (a Answer) Petition(agent, version uint32, block uint64) Petition {
	return Petition{agent, version, a.Key, block, a.Quote, a.Path}
}

// Registration is what operators make of a petition.
type Registration struct {
	Agent       uint32         `json:"agent"`
	Version     uint32         `json:"version"`
	Key         common.Address `json:"key"`
	Measurement common.Hash    `json:"measurement"`
	BlockHash   common.Hash    `json:"block_hash"`
	BlockTime   uint32         `json:"block_time"`
	Round       uint32         `json:"round"`
	Table       uint32         `json:"table"`
}

// Digest returns what an operator signs.
func (r Registration) Digest(domain eip712.Domain, p Petition) common.Hash {
	evidence := crypto.Keccak256(p.Quote)
	for _, hash := range p.Path {
		evidence = append(evidence, hash[:]...)
	}
	return domain.Digest("Registration(uint32 agent,uint32 version,address key,bytes32 measurement,bytes32 blockHash,uint32 blockTime,"+
		"uint32 round,uint32 table,bytes32 evidence)",
		eip712.Word(r.Agent), eip712.Word(r.Version), eip712.Address(r.Key), r.Measurement, r.BlockHash, eip712.Word(r.BlockTime),
		eip712.Word(r.Round), eip712.Word(r.Table), crypto.Keccak256Hash(evidence))
}
