// Package quote parses and verifies Intel's DCAP quotes of versions 3 to 5, for SGX and TDX. It needs no hardware,
// no cgo and no network.
package quote

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// MaxSize is the size of the largest quote, in bytes. Real ones have about 5,000.
const MaxSize = 32 << 10

// TEE is a kind of enclave.
type TEE string

// The kinds.
const (
	SGX TEE = "sgx"
	TDX TEE = "tdx"
)

// Values of the format's fields.
const (
	KeyTypeP256 = 2
	TypeTDX     = 0x81
	// DataChain and DataQEReport are kinds of certification data.
	DataChain    = 5
	DataQEReport = 6
	// BodySGX, BodyTDX and BodyTDX15 are the kinds of report that a quote of version 5 names.
	BodySGX   = 1
	BodyTDX   = 2
	BodyTDX15 = 3
)

// IntelVendor names Intel's quoting enclave.
var IntelVendor = [16]byte(common.FromHex("939a7233f79c4ca9940a0db3957f0607"))

// openEnclave begins the envelope that EGo puts around a quote: its version, and the type of a remote report.
var openEnclave = []byte{1, 0, 0, 0, 2, 0, 0, 0}

// Header begins a quote. Like the reports, it is laid out as on the wire, in little-endian order.
type Header struct {
	Version, KeyType uint16
	Type             uint32
	_                [4]byte
	Vendor           [16]byte
	_                [20]byte
}

// EnclaveReport describes an SGX enclave.
type EnclaveReport struct {
	CPUSVN         [16]byte
	MiscSelect     [4]byte
	_              [28]byte
	Attributes     [16]byte
	MREnclave      [32]byte
	_              [32]byte
	MRSigner       [32]byte
	_              [96]byte
	ProductID, SVN uint16
	_              [60]byte
	ReportData     [64]byte
}

// DomainReport describes a TDX guest.
type DomainReport struct {
	TCBSVN           [16]byte
	_                [48]byte
	ModuleSigner     [48]byte
	ModuleAttributes [8]byte
	Attributes       uint64
	_                [8]byte
	MRTD             [48]byte
	_                [3 * 48]byte
	RTMR             [4][48]byte
	ReportData       [64]byte
}

// DomainExtension follows a DomainReport from TDX 1.5 on.
type DomainExtension struct {
	// The module's versions now. The report's own are from the guest's launch, and so never higher.
	_ [16]byte
	// Services is the hash of the service guests that are bound to this one, which can reach into it.
	Services [48]byte
}

// Quote is what a quote claims. None of it holds until Verify has passed.
type Quote struct {
	TEE TEE
	// Enclave is for SGX, and the other two for TDX.
	Enclave   EnclaveReport
	Domain    DomainReport
	Extension DomainExtension
	// Raw is the quote without an envelope or trailing bytes.
	Raw []byte

	header                             Header
	qe                                 EnclaveReport
	signed, signature, key             []byte
	qeSigned, qeSignature, auth, chain []byte
}

// Parse reads a quote, and keeps hold of its bytes.
func Parse(raw []byte) (*Quote, error) {
	if len(raw) > MaxSize {
		return nil, fmt.Errorf("the quote is larger than %d KiB", MaxSize>>10)
	}
	var short error
	r := reader{raw, &short}
	if bytes.HasPrefix(raw, openEnclave) {
		r.take(uint64(len(openEnclave)), "envelope")
		r = r.sized(8, "envelope")
	}

	q, whole := new(Quote), r.rest
	r.decode(&q.header, "header")
	if err := q.readReport(&r); err != nil {
		return nil, cmp.Or(short, err)
	}
	q.signed = whole[:len(whole)-len(r.rest)]
	data := r.sized(4, "signature data")
	q.Raw = whole[:len(whole)-len(r.rest)]

	q.signature, q.key = data.take(64, "signature"), data.take(64, "attestation key")
	nested, spare := true, 0
	if q.header.Version > 3 {
		nested = data.number(2, "certification data") == DataQEReport
		inner := data.sized(4, "certification data")
		data, spare = inner, len(data.rest)
	}
	q.qeSigned = data.decode(&q.qe, "quoting enclave's report")
	q.qeSignature, q.auth = data.take(64, "quoting enclave's signature"), data.sized(2, "authentication data").rest
	kind := data.number(2, "certificates")
	q.chain = data.sized(4, "certificates").rest
	switch {
	case short != nil:
		return nil, short
	case q.header.KeyType != KeyTypeP256:
		return nil, errors.New("the attestation key is not ECDSA on P-256")
	case !nested || kind != DataChain:
		return nil, errors.New("the quote does not carry its platform's certificates")
	case spare+len(data.rest) > 0:
		return nil, errors.New("the quote's signature data is longer than what it holds")
	}
	return q, nil
}

