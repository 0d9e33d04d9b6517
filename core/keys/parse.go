package keys

import (
	"crypto/ecdsa"
	"math/big"
	"strings"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
)

// ParseBLS reads a bare key in decimal, or in hexadecimal after 0x. Its error never repeats the text.
func ParseBLS(text string) (*bls.Key, error) {
	digits, isHex := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "0x")
	secret, ok := new(big.Int).SetString(digits, map[bool]int{true: 16, false: 10}[isHex])
	if !ok || secret.Sign() <= 0 || secret.Cmp(fr.Modulus()) >= 0 {
		return nil, config.Invalid("key: is not a BN254 secret key in decimal, or in hexadecimal after 0x")
	}
	return bls.NewKey(sdk.NewKeyPair(new(sdk.PrivateKey).SetBigInt(secret)))
}

// ParseECDSA reads a bare key in hexadecimal. Its error never repeats the text.
func ParseECDSA(text string) (*ecdsa.PrivateKey, error) {
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x"))
	if err != nil {
		return nil, config.Invalid("key: is not a secp256k1 secret key of 64 hexadecimal digits")
	}
	return key, nil
}
