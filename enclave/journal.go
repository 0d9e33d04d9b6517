package enclave

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/renameio/v2"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/autonome-avs/autonome/core/attest"
)

// maxUnsynced is the most receipts that share one write to disk, and so the most that a crash can leave torn.
const maxUnsynced = 1024

// journal is the chain of receipts, in a file that only grows: a header, and for each receipt an entry followed by the
// hashes of the subtrees that it completes. It is a plain file because an SGX enclave cannot map one.
//
// It needs no seal. A receipt that the host adds has no signature, and any other change shows to operators as a fork.
type journal struct {
	id     attest.Identity
	file   *os.File
	header int64
	slots  chan struct{}

	mu      sync.Mutex
	written int64
	last    entry
	halted  atomic.Bool

	syncing sync.Mutex
	// durable is how many receipts are on disk. No head holds more, so a crash is never a rollback.
	durable atomic.Int64
	broken  error // a failed sync, after which the file's content is not known
}

type entry struct {
	// Time never falls from one entry to the next.
	Time                            uint64
	Key                             common.Address
	Input, Output, Previous, Digest common.Hash
}

var entrySize = int64(binary.Size(entry{}))

func openJournal(path string, id attest.Identity) (*journal, error) {
	header := fmt.Appendf(nil, "Autonome receipts, format 1, of agent %d at %s on chain %d\n", id.Agent, id.Contract, id.ChainID)
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = renameio.WriteFile(path, header, 0o600, renameio.WithTempDir(filepath.Dir(path))); err == nil {
			info, err = os.Stat(path)
		}
	}
	if err != nil {
		return nil, err
	}
	j := &journal{id: id, header: int64(len(header)), slots: make(chan struct{}, maxUnsynced)}
	if j.file, err = os.OpenFile(path, os.O_RDWR, 0); err != nil {
		return nil, err
	}
	if found, _ := j.read(0, j.header); !bytes.Equal(found, header) {
		err = fmt.Errorf("%s is of another agent, network or format; use another directory", path)
	} else {
		err = j.resume(info.Size())
	}
	if err != nil {
		return nil, errors.Join(err, j.file.Close())
	}
	return j, nil
}

// resume goes on after the last entry that is whole. Those after it were never given out.
func (j *journal) resume(size int64) (err error) {
	count := int64(sort.Search(int(size/entrySize), func(n int) bool { return j.offset(int64(n)+1) > size }))
	if j.written = max(0, count-maxUnsynced); j.written > 0 {
		if j.last, err = j.entry(j.written - 1); err != nil {
			return err
		}
	}
	for ; j.written < count; j.written++ {
		found, err := j.entry(j.written)
		if err != nil {
			return err
		}
		_, e, want, err := j.next(attest.Receipt{Agent: j.id.Agent, Key: found.Key, Input: found.Input, Output: found.Output}, found.Time)
		if err != nil {
			return err
		}
		if stored, err := j.read(j.offset(j.written), int64(len(want))); err != nil {
			return err
		} else if !bytes.Equal(stored, want) {
			break
		}
		j.last = e
	}
	j.durable.Store(j.written)
	j.halted.Store(j.last.Input == attest.Halt)
	return errors.Join(j.file.Truncate(j.offset(j.written)), j.file.Sync())
}

// offset returns where the entry at a position begins.
func (j *journal) offset(n int64) int64 {
	return j.header + n*entrySize + tlog.StoredHashCount(n)*tlog.HashSize
}

func (j *journal) read(offset, size int64) ([]byte, error) {
	raw := make([]byte, size)
	_, err := j.file.ReadAt(raw, offset)
	return raw, err
}

func (j *journal) entry(n int64) (e entry, err error) {
	raw, err := j.read(j.offset(n), entrySize)
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &e)
	}
	return e, err
}

