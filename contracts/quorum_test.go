package contracts_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	allocations "github.com/Layr-Labs/eigensdk-go/contracts/bindings/AllocationManager"
	coordinator "github.com/Layr-Labs/eigensdk-go/contracts/bindings/SlashingRegistryCoordinator"
	stakes "github.com/Layr-Labs/eigensdk-go/contracts/bindings/StakeRegistry"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/status"
	"github.com/autonome-avs/autonome/tests/bed"
)

const (
	up      = status.Up
	down    = status.Down
	unknown = status.Abstain
)

func call(b *bed.Bed, to common.Address, data []byte) ([]byte, error) {
	return b.Net.Client.CallContract(b.T.Context(), ethereum.CallMsg{To: &to, Data: data}, nil)
}

func check(b *bed.Bed, scope pulse.Scope, digest common.Hash, certificate contracts.QuorumCertificate) error {
	return b.Try(b.Stranger, b.Net.Contracts.Quorum, network.Quorum.PackCheck(digest, scope.Round, scope.Table, certificate))
}

func refresh(b *bed.Bed) { b.Send(b.Stranger, b.Net.Contracts.Quorum, network.Quorum.PackRefresh()) }

func deregister(b *bed.Bed, restaker int) {
	sender := b.Sender(b.Restakers[restaker].Account)
	bed.Must(sender.Send(b.T.Context(), bed.Must(admin.DeregisterCall(b.Net, sender.Address()))(b.T)))(b.T)
}

func manage(b *bed.Bed, from *chain.Sender, target common.Address, contract *bind.MetaData, method string, arguments ...any) error {
	data := bed.Must(admin.Pack(contract, method, arguments...))(b.T)
	return b.Try(from, b.Net.Contracts.ServiceManager, network.ServiceManager.PackManage(target, data))
}

func setLookAhead(b *bed.Bed, from *chain.Sender, blocks uint32) error {
	return manage(b, from, b.Net.Contracts.StakeRegistry, stakes.ContractStakeRegistryMetaData, "setSlashableStakeLookahead", uint8(0), blocks)
}

// corrupt changes a certificate in one of the ways that an attacker or a bug might, or leaves it.
func corrupt(random *rand.Rand, r bed.Round, digest common.Hash, signers quorum.Signers) (contracts.QuorumCertificate, string) {
	honest := r.Sign(digest, signers)
	c, someone := honest.ForContract(r.Table, digest), random.IntN(len(r.Table))
	outsider, _ := bls.GenerateKey()
	switch random.IntN(24) {
	case 0:
		c.Sigma = r.Sign(common.Hash{1}, signers).Signature.Words()
		return c, "another digest"
	case 1:
		c.Absent.SetBit(c.Absent, someone, 1-c.Absent.Bit(someone))
		return c, "one bit of the bitmap flipped"
	case 2:
		c.Absent = new(big.Int)
		return c, "all claimed present"
	case 3:
		c.Absent, c.KeyG2 = new(big.Int), r.Table.Key(r.Table.All()).Words()
		return c, "all claimed present, with their key"
	case 4:
		c.Sigma = honest.Signature.Add(r.Key(someone).Sign(digest)).Words()
		return c, "one signature too many"
	case 5:
		c.Sigma, c.KeyG2 = outsider.Sign(digest).Words(), outsider.Public().Words()
		return c, "an outsider's key and signature"
	case 6:
		c.Sigma, c.KeyG2 = bls.Signature{}.Words(), bls.PublicKey{}.Words()
		return c, "zero key and signature"
	case 7:
		c.Sigma[1].Add(c.Sigma[1], common.Big1)
		return c, "signature off the curve"
	case 8:
		c.KeyG2[random.IntN(4)] = big.NewInt(random.Int64())
		return c, "key off the curve"
	case 9:
		c.Sigma[0].Add(c.Sigma[0], fp.Modulus())
		return c, "coordinate not reduced"
	case 10:
		c.Sigma[1].Sub(fp.Modulus(), c.Sigma[1])
		return c, "signature negated"
	case 11:
		c.KeyG2[0], c.KeyG2[1] = c.KeyG2[1], c.KeyG2[0]
		return c, "key's coordinates swapped"
	}
	return c, "nothing"
}

