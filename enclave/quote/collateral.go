package quote

import (
	"bytes"
	"cmp"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-tdx-guest/pcs"
)

// MaxCollateral is the size of the largest part of the collateral, in bytes.
const MaxCollateral = 1 << 20

// ErrCollateral marks a failure that says nothing about the quote.
var ErrCollateral = errors.New("collateral")

// Signed is a body as Intel serves it, and its issuer's chain in PEM.
type Signed struct {
	Body  []byte `json:"body"`
	Chain []byte `json:"chain"`
}

// Files is what Intel publishes about one kind of platform. The revocation lists are in DER.
type Files struct {
	TCBInfo    Signed `json:"tcb_info"`
	QEIdentity Signed `json:"qe_identity"`
	PCKCRL     Signed `json:"pck_crl"`
	RootCRL    []byte `json:"root_crl"`
}

// Collateral is Files whose signatures hold. It never changes.
type Collateral struct {
	root            Root
	tcbInfo         part[pcs.TcbInfo]
	qeIdentity      part[pcs.EnclaveIdentity]
	pckCRL, rootCRL part[*x509.RevocationList]
}

type part[T any] struct {
	Signed
	edition
	content T
	issuer  chain
}

// edition says what a part is about, and how new it is.
type edition struct {
	subject       string
	evaluation    int
	issued, until time.Time
}

// Load checks all of the collateral that does not depend on the time or on a quote.
func (r Root) Load(files Files) (*Collateral, error) {
	c := &Collateral{root: r}
	var failures [4]error
	c.tcbInfo, failures[0] = loadJSON(r, files.TCBInfo, "tcbInfo", func(t pcs.TcbInfo) (edition, bool) {
		return edition{t.ID + t.Fmspc, t.TcbEvaluationDataNumber, t.IssueDate, t.NextUpdate}, t.Version == 3 && t.TcbType == 0
	})
	c.qeIdentity, failures[1] = loadJSON(r, files.QEIdentity, "enclaveIdentity", func(e pcs.EnclaveIdentity) (edition, bool) {
		return edition{e.ID, e.TcbEvaluationDataNumber, e.IssueDate, e.NextUpdate}, e.Version == 2
	})
	issuer, err := r.readChain(files.PCKCRL.Chain, 2, "PCK", nil)
	if failures[2] = prefix("its chain", err); err == nil {
		c.pckCRL, failures[2] = loadCRL(files.PCKCRL, issuer)
		c.rootCRL, failures[3] = loadCRL(Signed{Body: files.RootCRL}, issuer[1:])
	}
	for i, err := range failures {
		if err != nil {
			return nil, fmt.Errorf("%w: %s: %w", ErrCollateral, partNames[i], err)
		}
	}
	return c, nil
}

var partNames = [4]string{"the TCB info", "the QE identity", "the PCK CRL", "the root CA's CRL"}

var errTooLarge = fmt.Errorf("is larger than %d MiB", MaxCollateral>>20)

func loadJSON[T any](r Root, signed Signed, field string, describe func(T) (e edition, known bool)) (p part[T], err error) {
	if len(signed.Body)+len(signed.Chain) > MaxCollateral {
		return p, errTooLarge
	}
	if p.issuer, err = r.readChain(signed.Chain, 2, "TCB Signing", nil); err != nil {
		return p, prefix("its chain", err)
	}
	var (
		outer     map[string]jsontext.Value
		signature string
	)
	if json.Unmarshal(signed.Body, &outer) != nil || json.Unmarshal(outer["signature"], &signature) != nil {
		return p, errors.New("is not JSON with a signature")
	}
	if raw, err := hex.DecodeString(signature); err != nil || !signs(p.issuer.key(), outer[field], raw) {
		return p, errors.New("its signature is false; it covers the exact bytes, so the file must not be reformatted")
	}
	if err := json.Unmarshal(outer[field], &p.content); err != nil {
		return p, err
	}
	var known bool
	if p.edition, known = describe(p.content); !known {
		return p, errors.New("is not of version 4 of Intel's API")
	}
	p.Signed = signed
	return p, nil
}

func loadCRL(signed Signed, issuer chain) (p part[*x509.RevocationList], err error) {
	if len(signed.Body) > MaxCollateral {
		return p, errTooLarge
	}
	list, err := x509.ParseRevocationList(signed.Body)
	if err != nil {
		return p, fmt.Errorf("is not a CRL in DER: %w", err)
	}
	if list.CheckSignatureFrom(issuer[0]) != nil || !bytes.Equal(list.RawIssuer, issuer[0].RawSubject) {
		return p, errors.New("its signature is false")
	}
	return part[*x509.RevocationList]{signed, edition{string(issuer[0].RawSubjectPublicKeyInfo), 0, list.ThisUpdate, list.NextUpdate}, list, issuer}, nil
}

func prefix(what string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", what, err)
}

// Suits refuses collateral about another platform, with which a cache would lose its own.
func (c *Collateral) Suits(p Platform) error {
	if !strings.EqualFold(c.tcbInfo.subject, string(p.TEE)+p.FMSPC) || c.qeIdentity.subject != p.TEE.quotingEnclave() || authorityOf(c.pckCRL.issuer[0]) != p.CA {
		return fmt.Errorf("%w: is for another platform than %s %s under the %s CA", ErrCollateral, p.TEE, p.FMSPC, p.CA)
	}
	return nil
}

// Files is the inverse of Load.
func (c *Collateral) Files() Files {
	return Files{c.tcbInfo.Signed, c.qeIdentity.Signed, c.pckCRL.Signed, c.rootCRL.Body}
}

// Newest returns the collateral with each part that the other has in a later edition.
func (c *Collateral) Newest(other *Collateral) *Collateral {
	return &Collateral{c.root, c.tcbInfo.newest(other.tcbInfo), c.qeIdentity.newest(other.qeIdentity), c.pckCRL.newest(other.pckCRL), c.rootCRL.newest(other.rootCRL)}
}

// newest goes by the evaluation first: Intel issues an old one afresh for as long as it supports it.
func (p part[T]) newest(other part[T]) part[T] {
	if other.subject == p.subject && cmp.Or(cmp.Compare(other.evaluation, p.evaluation), other.issued.Compare(p.issued)) > 0 {
		return other
	}
	return p
}

// check holds the collateral against a time and against its own revocation list.
func (c *Collateral) check(at time.Time) error {
	issuers := [4]chain{c.tcbInfo.issuer, c.qeIdentity.issuer, c.pckCRL.issuer, c.rootCRL.issuer}
	for i, e := range [4]edition{c.tcbInfo.edition, c.qeIdentity.edition, c.pckCRL.edition, c.rootCRL.edition} {
		if err := within(at, e.issued, e.until); err != nil {
			return fmt.Errorf("%s %w", partNames[i], err)
		}
		if err := issuers[i].checkDates(partNames[i], at); err != nil {
			return err
		}
	}
	for i, issuer := range issuers[:2] {
		if lists(c.rootCRL.content, issuer[0].SerialNumber) {
			return fmt.Errorf("the signer of %s is revoked", partNames[i])
		}
	}
	return nil
}

func lists(list *x509.RevocationList, serial *big.Int) bool {
	return slices.ContainsFunc(list.RevokedCertificateEntries, func(entry x509.RevocationListEntry) bool { return entry.SerialNumber.Cmp(serial) == 0 })
}
