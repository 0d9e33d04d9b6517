package enclave

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/google/renameio/v2"
)

const (
	vaultFormat = 1
	maxSecrets  = 256
)

var errOldSecret = errors.New("serial: a later value has been set")

// vault holds keys and secrets, and keeps them sealed on disk where the platform can.
type vault struct {
	platform Platform
	path     string
	context  []byte

	mu      sync.Mutex
	content vaultContent
}

type vaultContent struct {
	Format   int               `json:"format"`
	Key      []byte            `json:"key"`
	Exchange []byte            `json:"exchange"`
	Secrets  map[string]secret `json:"secrets"`
}

type secret struct {
	Serial uint64 `json:"serial"`
	Value  []byte `json:"value"`
}

func openVault(platform Platform, path string, context []byte) (*vault, error) {
	v := &vault{platform: platform, path: path, context: context}
	sealed, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return v, v.save(vaultContent{vaultFormat, random(32), random(32), map[string]secret{}})
	} else if err != nil {
		return nil, err
	}
	plain, err := platform.Unseal(sealed, context)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged, or was sealed on another machine; move it away for a new key: %w", path, err)
	}
	if json.Unmarshal(plain, &v.content) != nil || v.content.Format != vaultFormat {
		return nil, fmt.Errorf("%s is of another format", path)
	}
	return v, nil
}

func (v *vault) save(content vaultContent) error {
	plain, err := json.Marshal(content)
	if err != nil {
		return err
	}
	sealed, err := v.platform.Seal(plain, v.context)
	if err == nil {
		err = renameio.WriteFile(v.path, sealed, 0o600, renameio.WithTempDir(filepath.Dir(v.path)))
	}
	if err != nil && !errors.Is(err, ErrCannotSeal) {
		return err
	}
	v.content = content
	return nil
}

func (v *vault) get(name string) ([]byte, bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	value := v.content.Secrets[name].Value
	return bytes.Clone(value), len(value) > 0
}

// set keeps the serial of an empty value too, which unsets the name.
func (v *vault) set(name string, s secret) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	next := v.content
	if held, known := next.Secrets[name]; known && held.Serial > s.Serial {
		return errOldSecret
	}
	next.Secrets = maps.Clone(next.Secrets)
	if next.Secrets[name] = s; len(next.Secrets) > maxSecrets {
		return fmt.Errorf("name: an enclave holds at most %d", maxSecrets)
	}
	return v.save(next)
}
