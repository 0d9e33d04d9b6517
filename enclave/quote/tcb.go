package quote

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-tdx-guest/pcs"
)

// Status is Intel's word for how well a platform is patched.
type Status = pcs.TcbComponentStatus

// The statuses at either end.
const (
	UpToDate = pcs.TcbComponentStatusUpToDate
	Revoked  = pcs.TcbComponentStatusRevoked
)

// TCB is what Intel says of a platform, its quoting enclave and its TDX module together.
type TCB struct {
	Status     Status
	Advisories []string
	// Unexplained says that one of them is not up to date, and that Intel names no advisory for it.
	Unexplained bool
}

// matchTCB takes the first level of each list that is met. Intel sorts them from the best down.
func matchTCB(q *Quote, platform pcs.PckCertTCB, info *pcs.TcbInfo, identity *pcs.EnclaveIdentity) (tcb TCB, _ error) {
	// From version 1 on, a TDX module's own two numbers are judged by its identity.
	svn, skipped := q.Domain.TCBSVN, 0
	if svn[1] > 0 {
		skipped = 2
	}
	if !tcb.add(info.TcbLevels, func(level pcs.Tcb) bool {
		return meets(platform.CPUSvnComponents, level.SgxTcbcomponents, 0) && platform.PCESvn >= level.Pcesvn &&
			(q.TEE == SGX || meets(svn[:], level.TdxTcbcomponents, skipped))
	}) {
		return TCB{}, errors.New("no TCB level matches the platform")
	}

	if q.TEE == TDX {
		module := pcs.TdxModuleIdentity{Mrsigner: info.TdxModule.Mrsigner, Attributes: info.TdxModule.Attributes}
		if id := fmt.Sprintf("TDX_%02X", svn[1]); skipped > 0 {
			i := slices.IndexFunc(info.TdxModuleIdentities, func(m pcs.TdxModuleIdentity) bool { return strings.EqualFold(m.ID, id) })
			if i < 0 {
				return TCB{}, fmt.Errorf("the TDX module %s is not one that Intel lists", id)
			}
			if module = info.TdxModuleIdentities[i]; !tcb.add(module.TcbLevels, func(level pcs.Tcb) bool { return uint32(svn[0]) >= level.Isvsvn }) {
				return TCB{}, errors.New("no TCB level matches the TDX module")
			}
		}
		if !bytes.Equal(q.Domain.ModuleSigner[:], module.Mrsigner.Bytes) || !bytes.Equal(q.Domain.ModuleAttributes[:], module.Attributes.Bytes) {
			return TCB{}, errors.New("the TDX module's signer or attributes are not Intel's")
		}
	}

	if !tcb.add(identity.TcbLevels, func(level pcs.Tcb) bool { return uint32(q.qe.SVN) >= level.Isvsvn }) {
		return TCB{}, errors.New("no TCB level matches the quoting enclave")
	}
	return tcb, nil
}

// meets goes component by component: a high one makes up for no low one.
func meets(have []byte, need []pcs.TcbComponent, from int) bool {
	if len(have) != len(need) {
		return false
	}
	for i := from; i < len(have); i++ {
		if have[i] < need[i].Svn {
			return false
		}
	}
	return true
}

// add joins the first level that is met to what is known, and tells whether there is one.
func (t *TCB) add(levels []pcs.TcbLevel, met func(pcs.Tcb) bool) bool {
	i := slices.IndexFunc(levels, func(level pcs.TcbLevel) bool { return met(level.Tcb) })
	if i < 0 {
		return false
	}
	level := levels[i]
	has := func(word string) bool { return strings.Contains(string(t.Status+level.TcbStatus), word) }
	switch {
	case has("Revoked"):
		t.Status = Revoked
	case has("OutOfDate") && has("Configuration"):
		t.Status = pcs.TcbComponentStatusOutOfDateConfigurationNeeded
	case has("OutOfDate"):
		t.Status = pcs.TcbComponentStatusOutOfDate
	case t.Status == "" || t.Status == UpToDate:
		t.Status = level.TcbStatus
	}
	t.Unexplained = t.Unexplained || (level.TcbStatus != UpToDate && len(level.AdvisoryIDs) == 0)
	for _, advisory := range level.AdvisoryIDs {
		if !slices.Contains(t.Advisories, advisory) {
			t.Advisories = append(t.Advisories, advisory)
		}
	}
	return true
}
