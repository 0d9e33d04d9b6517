package pulse

import (
	"encoding/binary"
	"errors"

	"github.com/autonome-avs/autonome/core/status"
)

var errBadDiff = errors.New("verdicts: not a valid list of differences")

// Diff encodes how values differ from a reference, which reads Unknown past its end. It is a list of pairs of varints:
// the number of agents that do not differ, and then length<<2 | value for a run of agents that all have that value.
func Diff[T ~uint8](reference []status.Status, values []T) []byte {
	diff := []byte{}
	for i, done := 0, 0; i < len(values); i++ {
		if uint8(values[i]) == uint8(at(reference, i)) {
			continue
		}
		start := i
		for i+1 < len(values) && values[i+1] == values[start] {
			i++
		}
		diff = binary.AppendUvarint(diff, uint64(start-done))
		done = i + 1
		diff = binary.AppendUvarint(diff, uint64(done-start)<<2|uint64(values[start]))
	}
	return diff
}

// Patch is the inverse of Diff, for n agents.
func Patch[T ~uint8](reference []status.Status, n int, diff []byte) ([]T, error) {
	values := make([]T, n)
	for i := range min(n, len(reference)) {
		values[i] = T(reference[i])
	}
	for rest := values; len(diff) > 0; {
		skip, size := binary.Uvarint(diff)
		if size <= 0 || skip > uint64(len(rest)) {
			return nil, errBadDiff
		}
		rest, diff = rest[skip:], diff[size:]
		run, size := binary.Uvarint(diff)
		length, value := run>>2, run&3
		if size <= 0 || length == 0 || length > uint64(len(rest)) || value > uint64(status.Down) {
			return nil, errBadDiff
		}
		for i := range length {
			rest[i] = T(value)
		}
		rest, diff = rest[length:], diff[size:]
	}
	return values, nil
}

// at reads zero past the end.
func at[T any](values []T, i int) (value T) {
	if i < len(values) {
		return values[i]
	}
	return value
}
