package channel

import (
	"context"
	"encoding/binary"
	"io"
	"slices"
	"time"
)

// resendBurst is the most frames that are sent again at once.
const resendBurst = 32

type sender struct {
	key *key
	// unacknowledged are the frames before next. The first few are on their way, since the times in departed.
	next           uint64
	unacknowledged [][]byte
	departed       []time.Time
	closed         bool
	// free are frames that were acknowledged, to be written over.
	free [][]byte

	beat uint64
	// asked is the beat of the question that the peer has yet to answer, if any. It, or else the last, left at askedAt.
	asked   uint64
	askedAt time.Time
	retry   retry
}

type receiver struct {
	// keys are those of next's epoch, and of the one after.
	keys    [2]*key
	next    uint64
	early   map[uint64]piece
	partial []byte
	closed  bool

	// promised is how many frames the peer is known to have made. Some have been missing since stalled, if that is set.
	promised uint64
	stalled  time.Time
	beat     uint64
	// told is the next that the peer was last told of, and owed says that it wants a signal in any case.
	told uint64
	owed bool
}

// retry says when to try again, each time twice as late.
type retry struct {
	at    time.Time
	pause time.Duration
}

func (r *retry) due(now time.Time, c *Config) bool {
	started := !r.at.IsZero()
	if started && now.Before(r.at) {
		return false
	}
	r.pause = min(max(2*r.pause, c.Resend), c.Deadline/8)
	r.at = now.Add(r.pause)
	return started
}

// queue seals a frame once. What is sent again is those same bytes, so no nonce seals two texts.
func (c *Channel) queue(kind byte, data []byte) {
	out := &c.out
	if cap(out.unacknowledged) == 0 {
		out.unacknowledged = make([][]byte, 0, window)
	}
	var buffer []byte
	if last := len(out.free) - 1; last >= 0 {
		buffer, out.free = out.free[last], out.free[:last]
	}
	out.unacknowledged = append(out.unacknowledged, out.key.seal(buffer, c.id, out.next, 0, piece{kind, c.in.next, data}))
	if out.next++; out.next%epoch == 0 {
		out.key = out.key.next()
	}
}

// Transfer returns the frames that the hosts should carry to the peer now. Call it after Write and Read, and a few times
// in each Resend. They are good until the next Write or Read. An error ends the channel, and may come with last frames.
func (c *Channel) Transfer() (frames [][]byte, _ error) {
	now, out, in := c.config.Now(), &c.out, &c.in
	if c.Err() == nil {
		c.err = c.overdue(now)
	}
	if h := c.handshake; h != nil {
		if first := h.retry.at.IsZero(); c.err == nil && (h.retry.due(now, &c.config) || first) {
			frames = append(frames, h.last)
		}
		return frames, c.err
	}

	if len(out.departed) == 0 && out.asked == 0 {
		out.retry = retry{}
	}
	frames = out.unacknowledged[len(out.departed):min(len(out.unacknowledged), window):min(len(out.unacknowledged), window)]
	for range frames {
		out.departed = append(out.departed, now)
	}
	if c.err != nil {
		return frames, c.err
	}
	ask := out.asked == 0 && !in.closed && now.Sub(out.askedAt) >= c.config.Deadline/2
	if (ask || out.asked != 0 || len(out.departed) > 0) && !in.closed && out.retry.due(now, &c.config) {
		frames, ask = append(frames, out.unacknowledged[:min(len(out.departed)-len(frames), resendBurst)]...), true
	}
	if ask || in.owed || in.told != in.next {
		kind := signal
		if out.beat++; ask {
			if kind = question; out.asked == 0 {
				out.asked, out.askedAt = out.beat, now
			}
		}
		in.told, in.owed = in.next, false
		frames = append(frames, out.key.seal(nil, c.id, out.next, out.beat, piece{kind, in.next, binary.BigEndian.AppendUint64(nil, in.beat)}))
	}
	return frames, nil
}

