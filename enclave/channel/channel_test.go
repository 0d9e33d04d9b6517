package channel

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.uber.org/goleak"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type collateral struct{ *quote.Collateral }

func (c collateral) Verify(_ context.Context, q *quote.Quote, at time.Time) (quote.TCB, error) {
	return c.Collateral.Verify(q, at)
}

// carry does one Transfer faithfully.
func carry(from, to *Channel) (outputs [][]byte, err error) {
	frames, _ := from.Transfer()
	for _, frame := range frames {
		more, refused := to.Read(context.Background(), frame)
		outputs, err = append(outputs, more...), errors.Join(err, refused)
	}
	return outputs, err
}

func connect(a, b Config, agent uint32) (x, y *Channel, err error) {
	x = must(Init(a, agent))
	y = must(Accept(b, must(x.Transfer())[0]))
	for _, way := range [][2]*Channel{{y, x}, {x, y}, {y, x}} {
		if _, err := carry(way[0], way[1]); err != nil {
			return x, y, err
		}
	}
	return x, y, nil
}

func pair(t testing.TB, change func(*Config)) (x, y *Channel) {
	a, b := twoAgents(t)
	change(&a)
	change(&b)
	x, y, err := connect(a, b, 2)
	if err != nil || !x.Open() || !y.Open() {
		t.Fatal(err)
	}
	return x, y
}

func relay(c *Config) { c.Program = Relay("relay") }

func TestEachSideRefusesAWrongPeerForItsOwnReason(t *testing.T) {
	quotes := collateral{must(intel.Trust().Load(intel.Sign(sim.NewDraft(quote.SGX, time.Now()))))}
	type world struct {
		own     *Config
		machine *sim.Machine
		after   func(peer *Config, registered chain)
	}
	for name, c := range map[string]struct {
		want   error
		change func(*world)
	}{
		"good":               {nil, func(*world) {}},
		"good by quote":      {nil, func(w *world) { w.own.Registry = nil }},
		"good on the chain":  {nil, func(w *world) { w.own.Quotes = nil }},
		"other code":         {ErrMeasurement, func(w *world) { w.machine.Enclave.MREnclave[0], w.own.Registry = 1, nil }},
		"other on the chain": {ErrMeasurement, func(w *world) { w.machine.Enclave.MREnclave[0], w.own.Quotes = 1, nil }},
		"listed code":        {nil, func(w *world) { w.machine.Enclave.MREnclave[0], w.own.Measurements = 1, []common.Hash{{1}} }},
		"other program":      {ErrMeasurement, func(w *world) { w.own.Program.Name = "other" }},
		"old collateral":     {ErrNotAttested, func(w *world) { w.own.Now = func() time.Time { return time.Now().AddDate(1, 0, 0) } }},
		"old platform":       {ErrNotAttested, func(w *world) { w.machine.PCESVN-- }},
		"accepted advisory":  {nil, func(w *world) { w.machine.PCESVN, w.own.AcceptAdvisories = 4, []string{sim.Advisory} }},
		"other root":         {ErrNotAttested, func(w *world) { w.machine = sim.NewAuthority([]byte("x")).NewMachine("b", quote.SGX) }},
		"expired":            {ErrNotAttested, func(w *world) { w.after = func(_ *Config, c chain) { delete(c, 2) } }},
		"stranger's copy":    {ErrNotAttested, func(w *world) { w.after = func(_ *Config, c chain) { c[2] = c[1] } }},
		"reflected":          {ErrReflected, func(w *world) { w.after = func(peer *Config, _ chain) { peer.Runtime = w.own.Runtime } }},
		"other agent": {ErrOtherAgent, func(w *world) {
			w.own.Agents, w.after = []uint32{2}, func(peer *Config, c chain) { *peer = c.open(t, 3, w.machine, t.TempDir()) }
		}},
	} {
		registered := chain{}
		own := registered.open(t, 1, intel.NewMachine("a", quote.SGX), t.TempDir())
		own.Quotes = quotes
		w := &world{&own, intel.NewMachine("b", quote.SGX), func(*Config, chain) {}}
		c.change(w)
		peer := registered.open(t, 2, w.machine, t.TempDir())
		peer.Measurements = []common.Hash{own.Runtime.Code()}
		w.after(&peer, registered)
		x, _, dialled := connect(own, peer, 2)
		_, y, accepted := connect(peer, own, 1)
		if !errors.Is(dialled, c.want) || !errors.Is(accepted, c.want) || x.Open() != (c.want == nil) || y.Open() != (c.want == nil) {
			t.Errorf("%s: got %v and %v", name, dialled, accepted)
		}
	}
}