func TestCheckerAgreesWithTheStockOne(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 1))
			stakes := make([]int64, 1+3*seed)
			for i := range stakes {
				stakes[i] = 1 + random.Int64N([]int64{3, 1_000_000}[seed%2]) // small stakes often land on the threshold
			}
			b := bed.New(t, stakes...)
			if seed >= 4 {
				deregister(b, random.IntN(len(stakes)))
				refresh(b)
			}
			stock, r := b.NewStock(), b.NextRound()

			outcomes := map[bool]int{}
			for range 100 {
				var signers quorum.Signers
				for i, presence := 0, 0.5+random.Float64()/2; i < len(r.Table); i++ {
					if random.Float64() < presence {
						signers = signers.With(i)
					}
				}
				digest := common.BigToHash(new(big.Int).Lsh(new(big.Int).SetUint64(random.Uint64()), uint(random.IntN(193))))
				certificate, corruption := corrupt(random, r, digest, signers)

				output, stockErr := call(b, stock.Address, stock.Calldata(r, digest, certificate))
				want := stockErr == nil
				if want {
					signed, total := stock.Stakes(output)
					want = new(big.Int).Mul(signed, big.NewInt(3)).Cmp(new(big.Int).Lsh(total, 1)) >= 0
				}
				_, err := call(b, b.Net.Contracts.Quorum, network.Quorum.PackCheck(digest, r.Scope.Round, r.Scope.Table, certificate))
				if (err == nil) != want {
					t.Fatalf("signers %x, corrupted by %s: ours says %v; the stock one says %v, which with the threshold is %t",
						signers.Bytes(), corruption, err, stockErr, want)
				}
				if corruption == "nothing" && r.Table.Reached(signers) != want {
					t.Fatalf("signers %x: Go and the contract disagree on the threshold", signers.Bytes())
				}
				outcomes[want]++
			}
			if outcomes[true] < 10 || outcomes[false] < 10 {
				t.Fatalf("too one-sided to show anything: %v", outcomes)
			}
		})
	}
}

func TestThresholdIsTwoThirdsExactly(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1999, 1, 1000)
	r, digest := b.NextRound(), common.Hash{7}
	b.Check(check(b, r.Scope, digest, r.Sign(digest, r.Signers(0, 1)).ForContract(r.Table, digest)))
	b.Reverts(check(b, r.Scope, digest, r.Sign(digest, r.Signers(0)).ForContract(r.Table, digest)), "NotEnoughStake")

	beyond := r.Sign(digest, r.Table.All()).ForContract(r.Table, digest)
	beyond.Absent.SetBit(beyond.Absent, 3, 1)
	b.Reverts(check(b, r.Scope, digest, beyond), "UnknownOperator")
}

func TestRootsGiveTheProverNoChoice(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	r, digest := b.NextRound(), common.Hash{}
	for len(bls.Roots(digest)) < 3 {
		digest[0]++
	}
	honest := r.Sign(digest, r.Table.All()).ForContract(r.Table, digest)
	b.Check(check(b, r.Scope, digest, honest))
	roots := honest.Roots
	last := len(roots) - 1
	for _, wrong := range [][]*big.Int{nil, roots[:last], roots[1:], roots[last:], append([]*big.Int{new(big.Int)}, roots[1:]...)} {
		honest.Roots = wrong
		b.Reverts(check(b, r.Scope, digest, honest), "InvalidRoots")
	}
}

func TestEveryPositionOfAFullTable(t *testing.T) {
	t.Parallel()
	stakes := make([]int64, quorum.MaxOperators)
	for i := range stakes {
		stakes[i] = int64(1000 + i)
	}
	b := bed.New(t, stakes...)
	r, digest := b.NextRound(), common.Hash{7}
	for remainder := range 4 {
		var signers, others quorum.Signers
		for i := range r.Table {
			if i%4 == remainder {
				others = others.With(i)
			} else {
				signers = signers.With(i)
			}
		}
		b.Check(check(b, r.Scope, digest, r.Sign(digest, signers).ForContract(r.Table, digest)))
		err := check(b, r.Scope, digest, r.Sign(digest, others).ForContract(r.Table, digest))
		if b.Reverts(err, "NotEnoughStake"); !strings.Contains(err.Error(), "signed="+r.Table.Stake(others).Dec()+",") {
			t.Fatalf("%v, want %s signed", err, r.Table.Stake(others).Dec())
		}
	}
}

func TestRefreshNeverVoidsWhatIsBeingSigned(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Unequal...)
	b.AddAgents(1)
	r := b.NextRound()
	draft := r.Agree(up)
	deregister(b, 2)
	refresh(b)
	refresh(b)
	r.Land(draft)

	next, digest := b.NextRound(), common.Hash{7}
	if len(next.Table) != 4 || next.Scope.Table != r.Scope.Table+2 {
		t.Fatalf("the next round has table %d with %d operators", next.Scope.Table, len(next.Table))
	}
	for _, table := range []uint32{0, r.Scope.Table, r.Scope.Table + 1, 99} {
		scope := pulse.Scope{Round: next.Scope.Round, Table: table}
		b.Reverts(check(b, scope, digest, r.Sign(digest, r.Table.All()).ForContract(r.Table, digest)), "WrongTable")
	}

	// A refresh that has not settled when a round begins waits for the round after.
	b.Warp(b.Net.Schedule.Time(next.Scope.Round, pulse.End).Add(-b.Net.Schedule.Settle))
	refresh(b)
	if late := b.NextRound(); late.Scope.Table != next.Scope.Table {
		t.Fatalf("table %d applies before every node could know of it", late.Scope.Table)
	} else {
		late.Land(late.Agree(down))
	}
	if after := b.NextRound(); after.Scope.Table != next.Scope.Table+1 {
		t.Fatalf("table %d applies, not the newest", after.Scope.Table)
	}
}

