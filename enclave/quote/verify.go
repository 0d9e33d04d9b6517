package quote

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/go-tdx-guest/pcs"
)

// Platform says which collateral a quote needs.
type Platform struct {
	TEE TEE
	// FMSPC is the family of the processor and its board, in hexadecimal.
	FMSPC string
	// CA is "processor" or "platform": the authority that issued its certificate.
	CA string
}

// PlatformOf believes only a certificate that leads to the root, so that nobody can make up platforms. Collateral that
// was loaded before saves most of the work, and may be nil.
func (r Root) PlatformOf(q *Quote, earlier *Collateral) (Platform, error) {
	var known chain
	if earlier != nil {
		known = earlier.pckCRL.issuer
	}
	certificates, extensions, err := r.certificatesOf(q, known)
	if err != nil {
		return Platform{}, err
	}
	return platformOf(q, certificates, extensions), nil
}

func platformOf(q *Quote, certificates chain, extensions *pcs.PckExtensions) Platform {
	return Platform{q.TEE, strings.ToUpper(extensions.FMSPC), authorityOf(certificates[1])}
}

func authorityOf(ca *x509.Certificate) string {
	if strings.Contains(ca.Subject.CommonName, "Processor") {
		return "processor"
	}
	return "platform"
}

func (t TEE) quotingEnclave() string {
	if t == TDX {
		return "TD_QE"
	}
	return "QE"
}

func (r Root) certificatesOf(q *Quote, known chain) (chain, *pcs.PckExtensions, error) {
	certificates, err := r.readChain(q.chain, 3, "PCK Certificate", known)
	if err != nil {
		return nil, nil, prefix("the quote's certificate chain", err)
	}
	extensions, err := pcs.PckCertificateExtensions(certificates[0])
	return certificates, extensions, prefix("the platform's certificate", err)
}

// Verify proves that a quote comes from a real enclave, and returns what Intel says of its platform. That may be as bad
// as Revoked: whether it is good enough is for a policy to say.
func (c *Collateral) Verify(q *Quote, at time.Time) (TCB, error) {
	if err := c.check(at); err != nil {
		return TCB{}, fmt.Errorf("%w: %w", ErrCollateral, err)
	}
	certificates, extensions, err := c.root.certificatesOf(q, c.pckCRL.issuer)
	if err != nil {
		return TCB{}, err
	}
	if err := certificates.checkDates("the quote", at); err != nil {
		return TCB{}, err
	}
	if err := c.Suits(platformOf(q, certificates, extensions)); err != nil {
		return TCB{}, err
	}

	info, identity := &c.tcbInfo.content, &c.qeIdentity.content
	binding := sha256.Sum256(slices.Concat(q.key, q.auth))
	key, keyErr := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), append([]byte{4}, q.key...))
	switch {
	case !certificates[1:].key().Equal(c.pckCRL.issuer.key()):
		return TCB{}, fmt.Errorf("%w: the PCK CRL is of another authority than the quote's", ErrCollateral)
	case !strings.EqualFold(info.PceID, extensions.PCEID):
		return TCB{}, fmt.Errorf("%w: the TCB info is for another PCE than %s", ErrCollateral, extensions.PCEID)
	case lists(c.rootCRL.content, certificates[1].SerialNumber):
		return TCB{}, errors.New("the authority that issued the platform's certificate is revoked")
	case lists(c.pckCRL.content, certificates[0].SerialNumber):
		return TCB{}, errors.New("the platform's certificate is revoked")
	case !signs(certificates.key(), q.qeSigned, q.qeSignature):
		return TCB{}, errors.New("the quoting enclave's report is not signed by the platform")
	case [32]byte(q.qe.ReportData[:32]) != binding || [32]byte(q.qe.ReportData[32:]) != [32]byte{}:
		return TCB{}, errors.New("the quoting enclave does not vouch for the attestation key")
	case keyErr != nil || !signs(key, q.signed, q.signature):
		return TCB{}, errors.New("the quote's signature is false")
	}
	if field := differs(q, identity); field != "" {
		return TCB{}, fmt.Errorf("the quoting enclave is not Intel's, by its %s", field)
	}
	return matchTCB(q, extensions.TCB, info, identity)
}

// differs names the first field in which a quoting enclave is not the one that Intel describes.
func differs(q *Quote, identity *pcs.EnclaveIdentity) string {
	switch qe := &q.qe; {
	case q.header.Vendor != IntelVendor:
		return "vendor"
	case !bytes.Equal(qe.MRSigner[:], identity.Mrsigner.Bytes):
		return "signer"
	case qe.ProductID != identity.IsvProdID:
		return "product"
	case !masked(qe.MiscSelect[:], identity.MiscselectMask.Bytes, identity.Miscselect.Bytes):
		return "MISCSELECT"
	case !masked(qe.Attributes[:], identity.AttributesMask.Bytes, identity.Attributes.Bytes) || qe.debug():
		return "attributes"
	}
	return ""
}

func masked(value, mask, want []byte) bool {
	if len(mask) != len(value) || len(want) != len(value) {
		return false
	}
	for i := range value {
		if (value[i]^want[i])&mask[i] != 0 {
			return false
		}
	}
	return true
}
