package state

import (
	"cmp"
	"slices"

	"github.com/autonome-avs/autonome/core/router"
)

// slots is how finely a window is kept. A sender waits at most that part of one longer than it has to.
const slots = 32

// window is an agent's latest messages, as pairs of a time and a count. Those of one slot count as of the last of them,
// so that no stretch of the window's length ever holds more than the limit.
type window [][2]int64

// take counts a message, or returns the milliseconds until there is room for it.
func (w window) take(now int64, limits router.Limits) (_ window, wait int64) {
	length, count := cmp.Or(limits.RateLimitWindowMs, 60_000), int64(0)
	w = slices.DeleteFunc(slices.Clone(w), func(slot [2]int64) bool { return slot[0]+length <= now })
	for _, slot := range slices.Backward(w) {
		if count += slot[1]; count >= limits.MaxRequestsPerWindow {
			return nil, slot[0] + length - now
		}
	}
	if last, width := len(w)-1, max(1, length/slots); last >= 0 && w[last][0]/width >= now/width {
		w[last] = [2]int64{max(now, w[last][0]), w[last][1] + 1}
		return w, 0
	}
	return append(w, [2]int64{now, 1}), 0
}
