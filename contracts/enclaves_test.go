package contracts_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/tests/bed"
)

// newEnclave has a key that no other has.
func newEnclave(b *bed.Bed, agent uint32) *enclave.Runtime {
	return b.NewEnclave(agent, b.Intel.NewMachine("", quote.TDX), b.T.TempDir())
}

func enrol(b *bed.Bed, runtime *enclave.Runtime) {
	b.T.Helper()
	r := b.NextRound()
	b.Check(r.Register(b.User, r.Grant(runtime, r.Table.All())))
}

func attestAll(b *bed.Bed, runtimes ...*enclave.Runtime) bed.Round {
	r := b.NextRound()
	r.Land(r.Attest(runtimes...))
	return r
}

func expectAttested(b *bed.Bed, want bool) {
	b.T.Helper()
	if got := b.StatusOf(1).Attested; got != want {
		b.T.Fatalf("attested is %t", got)
	}
}

func TestANewKeyTakesTheQuorumAndTheOwnerAndIsUsedOnce(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(2)
	r, first, second := b.NextRound(), newEnclave(b, 1), newEnclave(b, 1)
	all := r.Table.All()
	b.Reverts(r.Register(b.User, r.Grant(first, r.Signers(0, 1, 3))), "NotEnoughStake")
	grant := r.Grant(first, all)
	for _, alter := range []func(*network.Grant){
		func(g *network.Grant) { g.Registration.Agent++ },
		func(g *network.Grant) { g.Registration.Key[0]++ },
		func(g *network.Grant) { g.Registration.Measurement[0]++ },
		func(g *network.Grant) { g.Registration.BlockTime++ },
		func(g *network.Grant) { g.Petition.Quote = g.Petition.Quote[1:] },
		func(g *network.Grant) { g.Petition.Path = []common.Hash{{}} },
	} {
		altered := grant
		alter(&altered)
		b.Reverts(r.Register(b.User, altered), "InvalidSignature")
	}
	b.Reverts(r.Register(b.Stranger, grant), "NotAuthorised")
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.AgentRegistry, agents.PackOnEnclave(common.Big1, common.Address{1}, [32]byte{1}, 0, 1)), "NotEnclaves")
	b.Check(r.Register(b.User, grant))
	b.Reverts(r.Register(b.User, grant), "AlreadyUsed")
	b.Check(r.Register(b.Stranger, r.Grant(first, all))) // a renewal
	b.Reverts(r.Register(b.Stranger, r.Grant(second, all)), "NotAuthorised")

	// A delegate lasts as long as its owner, and a revocation for good.
	delegate := admin.Agents{Network: b.Net, Sender: b.Stranger}
	contract := b.Net.Contracts.Enclaves
	b.Reverts(b.Try(b.Stranger, contract, network.Enclaves.PackSetDelegate(common.Big1, b.Stranger.Address())), "NotAuthorised")
	b.Reverts(b.Try(b.Stranger, contract, network.Enclaves.PackRevoke(common.Big1)), "NotAuthorised")
	bed.Must(b.Agents().Delegate(t.Context(), "agent-1", b.Stranger.Address()))(t)
	b.Check(r.Register(b.Stranger, r.Grant(second, all)))
	bed.Must(delegate.Revoke(t.Context(), "1"))(t)
	b.Reverts(r.Register(b.User, r.Grant(second, all)), "KeyRevoked")
	bed.Must(b.Agents().Offer(t.Context(), "1", b.Owner.Address()))(t)
	bed.Must(admin.Agents{Network: b.Net, Sender: b.Owner}.Accept(t.Context(), 1))(t)
	b.Reverts(r.Register(b.Stranger, r.Grant(first, all)), "NotAuthorised")

	stale, old := r.Grant(newEnclave(b, 2), all), r.Grant(first, all)
	update(b, "2", "another probe")
	b.Reverts(r.Register(b.User, stale), "WrongVersion")
	b.Warp(b.Chain.Time().Add(b.Net.MaxAge))
	b.Reverts(r.Register(b.Owner, old), "RegistrationTooOld")
}

func TestAttestedNeedsAFreshReportOnTheCurrentKey(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(1)
	first, second := newEnclave(b, 1), newEnclave(b, 1)
	began := attestAll(b, first).Began()
	expectAttested(b, false) // whatever the operators say of an agent with no key

	enrol(b, first)
	expectAttested(b, false)
	attestAll(b, first)
	expectAttested(b, true)
	attestAll(b)
	expectAttested(b, false)
	b.Follower = b.NewFollower(b.Net)
	r := attestAll(b, first)
	if got, want := b.StatusOf(1), (contracts.StatusOfOutput{Status: uint8(up), Since: began, UpdatedAt: r.Began(), Attested: true}); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	b.Follower = b.NewFollower(b.Net)
	if r = b.NextRound(); r.Attest(first).Changes() != 0 {
		t.Fatal("a node that restarts does not see the attestation")
	}

	// A renewal changes nothing. A report that was signed about the old key says nothing of the new.
	b.Check(r.Register(b.Stranger, r.Grant(first, r.Table.All())))
	expectAttested(b, true)
	b.Check(r.Register(b.User, r.Grant(second, r.Table.All())))
	r.Land(r.Attest(first))
	expectAttested(b, false)

	for name, end := range map[string]func(){
		"reports stop":  func() { b.Warp(b.Chain.Time().Add(b.Net.MaxAge)) },
		"a new version": func() { update(b, "1", "another probe") },
		"revoked":       func() { bed.Must(b.Agents().Revoke(t.Context(), "1"))(t) },
		"expired": func() {
			b.Warp(b.Chain.Time().Add(b.Net.Trust.Lifetime - 3*time.Hour))
			attestAll(b, second)
			expectAttested(b, true)
			b.Warp(b.Chain.Time().Add(2 * time.Hour))
		},
	} {
		t.Log(name)
		second = newEnclave(b, 1)
		enrol(b, second)
		attestAll(b, second)
		expectAttested(b, true)
		end()
		expectAttested(b, false)
	}
}