// readReport reads the kind that the header implies, or that a quote of version 5 names beside its size.
func (q *Quote) readReport(r *reader) error {
	h, body := q.header, uint64(BodySGX)
	if h.Version < 3 || h.Version > 5 || (h.Type != 0 && (h.Type != TypeTDX || h.Version == 3)) {
		return fmt.Errorf("the quote has version %d and type %#x, and only SGX and TDX quotes of versions 3 to 5 are read", h.Version, h.Type)
	} else if h.Type == TypeTDX {
		body = BodyTDX
	}
	if h.Version == 5 {
		body = r.number(2, "report")
		r = new(r.sized(4, "report"))
	}
	switch {
	case h.Type == 0 && body == BodySGX:
		q.TEE = SGX
		r.decode(&q.Enclave, "report")
	case h.Type == TypeTDX && (body == BodyTDX || body == BodyTDX15):
		q.TEE = TDX
		if r.decode(&q.Domain, "report"); body == BodyTDX15 {
			r.decode(&q.Extension, "report")
		}
	default:
		return fmt.Errorf("the quote has a report of kind %d, which is not read", body)
	}
	if h.Version == 5 && len(r.rest) > 0 {
		return errors.New("the quote's report is longer than its kind")
	}
	return nil
}

// Measurement returns MRENCLAVE or MRTD.
func (q *Quote) Measurement() []byte {
	if q.TEE == TDX {
		return q.Domain.MRTD[:]
	}
	return q.Enclave.MREnclave[:]
}

// Code identifies all that was measured in one word, as the chain records it: MRENCLAVE, or the Keccak-256 of MRTD and
// the four RTMRs.
func (q *Quote) Code() common.Hash {
	if d := &q.Domain; q.TEE == TDX {
		return crypto.Keccak256Hash(d.MRTD[:], d.RTMR[0][:], d.RTMR[1][:], d.RTMR[2][:], d.RTMR[3][:])
	}
	return q.Enclave.MREnclave
}

// ReportData returns what the enclave put in the quote.
func (q *Quote) ReportData() [64]byte {
	if q.TEE == TDX {
		return q.Domain.ReportData
	}
	return q.Enclave.ReportData
}

// Debug tells whether the host can look inside. For TDX that is any of the eight bits for debugging and profiling.
func (q *Quote) Debug() bool { return q.Enclave.debug() || q.Domain.Attributes&0xff != 0 }

func (r *EnclaveReport) debug() bool { return r.Attributes[0]&2 != 0 }

// reader gives nothing once it has run short, and notes where that first happened.
type reader struct {
	rest  []byte
	short *error
}

func (r *reader) take(size uint64, what string) (taken []byte) {
	if *r.short == nil && size > uint64(len(r.rest)) {
		*r.short = fmt.Errorf("the quote is cut short in its %s", what)
	}
	if *r.short == nil {
		taken, r.rest = r.rest[:size], r.rest[size:]
	}
	return taken
}

func (r *reader) number(size uint64, what string) uint64 {
	var word [8]byte
	copy(word[:], r.take(size, what))
	return binary.LittleEndian.Uint64(word[:])
}

// sized returns a field that follows its own length.
func (r *reader) sized(size uint64, what string) reader {
	return reader{r.take(r.number(size, what), what), r.short}
}

func (r *reader) decode(value any, what string) []byte {
	raw := r.take(uint64(binary.Size(value)), what)
	_, _ = binary.Decode(raw, binary.LittleEndian, value) // it fails only where take has
	return raw
}