func TestTableFollowsAllocationsAndEjections(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 100, 100, 100)
	halved, ejected := b.Sender(b.Restakers[0].Account), b.Sender(b.Restakers[1].Account)
	bed.Must(halved.Send(t.Context(), bed.Must(admin.AllocateCall(b.Net, halved.Address(), 5e17))(t)))(t)
	b.Check(manage(b, b.Owner, b.Net.Contracts.RegistryCoordinator, coordinator.ContractSlashingRegistryCoordinatorMetaData, "ejectOperator", ejected.Address(), []byte{0}))
	// The deallocation is due in a whole delay. Looking that far ahead, the stake no longer counts.
	b.Check(setLookAhead(b, b.Owner, 100_800))
	refresh(b)

	table := b.NextRound().Table
	if len(table) != 2 || table.Index(ejected.Address()) >= 0 || table[table.Index(halved.Address())].Stake.ToBig().Cmp(bed.Tokens(50)) != 0 {
		t.Fatalf("got %+v", table)
	}
}

func TestTableExpires(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1, 2)
	contract := b.Net.Contracts.Quorum
	if lifetime := bed.Read(b, contract, network.Quorum.PackTableLifetime(), network.Quorum.UnpackTableLifetime); lifetime != 100_800/4 {
		t.Fatalf("a table lasts %d blocks, want a quarter of the deallocation delay", lifetime)
	}
	b.Check(setLookAhead(b, b.Owner, 20))
	refresh(b)

	r, digest := b.NextRound(), common.Hash{7}
	certificate := r.Sign(digest, r.Table.All()).ForContract(r.Table, digest)
	b.Check(check(b, r.Scope, digest, certificate))
	for range 10 {
		b.Warp(b.Chain.Time())
	}
	b.Reverts(check(b, r.Scope, digest, certificate), "TableExpired")
}

func TestAnEmptySetKeepsTheLastTable(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	deregister(b, 0)
	b.Reverts(b.Try(b.Stranger, b.Net.Contracts.Quorum, network.Quorum.PackRefresh()), "NoStake")
}

func TestOwnerHasNoHandInEigenLayer(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	c := b.Net.Contracts
	script := admin.NewScript(t.Context(), b.Owner)
	script.Call(allocations.ContractAllocationManagerMetaData, c.AllocationManager, "slashOperator", c.ServiceManager,
		allocations.IAllocationManagerTypesSlashingParams{
			Operator: b.Sender(b.Restakers[0].Account).Address(), Strategies: []common.Address{c.Strategy}, WadsToSlash: []*big.Int{bed.Tokens(1)},
		})
	b.Reverts(script.Err, "InvalidPermissions")
	b.Reverts(b.Try(b.Owner, c.ServiceManager, network.ServiceManager.PackConnect(c.RegistryCoordinator, c.ProxyAdmin, c.Treasury)), "AlreadyConnected")
	for _, core := range []common.Address{c.AllocationManager, c.PermissionController, c.RewardsCoordinator} {
		b.Reverts(b.Try(b.Owner, c.ServiceManager, network.ServiceManager.PackManage(core, nil)), "NotMiddleware")
	}
	b.Reverts(b.Try(b.Owner, c.ServiceManager, network.ServiceManager.PackSetAggregators(nil)), "InvalidAggregatorCount")

	list := bed.Must(b.Net.Aggregators(t.Context(), chain.Block{}))(t)
	for _, data := range [][]byte{network.ServiceManager.PackSetAggregators(list), network.ServiceManager.PackSetMetadataURI("x")} {
		b.Check(b.Try(b.Owner, c.ServiceManager, data))
		if b.Try(b.Stranger, c.ServiceManager, data) == nil {
			t.Fatal("a stranger acted as the owner")
		}
	}
}

func TestOneTransferInTwoStepsMovesEveryPower(t *testing.T) {
	t.Parallel()
	b := bed.New(t, 1)
	c, proxies := b.Net.Contracts, contracts.NewProxyAdmin()
	for _, owned := range []common.Address{c.ProxyAdmin, c.RegistryCoordinator} {
		if owner := bed.Read(b, owned, proxies.PackOwner(), proxies.UnpackOwner); owner != c.ServiceManager {
			t.Fatalf("%s is owned by %s", owned, owner)
		}
	}
	b.Reverts(b.Try(b.Owner, c.ServiceManager, network.ServiceManager.PackRenounceOwnership()), "OwnerNeeded")
	b.Send(b.Owner, c.ServiceManager, network.ServiceManager.PackTransferOwnership(b.User.Address()))
	if setLookAhead(b, b.User, 20) == nil || setLookAhead(b, b.Owner, 20) != nil {
		t.Fatal("an offer alone moved the network")
	}
	b.Send(b.User, c.ServiceManager, network.ServiceManager.PackAcceptOwnership())
	if setLookAhead(b, b.User, 30) != nil || setLookAhead(b, b.Owner, 30) == nil {
		t.Fatal("the network did not move")
	}
}
