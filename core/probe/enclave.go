package probe

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/status"
)

// Enclave says where an agent's enclave answers, and what it must be.
type Enclave struct {
	URL string `json:"url"`
	// Custodian is the account whose secrets it must take, if that is not the owner.
	Custodian config.Text `json:"custodian,omitzero"`
	Policy    Policy      `json:"policy"`
}

// AnyValue in place of an RTMR leaves it open.
const AnyValue = "any"

// Policy names the code: by MREnclave; or by MRSigner, ProductID and MinVersion; or by MRTD and RTMRs.
type Policy struct {
	MREnclave  config.Text   `json:"mrenclave,omitzero"`
	MRSigner   config.Text   `json:"mrsigner,omitzero"`
	ProductID  *uint16       `json:"product_id,omitzero"`
	MinVersion *uint16       `json:"min_version,omitzero"`
	MRTD       config.Text   `json:"mrtd,omitzero"`
	RTMRs      []config.Text `json:"rtmrs,omitempty"`
	// AcceptAdvisories lets a platform pass that is not up to date, if it is open to no others.
	AcceptAdvisories []string `json:"accept_advisories,omitempty"`
}

// Bytes decodes a measurement in either letter case, with or without 0x. It gives nil for anything else.
func Bytes(text config.Text) []byte {
	raw, err := hex.DecodeString(strings.TrimPrefix(strings.ToLower(string(text)), "0x"))
	if err != nil {
		return nil
	}
	return raw
}

// NamesCode tells whether the policy does. One that does not is good only for looking at a quote.
func (p Policy) NamesCode() bool { return p.MREnclave+p.MRSigner+p.MRTD != "" }

// Check names the first field that is not valid.
func (p Policy) Check() error {
	type field struct {
		name string
		text config.Text
		size int
	}
	fields := slices.DeleteFunc([]field{{"mrenclave", p.MREnclave, 32}, {"mrsigner", p.MRSigner, 32}, {"mrtd", p.MRTD, 48}}, func(f field) bool { return f.text == "" })
	switch signer := p.MRSigner != ""; {
	case len(fields) > 1:
		return errors.New("mrenclave, mrsigner, mrtd: only one can be given")
	case signer != (p.ProductID != nil) || signer != (p.MinVersion != nil):
		return errors.New("mrsigner, product_id, min_version: go together")
	case (p.MRTD == "") != (len(p.RTMRs) == 0) || (p.MRTD != "" && len(p.RTMRs) != 4):
		return errors.New(`rtmrs: mrtd needs four, each a measurement or "any"`)
	}
	for i, rtmr := range p.RTMRs {
		if !strings.EqualFold(string(rtmr), AnyValue) {
			fields = append(fields, field{fmt.Sprintf("rtmrs[%d]", i), rtmr, 48})
		}
	}
	for _, f := range fields {
		if len(Bytes(f.text)) != f.size {
			return fmt.Errorf("%s: must be %d hexadecimal digits", f.name, 2*f.size)
		}
	}
	return nil
}

func (e *Enclave) check() error {
	if err := checkBaseURL(e.URL); err != nil {
		return err
	}
	if _, err := config.ParseAddress(string(e.Custodian)); err != nil && e.Custodian != "" {
		return fmt.Errorf("custodian: %w", err)
	}
	if err := e.Policy.Check(); err != nil {
		return fmt.Errorf("policy.%w", err)
	}
	if !e.Policy.NamesCode() {
		return errors.New("policy: needs mrenclave, mrsigner or mrtd")
	}
	return nil
}

// Base returns the URL to which a route is added.
func (e *Enclave) Base() string { return strings.TrimRight(e.URL, "/") }

// CustodianOr returns the custodian, which is the owner unless one is named.
func (e *Enclave) CustodianOr(owner common.Address) common.Address {
	if e.Custodian == "" {
		return owner
	}
	return common.HexToAddress(string(e.Custodian))
}

// Exchange makes one request of the caller's own: a URL to get, and how to judge the body of a 200.
type Exchange func() (url string, judge func(ctx context.Context, body []byte) (status.Verdict, string))

// Run plays an exchange under the rules of a probe.
func (e Exchange) Run(ctx context.Context, env Env, deadline time.Time) status.Finding {
	return withRetry(ctx, e, env, deadline)
}

func (e Exchange) attempt(ctx context.Context, env *Env) status.Finding {
	url, judge := e()
	body, err := env.fetch(ctx, url)
	if err != nil {
		return failure(err)
	}
	verdict, reason := judge(ctx, body)
	return found(verdict, Running, reason)
}
