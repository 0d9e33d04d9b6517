// Package channel carries messages between two enclaves whose hosts are hostile. A host cannot read or forge one. What it
// replays is dropped, what it reorders is put back in order, and what it omits or delays is sent again or reported.
//
// A Channel does no I/O: Init opens it, Write and Read run the program, and Transfer gives the frames for the hosts to
// carry. An Endpoint carries them for you, over a router or HTTP. docs/channel.md maps this to the paper.
package channel

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"io"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/enclave"
)

const (
	// MaxMessage is the size of the largest output that can be sent, in bytes.
	MaxMessage = 16 << 20
	// window is the most frames that are on their way, and so the most early ones that a receiver keeps.
	window = 256

	defaultDeadline = time.Minute
	defaultResend   = time.Second
)

// A frame that is refused leaves the channel as it was.
var (
	ErrMalformed = errors.New("the frame is cut short, too large, or of no known kind")
	ErrForged    = errors.New("the frame is altered, or is from another channel or program")
	ErrReplayed  = errors.New("the frame has come before")
	ErrEarly     = errors.New("the frame is too early to be kept")
)

// So does a handshake from a peer that is refused. Each of these is an ErrPeer.
var (
	ErrPeer        = errors.New("the peer is refused")
	ErrMeasurement = fmt.Errorf("%w: it runs another program", ErrPeer)
	ErrNotAttested = fmt.Errorf("%w: its attestation is false, expired or revoked", ErrPeer)
	ErrReflected   = fmt.Errorf("%w: it is this enclave itself", ErrPeer)
	ErrOtherAgent  = fmt.Errorf("%w: it is another agent", ErrPeer)
)

// And so does a Write that is refused.
var (
	ErrNotOpen  = errors.New("the channel is not open yet, or has been closed")
	ErrFull     = errors.New("too much has not been acknowledged yet")
	ErrTooLarge = errors.New("the program's output is larger than 16 MiB")
)

// These end a channel, as does io.EOF once the peer has closed it.
var (
	ErrHalted     = enclave.ErrHalted
	ErrPeerHalted = errors.New("the peer's program has halted")
	ErrOmitted    = errors.New("a frame that the peer sent has not come within the deadline")
	ErrDelayed    = errors.New("the peer has not answered within the deadline")
)

// Program is the paper's π.
type Program struct {
	// Name tells the programs of one enclave apart. Both sides must have the same.
	Name  string
	State []byte
	// Step gets each message that is written and each that is read, once and in order. It must not change its arguments.
	// An error or a panic is ⊥, and halts the whole enclave for good, so give an output for input that is merely wrong.
	Step func(state []byte, m Message) (next, output []byte, err error)
}

// Message is a program's input.
type Message struct {
	Data []byte
	// FromPeer is false for one that is being written, whose output goes to the peer.
	FromPeer bool
}

// Relay is the program that passes every message on as it is.
func Relay(name string) Program {
	return Program{Name: name, Step: func(state []byte, m Message) ([]byte, []byte, error) { return state, m.Data, nil }}
}

// Config is one side of any number of channels.
type Config struct {
	Runtime *enclave.Runtime
	Program Program

	// A peer must show a fresh quote if Quotes is set, and be attested on the chain if Registry is. A quote shows only its
	// code, since anyone can run that under any agent's id.
	Quotes   Appraiser
	Registry Registry
	// Measurements lists the code that a peer may run. Empty, it is our own.
	Measurements []common.Hash
	// Agents lists who may open a channel to us. Empty, it is any.
	Agents []uint32
	// AcceptAdvisories is as in a policy.
	AcceptAdvisories []string

	// Deadline bounds delay, and is a minute by default. Resend is the first wait for an answer, and is a second.
	Deadline, Resend time.Duration
	// Now is time.Now unless it is set.
	Now func() time.Time
}

func (c Config) complete() (Config, error) {
	if c.Runtime == nil || c.Program.Step == nil || (c.Quotes == nil && c.Registry == nil) {
		return c, errors.New("a channel needs a Runtime, a Program with a Step, and Quotes or a Registry")
	}
	if c.Deadline, c.Resend = cmp.Or(c.Deadline, defaultDeadline), cmp.Or(c.Resend, defaultResend); c.Now == nil {
		c.Now = time.Now
	}
	return c, c.Runtime.Halted()
}

