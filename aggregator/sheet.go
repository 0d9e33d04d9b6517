package aggregator

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

// maxRows is the most that an export of history holds. It covers 90 days of a change in every minute.
const maxRows = 150_000

// File is a reply that is not JSON.
type File struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Cache       string `header:"Cache-Control"`
	Body        []byte
}

func fileOf(op huma.Operation, kind string) huma.Operation {
	op.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{kind: {Schema: &huma.Schema{Type: huma.TypeString}}}}}
	return op
}

func sheetOf(op huma.Operation) huma.Operation { return fileOf(op, "text/csv") }

// sheet is CSV whose cells may hold strangers' text.
type sheet struct {
	bytes.Buffer
	csv *csv.Writer
}

// formula matches where a spreadsheet could begin one, also if it splits cells at semicolons or tabs.
var formula = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@])`)

func newSheet(headings ...any) *sheet {
	s := new(sheet)
	s.csv = csv.NewWriter(s)
	s.row(headings...)
	return s
}

func (s *sheet) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		if texts[i] = fmt.Sprint(cell); strings.ContainsAny(texts[i], ";\t\r\n") || strings.IndexAny(texts[i], ` "=+-@`) == 0 {
			texts[i] = formula.ReplaceAllString(texts[i], "$1'$2")
		}
	}
	_ = s.csv.Write(texts) // into memory
}

func (s *sheet) file(name string) (*File, error) {
	s.csv.Flush()
	return &File{Type: "text/csv; charset=utf-8", Disposition: `attachment; filename="` + name + `.csv"`, Cache: "no-store", Body: s.Bytes()}, s.csv.Error()
}

func instant(unix uint64) string { return time.Unix(int64(unix), 0).UTC().Format(time.RFC3339) }