// ReadHashes makes the journal a tlog.HashReader.
func (j *journal) ReadHashes(indexes []int64) ([]tlog.Hash, error) {
	hashes := make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		level, n := tlog.SplitStoredHashIndex(index)
		completedBy := (n+1)<<level - 1
		if _, err := j.file.ReadAt(hashes[i][:], j.offset(completedBy)+entrySize+int64(level)*tlog.HashSize); err != nil {
			return nil, err
		}
	}
	return hashes, nil
}

// next gives a receipt its place after the last, and returns what to write for it.
func (j *journal) next(r attest.Receipt, now uint64) (attest.Receipt, entry, []byte, error) {
	r.Sequence, r.Previous = uint64(j.written)+1, j.last.Digest
	e := entry{max(now, j.last.Time), r.Key, r.Input, r.Output, r.Previous, r.Digest(j.id.Domain)}
	hashes, err := tlog.StoredHashes(j.written, e.Digest[:], j)
	raw, _ := binary.Append(nil, binary.BigEndian, e) // it has a fixed size
	for _, hash := range hashes {
		raw = append(raw, hash[:]...)
	}
	return r, e, raw, err
}

func (j *journal) append(r attest.Receipt) (attest.Receipt, error) {
	j.slots <- struct{}{}
	defer func() { <-j.slots }()
	j.mu.Lock()
	r, e, raw, err := j.next(r, uint64(time.Now().Unix()))
	if j.halted.Load() {
		err = ErrHalted
	} else if r.Input == attest.Halt {
		j.halted.Store(true)
	}
	if err == nil {
		_, err = j.file.WriteAt(raw, j.offset(j.written))
	}
	if err == nil {
		j.written, j.last = j.written+1, e
	}
	j.mu.Unlock()
	if err != nil {
		return r, err
	}
	return r, j.sync(int64(r.Sequence))
}

// sync returns once some number of receipts is on disk. Callers that wait meanwhile share the next write.
func (j *journal) sync(count int64) error {
	j.syncing.Lock()
	defer j.syncing.Unlock()
	if j.durable.Load() >= count {
		return nil
	}
	j.mu.Lock()
	written := j.written
	j.mu.Unlock()
	if j.broken == nil {
		j.broken = j.file.Sync()
	}
	if j.broken == nil {
		j.durable.Store(written)
	}
	return j.broken
}

// answer fills in all but the quote.
func (j *journal) answer(c attest.Challenge) (a attest.Answer, failed error) {
	size := int64(sort.Search(int(j.durable.Load()), func(n int) bool {
		e, err := j.entry(int64(n))
		if failed = errors.Join(failed, err); e.Time < c.Before {
			a.Latest = max(a.Latest, e.Time)
		}
		return e.Time >= c.Before
	}))
	// Never less than what is known, should an operator have seen it under another clock.
	if known := slices.Max(append([]uint64{0}, c.Known...)); known <= uint64(j.durable.Load()) {
		size = max(size, int64(known))
	}
	if size == 0 || failed != nil {
		return a, failed
	}
	root, err := tlog.TreeHash(size, j)
	a.Head = attest.Head{Size: uint64(size), Root: common.Hash(root)}
	for _, known := range c.Known {
		var proof tlog.TreeProof
		if known > 0 && known <= a.Head.Size && err == nil {
			proof, err = tlog.ProveTree(size, int64(known), j)
		}
		a.Proofs = append(a.Proofs, attest.Convert[common.Hash](proof))
	}
	return a, err
}

var errNoReceipt = errors.New("sequence, size: there is no such receipt in such a head")

// prove shows that a receipt is in a head.
func (j *journal) prove(sequence, size uint64) ([]common.Hash, error) {
	if sequence < 1 || sequence > size || size > uint64(j.durable.Load()) {
		return nil, errNoReceipt
	}
	proof, err := tlog.ProveRecord(int64(size), int64(sequence)-1, j)
	return attest.Convert[common.Hash](proof), err
}
