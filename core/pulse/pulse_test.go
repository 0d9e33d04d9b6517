package pulse

import (
	"crypto/ecdsa"
	"slices"
	"strings"
	"testing"
	"time"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"github.com/holiman/uint256"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/core/status"
)

var anyVerdict = rapid.SampledFrom([]status.Verdict{status.Abstain, status.Up, status.Down})

// The liars hold as much as they can below a third, and vote as they like. The aggregator picks whose observations
// count, as long as they reach two thirds.
func TestTallyUnderLiarsAndTheirAggregator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		honest := rapid.SliceOfN(rapid.Uint64Range(1, 1000), 1, 8).Draw(t, "honest stakes")
		var table quorum.Table
		var sum uint64
		for _, stake := range honest {
			table, sum = append(table, quorum.Operator{Stake: uint256.NewInt(stake)}), sum+stake
		}
		liars := (sum - 1) / 2
		first := rapid.Uint64Max(liars).Draw(t, "first liar")
		table = append(table, quorum.Operator{Stake: uint256.NewInt(first)}, quorum.Operator{Stake: uint256.NewInt(liars - first)})

		// The honest agree on agent 1, and each sees its own on agent 2.
		agreed, seen := anyVerdict.Draw(t, "agreed"), map[status.Status]bool{status.Unknown: true}
		var groups []Group
		var counted quorum.Signers
		for _, i := range rapid.Permutation(slices.Collect(func(yield func(int) bool) {
			for i := 0; i < len(table) && yield(i); i++ {
			}
		})).Draw(t, "order") {
			verdicts := rapid.SliceOfN(anyVerdict, 2, 2).Draw(t, "verdicts")
			if table.Reached(counted) && rapid.Bool().Draw(t, "left out") {
				continue
			}
			if i < len(honest) {
				verdicts[0], seen[status.Status(verdicts[1])] = agreed, true
			}
			counted = counted.With(i)
			groups = append(groups, Group{Observation{Verdicts: verdicts}, quorum.Certificate{Signers: quorum.Signers{}.With(i)}})
		}
		if got := Tally(table, 2, groups); got[0] != status.Status(agreed) || !seen[got[1]] {
			t.Fatalf("got %v", got)
		}
	})
}

func TestTallyAtItsEdges(t *testing.T) {
	for _, c := range []struct {
		up, down, rest uint64
		want           string
	}{
		{1, 0, 2, "unknown"}, {334, 0, 666, "up"}, {333, 0, 667, "unknown"}, {400, 400, 200, "unknown"}, {400, 401, 199, "down"}, {0, 0, 1, "unknown"},
	} {
		table := quorum.Table{{Stake: uint256.NewInt(c.rest)}, {Stake: uint256.NewInt(c.up)}, {Stake: uint256.NewInt(c.down)}}
		var groups []Group
		for i := range table {
			groups = append(groups, Group{Observation{Verdicts: []status.Verdict{status.Verdict(i)}}, quorum.Certificate{Signers: quorum.Signers{}.With(i)}})
		}
		if got := Tally(table, 1, groups)[0].String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestPatchUndoesDiff(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reference := rapid.SliceOf(rapid.Map(anyVerdict, func(v status.Verdict) status.Status { return status.Status(v) })).Draw(t, "reference")
		values := rapid.SliceOf(anyVerdict).Draw(t, "values")
		diff := Diff(reference, values)
		if got, err := Patch[status.Verdict](reference, len(values), diff); err != nil || !slices.Equal(got, values) || len(diff) > 2*len(values) {
			t.Fatalf("got %v, %v from %d bytes", got, err, len(diff))
		}
	})
}

func TestDiffFollowsChangeAndNotSize(t *testing.T) {
	reference := slices.Repeat([]status.Status{1, 2, 1, 0}, 25_000)
	values := slices.Clone(reference)
	values[70_001] = 1
	if size := len(Diff(reference, values)); size > 8 {
		t.Fatalf("one change takes %d bytes", size)
	}
}

func FuzzPatch(f *testing.F) {
	f.Add([]byte{1, 9, 0, 6}, uint8(5))
	f.Add([]byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1, 5}, uint8(5))
	f.Fuzz(func(t *testing.T, diff []byte, n uint8) {
		values, err := Patch[status.Verdict]([]status.Status{1, 2}, int(n), diff)
		if err == nil && (len(values) != int(n) || slices.ContainsFunc(values, func(v status.Verdict) bool { return v > status.Down })) {
			t.Fatalf("got %d", values)
		}
	})
}

