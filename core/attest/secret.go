package attest

import (
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/hpke"
	"errors"
	"fmt"
	"regexp"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/eip712"
)

// MaxSecret is the size of the largest secret, in bytes.
const MaxSecret = 64 << 10

// Card is how an enclave introduces itself. Its signature ties the rest to the key, and only the chain says whether
// that key is the agent's.
type Card struct {
	Identity
	Key common.Address `json:"key"`
	// Exchange is an X25519 key to encrypt to.
	Exchange  common.Hash   `json:"exchange"`
	Signature hexutil.Bytes `json:"signature"`
}

// Hash returns what the enclave signs.
func (c Card) Hash() common.Hash {
	return c.Digest("Card(uint32 agent,address custodian,bytes32 exchange)", eip712.Word(c.Agent), eip712.Address(c.Custodian), c.Exchange)
}

// Secret is a value on its way from the custodian to one enclave.
type Secret struct {
	Name string `json:"name"`
	// Serial must rise from one value of a name to the next, so that the host cannot send an old one again.
	Serial     uint64        `json:"serial"`
	Ciphertext []byte        `json:"ciphertext"`
	Signature  hexutil.Bytes `json:"signature"`
}

var secretName = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$`)

// CheckSecret refuses a name or a value that an enclave would.
func CheckSecret(name string, value []byte) error {
	switch {
	case !secretName.MatchString(name):
		return errors.New("name: must be 1 to 64 of A-Z, a-z, 0-9, '_', '.' and '-'")
	case len(value) > MaxSecret:
		return fmt.Errorf("value: is larger than %d KiB", MaxSecret>>10)
	}
	return nil
}

func (s Secret) digest(to Card, ciphertext []byte) common.Hash {
	return to.Digest("Secret(bytes32 card,string name,uint64 serial,bytes ciphertext)",
		to.Hash(), crypto.Keccak256Hash([]byte(s.Name)), eip712.Word(s.Serial), crypto.Keccak256Hash(ciphertext))
}

// Seal encrypts a value with HPKE, and signs it.
func (c Card) Seal(name string, serial uint64, value []byte, custodian *ecdsa.PrivateKey) (Secret, error) {
	s := Secret{Name: name, Serial: serial}
	key, err := hpke.DHKEM(ecdh.X25519()).NewPublicKey(c.Exchange[:])
	if err != nil {
		return s, err
	}
	if s.Ciphertext, err = hpke.Seal(key, hpke.HKDFSHA256(), hpke.AES256GCM(), s.digest(c, nil).Bytes(), value); err != nil {
		return s, err
	}
	s.Signature, err = Sign(s.digest(c, s.Ciphertext), custodian)
	return s, err
}

// Open is the inverse of Seal.
func (c Card) Open(s Secret, exchange *ecdh.PrivateKey) ([]byte, error) {
	if err := CheckSignature(s.digest(c, s.Ciphertext), s.Signature, c.Custodian); err != nil {
		return nil, fmt.Errorf("the secret is not from the custodian, or not for this enclave: %w", err)
	}
	key, err := hpke.NewDHKEMPrivateKey(exchange)
	if err != nil {
		return nil, err
	}
	value, err := hpke.Open(key, hpke.HKDFSHA256(), hpke.AES256GCM(), s.digest(c, nil).Bytes(), s.Ciphertext)
	return value, errors.Join(err, CheckSecret(s.Name, value))
}
