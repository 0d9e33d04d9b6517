package contracts_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/tests/bed"
)

var agents = network.AgentRegistry

func deposit(b *bed.Bed) *big.Int {
	return bed.Read(b, b.Net.Contracts.AgentRegistry, agents.PackDEPOSIT(), agents.UnpackDEPOSIT)
}

func register(b *bed.Bed, from *chain.Sender, name, probe string, value *big.Int) error {
	_, err := from.Send(b.T.Context(), chain.Call{To: &b.Net.Contracts.AgentRegistry, Data: agents.PackRegister(name, probe), Value: value})
	return err
}

func balance(b *bed.Bed, of common.Address) *big.Int {
	return bed.Must(b.Net.Client.BalanceAt(b.T.Context(), of, nil))(b.T)
}

func TestRegistrationRules(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	paid := deposit(b)
	b.Check(register(b, b.User, "Eliza", strings.Repeat("p", probe.MaxSpec), paid))
	b.Check(register(b, b.Stranger, "eliza", "p", paid))
	b.Reverts(register(b, b.User, "eLIZA", "p", paid), "NameTaken")
	b.Reverts(register(b, b.User, "a", "", paid), "InvalidProbeLength")
	b.Reverts(register(b, b.User, "a", strings.Repeat("p", probe.MaxSpec+1), paid), "InvalidProbeLength")
	b.Reverts(register(b, b.User, "a", "p", nil), "WrongValue")
	b.Reverts(register(b, b.User, "a", "p", new(big.Int).Add(paid, common.Big1)), "WrongValue")

	contract := b.Net.Contracts.AgentRegistry
	two := []contracts.AgentRegistryRegistration{{Name: "a", Probe: "p"}, {Name: "b", Probe: "p"}}
	_, err := b.User.Send(t.Context(), chain.Call{To: &contract, Data: agents.PackRegisterMany(two), Value: paid})
	b.Reverts(err, "WrongValue")
	// One payment must not count for several calls.
	twice := agents.PackMulticall([][]byte{agents.PackRegister("a", "p"), agents.PackRegister("b", "p")})
	if _, err = b.User.Send(t.Context(), chain.Call{To: &contract, Data: twice, Value: paid}); err == nil {
		t.Fatal("two agents for one deposit")
	}
}

func TestGoAndTheContractAgreeOnNames(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	names := rapid.OneOf(rapid.StringMatching("[-.0-1@A-B`a-b_Z-\\[z-{/:]{0,4}"), rapid.StringMatching(`[a-z]{62,64}`), rapid.String())
	rapid.Check(t, func(t *rapid.T) {
		name := names.Draw(t, "name")
		if _, err := call(b, b.Net.Contracts.AgentRegistry, agents.PackIdOf(common.Address{}, name)); (err == nil) != (registry.CheckName(name) == nil) {
			t.Fatalf("the contract says %v, and Go says %v", err, registry.CheckName(name))
		}
	})
}

func TestASearchFindsEveryOwnersAgentOfAName(t *testing.T) {
	t.Parallel()
	b, long := bed.New(t, 1), strings.Repeat("x", 62)
	names := []string{"a", "a0", "aP", "a-", "aM", "a.", "aN", "a_", long[:32], long[:33], long + "a", long + "b", "gone"}
	for _, name := range names {
		b.Check(register(b, b.User, name, "p", deposit(b)))
		b.Check(register(b, b.Stranger, strings.ToUpper(name), "p", deposit(b)))
	}
	bed.Must(b.Agents().Remove(t.Context(), []string{"gone"}))(t)
	for i, name := range names {
		var got []int
		for _, agent := range bed.Must(b.Net.Named(t.Context(), strings.ToLower(name)))(t) {
			got = append(got, int(agent.ID))
		}
		if want := []int{2*i + 1, 2*i + 2}; !slices.Equal(got, want[map[string]int{"gone": 1}[name]:]) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestOnlyTheOwnerChangesAnAgent(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(1)
	thief := b.Stranger.Address()
	for _, data := range [][]byte{agents.PackUpdate(common.Big1, "p"), agents.PackTransfer(common.Big1, thief), agents.PackRemove(common.Big1, thief)} {
		b.Reverts(b.Try(b.Stranger, b.Net.Contracts.AgentRegistry, data), "NotOwner")
	}
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.AgentRegistry, agents.PackAccept(common.Big1)), "NotOffered")
}

func TestTransferTakesBothSides(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(2)
	first := b.Report(up)
	heir := admin.Agents{Network: b.Net, Sender: b.Stranger}
	b.Check(register(b, b.Stranger, "AGENT-2", "p", deposit(b)))
	for _, name := range []string{"agent-1", "agent-2"} {
		bed.Must(b.Agents().Offer(t.Context(), name, b.Stranger.Address()))(t)
	}
	if found := bed.Must(heir.Find(t.Context(), []string{"agent-1"}))(t); found[0].Result != admin.Absent {
		t.Fatal("an offer alone moved the agent")
	}
	bed.Must(heir.Accept(t.Context(), 1))(t)
	_, err := heir.Accept(t.Context(), 2)
	b.Reverts(err, "NameTaken")
	_, err = heir.Accept(t.Context(), 1)
	b.Reverts(err, "NotOffered")

	b.Reverts(b.Try(b.User, b.Net.Contracts.AgentRegistry, agents.PackUpdate(common.Big1, "p")), "NotOwner")
	b.Check(register(b, b.User, "agent-1", "p", deposit(b))) // the name is free again
	r := b.Report(up)
	expectTimes(b, 1, up, first.Began(), r.Began())
	if r.Agents[0].Owner != b.Stranger.Address() {
		t.Fatalf("nodes see the owner %s", r.Agents[0].Owner)
	}
}

func TestRemovalRefundsOnce(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	b.AddAgents(2)
	b.Report(up)
	contract, payee := b.Net.Contracts.AgentRegistry, common.Address{0xaa}
	bed.Must(b.Agents().Offer(t.Context(), "1", b.Stranger.Address()))(t)
	b.Reverts(b.Try(b.User, contract, agents.PackRemove(common.Big1, common.Address{})), "ZeroRecipient")
	b.Send(b.User, contract, agents.PackRemove(common.Big1, payee))
	b.Reverts(b.Try(b.User, contract, agents.PackRemove(common.Big1, payee)), "NotOwner")
	b.Reverts(b.Try(b.Stranger, contract, agents.PackAccept(common.Big1)), "NotOffered")
	if balance(b, payee).Cmp(deposit(b)) != 0 || balance(b, contract).Cmp(deposit(b)) != 0 {
		t.Fatalf("the payee has %s and the registry %s", balance(b, payee), balance(b, contract))
	}
	b.Check(register(b, b.User, "agent-1", "p", deposit(b)))
	b.Report(up)
	b.Expect(unknown, up, up) // an id is never used again
}