func TestAContractVerifiesEveryReceiptOfEveryHead(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(3)
	dir, machine := t.TempDir(), b.Intel.NewMachine("", quote.TDX)
	mine, others := b.NewEnclave(2, machine, dir), []*enclave.Runtime{newEnclave(b, 1), newEnclave(b, 3)}
	for _, runtime := range append(others, mine) {
		enrol(b, runtime)
	}
	bed.Must(others[0].Record([32]byte{}, [32]byte{}))(t)
	bed.Must(others[1].Record([32]byte{}, [32]byte{}))(t)
	expect := func(r admin.ProvenReceipt, fault string) admin.ReceiptCheck {
		t.Helper()
		check := bed.Must(admin.CheckReceipt(t.Context(), b.Net, r))(t)
		if (check.Fault == "") != (fault == "") || !strings.Contains(check.Fault, fault) {
			t.Fatalf("receipt %d: got %q, want %q", r.Sequence, check.Fault, fault)
		}
		return check
	}
	// anchor lands a report, and proves receipts by it.
	anchor := func(runtime *enclave.Runtime, receipts []admin.ProvenReceipt) bed.Round {
		server := httptest.NewServer(runtime.Handler())
		defer server.Close()
		r := b.NextRound()
		draft := r.Attest(append(others, runtime)...)
		r.Land(draft)
		for i := range receipts {
			proof := &admin.ReceiptProof{Size: draft.Anchors[1].Size, InReport: draft.Anchors.Tree().Path(1)}
			b.Check(network.Call(t.Context(), fmt.Sprintf("%s%sproof?sequence=%d&size=%d", server.URL, attest.Prefix, receipts[i].Sequence, proof.Size), nil, &proof.InHead))
			receipts[i].Proof = proof
		}
		return r
	}

	var receipts []admin.ProvenReceipt
	for i := range byte(9) {
		receipts = append(receipts, admin.ProvenReceipt{Receipt: bed.Must(mine.Record([32]byte{i}, [32]byte{i}))(t)})
		r := anchor(mine, receipts)
		for _, receipt := range receipts {
			if check := expect(receipt, ""); check.AnchoredAt != r.Began() || check.Measurement != r.Agents[1].Enclave.Measurement || !check.Simulated {
				t.Fatalf("got %+v", check)
			}
		}
	}
	good := receipts[4]
	altered, misplaced := good, good
	altered.Output[0]++
	misplaced.Proof = receipts[5].Proof
	expect(altered, "altered")
	expect(misplaced, "not in the chain")
	expect(admin.ProvenReceipt{Receipt: bed.Must(newEnclave(b, 2).Record([32]byte{}, [32]byte{}))(t), Proof: good.Proof}, "never registered")
	err := b.Try(b.Stranger, b.Net.Contracts.Enclaves, network.Enclaves.PackVerifyReceipt(contracts.IEnclavesReceipt{Agent: 2, Key: good.Key}, good.Signature, contracts.IEnclavesProof{}))
	b.Reverts(err, "UnknownKey")

	// What the old key signs after its last anchor is not made good by the next key's.
	late := []admin.ProvenReceipt{{Receipt: bed.Must(mine.Record([32]byte{}, [32]byte{}))(t)}}
	restarted := b.NewEnclave(2, machine, dir)
	enrol(b, restarted)
	anchor(restarted, late)
	expect(late[0], "not in the chain")
	if check := expect(good, "not attested now"); check.Current || check.AnchoredAt == 0 {
		t.Fatalf("got %+v", check)
	}

	for _, end := range []func(){
		func() { bed.Must(b.Agents().Revoke(t.Context(), "2"))(t) },
		func() { b.Warp(b.Chain.Time().Add(b.Net.Trust.Lifetime)); attestAll(b, restarted) },
	} {
		restarted = b.NewEnclave(2, machine, dir)
		enrol(b, restarted)
		receipts = []admin.ProvenReceipt{{Receipt: bed.Must(restarted.Record([32]byte{}, [32]byte{}))(t)}}
		anchor(restarted, receipts)
		expect(receipts[0], "")
		end()
		expect(receipts[0], "not attested now")
	}
}