func TestScheduleAndLead(t *testing.T) {
	s := Schedule{Start: time.Unix(1000, 0), Length: 10 * time.Second}
	if s.RoundAt(time.Unix(999, 0)) != 0 || s.RoundAt(time.Unix(1019, 0)) != 2 || s.RoundAt(s.Time(2, End)) != 3 || s.Time(2, ProbesEnd).Unix() != 1016 {
		t.Fatal("the schedule is off")
	}
	last := State{Round: 7, Leader: 2}
	if got := []uint8{last.LeaderOf(8, 3), last.LeaderOf(9, 3), last.LeaderOf(10, 3), last.LeaderOf(8, 2)}; !slices.Equal(got, []uint8{2, 0, 1, 0}) {
		t.Fatalf("got %v", got)
	}
	if last.Round = 2 * Term; last.LeaderOf(2*Term+1, 3) != 0 || last.LeaderOf(2*Term+2, 3) != 1 {
		t.Fatal("a leader outstays its term")
	}
}

// fixture is a round of two agents, in which operator 0 holds just under a third and says down.
type fixture struct {
	Round
	keys   []*bls.Key
	leader *ecdsa.PrivateKey
	trees  []status.Tree
	groups []Group
	base   State
}

func keyOf(secret int64) *bls.Key {
	key, _ := bls.NewKey(sdk.NewKeyPair(new(sdk.PrivateKey).SetInt64(secret)))
	return key
}

func newFixture(firstSecret int64) *fixture {
	f := &fixture{base: State{Round: 4, Reached: Complete, Digest: common.Hash{4}}}
	f.leader, _ = crypto.GenerateKey()
	f.Round = Round{
		Domain: eip712.Domain{ChainID: 1}, Scope: Scope{Round: 5, Table: 1},
		Agents:      []registry.Agent{{ID: 1, Version: 1, Name: "a"}, {ID: 2, Version: 3, Name: "b"}, {ID: 3}},
		Aggregators: []contracts.ServiceManagerAggregator{{Account: crypto.PubkeyToAddress(f.leader.PublicKey)}},
	}
	for i, stake := range []uint64{333, 400, 267} {
		f.keys = append(f.keys, keyOf(firstSecret+int64(i)))
		f.Table = append(f.Table, quorum.Operator{Address: common.Address{byte(i + 1)}, Stake: uint256.NewInt(stake), Key: f.keys[i].Public()})
	}
	for verdict, signers := range [][]int{status.Up: {1, 2}, status.Down: {0}} {
		if signers == nil {
			continue
		}
		changes := status.Changes{}
		for _, agent := range f.Agents[:2] {
			changes[agent.ID], _ = status.NewLeaf(status.Document{Agent: agent.ID, Version: agent.Version, Name: agent.Name, Finding: status.Finding{Verdict: status.Verdict(verdict)}})
		}
		tree := status.Tree{}.With(changes)
		observation := Observation{Verdicts: []status.Verdict{status.Verdict(verdict), status.Verdict(verdict), status.Abstain}, Documents: tree.Root()}
		f.trees, f.groups = append(f.trees, tree), append(f.groups, Group{observation, f.sign(observation.Digest(f.Domain, f.Scope), signers...)})
	}
	return f
}

func (f *fixture) sign(digest common.Hash, signers ...int) (certificate quorum.Certificate) {
	for _, i := range signers {
		certificate = certificate.With(i, f.keys[i].Sign(digest))
	}
	return certificate
}

func (f *fixture) evidence() *Evidence {
	draft := f.Draft(f.base, f.groups)
	return &Evidence{
		Document: f.trees[0].Get(2).JSON, Proof: f.trees[0].Proof(2), Operator: f.Table[1].Address,
		Signature: f.keys[1].Sign(f.groups[0].Digest(f.Domain, f.Scope)), Domain: f.Domain, Table: slices.Clone(f.Table),
		Record: NewRecord(draft, f.sign(draft.Digest, 1, 2), f.groups),
	}
}

func TestCheckDocuments(t *testing.T) {
	f := newFixture(1)
	tree, verdicts := f.trees[0], f.groups[0].Observation
	// It is checked alone, and beside each that has passed.
	accepted := func(o Observation, tree status.Tree) (n int) {
		for _, passed := range []*Documented{nil, {f.groups[0].Observation, f.trees[0]}, {f.groups[1].Observation, f.trees[1]}} {
			if f.CheckDocuments(Documented{o, tree}, passed) == nil {
				n++
			}
		}
		return n
	}
	if accepted(verdicts, tree) != 3 {
		t.Fatal("true documents were refused")
	}
	leaf := func(agent, version uint32, name string) *status.Leaf {
		leaf, _ := status.NewLeaf(status.Document{Agent: agent, Version: version, Name: name, Finding: status.Finding{Verdict: status.Up}})
		return leaf
	}
	for name, changes := range map[string]status.Changes{
		"one missing": {2: nil}, "an old version": {2: leaf(2, 2, "b")}, "another name": {2: leaf(2, 3, "c")},
		"a removed agent": {3: leaf(3, 0, "")}, "an unknown agent": {4: leaf(4, 1, "d")}, "agent zero": {0: leaf(0, 1, "z")},
	} {
		if accepted(verdicts, tree.With(changes)) > 0 {
			t.Errorf("documents with %s were accepted", name)
		}
	}
	if accepted(verdicts, f.trees[1])+accepted(Observation{Verdicts: []status.Verdict{status.Up, status.Up, status.Up}}, tree)+
		accepted(Observation{Verdicts: verdicts.Verdicts, Attestations: []status.Verdict{status.Up}}, tree) > 0 {
		t.Error("verdicts that the documents do not bear out were accepted")
	}
}

