// Package keys reads and writes encrypted keystores in the formats of the EigenLayer CLI. It never overwrites one.
package keys

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	sdk "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
)

// Strength is how hard a keystore's password is to guess at, and how long the keystore takes to open.
type Strength struct{ n, p int }

var (
	// Standard is what the EigenLayer CLI uses: about a second and 256 MB.
	Standard = Strength{keystore.StandardScryptN, keystore.StandardScryptP}
	// Node is for a key that a node opens at each start, within its 250 MB. It is the least that OWASP advises.
	Node = Strength{keystore.StandardScryptN / 2, 1}
	// Weak is for keys that guard nothing, such as a devnet's.
	Weak = Strength{keystore.LightScryptN, 1}
)

// File names a keystore and the file that holds its password.
type File struct {
	Keystore     string `json:"keystore"`
	PasswordFile string `json:"password_file"`
}

// envelope is what the two formats share, and the field by which they differ.
type envelope struct {
	PubKey string              `json:"pubKey"`
	Crypto keystore.CryptoJSON `json:"crypto,case:ignore"`
}

// IsBLS tells a BLS keystore from any other file, with no password.
func (f File) IsBLS() bool {
	var found envelope
	return config.ReadJSON(f.Keystore, &found) == nil && found.PubKey != ""
}

// BLS opens a BLS keystore.
func (f File) BLS() (*bls.Key, error) {
	found, secret, err := f.open("BLS")
	if err != nil {
		return nil, err
	}
	pair := sdk.NewKeyPair(new(sdk.PrivateKey).SetBytes(secret))
	key, err := bls.NewKey(pair)
	if err != nil || pair.PubKey.String() != found.PubKey {
		return nil, config.Invalid("keystore: %s is damaged: its key does not match its pubKey", f.Keystore)
	}
	return key, nil
}

// ECDSA opens an Ethereum keystore.
func (f File) ECDSA() (*ecdsa.PrivateKey, error) {
	_, secret, err := f.open("ECDSA")
	if err != nil {
		return nil, err
	}
	key, err := crypto.ToECDSA(secret)
	if err != nil {
		return nil, config.Invalid("keystore: %s: %w", f.Keystore, err)
	}
	return key, nil
}

// WriteBLS creates a BLS keystore.
func (f File) WriteBLS(key *bls.Key, strength Strength) error {
	password, err := f.newPassword()
	if err != nil {
		return err
	}
	secret := key.Pair.PrivKey.Bytes()
	sealed, err := keystore.EncryptDataV3(secret[:], []byte(password), strength.n, strength.p)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(envelope{key.Pair.PubKey.String(), sealed}, json.Deterministic(true))
	if err != nil {
		return err
	}
	return create(f.Keystore, encoded)
}

// WriteECDSA creates an Ethereum keystore.
func (f File) WriteECDSA(key *ecdsa.PrivateKey, strength Strength) error {
	password, err := f.newPassword()
	if err != nil {
		return err
	}
	plain := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	encoded, err := keystore.EncryptKey(plain, password, strength.n, strength.p)
	if err != nil {
		return err
	}
	return create(f.Keystore, encoded)
}

func (f File) open(kind string) (found envelope, secret []byte, err error) {
	if f.Keystore == "" {
		return found, nil, config.Invalid("keystore: is required")
	}
	if err := config.ReadJSON(f.Keystore, &found); err != nil {
		return found, nil, fmt.Errorf("keystore: %w", err)
	}
	if found.Crypto.CipherText == "" {
		return found, nil, config.Invalid("keystore: %s is not a keystore", f.Keystore)
	}
	if (found.PubKey != "") != (kind == "BLS") {
		return found, nil, config.Invalid("keystore: %s does not hold a key of type %s", f.Keystore, kind)
	}
	password, err := f.password(false)
	if err != nil {
		return found, nil, err
	}

	// The library asserts the types of the KDF's parameters without checking them.
	defer func() {
		if recover() != nil {
			err = config.Invalid("keystore: %s is damaged: its kdfparams are not valid", f.Keystore)
		}
	}()
	secret, err = keystore.DecryptDataV3(found.Crypto, password)
	if errors.Is(err, keystore.ErrDecrypt) {
		err = config.Invalid("password_file: the password is not that of %s%s", f.Keystore, suspect(password))
	} else if err != nil {
		err = config.Invalid("keystore: %s: %w", f.Keystore, err)
	}
	return found, secret, err
}

// create makes a file appear whole or not at all. A link, unlike a rename, fails if the name is taken.
func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".keystore")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(content)
	if err = errors.Join(err, temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	if err = os.Link(temporary.Name(), path); errors.Is(err, fs.ErrExist) {
		return config.Invalid("%s exists, and a keystore is never overwritten", path)
	}
	return err
}
