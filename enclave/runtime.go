// Package enclave is what an agent runs inside its enclave. It makes a key that never leaves, answers operators'
// challenges with fresh quotes, signs receipts, and takes secrets from the agent's custodian.
//
// It trusts nothing of its host. A host that changes the files or the clock can stop the agent or end its attestation,
// and cannot make it sign.
package enclave

import (
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/attest"
)

// ErrCannotSeal is from a platform that has no sealing key. Keys and secrets then last as long as the process.
var ErrCannotSeal = errors.New("this platform cannot seal")

// ErrHalted is from an enclave that has halted. It signs nothing more and answers no challenge, also after a restart.
var ErrHalted = errors.New("the enclave's program has halted")

// Platform is the hardware. The packages ego, tdx and sim each have one, and none stands in for another.
type Platform interface {
	Quote(reportData [64]byte) ([]byte, error)
	// Seal encrypts so that only this code on this machine can read it, and only with the same context.
	Seal(plain, context []byte) ([]byte, error)
	Unseal(sealed, context []byte) ([]byte, error)
}

// Runtime is one agent's enclave. It is safe for concurrent use.
type Runtime struct {
	platform Platform
	card     attest.Card
	code     common.Hash
	key      *ecdsa.PrivateKey
	exchange *ecdh.PrivateKey
	vault    *vault
	journal  *journal
	batcher  batcher
}

// Open resumes the enclave whose files are in a directory, or begins one. Only one process may use the directory.
func Open(platform Platform, id attest.Identity, dir string) (*Runtime, error) {
	if id.ChainID == 0 || id.Contract == (common.Address{}) || id.Agent == 0 || id.Custodian == (common.Address{}) {
		return nil, errors.New("the identity needs a chain, the Enclaves contract, an agent and a custodian")
	}
	// First, so that nothing is made where there is no enclave.
	own, err := quoteOf(platform, [64]byte{})
	if err != nil {
		return nil, fmt.Errorf("not in an enclave that can be attested: %w", err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}

	// Other code, or another custodian, gets a key of its own and leaves this one as it is.
	context := id.ReportData(common.Address{}, own.Code())
	name := sha256.Sum256(context[:])
	r := &Runtime{platform: platform, code: own.Code()}
	if r.vault, err = openVault(platform, filepath.Join(dir, fmt.Sprintf("sealed-%x", name[:8])), context[:]); err != nil {
		return nil, err
	}
	var keyErr error
	r.key, keyErr = crypto.ToECDSA(r.vault.content.Key)
	if r.exchange, err = ecdh.X25519().NewPrivateKey(r.vault.content.Exchange); errors.Join(keyErr, err) != nil {
		return nil, errors.Join(keyErr, err)
	}
	r.card = attest.Card{Identity: id, Key: crypto.PubkeyToAddress(r.key.PublicKey), Exchange: common.Hash(r.exchange.PublicKey().Bytes())}
	if r.card.Signature, err = attest.Sign(r.card.Hash(), r.key); err != nil {
		return nil, err
	}
	if r.journal, err = openJournal(filepath.Join(dir, "receipts"), id); err != nil {
		return nil, err
	}
	return r, nil
}

// Close closes the files.
func (r *Runtime) Close() error { return r.journal.file.Close() }

// Card returns the enclave's identity and public keys.
func (r *Runtime) Card() attest.Card { return r.card }

// Code returns the enclave's measurement.
func (r *Runtime) Code() common.Hash { return r.code }

// Halted returns ErrHalted once the enclave has.
func (r *Runtime) Halted() error {
	if r.journal.halted.Load() {
		return ErrHalted
	}
	return nil
}

// Halt ends the chain with a receipt whose input is attest.Halt. The enclave has halted even if that cannot be written.
func (r *Runtime) Halt(output [32]byte) (attest.Receipt, error) { return r.Record(attest.Halt, output) }

// Vouch signs a channel's statement.
func (r *Runtime) Vouch(statement common.Hash) ([]byte, error) {
	if err := r.Halted(); err != nil {
		return nil, err
	}
	return attest.Sign(r.card.ChannelDigest(statement), r.key)
}

// Record signs that the agent turned an input into an output, given as their SHA-256 hashes. The receipt is on disk when
// it returns.
func (r *Runtime) Record(input, output [32]byte) (attest.Receipt, error) {
	receipt, err := r.journal.append(attest.Receipt{Agent: r.card.Agent, Key: r.card.Key, Input: input, Output: output})
	if err != nil {
		return attest.Receipt{}, err
	}
	receipt.Signature, err = attest.Sign(receipt.Digest(r.card.Domain), r.key)
	return receipt, err
}

// Secret returns what the custodian has set under a name.
func (r *Runtime) Secret(name string) (value []byte, set bool) { return r.vault.get(name) }

func random(size int) []byte {
	secret := make([]byte, size)
	rand.Read(secret)
	return secret
}
