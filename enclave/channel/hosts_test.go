package channel

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

var intel = sim.NewAuthority(nil)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// chain is a Registry.
type chain map[uint32]registry.Enclave

func (c chain) AttestedEnclave(_ context.Context, agent uint32) (registry.Enclave, error) {
	return c[agent], nil
}

// chained is a program whose every output depends on all the messages that it has read, and on their order.
var chained = Program{Name: "chained", Step: func(state []byte, m Message) ([]byte, []byte, error) {
	if string(m.Data) == "diverge" && m.FromPeer {
		return nil, nil, errors.New("diverged")
	} else if !m.FromPeer {
		return state, m.Data, nil
	}
	next := sha256.Sum256(slices.Concat(state, m.Data))
	return next[:], next[:], nil
}}

func (c chain) open(t testing.TB, agent uint32, machine *sim.Machine, dir string) Config {
	runtime := must(enclave.Open(machine, attest.Identity{Domain: eip712.Domain{ChainID: 1, Contract: common.Address{1}}, Agent: agent, Custodian: common.Address{2}}, dir))
	t.Cleanup(func() { runtime.Close() })
	c[agent] = registry.Enclave{Key: runtime.Card().Key, Measurement: runtime.Code()}
	return Config{Runtime: runtime, Program: chained, Registry: c}
}

func twoAgents(t testing.TB) (a, b Config) {
	c := chain{}
	return c.open(t, 1, intel.NewMachine("a", quote.SGX), t.TempDir()), c.open(t, 2, intel.NewMachine("b", quote.SGX), t.TempDir())
}

// What the hosts do with a frame.
const (
	pass = iota
	omit
	delay
	replay
	alter
)

// plot is a run: what each side writes, and the hosts' deed for each frame in turn, after which they begin again.
type plot struct {
	messages [2][][]byte
	deeds    []int
	seed     uint64
}

func drawPlot(t *rapid.T, deeds ...int) (p plot) {
	sizes := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 600), rapid.IntRange(maxPiece-1, 3*maxPiece+1)), 0, 12)
	for side := range p.messages {
		for i, size := range sizes.Draw(t, "sizes") {
			p.messages[side] = append(p.messages[side], bytes.Repeat([]byte{byte(i), byte(side)}, size)[:size])
		}
	}
	p.deeds, p.seed = rapid.SliceOfN(rapid.SampledFrom(deeds), 1, 60).Draw(t, "deeds"), rapid.Uint64().Draw(t, "seed")
	return p
}

// outcome is all that a run shows, but for what is random in its keys.
type outcome struct {
	outputs [2][][]byte
	errors  [2]error
	states  [2][]byte
	frames  int
}

// play runs a plot for five minutes of a clock of its own. The hosts also have the frames of an earlier channel.
func play(t *rapid.T, a, b Config, p plot, earlier [][]byte) (o outcome, seen [][]byte) {
	type flight struct {
		to    int
		frame []byte
	}
	now, flights, written := time.Unix(0, 0), map[int][]flight{}, [2]int{}
	a.Now = func() time.Time { return now }
	b.Now = a.Now
	sides := [2]*Channel{must(Init(a, 2))}
	for tick := range 600 {
		now = now.Add(500 * time.Millisecond)
		for side, c := range sides {
			if c == nil {
				continue
			}
			if written[side] < len(p.messages[side]) && c.Write(p.messages[side][written[side]]) == nil {
				written[side]++
			}
			var frames [][]byte
			frames, o.errors[side] = c.Transfer()
			for _, frame := range frames {
				frame = slices.Clone(frame)
				random, at := rand.New(rand.NewPCG(p.seed, uint64(o.frames))), tick
				deed := p.deeds[o.frames%len(p.deeds)]
				o.frames, seen = o.frames+1, append(seen, frame)
				switch deed {
				case omit:
					continue
				case delay:
					at += 1 << random.IntN(9)
				case replay:
					pool := [][][]byte{seen, earlier}[random.IntN(1+min(1, len(earlier)))]
					flights[at+1] = append(flights[at+1], flight{random.IntN(2), pool[random.IntN(len(pool))]})
				case alter:
					frame = altered(random, frame, earlier)
				}
				flights[at] = append(flights[at], flight{1 - side, frame})
			}
		}
		for _, f := range flights[tick] {
			if sides[f.to] != nil {
				outputs, _ := sides[f.to].Read(context.Background(), f.frame)
				o.outputs[f.to] = append(o.outputs[f.to], outputs...)
			} else if c, err := Accept(b, f.frame); err == nil && c.id == sides[0].id { // an endpoint keeps others apart
				sides[1] = c
			}
		}
	}

	for side, c := range sides {
		var state []byte
		for i, got := range o.outputs[side] {
			if state, _, _ = chained.Step(state, Message{p.messages[1-side][i], true}); !bytes.Equal(got, state) {
				t.Fatalf("output %d of side %d is not the honest one", i, side)
			}
		}
		if c != nil {
			o.states[side] = c.State()
		}
	}
	// Nothing goes missing in silence.
	if o.errors == [2]error{} && (len(o.outputs[0]) != len(p.messages[1]) || len(o.outputs[1]) != len(p.messages[0]) || sides[0].Transcript() != sides[1].Transcript()) {
		t.Fatalf("%d and %d outputs, and no error", len(o.outputs[0]), len(o.outputs[1]))
	}
	if len(o.outputs[0]) < len(p.messages[1]) && o.errors[0] == nil || len(o.outputs[1]) < len(p.messages[0]) && sides[1] != nil && o.errors[1] == nil {
		t.Fatal("a receiver does not know that it lacks something")
	}
	return o, seen
}