func TestEvidenceBreaksAtEveryLink(t *testing.T) {
	f := newFixture(1)
	proven, err := f.evidence().Verify()
	if err != nil || proven.Document.Name != "b" || proven.Status.String() != "up" || proven.OperatorKey != f.keys[1].Public() {
		t.Fatalf("got %+v, %v", proven, err)
	}
	for name, tamper := range map[string]func(*Evidence){
		"the document":      func(e *Evidence) { e.Document = []byte(strings.Replace(string(e.Document), `"up"`, `"down"`, 1)) },
		"a liar's document": func(e *Evidence) { e.Document, e.Proof = f.trees[1].Get(2).JSON, f.trees[1].Proof(2) },
		"the proof":         func(e *Evidence) { e.Proof[20][0]++ },
		"the operator":      func(e *Evidence) { e.Operator = f.Table[2].Address },
		"a stranger":        func(e *Evidence) { e.Operator = common.Address{9} },
		"the signature":     func(e *Evidence) { e.Signature = f.groups[0].Signature },
		"the chain":         func(e *Evidence) { e.Domain.ChainID++ },
		"the round":         func(e *Evidence) { e.Report.Round++ },
		"the report":        func(e *Evidence) { e.Report.Changes[0]++ },
		"a stake":           func(e *Evidence) { e.Table[1].Stake = uint256.NewInt(401) },
		"no stake":          func(e *Evidence) { e.Table[0].Stake = nil },
		"the observations":  func(e *Evidence) { e.Observations = e.Observations[:1] },
		"the result":        func(e *Evidence) { e.Statuses = nil },
		"the confirmations": func(e *Evidence) { e.Certificate = f.sign(e.Report.Digest(e.Domain), 0, 2) },
		"the size":          func(e *Evidence) { e.Agents = 1<<32 - 1 },
	} {
		evidence := f.evidence()
		if tamper(evidence); func() error { _, err := evidence.Verify(); return err }() == nil {
			t.Errorf("evidence with %s changed was accepted", name)
		}
	}
}

// A forger lists a victim's key beside a made-up one that cancels it, so that their sum is a key that the forger holds.
func TestEvidenceCannotFrameAnOperator(t *testing.T) {
	f, victim := newFixture(100), keyOf(7)
	f.Table[1].Key = victim.Public()
	f.Table[2].Key = bls.SumKeys([]bls.PublicKey{f.keys[1].Public(), f.keys[2].Public(), keyOf(-7).Public()})
	if err := checkGroups(f.Domain, f.Scope, f.Table, f.groups); err != nil {
		t.Fatalf("the forgery fails too early to show anything: %v", err)
	}
	if _, err := f.evidence().Verify(); err == nil || !strings.Contains(err.Error(), "operator's signature") {
		t.Fatalf("got %v", err)
	}
}

func FuzzEvidence(f *testing.F) {
	genuine := newFixture(1).evidence()
	want, _ := genuine.Verify()
	seed, _ := json.Marshal(genuine)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		var evidence Evidence
		if json.Unmarshal(encoded, &evidence) != nil || evidence.Agents > 1000 {
			return
		}
		if got, err := evidence.Verify(); err == nil && (got.Report != want.Report || got.Status != want.Status) {
			t.Fatalf("got %+v", got)
		}
	})
}

func FuzzProposal(f *testing.F) {
	round := newFixture(1)
	want := round.Draft(round.base, round.groups)
	proposal, _ := round.Propose(round.leader, round.base, want.Report, round.groups)
	if _, err := round.Check(round.base, proposal); err != nil {
		f.Fatal(err)
	}
	seed, _ := json.Marshal(proposal)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		var proposal Proposal
		if json.Unmarshal(encoded, &proposal) != nil {
			return
		}
		if got, err := round.Check(round.base, &proposal); err == nil && !slices.Equal(got.Next.Statuses, want.Next.Statuses) {
			t.Fatalf("got %+v", got)
		}
	})
}
