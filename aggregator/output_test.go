package aggregator

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"net/url"
	"strings"
	"testing"
)

func TestNoCellIsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "  =x": "'  =x", "\t=x": "'\t=x", `"=x`: `'"=x`,
		"a;=x": "a;'=x", "a\n=x": "a\n'=x", "a,=x": "a,=x", "a-b = c": "a-b = c",
	} {
		s := newSheet(text, 1)
		file, _ := s.file("")
		if rows, err := csv.NewReader(strings.NewReader(string(file.Body))).ReadAll(); err != nil || rows[0][0] != want {
			t.Errorf("%q: got %q, %v", text, rows, err)
		}
	}
}

func TestABadgeKeepsItsLabelAsText(t *testing.T) {
	const label = `"/><script>alert(1)</script>&`
	var image struct {
		Label string   `xml:"aria-label,attr"`
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(badge(label, "up", "#000"), &image); err != nil || image.Texts[0] != label || image.Label != label+": up" {
		t.Fatal(image, err)
	}
}

func TestAFailedRoundNamesNoHostInPublic(t *testing.T) {
	if text := public(errors.Join(&url.Error{Op: "Post", URL: "https://key.rpc.internal", Err: errors.New("refused")})); strings.Contains(text, "internal") {
		t.Fatal(text)
	}
}
