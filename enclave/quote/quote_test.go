package quote_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-tdx-guest/pcs"

	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

var now = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

// world is all that goes into one verification. A case spoils one thing, before or after it is signed.
type world struct {
	*sim.Machine
	*sim.Draft
	// The quote's certificates come from one authority and the collateral from another, which are alike at first.
	maker, publisher *sim.Authority
	root             quote.Root
	raw              func([]byte) []byte
	files            func(*quote.Files)
}

func newWorld(tee quote.TEE) *world {
	w := &world{maker: sim.NewAuthority(nil), publisher: sim.NewAuthority(nil), Draft: sim.NewDraft(tee, now)}
	w.Machine, w.root = w.maker.NewMachine("test", tee), w.maker.Trust()
	w.raw, w.files = func(raw []byte) []byte { return raw }, func(*quote.Files) {}
	return w
}

func (w *world) verify() (quote.TCB, error) {
	raw, _ := w.Quote([64]byte{1})
	files := w.publisher.Sign(w.Draft)
	w.files(&files)
	return verify(w.root, w.raw(raw), files)
}

func verify(root quote.Root, raw []byte, files quote.Files) (quote.TCB, error) {
	q, err := quote.Parse(raw)
	if err != nil {
		return quote.TCB{}, err
	}
	collateral, err := root.Load(files)
	if err != nil {
		return quote.TCB{}, err
	}
	return collateral.Verify(q, now)
}

func flip(offset int) func(*world) {
	return func(w *world) {
		w.raw = func(raw []byte) []byte {
			raw[offset] ^= 1
			return raw
		}
	}
}

func other() *sim.Authority { return sim.NewAuthority([]byte("another")) }

