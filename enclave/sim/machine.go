package sim

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/google/go-tdx-guest/pcs"

	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// Machine is a processor with one enclave on it, and an enclave.Platform. Its fields are what its quotes will say.
type Machine struct {
	TEE     quote.TEE
	Header  quote.Header
	Enclave quote.EnclaveReport
	Domain  quote.DomainReport
	// Extension is for TDX 1.5, in a quote of version 5.
	Extension *quote.DomainExtension
	QE        quote.EnclaveReport
	// Components and PCESVN go into the certificate of PCK.
	Components [16]byte
	PCESVN     int
	PCK        Party

	authority *Authority
	name      string
}

// NewMachine returns a machine that is up to date. Those of one name have the same keys.
func (a *Authority) NewMachine(name string, tee quote.TEE) *Machine {
	m := &Machine{
		TEE: tee, Header: quote.Header{Version: 3, KeyType: quote.KeyTypeP256, Vendor: quote.IntelVendor},
		QE:         quote.EnclaveReport{MRSigner: qeSigner, ProductID: 1, SVN: level},
		Components: [16]byte(slices.Repeat([]byte{level}, 16)), PCESVN: level,
		PCK: a.party("Intel SGX PCK Certificate", name, false), authority: a, name: name,
	}
	if tee == quote.TDX {
		const septVEDisable = 1 << 28
		m.Header.Version, m.Header.Type = 4, quote.TypeTDX
		m.Domain = quote.DomainReport{TCBSVN: m.Components, Attributes: septVEDisable, MRTD: sha512.Sum384([]byte("the simulated firmware"))}
		m.Domain.TCBSVN[1] = 1
	}
	return m
}

// Measure loads the code with a digest: as the enclave for SGX, and into RTMR 3 for TDX.
func (m *Machine) Measure(digest [48]byte) error {
	if m.TEE == quote.TDX {
		m.Domain.RTMR[3] = sha512.Sum384(slices.Concat(m.Domain.RTMR[3][:], digest[:]))
	} else {
		m.Enclave.MREnclave = sha256.Sum256(digest[:])
	}
	return nil
}

// Quote signs report data.
func (m *Machine) Quote(reportData [64]byte) ([]byte, error) {
	encode := func(value any) []byte { return must(binary.Append(nil, binary.LittleEndian, value)) }
	sized := func(content ...[]byte) []byte {
		joined := slices.Concat(content...)
		return append(encode(uint32(len(joined))), joined...)
	}
	enclaveReport, domainReport, qe := m.Enclave, m.Domain, m.QE
	enclaveReport.ReportData, domainReport.ReportData = reportData, reportData
	kind, report := uint16(quote.BodySGX), encode(enclaveReport)
	if m.Extension != nil {
		kind, report = quote.BodyTDX15, append(encode(domainReport), encode(m.Extension)...)
	} else if m.TEE == quote.TDX {
		kind, report = quote.BodyTDX, encode(domainReport)
	}
	if m.Header.Version == 5 {
		report = append(encode(kind), sized(report)...)
	}
	signed := append(encode(m.Header), report...)

	key := m.authority.key("attestation key of " + m.name)
	point, auth := must(key.PublicKey.Bytes())[1:], m.authority.secret("authentication data")
	if qe.ReportData == [64]byte{} {
		binding := sha256.Sum256(slices.Concat(point, auth))
		copy(qe.ReportData[:], binding[:])
	}
	pck := m.PCK
	pck.ExtraExtensions = []pkix.Extension{m.extension()}
	certification := slices.Concat(encode(qe), sign(pck.Key, encode(qe)), encode(uint16(len(auth))), auth,
		encode(uint16(quote.DataChain)), sized(chain(&pck, &m.authority.CA, &m.authority.Root)))
	if m.Header.Version > 3 {
		certification = append(encode(uint16(quote.DataQEReport)), sized(certification)...)
	}
	return append(signed, sized(sign(key, signed), point, certification)...), nil
}

func (m *Machine) extension() pkix.Extension {
	type field = pkix.AttributeTypeAndValue
	var tcb []field
	for i, svn := range m.Components {
		tcb = append(tcb, field{Type: append(slices.Clone(pcs.OidTCB), i+1), Value: int(svn)})
	}
	tcb = append(tcb, field{Type: pcs.OidPCESvn, Value: m.PCESVN}, field{Type: pcs.OidCPUSvn, Value: m.Components[:]})
	return pkix.Extension{Id: pcs.OidSgxExtension, Value: must(asn1.Marshal([]field{
		{Type: pcs.OidPPID, Value: m.authority.secret("PPID of " + m.name)[:16]},
		{Type: pcs.OidTCB, Value: tcb},
		{Type: pcs.OidPCEID, Value: []byte{0, 0}},
		{Type: pcs.OidFMSPC, Value: must(hex.DecodeString(fmspc))},
	}))}
}

// Seal encrypts for this code on this machine. As in the real thing, TDX cannot.
func (m *Machine) Seal(plain, context []byte) ([]byte, error) {
	if m.TEE == quote.TDX {
		return nil, enclave.ErrCannotSeal
	}
	return m.sealer().Seal(nil, nil, plain, context), nil
}

// Unseal is the inverse of Seal.
func (m *Machine) Unseal(sealed, context []byte) ([]byte, error) {
	return m.sealer().Open(nil, nil, sealed, context)
}

func (m *Machine) sealer() cipher.AEAD {
	key := m.authority.secret(fmt.Sprintf("sealing key of %x on %s", m.Enclave.MREnclave, m.name))
	return must(cipher.NewGCMWithRandomNonce(must(aes.NewCipher(key))))
}
