package operator

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	historyFormat = 1
	// exportedRounds is far more than any clock is wrong by.
	exportedRounds = 10_000
)

// SigningHistory is the reports that a key has confirmed, as a file.
type SigningHistory struct {
	Format  int                    `json:"format"`
	Network eip712.Domain          `json:"network"`
	Key     bls.PublicKey          `json:"key"`
	Signed  map[uint32]common.Hash `json:"signed"`
}

// withHistory opens a stopped node's store, and describes its history without the rounds.
func withHistory(c Config, use func(*bbolt.DB, SigningHistory) error) error {
	key, err := c.openKey()
	if err != nil {
		return err
	}
	file, err := network.ReadFile(c.Network)
	if err != nil {
		return fmt.Errorf("network: %w", err)
	}
	n := &network.Network{File: file}
	db, err := openStore(c, key, n)
	if err != nil {
		return err
	}
	return errors.Join(use(db, SigningHistory{historyFormat, n.Domain(), key.Public(), map[uint32]common.Hash{}}), db.Close())
}

// ExportHistory returns the latest rounds.
func ExportHistory(c Config) (history SigningHistory, err error) {
	if _, err := os.Stat(c.storePath()); err != nil {
		return history, config.Invalid("data_dir: %w", err)
	}
	err = withHistory(c, func(db *bbolt.DB, ours SigningHistory) error {
		history = ours
		return db.View(func(tx *bbolt.Tx) error {
			for round, report := range signedBucket.Before(tx, nil) {
				if history.Signed[uint32(store.Number(round))] = common.BytesToHash(report); len(history.Signed) == exportedRounds {
					break
				}
			}
			return nil
		})
	})
	return history, err
}

// ImportHistory adds all of a history, or none.
func ImportHistory(c Config, history SigningHistory) error {
	return withHistory(c, func(db *bbolt.DB, ours SigningHistory) error {
		switch {
		case history.Format != ours.Format:
			return config.Invalid("format: the file has %d and this release reads %d", history.Format, ours.Format)
		case history.Network != ours.Network:
			return config.Invalid("network: the file is of another network")
		case history.Key != ours.Key:
			return config.Invalid("key: the file is of another BLS key")
		}
		return db.Update(func(tx *bbolt.Tx) error {
			for _, round := range slices.Sorted(maps.Keys(history.Signed)) {
				if err := claim(tx, round, history.Signed[round]); err != nil {
					return fmt.Errorf("round %d: %w", round, err)
				}
			}
			return nil
		})
	})
}