// Channel is one side of one. It is for one goroutine, and is never stored: a restart ends it.
type Channel struct {
	config    Config
	id        ID
	initiator bool
	handshake *handshake // until the peer is known to have the keys
	peer      Peer
	binding   []byte

	state          []byte
	sent, received hash.Hash
	length         [4]byte
	out            sender
	in             receiver
	err            error
}

// ID names a channel in its frames.
func (c *Channel) ID() ID { return c.id }

// Open tells whether each side has accepted the other.
func (c *Channel) Open() bool { return c.handshake == nil }

// Peer returns who is on the other side, once the channel is open.
func (c *Channel) Peer() Peer { return c.peer }

// State returns the program's.
func (c *Channel) State() []byte { return c.state }

// Transcript hashes the handshake and all that has gone each way. Both sides have the same once all has arrived, and it
// can go into a receipt.
func (c *Channel) Transcript() [32]byte {
	first, second := c.sent, c.received
	if !c.initiator {
		first, second = second, first
	}
	return sha256.Sum256(second.Sum(first.Sum(append([]byte(nil), c.binding...))))
}

func (c *Channel) record(transcript hash.Hash, message []byte) {
	transcript.Write(binary.BigEndian.AppendUint32(c.length[:0], uint32(len(message))))
	transcript.Write(message)
}

// Err returns why the channel has ended, if it has.
func (c *Channel) Err() error {
	if halted := c.config.Runtime.Halted(); halted != nil && !errors.Is(c.err, ErrHalted) {
		c.err = halted
	}
	return c.err
}

// Write gives a message to the program, and queues its output for the peer.
func (c *Channel) Write(message []byte) error {
	switch {
	case c.Err() != nil:
		return c.err
	case !c.Open() || c.out.closed || c.in.closed:
		return ErrNotOpen
	case len(c.out.unacknowledged) >= window:
		return ErrFull
	}
	next, output, err := c.step(Message{Data: message})
	if err != nil {
		return err
	}
	if len(output) > MaxMessage {
		return ErrTooLarge
	}
	c.state = next
	c.record(c.sent, output)
	for ; len(output) > maxPiece; output = output[maxPiece:] {
		c.queue(partOfMessage, output[:maxPiece])
	}
	c.queue(endOfMessage, output)
	return nil
}

// Close tells the peer that no more is coming. All has arrived once Settled is true.
func (c *Channel) Close() {
	if c.Open() && c.Err() == nil && !c.out.closed && !c.in.closed {
		c.queue(endOfChannel, nil)
		c.out.closed = true
	}
}

// Settled tells whether the peer has acknowledged all that was written.
func (c *Channel) Settled() bool { return len(c.out.unacknowledged) == 0 }

// step halts the enclave if the program's state is ⊥. The receipt of that goes to the peer.
func (c *Channel) step(m Message) (next, output []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		if err != nil {
			receipt, unrecorded := c.config.Runtime.Halt(c.Transcript())
			notice, _ := json.Marshal(receipt) // it has only plain fields
			c.queue(haltOfProgram, notice)
			c.err = errors.Join(fmt.Errorf("%w: %w", ErrHalted, err), unrecorded)
			err = c.err
		}
	}()
	return c.config.Program.Step(c.state, m)
}

// take puts the next piece to use.
func (c *Channel) take(p piece, outputs [][]byte) ([][]byte, error) {
	switch p.kind {
	case endOfChannel:
		c.in.closed = true
		return outputs, io.EOF
	case haltOfProgram:
		halt := new(PeerHalt)
		_ = json.Unmarshal(p.data, &halt.Receipt) // it has halted, with or without one
		c.err = halt
		return outputs, c.err
	}
	if len(c.in.partial)+len(p.data) > MaxMessage {
		c.err = ErrTooLarge
		return outputs, c.err
	}
	message := p.data
	if c.in.partial != nil || p.kind == partOfMessage {
		c.in.partial = append(c.in.partial, p.data...)
		message = c.in.partial
	}
	if c.in.partial = nil; p.kind == partOfMessage {
		c.in.partial = message
		return outputs, nil
	}
	c.record(c.received, message)
	next, output, err := c.step(Message{Data: message, FromPeer: true})
	if err != nil {
		return outputs, err
	}
	c.state = next
	return append(outputs, output), nil
}

// PeerHalt is an ErrPeerHalted. If the peer signs another receipt of that number, its host has rolled it back.
type PeerHalt struct{ Receipt attest.Receipt }

func (*PeerHalt) Error() string { return ErrPeerHalted.Error() }

func (*PeerHalt) Unwrap() error { return ErrPeerHalted }
