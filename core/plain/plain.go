// Package plain keeps strangers' text from acting on a terminal.
package plain

import (
	"strings"
	"unicode"
)

// Text replaces each character that is not printable, such as an escape, a tab or a change of direction.
func Text(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