func TestEachCheckRejectsWhatOnlyItCan(t *testing.T) {
	past, future := now.Add(-time.Second), now.Add(time.Second)
	const signature, qeReport = 48 + 584 + 4, 48 + 584 + 4 + 128 + 6
	for _, c := range []struct {
		want       string
		collateral bool
		spoil      func(*world)
	}{
		{"of versions 3 to 5", false, func(w *world) { w.Header.Version = 6 }},
		{"of versions 3 to 5", false, func(w *world) { w.Header.Version = 3 }},
		{"a report of kind 2", false, func(w *world) { w.Header.Version, w.Header.Type = 5, 0 }},
		{"cut short in its report", false, func(w *world) { w.Header.Version = 5; flip(48)(w) }},
		{"longer than its kind", false, func(w *world) { w.Header.Version, w.Extension = 5, new(quote.DomainExtension); flip(48)(w) }},
		{"quote's signature is false", false, func(w *world) { w.Header.Version, w.Extension = 5, new(quote.DomainExtension); flip(48 + 6 + 647)(w) }},
		{"not ECDSA on P-256", false, func(w *world) { w.Header.KeyType = 3 }},
		{"does not carry its platform's certificates", false, flip(signature + 128)},
		{"cut short in its signature data", false, func(w *world) { w.raw = func(raw []byte) []byte { return raw[:len(raw)-1] } }},
		{"longer than what it holds", false, func(w *world) {
			w.raw = func(raw []byte) []byte {
				binary.LittleEndian.PutUint32(raw[signature-4:], uint32(len(raw)-signature+1))
				return append(raw, 0)
			}
		}},
		{"larger than 32 KiB", false, func(w *world) { w.raw = func(raw []byte) []byte { return append(raw, make([]byte, quote.MaxSize)...) } }},

		{"TCB info: its chain: it does not end at the trusted root", true, func(w *world) { w.root = quote.Intel }},
		{"quote's certificate chain: it does not end at the trusted root", false, func(w *world) { w.Machine = other().NewMachine("test", quote.TDX) }},
		{"certificate 1 is not signed by its issuer", false, func(w *world) { w.maker.CA.IsCA, w.maker.CA.KeyUsage = false, 0 }},
		{`not for "PCK Certificate"`, false, func(w *world) { w.PCK.Subject.CommonName = "Intel SGX TCB Signing" }},
		{`not for "TCB Signing"`, true, func(w *world) { w.publisher.Signer.Subject.CommonName = "Intel SGX PCK Platform CA" }},
		{"TCB info: its signature is false", true, func(w *world) {
			w.files = func(f *quote.Files) {
				f.TCBInfo.Body = bytes.Replace(f.TCBInfo.Body, []byte(`"version":`), []byte(`"version": `), 1)
			}
		}},
		{"QE identity: its signature is false", true, func(w *world) {
			w.files = func(f *quote.Files) { f.QEIdentity.Body = other().Sign(w.Draft).QEIdentity.Body }
		}},
		{"PCK CRL: its signature is false", true, func(w *world) { w.files = func(f *quote.Files) { f.PCKCRL.Body = other().Sign(w.Draft).PCKCRL.Body } }},
		{"root CA's CRL: its signature is false", true, func(w *world) { w.files = func(f *quote.Files) { f.RootCRL = f.PCKCRL.Body } }},
		{"PCK CRL: is not a CRL", true, func(w *world) { w.files = func(f *quote.Files) { f.PCKCRL.Body = f.PCKCRL.Body[1:] } }},
		{"TCB info: is larger than 1 MiB", true, func(w *world) {
			w.files = func(f *quote.Files) {
				f.TCBInfo.Body = append(f.TCBInfo.Body, bytes.Repeat([]byte(" "), quote.MaxCollateral)...)
			}
		}},
		{"not of version 4 of Intel's API", true, func(w *world) { w.TCBInfo.Version = 2 }},

		{"TCB info expired", true, func(w *world) { w.TCBInfo.NextUpdate = past }},
		{"TCB info is not valid before", true, func(w *world) { w.TCBInfo.IssueDate = future }},
		{"QE identity expired", true, func(w *world) { w.QEIdentity.NextUpdate = past }},
		{"QE identity is not valid before", true, func(w *world) { w.QEIdentity.IssueDate = future }},
		{"PCK CRL expired", true, func(w *world) { w.PCKCRL.NextUpdate = past }},
		{"PCK CRL is not valid before", true, func(w *world) { w.PCKCRL.ThisUpdate = future }},
		{"root CA's CRL expired", true, func(w *world) { w.RootCRL.NextUpdate = past }},
		{`"Intel SGX TCB Signing" expired`, true, func(w *world) { w.publisher.Signer.NotAfter = past }},
		{`"Intel SGX Root CA" expired`, true, func(w *world) { w.publisher.Root.NotAfter = past }},
		{`PCK CRL: the certificate "Intel SGX PCK Platform CA" expired`, true, func(w *world) { w.publisher.CA.NotAfter = past }},
		{`quote: the certificate "Intel SGX PCK Platform CA" expired`, false, func(w *world) { w.maker.CA.NotAfter = past }},
		{`"Intel SGX PCK Certificate" expired`, false, func(w *world) { w.PCK.NotAfter = past }},
		{`"Intel SGX PCK Certificate" is not valid before`, false, func(w *world) { w.PCK.NotBefore = future }},

		{"the platform's certificate is revoked", false, func(w *world) { sim.Revoke(&w.PCKCRL, w.PCK) }},
		{"the authority that issued the platform's certificate is revoked", false, func(w *world) { sim.Revoke(&w.RootCRL, w.maker.CA) }},
		{"signer of the TCB info is revoked", true, func(w *world) { sim.Revoke(&w.RootCRL, w.publisher.Signer) }},
		{"PCK CRL is of another authority", true, func(w *world) { w.publisher.CA.Key = other().CA.Key }},
		{"for another platform", true, func(w *world) { w.TCBInfo.Fmspc = "00BB00000000" }},
		{"for another platform", true, func(w *world) { w.TCBInfo.ID = "SGX" }},
		{"for another platform", true, func(w *world) { w.QEIdentity.ID = "QE" }},
		{"for another PCE", true, func(w *world) { w.TCBInfo.PceID = "0001" }},

		{"quote's signature is false", false, flip(signature - 5)},
		{"report is not signed by the platform", false, flip(qeReport)},
		{"does not vouch for the attestation key", false, func(w *world) { w.QE.ReportData[0] = 1 }},
		{"by its vendor", false, func(w *world) { w.Header.Vendor[0]++ }},
		{"by its signer", false, func(w *world) { w.QE.MRSigner[0]++ }},
		{"by its product", false, func(w *world) { w.QE.ProductID++ }},
		{"by its MISCSELECT", false, func(w *world) { w.QE.MiscSelect[0]++ }},
		{"by its attributes", false, func(w *world) { w.QE.Attributes[1]++ }},
		{"by its attributes", false, func(w *world) { w.QE.Attributes[0], w.QEIdentity.AttributesMask.Bytes[0] = 2, 0 }},

		{"no TCB level matches the platform", false, func(w *world) { w.Components[0], w.Components[15] = 255, 3 }},
		{"no TCB level matches the platform", false, func(w *world) { w.PCESVN = 3 }},
		{"no TCB level matches the platform", false, func(w *world) { w.Domain.TCBSVN[2] = 3 }},
		{"no TCB level matches the platform", false, func(w *world) { w.Domain.TCBSVN[1] = 0 }},
		{"no TCB level matches the TDX module", false, func(w *world) { w.Domain.TCBSVN[0] = 3 }},
		{"no TCB level matches the quoting enclave", false, func(w *world) { w.QE.SVN = 3 }},
		{"TDX_0A is not one that Intel lists", false, func(w *world) { w.Domain.TCBSVN[1] = 10 }},
		{"module's signer or attributes", false, func(w *world) { w.Domain.ModuleSigner[0]++ }},
		{"module's signer or attributes", false, func(w *world) { w.Domain.ModuleAttributes[0]++ }},
	} {
		w := newWorld(quote.TDX)
		c.spoil(w)
		if _, err := w.verify(); err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, quote.ErrCollateral) != c.collateral {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestStatusIsTheWorstOfPlatformModuleAndQuotingEnclave(t *testing.T) {
	const outOfDate, configure = pcs.TcbComponentStatusOutOfDate, pcs.TcbComponentStatusConfigurationNeeded
	for name, c := range map[string]struct {
		tee   quote.TEE
		want  quote.Status
		spoil func(*world)
	}{
		"SGX":                    {quote.SGX, quote.UpToDate, func(*world) {}},
		"TDX":                    {quote.TDX, quote.UpToDate, func(*world) {}},
		"SGX in version 4":       {quote.SGX, quote.UpToDate, func(w *world) { w.Header.Version = 4 }},
		"SGX in version 5":       {quote.SGX, quote.UpToDate, func(w *world) { w.Header.Version = 5 }},
		"TDX in version 5":       {quote.TDX, quote.UpToDate, func(w *world) { w.Header.Version = 5 }},
		"TDX 1.5":                {quote.TDX, quote.UpToDate, func(w *world) { w.Header.Version, w.Extension = 5, new(quote.DomainExtension) }},
		"trailing bytes":         {quote.TDX, quote.UpToDate, func(w *world) { w.raw = func(raw []byte) []byte { return append(raw, 1, 2, 3) } }},
		"a reissued certificate": {quote.SGX, quote.UpToDate, func(w *world) { w.maker.CA.NotAfter = now.Add(time.Hour) }},
		"EGo's envelope": {quote.SGX, quote.UpToDate, func(w *world) {
			w.raw = func(raw []byte) []byte {
				return append(binary.LittleEndian.AppendUint64([]byte{1, 0, 0, 0, 2, 0, 0, 0}, uint64(len(raw))), raw...)
			}
		}},
		"one low component among high ones": {quote.SGX, outOfDate, func(w *world) { w.Components[0], w.Components[7] = 255, 4 }},
		"an old module":                     {quote.TDX, outOfDate, func(w *world) { w.Domain.TCBSVN[0] = 4 }},
		"an old quoting enclave":            {quote.SGX, outOfDate, func(w *world) { w.QE.SVN = 4 }},
		"both":                              {quote.SGX, pcs.TcbComponentStatusOutOfDateConfigurationNeeded, func(w *world) { w.QE.SVN, w.TCBInfo.TcbLevels[0].TcbStatus = 4, configure }},
		"a revoked level":                   {quote.SGX, quote.Revoked, func(w *world) { w.TCBInfo.TcbLevels[0].TcbStatus = quote.Revoked }},
		"a revoked module":                  {quote.TDX, quote.Revoked, func(w *world) { w.TCBInfo.TdxModuleIdentities[0].TcbLevels[0].TcbStatus = quote.Revoked }},
		"a revoked quoting enclave":         {quote.SGX, quote.Revoked, func(w *world) { w.QEIdentity.TcbLevels[0].TcbStatus = quote.Revoked }},
	} {
		w := newWorld(c.tee)
		c.spoil(w)
		if tcb, err := w.verify(); err != nil || tcb.Status != c.want || (c.want == outOfDate) != (tcb.Status == outOfDate && slices.Equal(tcb.Advisories, []string{sim.Advisory})) {
			t.Errorf("%s: got %+v, %v", name, tcb, err)
		}
	}
}

func FuzzQuote(f *testing.F) {
	w := newWorld(quote.TDX)
	collateral, _ := w.root.Load(w.publisher.Sign(w.Draft))
	for _, tee := range []quote.TEE{quote.SGX, quote.TDX} {
		raw, _ := newWorld(tee).Quote([64]byte{1})
		f.Add(raw)
	}
	w.Header.Version, w.Extension = 5, new(quote.DomainExtension)
	latest, _ := w.Quote([64]byte{1})
	f.Add(latest)
	f.Fuzz(func(t *testing.T, raw []byte) {
		if q, err := quote.Parse(raw); err == nil {
			if _, err := collateral.Verify(q, now); err == nil && (q.ReportData() != [64]byte{1} || q.Domain != withReportData(w.Domain)) {
				t.Fatalf("a forgery passed: %+v", q)
			}
		}
	})
}

func withReportData(report quote.DomainReport) quote.DomainReport {
	report.ReportData[0] = 1
	return report
}

func FuzzCollateral(f *testing.F) {
	w := newWorld(quote.TDX)
	raw, _ := w.Quote([64]byte{})
	sim.Revoke(&w.PCKCRL, w.PCK)
	good := w.publisher.Sign(w.Draft)
	f.Add(good.TCBInfo.Body, good.PCKCRL.Body, good.PCKCRL.Chain)
	f.Fuzz(func(t *testing.T, info, list, chain []byte) {
		files := good
		files.TCBInfo.Body, files.PCKCRL = info, quote.Signed{Body: list, Chain: chain}
		if _, err := verify(w.root, raw, files); err == nil {
			t.Fatal("a revoked platform passed")
		}
	})
}
