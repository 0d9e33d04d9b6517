package tdx

import (
	"bytes"
	"crypto/sha512"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-configfs-tsm/configfs/configfsi"
	"github.com/google/go-configfs-tsm/configfs/faketsm"
)

// A plain file stands in for the register, so it shows what was written and not the extended value.
func TestARestartDoesNotMeasureAgain(t *testing.T) {
	g, digest := &Guest{rtmr: filepath.Join(t.TempDir(), "rtmr3")}, [48]byte{1}
	once := sha512.Sum384(append(make([]byte, 48), digest[:]...))
	for _, c := range [][2][]byte{{make([]byte, 48), digest[:]}, {once[:], once[:]}} {
		err := os.WriteFile(g.rtmr, c[0], 0o600)
		if err == nil {
			err = g.Measure(digest)
		}
		if got, _ := os.ReadFile(g.rtmr); err != nil || !bytes.Equal(got, c[1]) {
			t.Fatalf("got %x, %v", got, err)
		}
	}
}

func TestAnotherKindOfGuestIsRefused(t *testing.T) {
	g := &Guest{reports: &faketsm.Client{Subsystems: map[string]configfsi.Client{"report": faketsm.Report611(0)}}}
	if _, err := g.Quote([64]byte{}); err == nil || !strings.Contains(err.Error(), "not from TDX") {
		t.Fatalf("got %v", err)
	}
}
