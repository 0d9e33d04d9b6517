// Package tdx is the platform of a Linux guest under Intel TDX.
package tdx

import (
	"bytes"
	"crypto/sha512"
	"fmt"
	"os"
	"strings"

	"github.com/google/go-configfs-tsm/configfs/configfsi"
	"github.com/google/go-configfs-tsm/configfs/linuxtsm"
	"github.com/google/go-configfs-tsm/report"

	"github.com/autonome-avs/autonome/enclave"
)

// Guest is the virtual machine that the process runs in.
type Guest struct {
	reports configfsi.Client
	rtmr    string
}

// Open fails outside a confidential guest.
func Open() (*Guest, error) {
	reports, err := linuxtsm.MakeClient()
	if err != nil {
		return nil, fmt.Errorf("not in a TDX guest with configfs-tsm: %w", err)
	}
	return &Guest{reports, "/sys/class/misc/tdx_guest/measurements/rtmr3:sha384"}, nil
}

// Measure extends RTMR 3, which needs Linux 6.16. It does nothing if the register holds just this digest, so that a
// process that restarts has the same measurement.
func (g *Guest) Measure(digest [48]byte) error {
	current, err := os.ReadFile(g.rtmr)
	if err != nil {
		return fmt.Errorf("RTMR 3, which needs Linux 6.16: %w", err)
	}
	if once := sha512.Sum384(append(make([]byte, len(digest)), digest[:]...)); bytes.Equal(current, once[:]) {
		return nil
	}
	return os.WriteFile(g.rtmr, digest[:], 0)
}

// Quote asks the kernel, which asks the host's quoting service.
func (g *Guest) Quote(reportData [64]byte) ([]byte, error) {
	response, err := report.Get(g.reports, &report.Request{InBlob: reportData[:]})
	if err != nil {
		return nil, err
	}
	if provider := strings.TrimSpace(response.Provider); provider != "tdx_guest" {
		return nil, fmt.Errorf("the guest's reports are from %q, and not from TDX", provider)
	}
	return response.OutBlob, nil
}

// Seal fails: TDX has no sealing key.
func (*Guest) Seal(_, _ []byte) ([]byte, error) { return nil, enclave.ErrCannotSeal }

// Unseal fails too.
func (*Guest) Unseal(_, _ []byte) ([]byte, error) { return nil, enclave.ErrCannotSeal }
