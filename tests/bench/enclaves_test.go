package bench

import (
	"crypto/x509"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tdxverify "github.com/google/go-tdx-guest/verify"

	"github.com/autonome-avs/autonome/core/quorum"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/tests/bed"
)

// memory gives go-tdx-guest its collateral with no network.
type memory quote.Files

func (m memory) Get(address string) (map[string][]string, []byte, error) {
	for path, part := range map[string]quote.Signed{"/tcb?": m.TCBInfo, "/qe/": m.QEIdentity, "/pckcrl": m.PCKCRL} {
		if chain := []string{url.QueryEscape(string(part.Chain))}; strings.Contains(address, path) {
			return map[string][]string{"Tcb-Info-Issuer-Chain": chain, "Sgx-Enclave-Identity-Issuer-Chain": chain, "Sgx-Pck-Crl-Issuer-Chain": chain}, part.Body, nil
		}
	}
	return nil, m.RootCRL, nil
}

// Both sides get the raw bytes of quotes from different machines, and check collateral and revocation.
func BenchmarkQuote(b *testing.B) {
	intel, now := sim.NewAuthority(nil), time.Now()
	files := intel.Sign(sim.NewDraft(quote.TDX, now))
	collateral, roots := bed.Must(intel.Trust().Load(files))(b), x509.NewCertPool()
	roots.AppendCertsFromPEM(files.TCBInfo.Chain[strings.LastIndex(string(files.TCBInfo.Chain), "-----BEGIN"):])
	var ours, theirs []float64
	for i := range 501 {
		raw := bed.Must(intel.NewMachine(fmt.Sprint(i), quote.TDX).Quote([64]byte{1}))(b)
		began := time.Now()
		bed.Must(collateral.Verify(bed.Must(quote.Parse(raw))(b), now))(b)
		between := time.Now()
		bed.Must(0, tdxverify.RawTdxQuote(raw, &tdxverify.Options{CheckRevocations: true, GetCollateral: true, Getter: memory(files), Now: now, TrustedRoots: roots}))(b)
		ours, theirs = append(ours, between.Sub(began).Seconds()*1000), append(theirs, time.Since(between).Seconds()*1000)
	}
	show(b, "tdx", map[string]float64{"ms": median(ours), "go-tdx-guest-ms": median(theirs), "x-peer": median(theirs) / median(ours)})
}

// realQuote is the size of a TDX quote from hardware, whose certificates are larger than the simulator's.
const realQuote = 4936

func BenchmarkEnclaveGas(b *testing.B) {
	const operators, registrations = 200, 7
	random := rand.New(rand.NewPCG(1, 2))
	n := bed.New(b, slices.Repeat([]int64{1000}, operators)...)
	n.AddAgents(2 * registrations)
	var runtimes []*enclave.Runtime
	for _, absent := range []int{0, 30} {
		var gas []uint64
		for range registrations {
			runtimes = append(runtimes, n.NewEnclave(uint32(len(runtimes)+1), n.Intel.NewMachine("", quote.TDX), b.TempDir()))
			r := n.NextRound()
			var signers quorum.Signers
			for _, i := range random.Perm(operators)[operators*absent/100:] {
				signers = signers.With(i)
			}
			g := r.Grant(runtimes[len(runtimes)-1], signers)
			// No byte is zero, which is the dearest that a quote of that size can be.
			g.Petition.Quote = slices.Repeat([]byte{0xff}, realQuote)
			g.Certificate = r.Sign(g.Registration.Digest(n.Net.EnclaveDomain(), g.Petition), signers)
			gas = append(gas, bed.Must(n.User.Send(b.Context(), n.Net.RegisterCall(g, r.Table)))(b).GasUsed)
		}
		show(b, fmt.Sprintf("register/%d%%_absent", absent), map[string]float64{"gas": median(gas), "most-gas": float64(slices.Max(gas))})
	}

	r := n.NextRound()
	r.Land(r.Attest(runtimes...))
	for _, receipts := range []int{0, 1, 1000} {
		var gas []uint64
		var spent time.Duration
		for range samples / 2 {
			began := time.Now()
			var tasks sync.WaitGroup
			for i := range receipts {
				tasks.Go(func() { bed.Must(runtimes[i%2].Record([32]byte{}, [32]byte{}))(b) })
			}
			tasks.Wait()
			spent += time.Since(began)
			r := n.NextRound()
			gas = append(gas, gasOf(r.Land(r.Attest(runtimes...))))
		}
		show(b, fmt.Sprintf("report/%d_receipts", receipts), map[string]float64{"gas": median(gas), "receipts/s": float64(receipts*len(gas)) / spent.Seconds()})
	}
}
