package channel

import (
	"crypto/cipher"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"slices"

	"github.com/flynn/noise"
)

// A frame is its kind (1 byte) and its channel's id (16). A Noise message follows, or else a number (8), a beat (8) and
// the ciphertext of: what it holds (1), the number of the peer's next frame that we need (8), a length (2), and that much
// data, padded to a power of two.
//
// Data frames have beat zero, and count from zero. A signal has the next beat, and the number that the next data frame will
// have, so that the last one cannot be omitted unseen.
const (
	idSize      = 16
	prefixSize  = 1 + idSize
	counterSize = 16
	headerSize  = prefixSize + counterSize
	innerSize   = 11
	tagSize     = 16
	minPiece    = 256
	maxPiece    = 16 << 10
	sealedExtra = headerSize + innerSize + tagSize

	// MaxFrame is the size of the largest, which is a handshake with a quote in it.
	MaxFrame = prefixSize + noise.MaxMsgLen

	// epoch is how many data frames one key seals. It is more than the window, so a receiver needs two keys at most.
	epoch = 1024
	// signalNonces are the upper half.
	signalNonces = 1 << 63
)

// The kinds of frame.
const (
	hello byte = iota + 1
	welcome
	confirm
	sealed
)

// What a sealed frame holds.
const (
	partOfMessage byte = iota
	endOfMessage
	endOfChannel
	haltOfProgram
	// A signal's data is the highest beat that its sender has seen. A question wants one back.
	signal
	question
)

var suite = noise.NewCipherSuite(noise.DH25519, noise.CipherAESGCM, noise.HashSHA256)

// ID is the start of the SHA-256 of a channel's first message.
type ID [idSize]byte

func (id ID) String() string { return hex.EncodeToString(id[:]) }

type frame struct {
	kind         byte
	id           ID
	number, beat uint64
	body         []byte
}

func parse(raw []byte) (f frame, _ error) {
	if len(raw) <= prefixSize || len(raw) > MaxFrame || raw[0] < hello || raw[0] > sealed {
		return f, ErrMalformed
	}
	f = frame{kind: raw[0], id: ID(raw[1:]), body: raw[prefixSize:]}
	if f.kind == sealed {
		if size := len(raw) - sealedExtra; size < minPiece || size > maxPiece || size != padded(size) {
			return f, ErrMalformed
		}
		f.number, f.beat = binary.BigEndian.Uint64(f.body), binary.BigEndian.Uint64(f.body[8:])
		f.body = raw[headerSize:]
	}
	return f, nil
}

func padded(size int) int { return 1 << bits.Len(uint(max(size, minPiece)-1)) }

// piece is what a sealed frame holds.
type piece struct {
	kind byte
	need uint64
	data []byte
}

// key is one direction's, in one epoch. The next follows from it by Noise's Rekey, and it does not follow from the next.
type key struct {
	secret [32]byte
	cipher cipher.AEAD
	// context is what is authenticated beside a frame: its number and beat, and its sender's H(π).
	context      [counterSize + 32]byte
	nonce        [12]byte
	plain, spare []byte
}

func newKey(secret, program [32]byte) *key {
	k := &key{secret: secret, cipher: suite.Cipher(secret).(cipher.AEAD)} // whose own methods allocate each nonce
	copy(k.context[counterSize:], program[:])
	return k
}

func (k *key) prepare(number, beat uint64) {
	binary.BigEndian.PutUint64(k.context[:], number)
	if binary.BigEndian.PutUint64(k.context[8:], beat); beat != 0 {
		number = signalNonces | beat
	}
	binary.BigEndian.PutUint64(k.nonce[4:], number)
}

// buffer returns memory for a text that was opened. Small ones are cut from one allocation.
func (k *key) buffer(size int) (cut []byte) {
	const shared = 4096
	if size > shared/4 {
		return make([]byte, size)
	} else if size > len(k.spare) {
		k.spare = make([]byte, shared)
	}
	cut, k.spare = k.spare[:size:size], k.spare[size:]
	return cut
}

func (k *key) next() *key {
	state := noise.UnsafeNewCipherState(suite, k.secret, 0)
	state.Rekey()
	return newKey(state.UnsafeKey(), [32]byte(k.context[counterSize:]))
}

// seal reuses a buffer, which never holds the plaintext.
func (k *key) seal(buffer []byte, id ID, number, beat uint64, p piece) []byte {
	k.prepare(number, beat)
	size := padded(len(p.data))
	k.plain = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint64(append(k.plain[:0], p.kind), p.need), uint16(len(p.data)))
	k.plain = append(append(k.plain, p.data...), make([]byte, size-len(p.data))...)
	header := append(append(append(slices.Grow(buffer[:0], sealedExtra+size), sealed), id[:]...), k.context[:counterSize]...)
	return k.cipher.Seal(header, k.nonce[:], k.plain, k.context[:])
}

func (k *key) open(f frame) (piece, error) {
	k.prepare(f.number, f.beat)
	plain, err := k.cipher.Open(k.buffer(len(f.body) - tagSize)[:0], k.nonce[:], f.body, k.context[:])
	if err != nil {
		return piece{}, ErrForged
	}
	kind, end := plain[0], innerSize+int(binary.BigEndian.Uint16(plain[9:]))
	if end > len(plain) || kind > question || (kind >= signal) != (f.beat != 0) || (kind >= signal && end != innerSize+8) {
		return piece{}, ErrMalformed
	}
	return piece{kind, binary.BigEndian.Uint64(plain[1:]), plain[innerSize:end:end]}, nil
}
