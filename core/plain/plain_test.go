package plain

import "testing"

func TestText(t *testing.T) {
	if got, want := Text("é 好\x1b[2J\t\r\n\u202e\xff"), `é 好\x1b[2J\t\r\n\u202e`+"\ufffd"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}
