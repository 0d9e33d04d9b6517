// Package sim plays Intel and its hardware. Its quotes and collateral are in the real formats, under a root that only a
// devnet trusts. It protects nothing: whoever has the seed can sign anything.
package sim

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/go-tdx-guest/pcs"

	"github.com/autonome-avs/autonome/enclave/quote"
)

const (
	fmspc = "00aa00000000"
	// level is every security version of a platform that is up to date.
	level = 5
	// Advisory is what a platform one level below is open to.
	Advisory = "SIMULATED-SA-00001"
)

var qeSigner = sha256.Sum256([]byte("the simulated quoting enclave"))

// Party is a key, and its certificate before that is signed.
type Party struct {
	Key *ecdsa.PrivateKey
	x509.Certificate
}

// Authority is Intel's side. Its keys follow from a seed.
type Authority struct {
	Root, CA, Signer Party

	seed []byte
}

// NewAuthority returns the authority of a seed.
func NewAuthority(seed []byte) *Authority {
	a := &Authority{seed: seed}
	// Verifiers go by these names.
	a.Root, a.CA, a.Signer = a.party("Intel SGX Root CA", "", true), a.party("Intel SGX PCK Platform CA", "", true), a.party("Intel SGX TCB Signing", "", false)
	return a
}

// Trust returns what a verifier must be given to accept the simulation.
func (a *Authority) Trust() quote.Root { return quote.RootOf(&a.Root.Key.PublicKey) }

func (a *Authority) secret(purpose string) []byte {
	sum := sha256.Sum256(append(slices.Clone(a.seed), purpose...))
	return sum[:]
}

func (a *Authority) key(purpose string) *ecdsa.PrivateKey {
	secret := a.secret(purpose)
	secret[0] &= 0x7f // below the curve's order
	return must(ecdsa.ParseRawPrivateKey(elliptic.P256(), secret))
}

func (a *Authority) party(name, instance string, isCA bool) Party {
	id := a.secret("id of " + name + instance)[:20]
	p := Party{a.key(name + instance), x509.Certificate{
		SerialNumber: new(big.Int).SetBytes(id[:16]), SubjectKeyId: id,
		Subject:   pkix.Name{CommonName: name, Organization: []string{"Autonome simulator, not Intel"}},
		NotBefore: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC), NotAfter: time.Date(2099, 1, 1, 0, 0, 0, 0, time.UTC),
		KeyUsage: x509.KeyUsageDigitalSignature, BasicConstraintsValid: true, IsCA: isCA,
		CRLDistributionPoints: []string{"https://simulator.invalid/crl"},
	}}
	if isCA {
		p.KeyUsage = x509.KeyUsageCertSign | x509.KeyUsageCRLSign
	}
	return p
}

// chain certifies each party by the next, and the last by itself. The same parties give the same bytes.
func chain(parties ...*Party) (text []byte) {
	for i, p := range parties {
		issuer := parties[min(i+1, len(parties)-1)]
		raw := must(x509.CreateCertificate(nil, &p.Certificate, &issuer.Certificate, &p.Key.PublicKey, issuer.Key))
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: raw})...)
	}
	return text
}

func sign(key *ecdsa.PrivateKey, message []byte) []byte {
	digest := sha256.Sum256(message)
	r, s, err := ecdsa.Sign(rand.Reader, key, digest[:])
	return append(must(r, err).FillBytes(make([]byte, 32)), s.FillBytes(make([]byte, 32))...)
}

// must is for what fails only on a mistake in this package or in a test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Draft is collateral before it is signed.
type Draft struct {
	TCBInfo         pcs.TcbInfo
	QEIdentity      pcs.EnclaveIdentity
	PCKCRL, RootCRL x509.RevocationList
}

