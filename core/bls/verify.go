package bls

import (
	"crypto/rand"
	"encoding/binary"
	"math/big"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bn254"
	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
)

// Claim says that the owner of Key signed Digest.
type Claim struct {
	Key       PublicKey
	Digest    common.Hash
	Signature Signature
}

// Verify tells whether every claim is true, for one pairing and one more for each distinct digest.
//
// Two false signatures can cancel in a plain sum. So each claim gets a fresh random 64-bit weight, and a pass speaks
// for each one of them.
func Verify(claims ...Claim) bool {
	type terms struct {
		keys    []bn254.G2Affine
		weights []fr.Element
	}
	byDigest := map[common.Hash]terms{}
	signatures := make([]bn254.G1Affine, len(claims))
	weights := randomWeights(len(claims))
	for i, claim := range claims {
		signatures[i] = claim.Signature.point
		t := byDigest[claim.Digest]
		byDigest[claim.Digest] = terms{append(t.keys, claim.Key.point), append(t.weights, weights[i])}
	}

	var sum bn254.G1Affine
	if _, err := sum.MultiExp(signatures, weights, ecc.MultiExpConfig{}); err != nil {
		return false
	}
	_, _, _, generator := bn254.Generators()
	left, right := []bn254.G1Affine{*sum.Neg(&sum)}, []bn254.G2Affine{generator}
	for digest, t := range byDigest {
		message, key := sdk.MapToCurve(digest), t.keys[0]
		if len(t.keys) == 1 {
			// A lone weight is cheaper to apply in G1.
			message.ScalarMultiplication(message, t.weights[0].BigInt(new(big.Int)))
		} else if _, err := key.MultiExp(t.keys, t.weights, ecc.MultiExpConfig{}); err != nil {
			return false
		}
		left, right = append(left, *message), append(right, key)
	}
	ok, err := bn254.PairingCheck(left, right)
	return ok && err == nil
}

// Sift tells which claims are true. It costs one Verify if all are, and halves its way to those that are not.
func Sift(claims []Claim) []bool {
	valid := make([]bool, len(claims))
	sift(claims, valid)
	return valid
}

func sift(claims []Claim, valid []bool) {
	if Verify(claims...) {
		for i := range valid {
			valid[i] = true
		}
	} else if half := len(claims) / 2; half > 0 {
		sift(claims[:half], valid[:half])
		sift(claims[half:], valid[half:])
	}
}

func randomWeights(n int) []fr.Element {
	random := make([]byte, 8*n)
	rand.Read(random)
	weights := make([]fr.Element, n)
	for i := range weights {
		weights[i].SetUint64(binary.BigEndian.Uint64(random[8*i:]) | 1)
	}
	return weights
}

// Roots returns what the contract needs in order to map a digest to the curve with no square root of its own. BLS.sol
// explains them.
func Roots(digest common.Hash) (roots []*big.Int) {
	var x, three, one fp.Element
	x.SetBytes(digest[:])
	three.SetUint64(3)
	one.SetOne()
	for onCurve := false; !onCurve; x.Add(&x, &one) {
		var value fp.Element
		value.Square(&x).Mul(&value, &x).Add(&value, &three)
		if onCurve = value.Legendre() == 1; !onCurve {
			value.Neg(&value)
		}
		// Of a square's two roots, one is a square again.
		if value.Sqrt(&value); value.Legendre() != 1 {
			value.Neg(&value)
		}
		roots = append(roots, word(*value.Sqrt(&value)))
	}
	return roots
}
