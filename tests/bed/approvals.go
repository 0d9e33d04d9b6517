package bed

import (
	"crypto/rand"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/policy"
)

// SetPolicy gives the user's agent 1 a policy. The stranger's key is then that agent's own.
func (b *Bed) SetPolicy(text string) {
	b.T.Helper()
	Must(b.Agents().SetPolicy(b.T.Context(), "1", b.Stranger.Address(), []byte(text)))(b.T)
}

// NewPurse deploys agent 1's, with ten ether.
func (b *Bed) NewPurse() common.Address {
	code := append(common.FromHex(contracts.PurseMetaData.Bin), contracts.NewPurse().PackConstructor(b.Net.Contracts.Approvals, common.Big1)...)
	return Must(b.User.Send(b.T.Context(), chain.Call{Data: code, Value: Tokens(10)}))(b.T).ContractAddress
}

// Payment returns one of agent 1's, with a new nonce.
func (b *Bed) Payment(account, to common.Address, wei uint64) policy.Transaction {
	return policy.Transaction{
		Agent: 1, Account: account, To: to, Value: uint256.NewInt(wei), Executor: b.Stranger.Address(),
		Nonce: new(uint256.Int).SetBytes(crypto.Keccak256([]byte(rand.Text()))[:16]), Deadline: uint64(time.Now().Add(time.Hour).Unix()),
	}
}

// Pay returns the call that makes a payment from a purse.
func Pay(t policy.Transaction, approval []byte) chain.Call {
	return chain.Call{To: &t.Account, Data: contracts.NewPurse().PackPay(t.To, t.Value.ToBig(), approval)}
}

// Hearing returns one under the current policy, whose approval lasts ten minutes by the chain's clock.
func (b *Bed) Hearing(t policy.Transaction) policy.Hearing {
	return policy.Hearing{
		Request: policy.Request{Transaction: t}, PolicyHash: Must(b.Net.PolicyOf(b.T.Context(), t.Agent))(b.T).Hash,
		Expiry: uint64(Must(b.Net.Client.Head(b.T.Context()))(b.T).Time) + 600,
	}
}

// Approve has every operator allow a transaction on some terms, with no check.
func (r Round) Approve(h policy.Hearing, terms policy.Result) []byte {
	terms.Decision = policy.Allow
	domain := r.b.Net.ApprovalDomain()
	return h.Approval(domain, terms, r.Scope.Round, r.Scope.Table, r.Table, r.Sign(h.Digest(domain, terms), r.Table.All()))
}
