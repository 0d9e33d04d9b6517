package car_test

import (
	"os"
	"testing"

	"github.com/autonome-avs/autonome/tests/bed"
)

func TestAStoreOfFormat1Opens(t *testing.T) {
	r := bed.NewRouter(t, "")
	bed.Must(0, os.CopyFS(r.Env.Dir, os.DirFS("testdata/format-1")))(t)
	checkSample(t, r)
}

// In the sample, trader has asked pricing many times. The one message of me is under way, or by now has expired.
func checkSample(t *testing.T, stored *bed.Router) {
	r := &rig{Router: stored.Start(), t: t}
	r.expect(r.Client, "GET /agents/trader/messages?conversation=quotes", "", 200, `"response":{"asked":{"pair":"ETH/USD"}`)
	r.expect(r.Client, "GET /agents?skill=pricing", "", 200, `"price":1`)
	r.expect(r.As("car_RQOJWCWXRGMOGYYFXJKCJAPNXE.me"), "GET /agents/me/messages", "", 200, `"content":"waiting"`)
	mine, traders := bed.Must(r.Credits(t.Context(), "me"))(t), bed.Must(r.Credits(t.Context(), "trader"))(t)
	if audit := bed.Must(r.Audit(t.Context()))(t); !audit.Balanced || mine.Available+mine.Reserved != 10 || traders.Spent < 10 {
		t.Fatal(audit, mine, traders)
	}
}
