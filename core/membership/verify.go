// Package membership proves that a recipient is on a list, and shows nothing else of the list. The proofs are Groth16 on
// BN254, and each is bound to one action.
package membership

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"strings"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/logger"
	"github.com/ethereum/go-ethereum/common"
)

// gnark logs to standard output.
func init() { logger.Disable() }

// Verifier takes the proofs of any circuit with no commitment whose public inputs are a root, a recipient and an action.
type Verifier struct {
	key  groth16.VerifyingKey
	root fr.Element
}

// A key and a proof are these points, compressed. gnark's own format has lengths, which a stranger could make huge.
func keyPoints(k *groth16.VerifyingKey) []any {
	return []any{&k.G1.Alpha, &k.G2.Beta, &k.G2.Gamma, &k.G2.Delta, &k.G1.K[0], &k.G1.K[1], &k.G1.K[2], &k.G1.K[3]}
}

func proofPoints(p *groth16.Proof) []any { return []any{&p.Ar, &p.Bs, &p.Krs} }

func encode(points []any) []byte {
	var raw bytes.Buffer
	for _, point := range points {
		_ = bn254.NewEncoder(&raw).Encode(point) // a buffer takes any point
	}
	return raw.Bytes()
}

func decode(raw []byte, points []any) bool {
	reader := bytes.NewReader(raw)
	for _, point := range points {
		if bn254.NewDecoder(reader).Decode(point) != nil {
			return false
		}
	}
	return reader.Len() == 0
}

// NewVerifier reads what a policy pins.
func NewVerifier(key, root []byte) (*Verifier, error) {
	v := new(Verifier)
	if v.key.G1.K = make([]bn254.G1Affine, 4); !decode(key, keyPoints(&v.key)) || v.key.Precompute() != nil {
		return nil, errors.New("key: is not a verifying key, as `autonome proof setup` prints it")
	}
	// With the point at infinity for an input, a proof would hold for any value of it.
	for _, point := range v.key.G1.K[1:] {
		if point.IsInfinity() {
			return nil, errors.New("key: its circuit leaves a public input unused")
		}
	}
	if v.root.SetBytesCanonical(root) != nil {
		return nil, errors.New("root: must be 32 bytes, below the field's order")
	}
	return v, nil
}

// element is the first 31 bytes of a hash.
func element(hash [32]byte) (e fr.Element) { return *e.SetBytes(hash[:31]) }

// nameOf hashes an agent's id, or an address in lower case.
func nameOf(recipient string) fr.Element {
	if strings.HasPrefix(recipient, "0x") && common.IsHexAddress(recipient) {
		recipient = strings.ToLower(recipient)
	}
	return element(sha256.Sum256([]byte(recipient)))
}

// Verify returns nil if a proof holds.
func (v *Verifier) Verify(raw []byte, recipient string, action common.Hash) error {
	var proof groth16.Proof
	if !decode(raw, proofPoints(&proof)) {
		return errors.New("it is not a proof")
	}
	return groth16.Verify(&proof, &v.key, fr.Vector{v.root, nameOf(recipient), element(action)})
}
