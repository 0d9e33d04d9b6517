// Package appraise decides whether an enclave is the one that an agent's owner asked for: it gets collateral, verifies
// quotes with it, and holds them against a policy.
package appraise

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/enclave/quote"
)

// Bits of a TDX guest's attributes.
const (
	// septVEDisable keeps the host from raising exceptions in the guest's private memory.
	septVEDisable = 1 << 28
	// exposed lets a service or another machine at the guest, or is reserved: bits 8-15, 17, 23-26, 29 and 32-61.
	exposed = 0xff<<8 | 1<<17 | 0xf<<23 | 1<<29 | (1<<30-1)<<32
)

// PolicyOf returns the policy that names just the code of a quote.
func PolicyOf(q *quote.Quote) (p probe.Policy) {
	text := func(raw []byte) config.Text { return config.Text(hex.EncodeToString(raw)) }
	if q.TEE == quote.SGX {
		return probe.Policy{MREnclave: text(q.Measurement())}
	}
	for _, rtmr := range q.Domain.RTMR {
		p.RTMRs = append(p.RTMRs, text(rtmr[:]))
	}
	p.MRTD = text(q.Measurement())
	return p
}

// CheckCode holds what a quote claims against a valid policy. Debug mode never passes.
func CheckCode(p probe.Policy, q *quote.Quote) error {
	differs := func(want config.Text, got []byte) bool {
		return want != "" && !strings.EqualFold(string(want), probe.AnyValue) && !bytes.Equal(probe.Bytes(want), got)
	}
	switch e := &q.Enclave; {
	case q.Debug():
		return errors.New("the enclave is in debug mode, so its host can read it")
	case p.NamesCode() && (p.MRTD != "") != (q.TEE == quote.TDX):
		return fmt.Errorf("the quote is of %s, and the policy is not", q.TEE)
	case differs(p.MREnclave+p.MRTD, q.Measurement()):
		return fmt.Errorf("other code: the measurement is %x", q.Measurement())
	case differs(p.MRSigner, e.MRSigner[:]):
		return fmt.Errorf("other code: the signer is %x", e.MRSigner)
	case p.ProductID != nil && e.ProductID != *p.ProductID:
		return fmt.Errorf("other code: the product is %d", e.ProductID)
	case p.MinVersion != nil && e.SVN < *p.MinVersion:
		return fmt.Errorf("other code: its version %d is below %d", e.SVN, *p.MinVersion)
	case q.TEE == quote.TDX && q.Domain.Attributes&(exposed|septVEDisable) != septVEDisable:
		return fmt.Errorf("the guest's attributes %#x leave it open to its host", q.Domain.Attributes)
	case q.Extension.Services != [48]byte{}:
		return errors.New("a service guest is bound to the guest, and can reach into it")
	}
	for i, want := range p.RTMRs {
		if differs(want, q.Domain.RTMR[i][:]) {
			return fmt.Errorf("other code: RTMR %d is %x", i, q.Domain.RTMR[i])
		}
	}
	return nil
}

// CheckTCB passes a platform that is up to date, or whose every advisory the policy accepts. Revoked never passes.
func CheckTCB(p probe.Policy, tcb quote.TCB) error {
	open := slices.DeleteFunc(slices.Clone(tcb.Advisories), func(advisory string) bool {
		return slices.ContainsFunc(p.AcceptAdvisories, func(accepted string) bool { return strings.EqualFold(accepted, advisory) })
	})
	switch {
	case tcb.Status == quote.UpToDate:
		return nil
	case tcb.Status == quote.Revoked:
		return errors.New("the platform's TCB is Revoked")
	case tcb.Unexplained:
		return fmt.Errorf("the platform's TCB is %s, with no advisory that could be accepted", tcb.Status)
	case len(open) > 0:
		return fmt.Errorf("the platform's TCB is %s, and the policy does not accept %s", tcb.Status, strings.Join(open, ", "))
	}
	return nil
}
