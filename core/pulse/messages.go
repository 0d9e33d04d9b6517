package pulse

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/status"
)

// PassHeader holds a secret that an operator makes up for one aggregator. Once it has come with a true signature, it
// lets the operator past a flood of false ones.
const PassHeader = "Autonome-Pass"

// SignedObservation is an observation as an operator sends it.
type SignedObservation struct {
	Scope
	Operator  common.Address `json:"operator"`
	Reference common.Hash    `json:"reference" doc:"Hash of the statuses that the verdicts are relative to; zero for none"`
	Packed
	Signature bls.Signature `json:"signature"`
	// Not base64, which the API would match against a pattern for longer than a signature takes to check.
	Latencies hexutil.Bytes `json:"latencies,omitzero" doc:"A byte for each agent, which is not signed: 0 for none, and else 0.1 ms times 2^(byte/16)"`
}

// ObservationReply tells an operator what is left to do.
type ObservationReply struct {
	NeedDocuments bool `json:"need_documents" doc:"The observation counts only once its documents are uploaded"`
	NeedSources   bool `json:"need_sources" doc:"The aggregator does not know this operator's sources"`
}

// Sources is the names of the sources that an operator has.
type Sources struct {
	Operator  common.Address `json:"operator"`
	Names     []string       `json:"names" maxItems:"32" doc:"Each as pods/NAME or metrics/NAME"`
	Signature bls.Signature  `json:"signature"`
}

// Digest returns what the operator signs in a round.
func (s Sources) Digest(domain eip712.Domain, round uint32) common.Hash {
	var names []byte
	for _, name := range s.Names {
		names = append(names, crypto.Keccak256([]byte(name))...)
	}
	return domain.Digest("Sources(uint32 round,string[] names)", eip712.Word(round), crypto.Keccak256Hash(names))
}

// Coverage is how much stake can observe through each source.
type Coverage struct {
	Shares map[string]float64 `json:"shares" doc:"By pods/NAME or metrics/NAME, the part of all stake that has it, from 0 to 1"`
	Silent float64            `json:"silent" doc:"The part of all stake that has not published its sources to this aggregator"`
}

// Upload gives the documents under a root, as changes from those under another.
type Upload struct {
	Base      common.Hash      `json:"base" doc:"Root of documents that the aggregator holds; zero for none"`
	Documents []jsontext.Value `json:"documents" doc:"The status documents that differ"`
	Removed   []uint32         `json:"removed" doc:"The agents that no longer have one"`
}

// NewUpload returns what turns base into tree.
func NewUpload(base, tree status.Tree) Upload {
	upload := Upload{Base: base.Root()}
	for agent, leaf := range tree.Since(base) {
		if leaf == nil {
			upload.Removed = append(upload.Removed, agent)
		} else {
			upload.Documents = append(upload.Documents, leaf.JSON)
		}
	}
	return upload
}

// Apply returns the uploaded tree. Documents that a similar tree has too are shared with it, and not parsed again.
func (u Upload) Apply(base, similar status.Tree) (status.Tree, error) {
	changes, known := make(status.Changes, len(u.Documents)+len(u.Removed)), map[string]*status.Leaf{}
	for _, leaf := range similar.Since(base) {
		if leaf != nil {
			known[string(leaf.JSON)] = leaf
		}
	}
	for _, agent := range u.Removed {
		changes[agent] = nil
	}
	for i, document := range u.Documents {
		leaf := known[string(document)]
		if leaf == nil {
			var err error
			if leaf, err = status.ParseLeaf(document); err != nil {
				return status.Tree{}, fmt.Errorf("documents[%d]: %w", i, err)
			}
		}
		changes[leaf.Agent] = leaf
	}
	return base.With(changes), nil
}

// Confirmation is an operator's signature on a report. It holds the whole report, so that two of them can be a proof.
type Confirmation struct {
	Operator  common.Address `json:"operator"`
	Report    Report         `json:"report"`
	Signature bls.Signature  `json:"signature"`
}

// Presence says that one process uses an operator's key in a round.
type Presence struct {
	Operator  common.Address `json:"operator"`
	Instance  common.Hash    `json:"instance" doc:"Chosen at random when the process starts"`
	Signature bls.Signature  `json:"signature"`
}

// Digest returns what the operator signs in a round.
func (p Presence) Digest(domain eip712.Domain, round uint32) common.Hash {
	return domain.Digest("Presence(uint32 round,bytes32 instance)", eip712.Word(round), p.Instance)
}

// Offence is the proof that an operator confirmed two reports for one round.
type Offence struct {
	Key    bls.PublicKey `json:"key"`
	First  Confirmation  `json:"first"`
	Second Confirmation  `json:"second"`
}
