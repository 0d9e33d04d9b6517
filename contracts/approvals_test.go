package contracts_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

const anything = "modules: [rule: true]"

var payee = common.Address{0xfe}

func withPurse(t *testing.T) (*bed.Bed, bed.Round, common.Address, func(policy.Transaction, []byte) error) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(2)
	b.SetPolicy(anything)
	return b, b.Report(status.Up), b.NewPurse(), func(tx policy.Transaction, approval []byte) error {
		_, err := b.Stranger.Send(t.Context(), bed.Pay(tx, approval))
		return err
	}
}

func TestAnApprovalIsOfOneActionAndIsUsedOnceByItsExecutor(t *testing.T) {
	b, r, purse, pay := withPurse(t)
	tx := b.Payment(purse, payee, 5)
	h, allow := b.Hearing(tx), policy.Result{Decision: policy.Allow}
	approval := r.Approve(h, allow)
	for _, change := range []func(*policy.Transaction){
		func(t *policy.Transaction) { t.To = common.Address{1} },
		func(t *policy.Transaction) { t.Value = uint256.NewInt(6) },
		func(t *policy.Transaction) { t.Account = b.NewPurse() },
	} {
		changed := tx
		change(&changed)
		if pay(changed, approval) == nil {
			t.Fatalf("%+v went through", changed)
		}
	}
	if _, err := b.User.Send(t.Context(), bed.Pay(tx, approval)); err == nil {
		t.Fatal("another executor used it")
	}
	use := network.Approvals.PackUse(common.Big1, purse, tx.Executor, payee, tx.Value.ToBig(), crypto.Keccak256Hash(), approval)
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.Approvals, use), "NotGuard")

	domain, elsewhere := b.Net.ApprovalDomain(), b.Net.ApprovalDomain()
	elsewhere.ChainID++
	signed := func(digest common.Hash, signers quorum.Signers) []byte {
		return h.Approval(domain, allow, r.Scope.Round, r.Scope.Table, r.Table, r.Sign(digest, signers))
	}
	b.Reverts(pay(tx, signed(h.Digest(elsewhere, allow), r.Table.All())), "InvalidSignature")
	b.Reverts(pay(tx, signed(h.Digest(domain, policy.Result{Decision: policy.Deny}), r.Table.All())), "InvalidSignature")
	b.Reverts(pay(tx, signed(h.Digest(domain, policy.Result{Decision: policy.Allow, Needs: policy.NeedsAlive}), r.Table.All())), "InvalidSignature")
	b.Reverts(pay(tx, signed(h.Digest(domain, allow), r.Signers(0, 1))), "NotEnoughStake")

	b.Check(pay(tx, approval))
	b.Reverts(pay(tx, approval), "NonceUsed")
	if got := bed.Must(b.Net.Client.BalanceAt(t.Context(), payee, nil))(t); got.Int64() != 5 {
		t.Fatal(got)
	}
}

func TestOnlyTheOwnerSetsAPolicyAndNoOldApprovalComesBack(t *testing.T) {
	b, r, purse, pay := withPurse(t)
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.Approvals, network.Approvals.PackSetPolicy(common.Big1, payee, nil)), "NotPolicyOwner")
	b.Reverts(b.Try(b.User, b.Net.Contracts.Approvals, network.Approvals.PackSetPolicy(common.Big1, b.User.Address(), nil)), "OwnerIsAgent")
	tx := b.Payment(purse, payee, 1)
	approval := r.Approve(b.Hearing(tx), policy.Result{})
	for _, text := range []string{"modules: [rule: false]", anything} {
		b.SetPolicy(text)
		b.Reverts(pay(tx, approval), "PolicyChanged")
	}
}

func TestApprovalsCannotBeStockpiled(t *testing.T) {
	b, r, purse, pay := withPurse(t)
	const day = 86400
	approve := func(wei uint64, needs uint8, lasts uint64) (policy.Transaction, []byte) {
		tx := b.Payment(purse, payee, wei)
		h := b.Hearing(tx)
		h.Expiry += lasts
		return tx, r.Approve(h, policy.Result{Needs: needs, Charges: []policy.Charge{{Amount: tx.Value, Limit: uint256.NewInt(10), Period: day}}})
	}
	b.Reverts(pay(approve(1, 0, 3600)), "ExpiryTooFar")
	b.Reverts(pay(approve(1, policy.NeedsAttested, 0)), "NotAttested")
	second, secondApproval := approve(6, 0, 0)
	b.Check(pay(approve(6, policy.NeedsAlive, 0)))
	b.Reverts(pay(second, secondApproval), "OverCap")

	b.Warp(b.Net.Schedule.Time(r.Scope.Round+1, pulse.Begin).Add(-time.Minute))
	b.Reverts(pay(second, secondApproval), "ApprovalExpired")
	kept, keptApproval := approve(1, policy.NeedsAlive, 0)
	b.Report(status.Down)
	b.Reverts(pay(kept, keptApproval), "NotAlive")

	// Operators who have left cannot sign under the table of their time.
	b.Warp(time.Unix(bed.Must(b.Net.Client.Head(t.Context()))(t).Time+day, 0))
	b.Reverts(pay(approve(10, 0, 0)), "ExpiryTooFar")
	r = b.NextRound()
	b.Check(pay(approve(10, 0, 0)))
}
