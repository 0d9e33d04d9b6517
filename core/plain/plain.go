// Package plain keeps strangers' text from acting on a terminal.
package plain

import (
	"strconv"
	"strings"
	"unicode"
)

// Text spells out each character that is not printable, such as an escape, a tab or a change of direction.
func Text(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}
