package pulse

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
)

// maxEvidenceVerdicts bounds the memory that a file from a stranger can make Verify use.
const maxEvidenceVerdicts = 1 << 28

// Record is a confirmed report with the observations behind it.
type Record struct {
	Report       Report             `json:"report"`
	Certificate  quorum.Certificate `json:"certificate" doc:"The confirmations"`
	Agents       uint32             `json:"agents" doc:"The highest agent id in the round"`
	Statuses     []byte             `json:"statuses" doc:"The result, as differences from all Unknown"`
	Observations []PackedGroup      `json:"observations" doc:"Relative to the result"`
}

// NewRecord packs a confirmed draft.
func NewRecord(draft Draft, certificate quorum.Certificate, groups []Group) Record {
	statuses := draft.Next.Statuses
	return Record{draft.Report, certificate, uint32(len(statuses)), Diff(nil, statuses), Pack(statuses, groups)}
}

// Unpack returns the record's result and observations.
func (r Record) Unpack() ([]status.Status, []Group, error) {
	size := 2 * uint64(r.Agents)
	for _, group := range r.Observations {
		size += uint64(len(group.Heads))
	}
	if size*uint64(len(r.Observations)+16) > maxEvidenceVerdicts {
		return nil, nil, errors.New("the record is too large")
	}
	statuses, err := Patch[status.Status](nil, int(r.Agents), r.Statuses)
	if err != nil {
		return nil, nil, err
	}
	groups, err := Unpack(statuses, int(r.Agents), r.Observations)
	return statuses, groups, err
}

// Evidence leads from one status document to its operator's key, and on to a report.
type Evidence struct {
	Document  jsontext.Value `json:"document" doc:"The status document"`
	Proof     []common.Hash  `json:"proof" doc:"Merkle proof from the document to the root that the operator signed"`
	Operator  common.Address `json:"operator"`
	Signature bls.Signature  `json:"signature" doc:"The operator's own signature on its observation"`
	Domain    eip712.Domain  `json:"domain"`
	Table     quorum.Table   `json:"table"`
	Record
}

// Proven is what evidence shows. Anyone can make up keys and sign with them, so it means something only to a reader
// who knows OperatorKey or Report from elsewhere.
type Proven struct {
	Document    status.Document `json:"document"`
	Operator    common.Address  `json:"operator"`
	OperatorKey bls.PublicKey   `json:"operator_key"`
	Round       uint32          `json:"round"`
	Report      common.Hash     `json:"report"`
	// Status is what the report made of all operators' verdicts, which may differ from this operator's.
	Status         status.Status `json:"status"`
	ConfirmedShare float64       `json:"confirmed_share"`
}

// Verify checks every link, with no network.
func (e *Evidence) Verify() (Proven, error) {
	leaf, err := status.ParseLeaf(e.Document)
	if err != nil {
		return Proven{}, fmt.Errorf("document: %w", err)
	}
	if err := e.Table.Check(); err != nil {
		return Proven{}, fmt.Errorf("table: %w", err)
	}
	_, groups, err := e.Unpack()
	if err != nil {
		return Proven{}, err
	}

	operator := e.Table.Index(e.Operator)
	var own *Group
	for i := range groups {
		if operator >= 0 && groups[i].Signers.Has(operator) {
			own = &groups[i]
		}
	}
	digest := e.Report.Digest(e.Domain)
	switch {
	case own == nil:
		return Proven{}, errors.New("the report has no observation by this operator")
	case !status.Proves(own.Documents, leaf, e.Proof):
		return Proven{}, errors.New("the document is not one that the operator signed")
	case leaf.Agent == 0 || leaf.Agent > e.Agents || own.Verdicts[leaf.Agent-1] != leaf.Verdict ||
		at(own.Attestations, int(leaf.Agent)-1) != leaf.Attestation.Verdict:
		return Proven{}, errors.New("the document's verdict is not the one that the operator gave")
	// Its own signature, not the group's: beside a made-up key, a sum can seem to include any key at all.
	case !bls.Verify(bls.Claim{Key: e.Table[operator].Key, Digest: own.Digest(e.Domain, e.Report.Scope), Signature: e.Signature}):
		return Proven{}, errors.New("the operator's signature is false")
	case commit(e.Table, groups) != e.Report.Observations:
		return Proven{}, errors.New("the report does not commit to this table and these observations")
	case !e.Table.Reached(e.Certificate.Signers) || !bls.Verify(e.Certificate.Claim(e.Table, digest)):
		return Proven{}, errors.New("two thirds of the stake did not confirm the report")
	}
	if err := checkGroups(e.Domain, e.Report.Scope, e.Table, groups); err != nil {
		return Proven{}, err
	}

	for i := range groups {
		groups[i].Verdicts = groups[i].Verdicts[leaf.Agent-1:][:1]
	}
	return Proven{
		Document: leaf.Document, Operator: e.Operator, OperatorKey: e.Table[operator].Key, Round: e.Report.Round,
		Report: digest, Status: Tally(e.Table, 1, groups)[0], ConfirmedShare: e.Table.Share(e.Certificate.Signers),
	}, nil
}
