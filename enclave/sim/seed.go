package sim

import (
	"github.com/autonome-avs/autonome/core/config"
)

// ReadAuthority returns the authority whose seed is in a file.
func ReadAuthority(path string) (*Authority, error) {
	seed, err := config.ReadSecret(path)
	if err != nil {
		return nil, err
	}
	return NewAuthority([]byte(seed)), nil
}
