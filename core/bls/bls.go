// Package bls signs and verifies on BN254 as EigenLayer does: signatures in G1, keys in G2.
//
// Every point that enters through this package is on its curve and in its subgroup, and no public key is zero.
package bls

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Key is an operator's secret key.
type Key struct {
	Pair   *sdk.KeyPair
	public PublicKey
}

// NewKey wraps a key pair of the EigenLayer SDK.
func NewKey(pair *sdk.KeyPair) (*Key, error) {
	if pair.PrivKey.IsZero() {
		return nil, errors.New("the key is zero")
	}
	return &Key{Pair: pair, public: PublicKey{*pair.GetPubKeyG2().G2Affine}}, nil
}

// GenerateKey makes a random key.
func GenerateKey() (*Key, error) {
	pair, err := sdk.GenRandomBlsKeys()
	if err != nil {
		return nil, err
	}
	return NewKey(pair)
}

// Public returns the key that verifies k's signatures.
func (k *Key) Public() PublicKey { return k.public }

// Sign signs a digest.
func (k *Key) Sign(digest common.Hash) Signature {
	return Signature{*k.Pair.SignMessage(digest).G1Affine}
}

// Signature is one signature or a sum of them. It may be zero: two operators can choose keys that cancel, and their
// sum is then as good as any other.
type Signature struct{ point bn254.G1Affine }

// Add returns the sum of two signatures.
func (s Signature) Add(other Signature) Signature {
	s.point.Add(&s.point, &other.point)
	return s
}

// Words returns the signature as contracts take it.
func (s Signature) Words() [2]*big.Int {
	return [2]*big.Int{word(s.point.X), word(s.point.Y)}
}

// MarshalText gives x and y in hexadecimal.
func (s Signature) MarshalText() ([]byte, error) {
	return hexutil.Bytes(s.point.Marshal()).MarshalText()
}

// UnmarshalText is the inverse of MarshalText.
func (s *Signature) UnmarshalText(text []byte) error {
	var raw [bn254.SizeOfG1AffineUncompressed]byte
	if err := hexutil.UnmarshalFixedText("signature", text, raw[:]); err != nil {
		return err
	}
	return decode(&s.point, raw[:])
}

// PublicKey is one key or a sum of them.
type PublicKey struct{ point bn254.G2Affine }

// PublicKeyOf checks a key as contracts give it.
func PublicKeyOf(words [4]*big.Int) (PublicKey, error) {
	var raw [bn254.SizeOfG2AffineUncompressed]byte
	for i, w := range words {
		w.FillBytes(raw[i*fp.Bytes:][:fp.Bytes])
	}
	var key PublicKey
	err := key.set(raw[:])
	return key, err
}

// SumKeys adds keys. The sum is safe to verify against only if each owner has proved possession of its key, as
// EigenLayer's registry demands.
func SumKeys(keys []PublicKey) PublicKey {
	var sum bn254.G2Jac
	for i := range keys {
		sum.AddMixed(&keys[i].point)
	}
	var key PublicKey
	key.point.FromJacobian(&sum)
	return key
}

// Words returns the key as contracts take it.
func (k PublicKey) Words() [4]*big.Int {
	return [4]*big.Int{word(k.point.X.A1), word(k.point.X.A0), word(k.point.Y.A1), word(k.point.Y.A0)}
}

// Bytes returns the four words, joined.
func (k PublicKey) Bytes() []byte { return k.point.Marshal() }

func (k PublicKey) String() string { return hexutil.Encode(k.Bytes()) }

// MarshalText gives Bytes in hexadecimal.
func (k PublicKey) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (k *PublicKey) UnmarshalText(text []byte) error {
	var raw [bn254.SizeOfG2AffineUncompressed]byte
	if err := hexutil.UnmarshalFixedText("public key", text, raw[:]); err != nil {
		return err
	}
	return k.set(raw[:])
}

func (k *PublicKey) set(raw []byte) error {
	if err := decode(&k.point, raw); err != nil {
		return err
	}
	if k.point.IsInfinity() {
		return errors.New("the public key is zero")
	}
	return nil
}

// decode accepts only the one encoding that Marshal gives. The library checks the curve and the subgroup.
func decode(point interface {
	Unmarshal([]byte) error
	Marshal() []byte
}, raw []byte,
) error {
	if err := point.Unmarshal(raw); err != nil {
		return fmt.Errorf("not a point of BN254: %w", err)
	}
	if !bytes.Equal(point.Marshal(), raw) {
		return errors.New("not an uncompressed point of BN254")
	}
	return nil
}

func word(e fp.Element) *big.Int { return e.BigInt(new(big.Int)) }
