//go:build conformance

package main

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/tests/bed"
)

// vector is a row of $DATA/attestation/expected.tsv.
type vector struct {
	name, dir, result string
	at                time.Time
	want              appraisal
}

func vectors(t *testing.T) (list []vector) {
	dir := filepath.Join(os.Getenv("DATA"), "attestation")
	for _, row := range rowsOf(t, filepath.Join(dir, "expected.tsv")) {
		unix, _ := strconv.ParseInt(row[1], 10, 64)
		want := appraisal{
			Genuine: row[3] == "verified", Accepted: row[4] == "UpToDate", TEE: quote.TEE(row[2]), TCBStatus: row[4],
			Advisories: strings.FieldsFunc(row[5], func(r rune) bool { return r == ',' }), Measurement: row[6], Debug: row[7] == "true", ReportData: row[8],
			Reason: map[string]string{"No matching TCB level found": "no TCB level matches", "CRL is expired": "CRL expired", "no collateral": "collateral"}[row[9]],
		}
		list = append(list, vector{row[0], filepath.Join(dir, row[0]), row[3], time.Unix(unix, 0), want})
	}
	return list
}

func TestConformanceOfQuotes(t *testing.T) {
	for _, v := range vectors(t) {
		command := exec.Command("autonome", "attest", "verify", "--json", "--quote", filepath.Join(v.dir, "quote.bin"), "--collateral", v.dir, "--at", v.at.Format(time.RFC3339))
		output, _ := command.Output() // one that is not accepted exits with 1
		var got appraisal
		if err := json.Unmarshal(output, &got); err != nil {
			t.Fatal(err)
		}
		t.Log(v.name, got.Reason)
		if !strings.Contains(got.Reason, v.want.Reason) || (got.Reason == "") != got.Accepted || (command.ProcessState.ExitCode() == 0) != got.Accepted {
			t.Errorf("%s: exit %d with %q", v.name, command.ProcessState.ExitCode(), got.Reason)
		}
		if got.Reason = v.want.Reason; fmt.Sprint(got) != fmt.Sprint(v.want) {
			t.Errorf("%s: got %+v, want %+v", v.name, got, v.want)
		}
	}
}

// peer gives @phala/dcap-qvl's status for each case on its standard input, or nothing where it refuses.
const peer = `
const { verify } = require("@phala/dcap-qvl");
const { at, cases, quote, files } = JSON.parse(require("fs").readFileSync(process.argv[1]));
const inner = (body, field) => body.toString().slice(field.length + 4, body.lastIndexOf(',"signature"'));
console.log(JSON.stringify(cases.map(([part, offset]) => {
  const p = [quote, files.tcb_info.body, files.qe_identity.body, files.pck_crl.body, files.root_crl].map((text) => Buffer.from(text, "base64"));
  if (offset >= 0) p[part][offset] ^= 1;
  try {
    return verify(p[0], {
      tcb_info: inner(p[1], "tcbInfo"), tcb_info_signature: JSON.parse(p[1]).signature, tcb_info_issuer_chain: atob(files.tcb_info.chain),
      qe_identity: inner(p[2], "enclaveIdentity"), qe_identity_signature: JSON.parse(p[2]).signature, qe_identity_issuer_chain: atob(files.qe_identity.chain),
      pck_crl: p[3].toString("hex"), pck_crl_issuer_chain: atob(files.pck_crl.chain), root_ca_crl: p[4].toString("hex"),
    }, at).status;
  } catch { return ""; }
})));`

// certificates returns what the PEM in a quote stands for, which is what is signed.
func certificates(raw []byte) (der []byte) {
	for block, rest := pem.Decode(raw[max(0, bytes.Index(raw, []byte("-----BEGIN"))):]); block != nil; block, rest = pem.Decode(rest) {
		der = append(der, block.Bytes...)
	}
	return der
}

// One bit of every byte of each real quote is changed, and of a sample of the bytes of its collateral.
func TestConformanceOfAlteredQuotes(t *testing.T) {
	for _, v := range vectors(t) {
		if v.result == "parse-only" {
			continue
		}
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			raw, files := bed.Must(os.ReadFile(filepath.Join(v.dir, "quote.bin")))(t), bed.Must(appraise.ReadDir(v.dir))(t)
			parts, loaded := [][]byte{raw, files.TCBInfo.Body, files.QEIdentity.Body, files.PCKCRL.Body, files.RootCRL}, bed.Must(quote.Intel.Load(files))(t)
			text, length, signed := bytes.Index(raw, []byte("-----BEGIN")), len(bed.Must(quote.Parse(raw))(t).Raw), certificates(raw)
			root := bytes.LastIndex(raw, []byte("-----BEGIN"))
			status := func(part int) string {
				q, err := quote.Parse(raw)
				collateral, tcb := loaded, quote.TCB{}
				if part > 0 {
					collateral, err = quote.Intel.Load(files)
				}
				if err == nil {
					tcb, _ = collateral.Verify(q, v.at)
				}
				return string(tcb.Status)
			}

			cases, ours := [][2]int{{0, -1}}, []string{status(0)}
			for part, content := range parts {
				for offset := 0; offset < len(content) && v.want.Genuine; offset += 1 + min(part, 1)*96 {
					content[offset] ^= 1
					got, unsigned := status(part), part == 0 && (offset >= length || (offset >= text && bytes.Equal(certificates(raw), signed)))
					if content[offset] ^= 1; got != "" && !unsigned {
						t.Errorf("genuine with byte %d of part %d changed", offset, part)
					}
					// The peer never reads the quote's copy of the root certificate, so it has no verdict on that.
					if inRoot := part == 0 && offset >= root-1 && offset < length; !inRoot && (part > 0 || offset%11 == 0) {
						cases, ours = append(cases, [2]int{part, offset}), append(ours, got)
					}
				}
			}

			input := filepath.Join(t.TempDir(), "cases.json")
			bed.Must(0, os.WriteFile(input, bed.Must(json.Marshal(map[string]any{"at": v.at.Unix(), "cases": cases, "quote": raw, "files": files}))(t), 0o600))(t)
			var theirs []string
			bed.Must(0, json.Unmarshal(bed.Must(exec.Command("node", "-e", peer, input).Output())(t), &theirs))(t)
			if t.Logf("%d cases compared", len(cases)); !slices.Equal(ours, theirs) {
				for i := range cases {
					if ours[i] != theirs[i] {
						t.Errorf("byte %d of part %d: we say %q and dcap-qvl %q", cases[i][1], cases[i][0], ours[i], theirs[i])
					}
				}
			}
		})
	}
}
