package appraise

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-tdx-guest/pcs"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

var intel = sim.NewAuthority(nil)

func quoteOf(t *testing.T, m *sim.Machine) *quote.Quote {
	raw, _ := m.Quote([64]byte{})
	q, err := quote.Parse(raw)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func expect(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestPolicyNamesTheCode(t *testing.T) {
	signer := probe.Policy{MRSigner: config.Text("0X" + strings.Repeat("00", 31) + "AB"), ProductID: new(uint16(0)), MinVersion: new(uint16(2))}
	sgx, tdx := PolicyOf(quoteOf(t, intel.NewMachine("", quote.SGX))), PolicyOf(quoteOf(t, intel.NewMachine("", quote.TDX)))
	open := probe.Policy{MRTD: tdx.MRTD, RTMRs: []config.Text{"Any", tdx.RTMRs[1], tdx.RTMRs[2], tdx.RTMRs[3]}}
	for _, c := range []struct {
		policy probe.Policy
		tee    quote.TEE
		want   string
		change func(*sim.Machine)
	}{
		{sgx, quote.SGX, "", func(*sim.Machine) {}},
		{sgx, quote.SGX, "the measurement is 01", func(m *sim.Machine) { m.Enclave.MREnclave[0]++ }},
		{sgx, quote.SGX, "debug", func(m *sim.Machine) { m.Enclave.Attributes[0] |= 2 }},
		{signer, quote.TDX, "the quote is of tdx", func(*sim.Machine) {}},
		{signer, quote.SGX, "", func(m *sim.Machine) { m.Enclave.MREnclave[0]++ }},
		{signer, quote.SGX, "the signer", func(m *sim.Machine) { m.Enclave.MRSigner[0]++ }},
		{signer, quote.SGX, "the product", func(m *sim.Machine) { m.Enclave.ProductID++ }},
		{signer, quote.SGX, "below 2", func(m *sim.Machine) { m.Enclave.SVN-- }},
		{tdx, quote.TDX, "", func(*sim.Machine) {}},
		{tdx, quote.SGX, "the quote is of sgx", func(*sim.Machine) {}},
		{tdx, quote.TDX, "the measurement", func(m *sim.Machine) { m.Domain.MRTD[0]++ }},
		{tdx, quote.TDX, "RTMR 0", func(m *sim.Machine) { m.Domain.RTMR[0][0]++ }},
		{open, quote.TDX, "", func(m *sim.Machine) { m.Domain.RTMR[0][0]++ }},
		{open, quote.TDX, "RTMR 3", func(m *sim.Machine) { _ = m.Measure([48]byte{}) }},
		{probe.Policy{}, quote.TDX, "debug", func(m *sim.Machine) { m.Domain.Attributes |= 1 }},
		{tdx, quote.TDX, "open to its host", func(m *sim.Machine) { m.Domain.Attributes |= 1 << 29 }},
		{tdx, quote.TDX, "open to its host", func(m *sim.Machine) { m.Domain.Attributes = 0 }},
		{tdx, quote.TDX, "", func(m *sim.Machine) { m.Header.Version, m.Extension = 5, new(quote.DomainExtension) }},
		{tdx, quote.TDX, "a service guest", func(m *sim.Machine) {
			m.Header.Version, m.Extension = 5, &quote.DomainExtension{Services: [48]byte{47: 1}}
		}},
	} {
		m := intel.NewMachine("", c.tee)
		m.Enclave.MRSigner[31], m.Enclave.SVN = 0xab, 2
		c.change(m)
		expect(t, c.policy.Check(), "")
		expect(t, CheckCode(c.policy, quoteOf(t, m)), c.want)
	}
	for want, policy := range map[string]probe.Policy{
		"only one":               {MREnclave: sgx.MREnclave, MRTD: tdx.MRTD},
		"go together":            {MRSigner: signer.MRSigner},
		"mrtd needs four":        {MRTD: tdx.MRTD},
		"rtmrs[1]: must be 96":   {MRTD: tdx.MRTD, RTMRs: []config.Text{"any", "", "any", "any"}},
		"mrenclave: must be 64 ": {MREnclave: "any"},
	} {
		expect(t, policy.Check(), want)
	}
}

func TestOnlyNamedAdvisoriesPassAndRevokedNever(t *testing.T) {
	const outOfDate = pcs.TcbComponentStatusOutOfDate
	policy := probe.Policy{AcceptAdvisories: []string{"intel-sa-1", "INTEL-SA-2"}}
	expect(t, CheckTCB(probe.Policy{}, quote.TCB{Status: quote.UpToDate, Advisories: []string{"INTEL-SA-1"}}), "")
	expect(t, CheckTCB(probe.Policy{}, quote.TCB{Status: pcs.TcbComponentStatusSwHardeningNeeded, Advisories: []string{"INTEL-SA-1"}}), "does not accept INTEL-SA-1")
	expect(t, CheckTCB(policy, quote.TCB{Status: outOfDate, Advisories: []string{"INTEL-SA-1"}}), "")
	expect(t, CheckTCB(policy, quote.TCB{Status: outOfDate, Advisories: []string{"INTEL-SA-1", "INTEL-SA-3"}}), "does not accept INTEL-SA-3")
	expect(t, CheckTCB(policy, quote.TCB{Status: outOfDate, Advisories: []string{"INTEL-SA-1"}, Unexplained: true}), "no advisory")
	expect(t, CheckTCB(policy, quote.TCB{Status: quote.Revoked, Advisories: []string{"INTEL-SA-1"}}), "Revoked")
}

func TestCollateralIsRefreshedKeptOnDiskAndNeverGoesBack(t *testing.T) {
	var serving atomic.Pointer[func(*sim.Draft)]
	var requests atomic.Int32
	service := sim.Service(func(tee quote.TEE) quote.Files {
		draft := sim.NewDraft(tee, time.Now())
		(*serving.Load())(draft)
		return intel.Sign(draft)
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); serving.Load() == nil {
			w.WriteHeader(http.StatusTooManyRequests)
		} else {
			service.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	db, err := store.Open(filepath.Join(t.TempDir(), "db"), "a test")
	expect(t, err, "")
	defer db.Close()
	sgx, tdx := intel.NewMachine("a", quote.SGX), intel.NewMachine("b", quote.TDX)
	// Each is a node's whole life, and judges by what it has once its refresh is over.
	verify := func(m *sim.Machine, at time.Time, edit func(*sim.Draft)) (quote.TCB, error) {
		if serving.Store(nil); edit != nil {
			serving.Store(&edit)
		}
		cache, err := NewCache(db, intel.Trust(), server.URL+"/sgx/certification/v4/", time.Hour, slog.New(slog.DiscardHandler))
		expect(t, err, "")
		defer cache.Close()
		_, _ = cache.Verify(t.Context(), quoteOf(t, m), at)
		cache.running.Wait()
		return cache.Verify(t.Context(), quoteOf(t, m), at)
	}
	expectStatus := func(want quote.Status, edit func(*sim.Draft)) {
		t.Helper()
		if tcb, err := verify(sgx, time.Now(), edit); err != nil || tcb.Status != want {
			t.Fatalf("got %+v, %v, want %s", tcb, err, want)
		}
	}

	if _, err := verify(sim.NewAuthority([]byte("another")).NewMachine("", quote.SGX), time.Now(), nil); errors.Is(err, quote.ErrCollateral) || requests.Load() != 0 {
		t.Fatalf("a stranger's platform cost %d requests: %v", requests.Load(), err)
	}
	if _, err := verify(sgx, time.Now(), nil); !errors.Is(err, quote.ErrCollateral) {
		t.Fatalf("with no service: %v", err)
	}
	requests.Store(0)
	if expectStatus(quote.UpToDate, func(*sim.Draft) {}); requests.Load() != 4 {
		t.Fatalf("%d requests for two quotes", requests.Load())
	}
	expectStatus(quote.Revoked, func(d *sim.Draft) {
		d.TCBInfo.TcbEvaluationDataNumber++
		d.TCBInfo.TcbLevels[0].TcbStatus = quote.Revoked
	})
	// The old evaluation, issued later than the new. Then that of another platform. Then nothing.
	expectStatus(quote.Revoked, func(d *sim.Draft) { d.TCBInfo.IssueDate = d.TCBInfo.IssueDate.Add(time.Minute) })
	expectStatus(quote.Revoked, func(d *sim.Draft) { d.TCBInfo.Fmspc = "00BB00000000" })
	expectStatus(quote.Revoked, nil)
	if _, err := verify(sgx, time.Now().AddDate(0, 2, 0), nil); !errors.Is(err, quote.ErrCollateral) {
		t.Fatalf("once it has expired: %v", err)
	}

	// A platform that is new to us does not begin with an older list than we have.
	expectStatus(quote.Revoked, func(d *sim.Draft) {
		d.PCKCRL.ThisUpdate = d.PCKCRL.ThisUpdate.Add(time.Minute)
		sim.Revoke(&d.PCKCRL, tdx.PCK)
	})
	_, err = verify(tdx, time.Now(), func(*sim.Draft) {})
	expect(t, err, "certificate is revoked")
}

func TestTheExamplePolicyIsValid(t *testing.T) {
	var policy probe.Policy
	if err := errors.Join(config.ReadYAML("../../config-files/enclave-policy.yaml", &policy), policy.Check()); err != nil || *policy.MinVersion != 2 {
		t.Fatal(policy, err)
	}
}
