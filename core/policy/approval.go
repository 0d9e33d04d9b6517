package policy

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
)

const (
	// Lifetime is how long an approval lasts. It is a part of the hour that the contract allows, since blocks lag.
	Lifetime = 10 * time.Minute
	// MaxDocket is the size of the largest, in bytes.
	MaxDocket = 4 << 20
	// MaxWait is how far off a request's deadline may be.
	MaxWait = 30 * 24 * time.Hour
)

// Request asks the quorum to approve a transaction.
type Request struct {
	Transaction Transaction `json:"transaction"`
	Evidence
	Signature hexutil.Bytes `json:"signature" doc:"Of the agent's key, on the transaction"`
}

// Action returns what a policy judges.
func (r Request) Action(domain eip712.Domain, votes []Vote) *Action {
	return &Action{Transaction: &r.Transaction, Domain: domain, Evidence: r.Evidence, Votes: votes}
}

// Check refuses a request that is not whole, not current, or not signed by a key.
func (r Request) Check(domain eip712.Domain, key common.Address) error {
	t := r.Transaction
	if t.Value == nil || t.Nonce == nil || len(t.Data) > MaxData {
		return errors.New("transaction: needs a value and a nonce, and at most 16 KiB of data")
	}
	if now := time.Now(); t.Deadline < uint64(now.Unix()) || t.Deadline > uint64(now.Add(MaxWait).Unix()) {
		return errors.New("deadline: must be within the next 30 days")
	}
	if err := attest.CheckSignature(r.Action(domain, nil).Hash(), r.Signature, key); err != nil {
		return fmt.Errorf("%w: %w", ErrNotAgent, err)
	}
	return nil
}

// ErrNotAgent is about a request from anyone else.
var ErrNotAgent = errors.New("only the agent's key can ask")

// Hearing is a request as an aggregator puts it to the operators.
type Hearing struct {
	Number  uint64  `json:"number"`
	Request Request `json:"request"`
	Votes   []Vote  `json:"votes"`
	// PolicyHash and Expiry are what an approval will have.
	PolicyHash common.Hash `json:"policy_hash"`
	Expiry     uint64      `json:"expiry"`
}

// Docket is the hearings that are open, by rising number.
type Docket struct {
	Hearings []Hearing `json:"hearings"`
}

// Verdict is an operator's result in a hearing.
type Verdict struct {
	Operator common.Address `json:"operator"`
	Hearing  uint64         `json:"hearing"`
	Result
	Signature bls.Signature `json:"signature"`
}

// Digest returns what an operator signs: an approval for an allow, and otherwise something that no contract takes.
func (h Hearing) Digest(domain eip712.Domain, r Result) common.Hash {
	t := &h.Request.Transaction
	if r.Decision != Allow {
		return domain.Digest("Refusal(uint64 hearing,bytes32 actionHash,string decision)", eip712.Word(h.Number), t.CallHash(), crypto.Keccak256Hash([]byte(r.Decision)))
	}
	const charge = "Charge(address asset,uint256 amount,uint256 limit,uint32 period)"
	var charges []byte
	for _, c := range r.Charges {
		charges = append(charges, eip712.HashStruct(charge, eip712.Address(c.Asset), c.Amount.Bytes32(), c.Limit.Bytes32(), eip712.Word(c.Period)).Bytes()...)
	}
	return domain.Digest("Approval(uint256 agentId,bytes32 actionHash,bytes32 policyHash,address executor,uint256 nonce,uint64 expiry,Charge[] charges,uint8 needs)"+charge,
		eip712.Word(t.Agent), t.CallHash(), h.PolicyHash, eip712.Address(t.Executor), t.Nonce.Bytes32(), eip712.Word(h.Expiry), crypto.Keccak256Hash(charges), eip712.Word(r.Needs))
}

// Approval returns the bytes that a contract takes.
func (h Hearing) Approval(domain eip712.Domain, r Result, round, tableID uint32, table quorum.Table, certificate quorum.Certificate) []byte {
	grant := contracts.ApprovalsGrant{
		PolicyHash: h.PolicyHash, Nonce: h.Request.Transaction.Nonce.ToBig(), Expiry: h.Expiry, Needs: r.Needs,
		Round: round, Table: tableID, Certificate: certificate.ForContract(table, h.Digest(domain, r)),
	}
	for _, c := range r.Charges {
		grant.Charges = append(grant.Charges, contracts.ApprovalsCharge{Asset: c.Asset, Amount: c.Amount.ToBig(), Limit: c.Limit.ToBig(), Period: c.Period})
	}
	return approvals.PackEncode(grant)[4:]
}

var approvals = contracts.NewApprovals()

// AppendApproval returns a Safe's signatures as its guard wants them.
func AppendApproval(signatures, approval []byte) []byte {
	return slices.Concat(signatures, approval, common.BigToHash(big.NewInt(int64(len(approval)))).Bytes())
}
