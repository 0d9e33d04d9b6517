package devnet

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sidecar"
	"github.com/autonome-avs/autonome/enclave/sim"
)

const (
	// attested is the sample that runs in a simulated enclave.
	attested = "enclave"
	// firstReceipts gives a rollback something to lose.
	firstReceipts = 3
)

// Tamperings are what a host can do to that sample. The last undoes any of them.
var Tamperings = []string{"code", "revoke", "downgrade", "replay", "rollback", "fork", "none"}

// sampleEnclave is that sample, its host, and Intel's side of the simulation.
type sampleEnclave struct {
	*devnet
	agents admin.Agents
	id     attest.Identity

	mu        sync.RWMutex
	tampering string
	runtime   *enclave.Runtime
	handler   http.Handler
}

func (d *devnet) machine(image string) *sim.Machine {
	m := d.authority.NewMachine(attested, quote.SGX)
	_ = m.Measure(sha512.Sum384([]byte(image))) // a simulated one cannot fail
	return m
}

func (d *devnet) enclaveSpec(address string) (*probe.Enclave, error) {
	raw, _ := d.machine(attested).Quote([64]byte{}) // a simulated one cannot fail
	q, err := quote.Parse(raw)
	if err != nil {
		return nil, err
	}
	return &probe.Enclave{URL: address, Policy: appraise.PolicyOf(q)}, nil
}

func (e *sampleEnclave) collateral(tee quote.TEE) quote.Files {
	e.mu.RLock()
	defer e.mu.RUnlock()
	draft := sim.NewDraft(tee, time.Now())
	if e.tampering == "revoke" {
		sim.Revoke(&draft.PCKCRL, e.machine(attested).PCK)
	}
	return e.authority.Sign(draft)
}

func (e *sampleEnclave) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	if e.handler != nil {
		e.handler.ServeHTTP(w, r)
	}
}

func (e *sampleEnclave) start(ctx context.Context) error {
	if *e.Samples < 2 {
		return nil
	}
	found, err := e.agents.Find(ctx, []string{attested})
	if err != nil {
		return err
	}
	e.id = attest.Identity{Domain: e.agents.Network.EnclaveDomain(), Agent: found[0].ID, Custodian: e.agents.Sender.Address()}
	return e.boot("none")
}

// run registers the key as its owner would, once enough operators run.
func (e *sampleEnclave) run(ctx context.Context) error {
	for again := e.id.Agent != 0; again; again = wait.For(ctx, time.Second) {
		if _, err := e.agents.Attest(ctx, attested, admin.Attestation{}); err == nil {
			break
		} else if ctx.Err() == nil {
			e.Log.Info("the sample enclave is not registered yet", "error", err)
		}
	}
	<-ctx.Done()
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.shutDown()
}

func (e *sampleEnclave) tamper(ctx context.Context, how string) error {
	switch {
	case !slices.Contains(Tamperings, how):
		return config.Invalid("%q is none of %s", how, strings.Join(Tamperings, ", "))
	case e.id.Agent == 0:
		return config.Invalid("the sample %q needs --samples 2 or more", attested)
	}
	e.mu.RLock()
	broken := e.tampering == "rollback" || e.tampering == "fork"
	e.mu.RUnlock()
	if err := e.boot(how); err != nil || !broken {
		return err
	}
	_, err := e.agents.Attest(ctx, attested, admin.Attestation{NewChain: true})
	return err
}

func (e *sampleEnclave) shutDown() (err error) {
	if e.runtime != nil {
		err, e.runtime, e.handler = e.runtime.Close(), nil, nil
	}
	return err
}

// boot starts the enclave anew. Whatever is tampered with works on a copy of its files.
func (e *sampleEnclave) boot(tampering string) (err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	machine, dir, copied := e.machine(attested), e.home.path(attested, fmt.Sprint(e.id.Agent)), e.home.path(attested, "tampered")
	if err := errors.Join(e.shutDown(), os.RemoveAll(copied)); err != nil {
		return err
	}
	receipts := 0
	if !e.home.has(attested, fmt.Sprint(e.id.Agent)) {
		receipts = firstReceipts
	}
	switch e.tampering = tampering; tampering {
	case "code":
		machine = e.machine("other code")
	case "downgrade":
		machine.Components[0]--
	case "rollback", "fork":
		info, err := os.Stat(filepath.Join(dir, "receipts"))
		if err == nil {
			err = errors.Join(os.CopyFS(copied, os.DirFS(dir)), os.Remove(filepath.Join(copied, "receipts")))
		}
		if dir = copied; err != nil {
			return err
		}
		if tampering == "fork" {
			receipts = int(info.Size() / 150) // more than the file holds
		}
	}
	if e.runtime, err = enclave.Open(machine, e.id, dir); err != nil {
		return err
	}
	for range receipts {
		if _, err := e.runtime.Record(sha256.Sum256([]byte(rand.Text())), [32]byte{}); err != nil {
			return err
		}
	}

	e.handler = sidecar.Public(e.runtime, &url.URL{Scheme: "http", Host: loopback(e.state.SamplePort), Path: "/behind-" + attested}, e.Log)
	if honest := e.handler; tampering == "replay" {
		answer, err := e.runtime.Answer(attest.Challenge{})
		e.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != attest.Prefix+"challenge" {
				honest.ServeHTTP(w, r)
				return
			}
			_ = json.MarshalWrite(w, answer) // the operator may have left
		})
		return err
	}
	return nil
}
