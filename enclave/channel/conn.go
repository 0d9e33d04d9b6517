package channel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"
)

const (
	// Past maxUnread outputs, or a MaxMessage of them, data is left for the peer to send again.
	maxUnread = 4096
	carryTime = 10 * time.Second
)

// Conn is a channel whose frames an Endpoint carries. It is safe for concurrent use.
type Conn struct {
	ctx    context.Context
	end    context.CancelCauseFunc
	outbox chan batch

	mu      sync.Mutex
	channel *Channel
	changed chan struct{}
	unread  [][]byte
	size    int
	// refusal is why we refused the peer, and lost why the last frames were not carried.
	refusal, lost error
}

// ID is Channel.ID.
func (c *Conn) ID() ID { return c.channel.id }

// Peer is Channel.Peer.
func (c *Conn) Peer() Peer { return locked(c, c.channel.Peer) }

// State is Channel.State.
func (c *Conn) State() []byte { return locked(c, c.channel.State) }

// Transcript is Channel.Transcript. It holds the messages that have arrived, whether or not their outputs were read.
func (c *Conn) Transcript() [32]byte { return locked(c, c.channel.Transcript) }

func locked[T any](c *Conn, get func() T) T {
	c.mu.Lock()
	defer c.mu.Unlock()
	return get()
}

// signal wakes all who wait. The caller has the lock.
func (c *Conn) signal() {
	close(c.changed)
	c.changed = make(chan struct{})
}

// until tries something under the lock, again after each change, until it is done or the channel has ended.
func (c *Conn) until(ctx context.Context, try func() (done bool, _ error)) error {
	for {
		c.mu.Lock()
		ended := context.Cause(c.ctx)
		done, err := try()
		changed := c.changed
		if c.mu.Unlock(); done || err != nil {
			return err
		} else if ended != nil {
			return ended
		}
		select {
		case <-changed:
		case <-c.ctx.Done():
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Write is Channel.Write, and waits while too much is on its way.
func (c *Conn) Write(ctx context.Context, message []byte) error {
	return c.until(ctx, func() (bool, error) {
		if c.ctx.Err() != nil {
			return false, c.channel.Err()
		}
		err := c.channel.Write(message)
		if errors.Is(err, ErrFull) {
			return false, nil
		}
		c.signal()
		return true, err
	})
}

// Read waits for the program's output for the peer's next message. It gives io.EOF once the peer has closed the channel.
func (c *Conn) Read(ctx context.Context) (output []byte, _ error) {
	err := c.until(ctx, func() (bool, error) {
		switch err := c.channel.Err(); {
		case len(c.unread) > 0 && !errors.Is(err, ErrHalted):
			output, c.unread[0] = c.unread[0], nil
			c.unread, c.size = c.unread[1:], c.size-len(output)
			return true, nil
		case err == nil && c.channel.in.closed:
			return false, io.EOF
		default:
			return false, err
		}
	})
	return output, err
}

// Close returns nil once the peer has all that was written.
func (c *Conn) Close(ctx context.Context) error {
	c.mu.Lock()
	c.channel.Close()
	c.signal()
	c.mu.Unlock()
	peerClosed := false
	err := c.until(ctx, func() (bool, error) {
		ch := c.channel
		// If both close at once, only the notices are not acknowledged.
		if peerClosed = ch.in.closed; ch.Settled() || (peerClosed && ch.out.closed && len(ch.out.unacknowledged) == 1) {
			return true, nil
		} else if peerClosed {
			return false, io.ErrUnexpectedEOF
		}
		return false, ch.Err()
	})
	if !peerClosed { // otherwise it stays a while, to tell the peer that all arrived
		c.end(ErrNotOpen)
	}
	return err
}

func (c *Conn) read(ctx context.Context, raw []byte) (opened bool, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f, _ := parse(raw); f.kind == sealed && f.beat == 0 && (len(c.unread) >= maxUnread || c.size >= MaxMessage) {
		return false, nil
	}
	wasOpen := c.channel.Open()
	outputs, err := c.channel.Read(ctx, raw)
	for _, output := range outputs {
		c.unread, c.size = append(c.unread, output), c.size+len(output)
	}
	if errors.Is(err, ErrPeer) {
		c.refusal = err
	}
	c.signal()
	return !wasOpen && c.channel.Open(), err
}

// transfer returns why the channel has ended.
func (c *Conn) transfer(carry carrier) error {
	tick := time.NewTicker(c.channel.config.Resend / 4)
	defer tick.Stop()
	for {
		c.mu.Lock()
		frames, err := c.channel.Transfer()
		frames = slices.Clone(frames)
		for i := range frames {
			frames[i] = slices.Clone(frames[i])
		}
		changed := c.changed
		c.mu.Unlock()
		for some := range slices.Chunk(frames, batchFrames) {
			ctx, cancel := context.WithTimeout(c.ctx, carryTime)
			c.lost = carry(ctx, batch{some})
			if cancel(); c.lost != nil {
				break
			}
		}
		if errors.Is(err, ErrDelayed) && c.lost != nil {
			return fmt.Errorf("%w; the last frames were not carried: %w", err, c.lost)
		} else if err != nil {
			return err
		}
		select {
		case <-changed:
		case <-tick.C:
		case <-c.ctx.Done():
			return ErrNotOpen
		}
	}
}