// altered is the paper's φ.
func altered(random *rand.Rand, frame []byte, earlier [][]byte) []byte {
	changed := slices.Clone(frame)
	switch other := earlier[random.IntN(len(earlier))]; random.IntN(5) {
	case 0:
		return changed[:random.IntN(len(frame))]
	case 1:
		return append(changed, make([]byte, 1<<random.IntN(17))...)
	case 2: // another program's frame, under this channel's id
		return slices.Concat(other[:1], frame[1:prefixSize], other[prefixSize:])
	case 3:
		changed[random.IntN(min(len(frame), headerSize))] ^= 1 << random.IntN(8)
	default:
		changed[random.IntN(len(frame))] ^= 1 << random.IntN(8)
	}
	return changed
}

func hosts(t *testing.T, check func(t *rapid.T, run func(plot) outcome)) {
	t.Parallel()
	a, b := twoAgents(t)
	rapid.Check(t, func(t *rapid.T) {
		otherA, otherB := a, b
		otherA.Program.Name, otherB.Program.Name = "other", "other"
		_, earlier := play(t, otherA, otherB, plot{messages: [2][][]byte{{{1}, {2}}, {{3}}}, deeds: []int{pass}}, nil)
		check(t, func(p plot) outcome {
			o, _ := play(t, a, b, p, earlier)
			return o
		})
	})
}

func TestHonest(t *testing.T) {
	hosts(t, func(t *rapid.T, run func(plot) outcome) {
		if o := run(drawPlot(t, pass)); o.errors != [2]error{} {
			t.Fatal(o.errors)
		}
	})
}

func TestOmission(t *testing.T) {
	hosts(t, func(t *rapid.T, run func(plot) outcome) {
		p := drawPlot(t, pass, omit)
		run(p)
		// A host that omits only for a while changes nothing.
		if p.deeds = append(p.deeds[:min(len(p.deeds), 6)], make([]int, 10_000)...); run(p).errors != [2]error{} {
			t.Fatal("the channel did not recover")
		}
	})
}

func TestROD(t *testing.T) {
	hosts(t, func(t *rapid.T, run func(plot) outcome) { run(drawPlot(t, pass, pass, replay, omit, delay)) })
}

// Theorem 6.1.
func TestByzantine(t *testing.T) {
	hosts(t, func(t *rapid.T, run func(plot) outcome) {
		p := drawPlot(t, pass, pass, alter, alter, replay, omit, delay)
		byzantine := run(p)
		for i, deed := range p.deeds {
			if deed == alter {
				p.deeds[i] = omit
			}
		}
		if rod := run(p); fmt.Sprint(byzantine) != fmt.Sprint(rod) {
			t.Fatalf("with alterations %v, and with omissions %v", byzantine, rod)
		}
	})
}
