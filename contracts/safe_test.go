//go:build external

package contracts_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/tests/bed"
)

// safe is a real one of version 1.5.0, whose one owner is the agent's key. Its recovery address is the network's owner.
type safe struct {
	*bed.Bed
	round              bed.Round
	abi                abi.ABI
	at, token, batcher common.Address
	handler            common.Address
}

func (s *safe) deploy(path string, arguments ...byte) (common.Address, abi.ABI) {
	var artefact struct {
		ABI      abi.ABI `json:"abi"`
		Bytecode string  `json:"bytecode"`
	}
	s.Check(config.ReadJSON("../node_modules/@safe-global/safe-smart-account/build/artifacts/contracts/"+path+".sol/"+filepath.Base(path)+".json", &artefact))
	return s.Create(artefact.Bytecode, arguments), artefact.ABI
}

func (s *safe) pack(method string, arguments ...any) []byte {
	return bed.Must(s.abi.Pack(method, arguments...))(s.T)
}

func (s *safe) read(method string, arguments ...any) string {
	return fmt.Sprint(bed.Read(s.Bed, s.at, s.pack(method, arguments...), func(raw []byte) ([]any, error) { return s.abi.Unpack(method, raw) }))
}

func (s *safe) exec(call admin.SafeCall) error {
	_, err := s.Stranger.Send(s.T.Context(), call.By(s.at, s.Stranger.Address()))
	return err
}

// approved has the whole quorum approve a call, as it would under a policy that allows everything.
func (s *safe) approved(executor, to common.Address, wei uint64, data []byte) admin.SafeCall {
	tx := s.Payment(s.at, to, wei)
	tx.Data, tx.Executor = data, cmp.Or(executor, tx.Executor)
	return admin.SafeCall{Call: chain.Call{To: &to, Value: tx.Value.ToBig(), Data: data}, Approval: s.round.Approve(s.Hearing(tx), policy.Result{})}
}

func batch(calls ...chain.Call) []byte {
	var packed []byte
	for _, call := range calls {
		packed = slices.Concat(packed, []byte{0}, call.To[:], make([]byte, 32), eip712.Word(uint64(len(call.Data))).Bytes(), call.Data)
	}
	return slices.Concat(crypto.Keccak256([]byte("multiSend(bytes)"))[:4], eip712.Word(uint8(32)).Bytes(), eip712.Word(uint64(len(packed))).Bytes(), packed)
}

// newSafe gives it a fallback handler, a module that anyone can drive, and an allowance to the agent's key.
func newSafe(t *testing.T) *safe {
	b, round, _, _ := withPurse(t)
	s := &safe{Bed: b, round: round}
	var singleton common.Address
	singleton, s.abi = s.deploy("Safe")
	s.handler, _ = s.deploy("handler/CompatibilityFallbackHandler")
	s.batcher, _ = s.deploy("libraries/MultiSendCallOnly")
	s.at, _ = s.deploy("proxies/SafeProxy", eip712.Address(singleton).Bytes()...)
	s.token = s.Create(contracts.DevTokenMetaData.Bin, nil)
	var zero common.Address
	s.Send(s.User, s.at, s.pack("setup", []common.Address{s.Stranger.Address()}, common.Big1, zero, []byte{}, s.handler, zero, common.Big0, zero))
	bed.Must(s.User.Send(t.Context(), chain.Call{To: &s.at, Value: big.NewInt(1000)}))(t)
	s.Send(s.User, s.token, contracts.NewDevToken().PackMint(s.at, big.NewInt(1000)))
	s.Check(s.exec(admin.SafeCall{Call: chain.Call{To: &s.at, Data: s.pack("enableModule", s.batcher)}}))
	s.Check(s.exec(admin.SafeCall{Call: chain.Call{To: &s.token, Data: contracts.NewDevToken().PackApprove(s.Stranger.Address(), big.NewInt(500))}}))
	if s.read("VERSION") != "[1.5.0]" {
		t.Fatal(s.read("VERSION"))
	}
	return s
}

