package keys

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	sdkbls "github.com/Layr-Labs/eigensdk-go/crypto/bls"
	sdkecdsa "github.com/Layr-Labs/eigensdk-go/crypto/ecdsa"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/bls"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFile(t *testing.T, password string) File {
	f := File{filepath.Join(t.TempDir(), "key.json"), filepath.Join(t.TempDir(), "password")}
	check(t, os.WriteFile(f.PasswordFile, []byte(password), 0o600))
	return f
}

func TestEigenLayerReadsOursAndWeReadTheirs(t *testing.T) {
	const password = " pass wörd"
	key, _ := bls.GenerateKey()
	f := newFile(t, "\ufeff"+password+"\r\n")
	check(t, f.WriteBLS(key, Weak))
	pair, err := sdkbls.ReadPrivateKeyFromFile(f.Keystore, password)
	check(t, err)
	check(t, pair.SaveToFile(f.Keystore, password))
	if again, err := f.BLS(); err != nil || again.Public() != key.Public() {
		t.Fatal(err)
	}

	account, _ := crypto.GenerateKey()
	f = newFile(t, password+"\n")
	check(t, f.WriteECDSA(account, Weak))
	theirs, err := sdkecdsa.ReadKey(f.Keystore, password)
	check(t, err)
	check(t, sdkecdsa.WriteKey(f.Keystore, theirs, password))
	if again, err := f.ECDSA(); err != nil || !again.Equal(account) {
		t.Fatal(err)
	}
}

func TestKeystoreIsPrivateAndNeverOverwritten(t *testing.T) {
	first, _ := bls.GenerateKey()
	second, _ := bls.GenerateKey()
	f := newFile(t, "p")
	check(t, f.WriteBLS(first, Weak))
	if err := f.WriteBLS(second, Weak); err == nil {
		t.Fatal("overwritten")
	}
	info, _ := os.Stat(f.Keystore)
	entries, _ := os.ReadDir(filepath.Dir(f.Keystore))
	if key, err := f.BLS(); err != nil || key.Public() != first.Public() || info.Mode() != 0o600 || len(entries) != 1 {
		t.Fatalf("%v, mode %s, files %v", err, info.Mode(), entries)
	}
}

func TestBadKeystoresSayWhatIsWrong(t *testing.T) {
	key, _ := bls.GenerateKey()
	f := newFile(t, "p")
	check(t, f.WriteBLS(key, Weak))
	good, _ := os.ReadFile(f.Keystore)
	if _, err := f.ECDSA(); err == nil || !strings.Contains(err.Error(), "of type ECDSA") {
		t.Errorf("got %v", err)
	}
	if _, err := (File{f.Keystore, newFile(t, "q").PasswordFile}).BLS(); err == nil || !strings.HasPrefix(err.Error(), "password_file:") {
		t.Errorf("got %v", err)
	}
	for password, hint := range map[string]string{"": "is empty", "p \n": "a space", "\xe9": "accents"} {
		if _, err := (File{f.Keystore, newFile(t, password).PasswordFile}).BLS(); err == nil || !strings.Contains(err.Error(), hint) {
			t.Errorf("got %v", err)
		}
	}
	for _, damaged := range []string{
		"", "{}", string(good[:50]), strings.Replace(string(good), `"salt"`, `"pepper"`, 1), strings.Replace(string(good), `"dklen":32`, `"dklen":"x"`, 1),
		strings.Replace(string(good), `"iv":"`, `"iv":"00`, 1), strings.Replace(string(good), `"E([`, `"E([1`, 1),
	} {
		check(t, os.WriteFile(f.Keystore, []byte(damaged), 0o600))
		if _, err := f.BLS(); err == nil || !strings.HasPrefix(err.Error(), "keystore:") {
			t.Errorf("%s: got %v", damaged, err)
		}
	}
}
