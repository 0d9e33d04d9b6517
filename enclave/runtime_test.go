package enclave_test

import (
	"bytes"
	"errors"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

var (
	intel        = sim.NewAuthority(nil)
	custodian, _ = crypto.GenerateKey()
	id           = attest.Identity{Domain: eip712.Domain{ChainID: 1, Contract: common.Address{1}}, Agent: 7, Custodian: crypto.PubkeyToAddress(custodian.PublicKey)}
)

type fataler interface{ Fatal(...any) }

func must[T any](value T, err error) func(fataler) T {
	return func(t fataler) T {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func open(t *testing.T, platform enclave.Platform, dir string) *enclave.Runtime {
	r := must(enclave.Open(platform, id, dir))(t)
	t.Cleanup(func() { r.Close() })
	return r
}

// ask challenges as an operator does that knows a head.
func ask(t fataler, r *enclave.Runtime, known attest.Head) (attest.Head, error) {
	c := attest.Challenge{Before: math.MaxUint64}
	heads := []attest.Head{}
	if known.Size > 0 {
		c.Known, heads = []uint64{known.Size}, append(heads, known)
	}
	answer := must(r.Answer(c))(t)
	return answer.Head, errors.Join(answer.Check(id, r.Card().Key, c, must(quote.Parse(answer.Quote))(t).ReportData()), answer.Extends(heads))
}

// A crash may leave any bytes after the last receipt that was given out.
func TestAnHonestRestartKeepsTheChainWhole(t *testing.T) {
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, machine := must(os.MkdirTemp(base, ""))(t), intel.NewMachine("", rapid.SampledFrom([]quote.TEE{quote.SGX, quote.TDX}).Draw(t, "kind"))
		var (
			last attest.Receipt
			head attest.Head
			key  common.Address
		)
		for life := range 3 {
			r := must(enclave.Open(machine, id, dir))(t)
			if kept := r.Card().Key == key; life > 0 && kept != (machine.TEE == quote.SGX) {
				t.Fatalf("%s kept its key: %t", machine.TEE, kept)
			}
			for key = r.Card().Key; rapid.IntRange(0, 3).Draw(t, "more") > 0; {
				receipt := must(r.Record([32]byte{1}, [32]byte{2}))(t)
				if receipt.Sequence != last.Sequence+1 || (last.Sequence > 0 && receipt.Previous != last.Digest(id.Domain)) ||
					attest.CheckSignature(receipt.Digest(id.Domain), receipt.Signature, key) != nil {
					t.Fatalf("%+v after %+v", receipt, last)
				}
				last = receipt
			}
			if head = must(ask(t, r, head))(t); head.Size != last.Sequence {
				t.Fatalf("a head of %d after %d receipts", head.Size, last.Sequence)
			}
			r.Close()
			file := must(os.OpenFile(filepath.Join(dir, "receipts"), os.O_APPEND|os.O_WRONLY, 0))(t)
			file.Write(bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 1, 3).Draw(t, "torn"), rapid.IntRange(0, 300).Draw(t, "length")))
			file.Close()
		}
	})
}

func TestAHostThatRestoresOldFilesIsFoundOut(t *testing.T) {
	dir, old, machine := t.TempDir(), filepath.Join(t.TempDir(), "old"), intel.NewMachine("", quote.SGX)
	r := open(t, machine, dir)
	must(r.Record([32]byte{}, [32]byte{1}))(t)
	must(0, os.CopyFS(old, os.DirFS(dir)))(t)
	must(r.Record([32]byte{}, [32]byte{2}))(t)
	seen := must(ask(t, r, attest.Head{}))(t)

	r = open(t, machine, old)
	for _, want := range []error{attest.ErrRolledBack, attest.ErrForked, attest.ErrForked} {
		if _, err := ask(t, r, seen); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
		must(r.Record([32]byte{}, [32]byte{3}))(t)
	}
}

type slowPlatform struct {
	*sim.Machine
	quotes atomic.Int32
}

func (p *slowPlatform) Quote(reportData [64]byte) ([]byte, error) {
	p.quotes.Add(1)
	time.Sleep(100 * time.Millisecond)
	return p.Machine.Quote(reportData)
}