func (s *safe) guard(agent uint32, recovery common.Address) error {
	revocations, _, err := admin.Revocations(s.T.Context(), s.Net.Client, s.at, 0)
	s.Check(err)
	return s.exec(admin.SafeCall{Delegate: true, Call: chain.Call{To: &s.Net.Contracts.SafeGuard, Data: network.SafeGuard.PackInstall(agent, recovery, 3600, revocations)}})
}

func TestThereIsNoWayAroundTheGuard(t *testing.T) {
	s, token, zero := newSafe(t), contracts.NewDevToken(), common.Address{}
	agent, guard := s.Stranger.Address(), s.Net.Contracts.SafeGuard
	signs := func() bool {
		// As a permit would ask.
		typed := crypto.Keccak256([]byte{0x19, 1}, bed.Read(s.Bed, s.at, s.pack("domainSeparator"), func(raw []byte) ([]byte, error) { return raw, nil }),
			eip712.HashStruct("SafeMessage(bytes message)", crypto.Keccak256Hash(make([]byte, 32))).Bytes())
		call := slices.Concat(hexutil.MustDecode("0x1626ba7e"), make([]byte, 32), eip712.Word(uint8(64)).Bytes(), eip712.Word(uint8(65)).Bytes(), bed.Must(attest.Sign(common.Hash(typed), s.StrangerKey))(t))
		answer, _ := s.Net.Client.CallContract(t.Context(), ethereum.CallMsg{To: &s.at, Data: call}, nil)
		return bytes.HasPrefix(answer, call[:4])
	}
	pulls := func() bool {
		return s.Try(s.Stranger, s.token, token.PackTransferFrom(s.at, agent, common.Big1)) == nil
	}
	byModule := chain.Call{To: &s.at, Data: s.pack("execTransactionFromModule", payee, common.Big1, []byte{}, uint8(0))}
	if !signs() || !pulls() || s.Try(s.User, s.batcher, batch(byModule)) != nil {
		t.Fatal("these ways are not open to begin with")
	}
	s.Reverts(s.guard(1, agent), "BadRecovery")
	s.Reverts(s.guard(1, zero), "BadRecovery")
	s.Reverts(s.guard(9, s.Owner.Address()), "BadAgent")
	s.Check(s.guard(1, s.Owner.Address()))

	t.Log("ERC-1271 and earlier allowances")
	if signs() || pulls() {
		t.Fatal("one is still open")
	}

	t.Log("no approval, and that of another action")
	good := s.approved(zero, payee, 7, nil)
	s.Reverts(s.exec(admin.SafeCall{Call: good.Call}), "NoApproval")
	if s.exec(admin.SafeCall{Call: chain.Call{To: &payee, Value: big.NewInt(8)}, Approval: good.Approval}) == nil {
		t.Fatal("a changed action went through")
	}

	t.Log("delegate calls and batches, even with an approval")
	batched := s.approved(zero, s.batcher, 0, batch(chain.Call{To: &s.token, Data: token.PackTransfer(agent, common.Big1)}))
	if s.exec(batched) == nil { // as a plain call, the batch has none of the Safe's tokens
		t.Fatal("the batch went through")
	}
	batched.Delegate = true
	s.Reverts(s.exec(batched), "DelegateCall")

	t.Log("gas refunds")
	signatures := policy.AppendApproval(slices.Concat(eip712.Address(agent).Bytes(), make([]byte, 32), []byte{1}), good.Approval)
	for _, gas := range [][3]int64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		s.Reverts(s.Try(s.Stranger, s.at, network.Safe.PackExecTransaction(payee, good.Value, nil, 0, big.NewInt(gas[0]), big.NewInt(gas[1]), big.NewInt(gas[2]), zero, zero, signatures)), "GasRefund")
	}

	t.Log("owners, modules, guards and the handler, even with an approval, and also by a module")
	present := func(call admin.SafeCall) chain.Call {
		return chain.Call{To: &guard, Data: network.SafeGuard.PackPresent(s.at, *call.To, call.Value, call.Data, call.Approval)}
	}
	for _, data := range [][]byte{
		s.pack("addOwnerWithThreshold", payee, common.Big1), s.pack("swapOwner", common.Address{19: 1}, agent, payee), s.pack("changeThreshold", common.Big1),
		s.pack("enableModule", agent), s.pack("disableModule", common.Address{19: 1}, guard),
		s.pack("setGuard", zero), s.pack("setModuleGuard", zero), s.pack("setFallbackHandler", s.handler),
	} {
		s.Reverts(s.exec(s.approved(zero, s.at, 0, data)), "ForbiddenTarget")
		inner := chain.Call{To: &s.at, Data: s.pack("execTransactionFromModule", s.at, common.Big0, data, uint8(0))}
		s.Reverts(s.Try(s.User, s.batcher, batch(present(s.approved(s.batcher, s.at, 0, data)), inner)), "ForbiddenTarget")
	}
	for _, to := range []common.Address{guard, s.Net.Contracts.Approvals, s.Net.Contracts.AgentRegistry} {
		s.Reverts(s.exec(s.approved(zero, to, 0, nil)), "ForbiddenTarget")
	}

	t.Log("modules")
	allowed := present(s.approved(s.batcher, payee, 1, nil))
	s.Reverts(s.Try(s.User, s.batcher, batch(byModule)), "NoApproval")
	s.Reverts(s.Try(s.User, s.batcher, batch(allowed, byModule, byModule)), "NoApproval")
	s.Reverts(s.Try(s.User, s.batcher, batch(allowed, chain.Call{To: &s.at, Data: s.pack("execTransactionFromModule", payee, common.Big1, []byte{}, uint8(1))})), "DelegateCall")
	s.Send(s.User, s.batcher, batch(allowed, byModule))

	s.Check(s.exec(good))
	s.Reverts(s.exec(good), "NonceUsed")
	if got := bed.Must(s.Net.Client.BalanceAt(t.Context(), s.at, nil))(t); got.Int64() != 1000-1-1-7 {
		t.Fatal("the Safe has", got)
	}
}