// The host does the handshake itself, with all that it can get of the real enclave: its evidence for another handshake,
// and its quote of any nonce.
func TestAHostInTheMiddleIsRefusedAndTheRealPeerStillGetsThrough(t *testing.T) {
	a, b := twoAgents(t)
	x := must(Init(a, 2))
	greeting := must(x.Transfer())[0]
	real, host := must(Accept(b, greeting)), must(begin(b, false))
	var stolen evidence
	json.Unmarshal(real.handshake.steps[1], &stolen)
	_, _, _, _ = host.handshake.noise.ReadMessage(nil, greeting[prefixSize:])
	stolen.Answer = new(must(b.Runtime.Answer(attest.Challenge{Nonce: statement([32]byte(host.handshake.noise.ChannelBinding()), host.handshake.static.Public, "chained")})))
	host.id = x.id
	must(0, host.say(welcome, stolen))
	if _, err := carry(host, x); !errors.Is(err, ErrForged) {
		t.Fatal(err)
	}
	if _, err := carry(real, x); err != nil || x.Peer().Key != b.Runtime.Card().Key {
		t.Fatal("the forgery spoilt the handshake")
	}
}

func TestDivergenceHaltsTheEnclaveForGood(t *testing.T) {
	registered, dir, machine := chain{}, t.TempDir(), intel.NewMachine("b", quote.SGX)
	a, b := registered.open(t, 1, intel.NewMachine("a", quote.SGX), t.TempDir()), registered.open(t, 2, machine, dir)
	x, y, _ := connect(a, b, 2)
	_, sibling, _ := connect(a, b, 2)
	must(0, errors.Join(x.Write([]byte("fine")), x.Write([]byte("diverge")), x.Write([]byte("unseen"))))
	outputs, err := carry(x, y)
	_, told := carry(y, x)
	halt, is := errors.AsType[*PeerHalt](told)
	if len(outputs) != 1 || !errors.Is(err, ErrHalted) || !is || halt.Receipt.Input != attest.Halt ||
		attest.CheckSignature(halt.Receipt.Digest(a.Runtime.Card().Domain), halt.Receipt.Signature, x.Peer().Key) != nil {
		t.Fatal(outputs, err, told)
	}
	for _, c := range []Config{b, registered.open(t, 2, machine, dir)} {
		_, begun := Init(c, 1)
		_, answered := c.Runtime.Answer(attest.Challenge{})
		_, recorded := c.Runtime.Record([32]byte{}, [32]byte{})
		for i, err := range []error{y.Write(nil), sibling.Write(nil), begun, answered, recorded} {
			if !errors.Is(err, ErrHalted) {
				t.Errorf("call %d gave %v", i, err)
			}
		}
	}
}

func TestLargeMessagesCrossEpochsAndFramesShowOnlyTheirClass(t *testing.T) {
	x, y := pair(t, relay)
	first, sizes, nonces := x.out.key.secret, map[int]bool{}, map[[16]byte]bool{}
	for _, size := range []int{0, 1, 256, 257, 5000, MaxMessage, MaxMessage - 1} {
		message := bytes.Repeat([]byte("secret"), size/6+1)[:size]
		must(0, x.Write(message))
		var got [][]byte
		for !x.Settled() {
			for _, frame := range slices.Backward(must(x.Transfer())) {
				if nonce := [16]byte(frame[prefixSize:]); nonces[nonce] || bytes.Contains(frame, []byte("secret")) {
					t.Fatal("a nonce came twice, or the text shows")
				} else {
					nonces[nonce], sizes[len(frame)-sealedExtra] = true, true
				}
				got = append(got, must(y.Read(t.Context(), frame))...)
			}
			must(carry(y, x))
		}
		if len(got) != 1 || !bytes.Equal(got[0], message) {
			t.Fatal("it did not arrive:", size)
		}
	}
	if len(sizes) != 4 || x.out.key.secret == first || y.in.keys[0].secret != x.out.key.secret || !errors.Is(x.Write(make([]byte, MaxMessage+1)), ErrTooLarge) {
		t.Fatal(sizes)
	}
}