func TestOperatorsShareQuotesAndGetOneHeadOfABusyAgent(t *testing.T) {
	platform := &slowPlatform{Machine: intel.NewMachine("", quote.TDX)}
	r := open(t, platform, t.TempDir())
	must(r.Record([32]byte{}, [32]byte{}))(t)
	cutoff := time.Now().Truncate(time.Second).Add(time.Second)
	time.Sleep(time.Until(cutoff))

	var operators sync.WaitGroup
	for i := range byte(200) {
		operators.Go(func() {
			_, recordErr := r.Record([32]byte{i}, [32]byte{})
			c := attest.Challenge{Nonce: common.Hash{i}, Before: uint64(cutoff.Unix())}
			answer, err := r.Answer(c)
			if err != nil || recordErr != nil || answer.Head.Size != 1 {
				t.Errorf("got %+v, %v, %v", answer.Head, err, recordErr)
				return
			}
			q, _ := quote.Parse(answer.Quote)
			altered, replayed := answer, c
			altered.Head.Size, replayed.Nonce[1] = 0, 1
			if answer.Check(id, r.Card().Key, c, q.ReportData()) != nil || answer.Check(id, r.Card().Key, replayed, q.ReportData()) == nil ||
				altered.Check(id, r.Card().Key, c, q.ReportData()) == nil || answer.Check(id, common.Address{1}, c, q.ReportData()) == nil {
				t.Error("an answer is not bound to its challenge, head and key")
			}
		})
	}
	operators.Wait()
	if head := must(ask(t, r, attest.Head{}))(t); head.Size != 201 || platform.quotes.Load() > 100 {
		t.Fatalf("%d receipts and %d quotes", head.Size, platform.quotes.Load())
	}
}

func TestSecretsAreForOneEnclaveAndFromItsCustodian(t *testing.T) {
	dir, machine := t.TempDir(), intel.NewMachine("", quote.SGX)
	r, stranger := open(t, machine, dir), open(t, intel.NewMachine("a stranger's", quote.SGX), t.TempDir())
	send := func(to *enclave.Runtime, secret attest.Secret, want int) {
		t.Helper()
		reply := httptest.NewRecorder()
		to.Handler().ServeHTTP(reply, httptest.NewRequest(http.MethodPost, attest.Prefix+"secrets", bytes.NewReader(must(json.Marshal(secret))(t))))
		if reply.Code != want {
			t.Fatalf("got %d %s", reply.Code, reply.Body)
		}
	}
	old, current := must(r.Card().Seal("KEY", 1, []byte("old"), custodian))(t), must(r.Card().Seal("KEY", 2, []byte("hunter2"), custodian))(t)
	renamed := current
	renamed.Name = "OTHER"
	send(r, current, http.StatusOK)
	send(r, old, http.StatusBadRequest)
	send(r, renamed, http.StatusBadRequest)
	send(stranger, current, http.StatusBadRequest)
	send(r, must(r.Card().Seal("KEY", 3, []byte("the host's"), must(crypto.GenerateKey())(t)))(t), http.StatusBadRequest)

	if value, _ := open(t, machine, dir).Secret("KEY"); string(value) != "hunter2" {
		t.Fatalf("after a restart it is %q", value)
	}
	sealed := must(filepath.Glob(filepath.Join(dir, "sealed-*")))(t)[0]
	if content := must(os.ReadFile(sealed))(t); bytes.Contains(content, []byte("KEY")) {
		t.Fatal("the file is not encrypted")
	}

	// The host names itself custodian, runs other code, or takes the files to another machine.
	host := id
	host.Custodian[0]++
	otherCode := intel.NewMachine("", quote.SGX)
	_ = otherCode.Measure([48]byte{})
	for _, other := range []*enclave.Runtime{must(enclave.Open(machine, host, dir))(t), open(t, otherCode, dir)} {
		if _, set := other.Secret("KEY"); set || other.Card().Key == r.Card().Key {
			t.Fatal("another enclave has the secret or the key")
		}
	}
	if _, err := enclave.Open(intel.NewMachine("another", quote.SGX), id, dir); err == nil || !strings.Contains(err.Error(), "another machine") {
		t.Fatalf("got %v", err)
	}
	host.Agent++
	if _, err := enclave.Open(machine, host, dir); err == nil || !strings.Contains(err.Error(), "of another agent") {
		t.Fatalf("got %v", err)
	}
}

func FuzzChallenge(f *testing.F) {
	r := must(enclave.Open(intel.NewMachine("", quote.SGX), id, f.TempDir()))(f)
	defer r.Close()
	for range 5 {
		must(r.Record([32]byte{}, [32]byte{}))(f)
	}
	f.Add(must(url.Parse(attest.Challenge{Before: math.MaxUint64, Known: []uint64{2, 9}}.URL("")))(f).RawQuery)
	f.Fuzz(func(t *testing.T, text string) {
		query, _ := url.ParseQuery(text)
		if c, err := attest.ParseChallenge(query); err == nil {
			answer := must(r.Answer(c))(t)
			must(0, answer.Check(id, answer.Key, c, must(quote.Parse(answer.Quote))(t).ReportData()))(t)
		}
	})
}
