package quote

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Root names the key that everything must lead to: the SHA-256 of its uncompressed point.
type Root common.Hash

// Intel is the key of the Intel SGX Root CA.
var Intel = Root(sha256.Sum256(common.FromHex(
	"040ba9c4c0c0c86193a3fe23d6b02cda10a8bbd4e88e48b4458561a36e705525f567918e2edc88e40d860bd0cc4ee26aacc988e505a953558c453f6b0904ae7394")))

// RootOf names a key.
func RootOf(key *ecdsa.PublicKey) Root {
	point, _ := key.Bytes() // a key that has none is no root
	return sha256.Sum256(point)
}

// chain is certificates from a signer up to the root, each signed by the next.
type chain []*x509.Certificate

// readChain checks all but dates and revocation. The signer's name must hold a phrase, since Intel's root vouches for
// keys of several purposes. If it ends as a known chain does, that part is not checked again.
func (r Root) readChain(text []byte, length int, phrase string, known chain) (chain, error) {
	var blocks [][]byte
	for block, rest := pem.Decode(text); block != nil && len(blocks) <= length; block, rest = pem.Decode(rest) {
		blocks = append(blocks, block.Bytes)
	}
	if len(blocks) != length {
		return nil, fmt.Errorf("it must be %d certificates in PEM", length)
	}
	c, unchecked := make(chain, length), length
	if known != nil && slices.EqualFunc(blocks[length-len(known):], known, func(raw []byte, k *x509.Certificate) bool { return bytes.Equal(raw, k.Raw) }) {
		unchecked -= len(known)
		copy(c[unchecked:], known)
	}
	for i := unchecked - 1; i >= 0; i-- {
		certificate, err := x509.ParseCertificate(blocks[i])
		if err != nil {
			return nil, err
		}
		c[i] = certificate
		key, isECDSA := certificate.PublicKey.(*ecdsa.PublicKey)
		switch issuer := c[min(i+1, length-1)]; {
		case !isECDSA:
			return nil, errors.New("a key is not ECDSA")
		case i == length-1 && RootOf(key) != r:
			return nil, errors.New("it does not end at the trusted root")
		case certificate.CheckSignatureFrom(issuer) != nil:
			return nil, fmt.Errorf("certificate %d is not signed by its issuer", i+1)
		}
	}
	if !strings.Contains(c[0].Subject.CommonName, phrase) {
		return nil, fmt.Errorf("it is not for %q", phrase)
	}
	return c, nil
}

func (c chain) key() *ecdsa.PublicKey { return c[0].PublicKey.(*ecdsa.PublicKey) }

func (c chain) checkDates(what string, at time.Time) error {
	for _, certificate := range c {
		if err := within(at, certificate.NotBefore, certificate.NotAfter); err != nil {
			return fmt.Errorf("%s: the certificate %q %w", what, certificate.Subject.CommonName, err)
		}
	}
	return nil
}

func within(at, from, until time.Time) error {
	switch {
	case at.Before(from):
		return fmt.Errorf("is not valid before %s", from.UTC().Format(time.RFC3339))
	case at.After(until):
		return fmt.Errorf("expired at %s", until.UTC().Format(time.RFC3339))
	}
	return nil
}

// signs checks a signature in Intel's form: r and s, side by side.
func signs(key *ecdsa.PublicKey, message, signature []byte) bool {
	digest := sha256.Sum256(message)
	return len(signature) == 64 && ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
}