// NewDraft returns collateral that was issued an hour before a time and lasts a month. By it a new Machine is up to
// date, and one with any lower version is out of date.
func NewDraft(tee quote.TEE, at time.Time) *Draft {
	from := at.Add(-time.Hour).UTC().Truncate(time.Second)
	until := from.AddDate(0, 1, 0)
	levels := func() (list []pcs.TcbLevel) {
		for _, svn := range []byte{level, level - 1} {
			components := slices.Repeat([]pcs.TcbComponent{{Svn: svn}}, 16)
			tcb := pcs.Tcb{SgxTcbcomponents: components, TdxTcbcomponents: slices.Clone(components), Pcesvn: uint16(svn), Isvsvn: uint32(svn)}
			tcb.TdxTcbcomponents[1].Svn = 1
			list = append(list, pcs.TcbLevel{Tcb: tcb, TcbDate: from.Format(time.RFC3339), TcbStatus: quote.UpToDate})
		}
		list[1].TcbStatus, list[1].AdvisoryIDs = pcs.TcbComponentStatusOutOfDate, []string{Advisory}
		return list
	}
	zeros := func(n int) pcs.HexBytes { return pcs.HexBytes{Bytes: make([]byte, n)} }
	ones := func(n int) pcs.HexBytes { return pcs.HexBytes{Bytes: slices.Repeat([]byte{0xff}, n)} }
	list := x509.RevocationList{Number: big.NewInt(1), ThisUpdate: from, NextUpdate: until}
	return &Draft{
		TCBInfo: pcs.TcbInfo{
			ID: strings.ToUpper(string(tee)), Version: 3, IssueDate: from, NextUpdate: until, Fmspc: fmspc, PceID: "0000",
			TcbEvaluationDataNumber: 1, TcbLevels: levels(),
			TdxModule:           pcs.TdxModule{Mrsigner: zeros(48), Attributes: zeros(8), AttributesMask: ones(8)},
			TdxModuleIdentities: []pcs.TdxModuleIdentity{{ID: "TDX_01", Mrsigner: zeros(48), Attributes: zeros(8), AttributesMask: ones(8), TcbLevels: levels()}},
		},
		QEIdentity: pcs.EnclaveIdentity{
			ID: map[quote.TEE]string{quote.SGX: "QE", quote.TDX: "TD_QE"}[tee], Version: 2, IssueDate: from, NextUpdate: until,
			TcbEvaluationDataNumber: 1, TcbLevels: levels(), Mrsigner: pcs.HexBytes{Bytes: qeSigner[:]}, IsvProdID: 1,
			Miscselect: zeros(4), MiscselectMask: ones(4), Attributes: zeros(16), AttributesMask: ones(16),
		},
		PCKCRL: list, RootCRL: list,
	}
}

// Revoke puts a party on a list.
func Revoke(list *x509.RevocationList, p Party) {
	list.RevokedCertificateEntries = append(list.RevokedCertificateEntries, x509.RevocationListEntry{SerialNumber: p.SerialNumber, RevocationTime: list.ThisUpdate})
}

// Sign returns the collateral as Intel would serve it.
func (a *Authority) Sign(d *Draft) quote.Files {
	hexadecimal := json.WithMarshalers(json.MarshalFunc(func(h pcs.HexBytes) ([]byte, error) { return fmt.Appendf(nil, `"%X"`, h.Bytes), nil }))
	signed := func(field string, content any) quote.Signed {
		body := must(json.Marshal(content, hexadecimal))
		return quote.Signed{Body: fmt.Appendf(nil, `{%q:%s,"signature":"%x"}`, field, body, sign(a.Signer.Key, body)), Chain: chain(&a.Signer, &a.Root)}
	}
	return quote.Files{
		TCBInfo: signed("tcbInfo", d.TCBInfo), QEIdentity: signed("enclaveIdentity", d.QEIdentity),
		PCKCRL:  quote.Signed{Body: must(x509.CreateRevocationList(rand.Reader, &d.PCKCRL, &a.CA.Certificate, a.CA.Key)), Chain: chain(&a.CA, &a.Root)},
		RootCRL: must(x509.CreateRevocationList(rand.Reader, &d.RootCRL, &a.Root.Certificate, a.Root.Key)),
	}
}