func TestRecoveryNeedsNoQuorumAndLeavesTheAgentNothing(t *testing.T) {
	s := newSafe(t)
	s.Check(s.guard(1, s.Owner.Address()))
	guard, begin, finish := s.Net.Contracts.SafeGuard, network.SafeGuard.PackBeginRecovery(s.at), network.SafeGuard.PackFinishRecovery(s.at)
	later := func() { s.Warp(time.Unix(bed.Must(s.Net.Client.Head(t.Context()))(t).Time+3600, 0)) }
	s.Reverts(s.Try(s.Stranger, guard, begin), "NotRecovery")
	s.Send(s.Owner, guard, begin)
	s.Reverts(s.Try(s.Owner, guard, finish), "StillLocked")
	s.Reverts(s.Try(s.Stranger, guard, network.SafeGuard.PackCancelRecovery(s.at)), "NotRecovery")
	s.Send(s.User, guard, network.SafeGuard.PackCancelRecovery(s.at))
	later()
	s.Reverts(s.Try(s.Owner, guard, finish), "StillLocked")
	s.Send(s.Owner, guard, begin)
	later()
	s.Reverts(s.Try(s.Stranger, guard, finish), "NotRecovery")
	s.Send(s.Owner, guard, finish)

	sweep := admin.SafeCall{Call: chain.Call{To: &payee, Value: big.NewInt(1000)}}
	if s.exec(sweep) == nil || s.read("getOwners") != fmt.Sprintf("[[%s]]", s.Owner.Address()) || !strings.HasPrefix(s.read("getModulesPaginated", common.Address{19: 1}, common.Big3), "[[] ") {
		t.Fatal(s.read("getOwners"))
	}
	bed.Must(s.Owner.Send(t.Context(), sweep.By(s.at, s.Owner.Address())))(t)
}
