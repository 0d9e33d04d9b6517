//go:build ego

package ego

import (
	"errors"
	"slices"

	"github.com/edgelesssys/ego/ecrypto"
	sgx "github.com/edgelesssys/ego/enclave"

	"github.com/autonome-avs/autonome/enclave"
)

type platform struct{}

// Open returns the enclave that the process runs in. Outside one, and in EGo's simulation mode, the library would seal
// with a key of zeros.
func Open() (enclave.Platform, error) {
	id, err := sgx.GetSealKeyID()
	if err == nil && !slices.ContainsFunc(id, func(b byte) bool { return b != 0 }) {
		err = errors.New("not in an SGX enclave; start this with `ego run`, on hardware")
	}
	if err != nil {
		return nil, err
	}
	return platform{}, nil
}

// Quote always passes 64 bytes: the library panics on none.
func (platform) Quote(reportData [64]byte) ([]byte, error) { return sgx.GetRemoteReport(reportData[:]) }

// Seal binds to the code and not to its signer, who could otherwise sign code that prints the key.
func (platform) Seal(plain, context []byte) ([]byte, error) {
	return ecrypto.SealWithUniqueKey(plain, context)
}

// Unseal refuses what was sealed in any other way. The sealed bytes say which key to derive, so a host could otherwise
// plant a key of its own under one that it knows.
func (platform) Unseal(sealed, context []byte) ([]byte, error) {
	// The length of the key request (4 bytes), the request's key name (2: the seal key) and its policy (2: MRENCLAVE).
	if len(sealed) < 8 || [8]byte(sealed) != [8]byte{0, 2, 0, 0, 4, 0, 1, 0} {
		return nil, errors.New("not sealed to this code")
	}
	return ecrypto.Unseal(sealed, context)
}