func TestWhatIsHeldBackIsBoundedAndReported(t *testing.T) {
	now := time.Now()
	x, y := pair(t, func(c *Config) { c.Now = func() time.Time { return now } })
	for x.Write(make([]byte, 100*maxPiece)) == nil {
	}
	var refusals []error
	for _, frame := range append(slices.Clone(x.out.unacknowledged[1:]), x.out.unacknowledged[1], x.out.unacknowledged[0][:99], make([]byte, MaxFrame+1)) {
		_, err := y.Read(t.Context(), frame)
		refusals = append(refusals, err)
	}
	if got := slices.Compact(refusals); len(y.in.early) != window-1 || !slices.Equal(got, []error{nil, ErrEarly, ErrReplayed, ErrMalformed}) || !errors.Is(x.Write(nil), ErrFull) {
		t.Fatal(len(y.in.early), got)
	}
	for _, want := range [][2]error{{}, {ErrDelayed, ErrOmitted}} {
		_, sender := x.Transfer()
		_, receiver := y.Transfer()
		if now = now.Add(defaultDeadline + 1); [2]error{sender, receiver} != want {
			t.Fatal(sender, receiver)
		}
	}
}

func TestEndpointsTalkOverHTTPAmidHellosFromNobody(t *testing.T) {
	a, b := twoAgents(t)
	relay(&a)
	relay(&b)
	ctx, log := t.Context(), slog.New(slog.DiscardHandler)
	dialler, listener := must(NewEndpoint(a, log)), must(NewEndpoint(b, log))
	server := httptest.NewServer(listener)
	defer server.Close()
	defer listener.Close()
	defer dialler.Close()
	if _, err := dialler.DialHTTP(ctx, server.URL, 3); !errors.Is(err, ErrOtherAgent) {
		t.Fatal(err)
	}
	x := must(dialler.DialHTTP(ctx, server.URL, 2))
	y := must(listener.Accept(ctx))
	for range 2 * maxUnopened {
		listener.deliver(ctx, batch{must(must(Init(a, 2)).Transfer())}, nil)
	}
	listener.mu.Lock()
	unopened := len(listener.unopened)
	if listener.mu.Unlock(); unopened != maxUnopened {
		t.Fatal(unopened)
	}
	closed := make(chan error)
	go func() {
		for i := range 400 {
			must(0, y.Write(ctx, bytes.Repeat([]byte{byte(i)}, 100*i)))
		}
		closed <- y.Close(ctx)
	}()
	for i := range 400 {
		if got := must(x.Read(ctx)); !bytes.Equal(got, bytes.Repeat([]byte{byte(i)}, 100*i)) {
			t.Fatal(i)
		}
	}
	if _, err := x.Read(ctx); !errors.Is(err, io.EOF) || errors.Join(<-closed, x.Close(ctx)) != nil || x.Transcript() != y.Transcript() {
		t.Fatal(err)
	}
}

// No frame that the peer did not make is taken, by a channel in any phase.
func FuzzFrame(f *testing.F) {
	a, b := twoAgents(f)
	x, y, _ := connect(a, b, 2)
	must(0, x.Write([]byte("message")))
	begun := must(Init(a, 2))
	real := [][]byte{must(x.Transfer())[0], begun.handshake.last}
	half := must(Accept(b, real[1]))
	for _, frame := range append(real, half.handshake.last) {
		f.Add(append(slices.Clone(frame[:len(frame)-1]), ^frame[len(frame)-1]))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		_, _ = Accept(b, frame)
		for _, c := range []*Channel{y, begun, half} {
			if frame = slices.Clone(frame); len(frame) > prefixSize {
				copy(frame[1:], c.id[:])
			}
			if bytes.Equal(frame, real[0]) || bytes.Equal(frame, half.handshake.last) {
				t.Skip()
			}
			if outputs, err := c.Read(t.Context(), frame); err == nil || len(outputs) > 0 || c.Err() != nil {
				t.Fatal(outputs, err)
			}
		}
	})
}