// overdue goes by round trips and our own clock, so the peer's need not agree.
func (c *Channel) overdue(now time.Time) error {
	late := func(since time.Time) bool { return now.Sub(since) > c.config.Deadline }
	out, in := &c.out, &c.in
	if in.promised <= in.next {
		in.stalled = time.Time{}
	} else if in.stalled.IsZero() {
		in.stalled = now
	}
	switch {
	case c.handshake != nil && late(c.handshake.began):
		return ErrDelayed
	case in.closed && late(out.askedAt): // it has had time to learn that all arrived
		return io.EOF
	case !in.stalled.IsZero() && late(in.stalled):
		return ErrOmitted
	case (out.asked != 0 && late(out.askedAt)) || (len(out.departed) > 0 && late(out.departed[0]) && !in.closed):
		return ErrDelayed
	}
	return nil
}

// Read takes a frame from the host. It returns the program's output for each message that is now whole and in order. An
// error is the paper's ⊥, and may come after outputs. It ends the channel only if Err says so.
func (c *Channel) Read(ctx context.Context, raw []byte) (outputs [][]byte, _ error) {
	f, err := parse(raw)
	switch in := &c.in; {
	case c.Err() != nil:
		return nil, c.err
	case err != nil:
		return nil, err
	case f.id != c.id:
		return nil, ErrForged
	case f.kind != sealed:
		return nil, c.shake(ctx, f)
	case in.keys[0] == nil || f.number/epoch > in.next/epoch+1+farthest || (f.beat == 0 && f.number >= in.next+window):
		return nil, ErrEarly
	case f.number/epoch < in.next/epoch || (f.beat == 0 && (f.number < in.next || in.early[f.number].data != nil)) || (f.beat != 0 && f.beat <= in.beat):
		return nil, ErrReplayed
	}
	p, err := c.in.key(f.number).open(f)
	if err != nil {
		return nil, err
	}
	c.handshake = nil
	c.acknowledge(p.need)
	if f.beat != 0 {
		c.in.beat, c.in.promised, c.in.owed = f.beat, max(c.in.promised, f.number), c.in.owed || p.kind == question
		if binary.BigEndian.Uint64(p.data) >= c.out.asked {
			c.out.asked = 0
		}
		return nil, nil
	}
	return c.arrive(f.number, p)
}

// farthest is how many epochs more a signal can be ahead, after the largest message.
const farthest = MaxMessage / maxPiece / epoch

func (in *receiver) key(number uint64) *key {
	ahead := number/epoch - in.next/epoch
	k := in.keys[min(ahead, 1)]
	for ; ahead > 1; ahead-- {
		k = k.next()
	}
	return k
}

func (c *Channel) acknowledge(need uint64) {
	out := &c.out
	if first := out.next - uint64(len(out.unacknowledged)); need > first {
		done := min(need-first, uint64(len(out.departed)))
		out.free = append(out.free, out.unacknowledged[:min(int(done), resendBurst-len(out.free))]...)
		clear(out.unacknowledged[:done])
		out.unacknowledged, out.departed, out.retry = out.unacknowledged[done:], slices.Delete(out.departed, 0, int(done)), retry{}
	}
}

func (c *Channel) arrive(number uint64, p piece) (outputs [][]byte, err error) {
	in := &c.in
	if in.promised = max(in.promised, number+1); number > in.next {
		in.early[number] = p
		return nil, nil
	}
	for ; p.data != nil && err == nil; p = in.early[in.next] {
		delete(in.early, in.next)
		if in.next++; in.next%epoch == 0 {
			in.keys = [2]*key{in.keys[1], in.keys[1].next()}
		}
		in.stalled = time.Time{}
		outputs, err = c.take(p, outputs)
	}
	if in.closed {
		c.out.asked, c.out.askedAt = 0, c.config.Now()
	}
	return outputs, err
}
