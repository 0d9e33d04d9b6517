package channel

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"github.com/flynn/noise"
	"github.com/go-json-experiment/json"
)

const prologue = "Autonome channel 1"

// handshake is Noise XX, with keys that are made for this channel alone. The second and third messages each carry an
// enclave's word for its static key.
type handshake struct {
	static    noise.DHKey
	ephemeral [32]byte
	// steps are the payloads that we wrote and the messages that we read. A message that is refused leaves Noise's state
	// unfit, so that is built again from them.
	steps [][]byte
	noise *noise.HandshakeState

	wanted uint32
	last   []byte
	began  time.Time
	retry  retry
}

func begin(config Config, initiator bool) (*Channel, error) {
	config, err := config.complete()
	if err != nil {
		return nil, err
	}
	h := &handshake{began: config.Now()}
	rand.Read(h.ephemeral[:])
	if h.static, err = suite.GenerateKeypair(rand.Reader); err != nil {
		return nil, err
	}
	c := &Channel{config: config, initiator: initiator, handshake: h, state: config.Program.State, sent: sha256.New(), received: sha256.New()}
	return c, c.rebuild()
}

func (c *Channel) rebuild() (err error) {
	h := c.handshake
	h.noise, err = noise.NewHandshakeState(noise.Config{
		CipherSuite: suite, Pattern: noise.HandshakeXX, Initiator: c.initiator, Prologue: []byte(prologue), StaticKeypair: h.static, Random: bytes.NewReader(h.ephemeral[:]),
	})
	for i := 0; i < len(h.steps) && err == nil; i++ {
		if (i%2 == 0) == c.initiator {
			_, _, _, err = h.noise.WriteMessage(nil, h.steps[i])
		} else {
			_, _, _, err = h.noise.ReadMessage(nil, h.steps[i])
		}
	}
	return err
}

func idOf(hello []byte) ID {
	sum := sha256.Sum256(hello)
	return ID(sum[:])
}

// Init begins a channel to an agent. It is open once the peer's frames have been read.
func Init(config Config, agent uint32) (*Channel, error) {
	c, err := begin(config, true)
	if err != nil {
		return nil, err
	}
	if agent == 0 {
		return nil, errors.New("a channel needs the id of the agent that it goes to")
	}
	c.handshake.wanted = agent
	return c, c.say(hello, evidence{WantsQuote: config.Quotes != nil})
}

// Accept is Init for the side that gets the first frame. Anyone can make one, so it shows nothing yet.
func Accept(config Config, raw []byte) (*Channel, error) {
	f, err := parse(raw)
	if err != nil || f.kind != hello || f.id != idOf(f.body) {
		return nil, cmp.Or(err, ErrForged)
	}
	c, err := begin(config, false)
	if err != nil {
		return nil, err
	}
	var theirs evidence
	if payload, _, _, err := c.handshake.noise.ReadMessage(nil, f.body); err != nil || json.Unmarshal(payload, &theirs) != nil {
		return nil, ErrMalformed
	}
	c.id, c.handshake.steps = f.id, [][]byte{slices.Clone(f.body)}
	ours, err := c.vouch(theirs.WantsQuote)
	if err != nil {
		return nil, err
	}
	return c, c.say(welcome, ours)
}

func (c *Channel) say(kind byte, e evidence) error {
	h := c.handshake
	payload, err := json.Marshal(e)
	if err != nil {
		return err
	}
	message, toResponder, toInitiator, err := h.noise.WriteMessage(nil, payload)
	if err != nil {
		return err
	}
	if kind == hello {
		c.id = idOf(message)
	}
	if h.steps, h.last, h.retry = append(h.steps, payload), slices.Concat([]byte{kind}, c.id[:], message), (retry{}); toResponder != nil {
		c.finish(toResponder, toInitiator)
	}
	return nil
}

// shake reads the peer's part. It changes nothing unless that is accepted.
func (c *Channel) shake(ctx context.Context, f frame) (err error) {
	h := c.handshake
	if h == nil || h.noise == nil || f.kind != map[bool]byte{true: welcome, false: confirm}[c.initiator] {
		return ErrReplayed
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, c.rebuild())
		}
	}()
	var theirs evidence
	before := [32]byte(h.noise.ChannelBinding())
	payload, toResponder, toInitiator, err := h.noise.ReadMessage(nil, f.body)
	if err != nil || json.Unmarshal(payload, &theirs) != nil {
		return ErrForged
	}
	peer, err := c.check(ctx, theirs, before, h.noise.PeerStatic())
	if err != nil {
		return err
	}
	if !c.initiator {
		c.peer = peer
		c.finish(toInitiator, toResponder)
		c.handshake, c.in.owed = nil, true
		return nil
	}
	ours, err := c.vouch(theirs.WantsQuote)
	if err != nil {
		return err
	}
	c.peer = peer
	return c.say(confirm, ours)
}

// finish keeps only the keys of the frames, so that nothing is left from which earlier ones follow.
func (c *Channel) finish(out, in *noise.CipherState) {
	h := c.handshake
	c.binding = slices.Clone(h.noise.ChannelBinding())
	c.out.key, c.out.askedAt = newKey(out.UnsafeKey(), programHash(c.config.Runtime.Code(), c.config.Program.Name)), c.config.Now()
	first := newKey(in.UnsafeKey(), programHash(c.peer.Measurement, c.config.Program.Name))
	c.in.keys, c.in.early = [2]*key{first, first.next()}, map[uint64]piece{}
	clear(h.static.Private)
	*h = handshake{last: h.last, began: h.began}
}
