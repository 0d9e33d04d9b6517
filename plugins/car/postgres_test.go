//go:build external

package car_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/storage"
	"github.com/autonome-avs/autonome/tests/bed"
)

func init() {
	newStore = func(t *testing.T) (string, int) { return bed.NewPostgres(t).NewDatabase(), 3 }
}

func TestRoutersOutliveTheirDatabaseAndRefuseANewerOne(t *testing.T) {
	database := bed.NewPostgres(t)
	url := database.NewDatabase()
	r := &rig{t: t, all: []*bed.Router{bed.NewRouter(t, url).Start(), bed.NewRouter(t, url).Start()}}
	r.Router = r.all[0]
	arrived, release := make(chan bool, 9), make(chan bool)
	r.serve("b", router.Declaration{}, func(http.ResponseWriter, router.Envelope) { arrived <- true; <-release })
	a := r.Add("a", 5, router.Declaration{})
	m := r.send(a, draft("b", 2, "1"))
	<-arrived
	database.Crash()
	close(release)
	r.expect(a, "POST /messages", `{"target":"b","content":1,"cost":1}`, 503, "store_unavailable")
	database.Start()
	if m = bed.Must(r.at(1, a).Await(t.Context(), m.ID))(t); m.State != router.Delivered {
		t.Fatal(m)
	}
	r.balance("a", 3, 0, 2)

	// One admin's token is good at another router while its own lives.
	other := r.all[1].Client
	r.expect(r.at(0, other), "GET /audit", "", 200, "")
	r.all[1].Stop()
	r.expect(r.at(0, other), "GET /audit", "", 401, "")

	bed.Must(0, database.Exec(url, "INSERT INTO car_format (version_id, is_applied) VALUES (2, true)"))(t)
	if _, err := storage.OpenPostgres(t.Context(), url); err == nil || !strings.Contains(err.Error(), "upgrade autonome") {
		t.Fatal(err)
	}
}

func TestARouterThatIsFarBehindReadsTheWhole(t *testing.T) {
	url := bed.NewPostgres(t).NewDatabase()
	busy, idle := bed.Must(storage.OpenPostgres(t.Context(), url))(t), bed.Must(storage.OpenPostgres(t.Context(), url))(t)
	defer busy.Close()
	defer idle.Close()
	write := func(rows storage.Rows) {
		bed.Must(busy.Begin(t.Context(), nil))(t)
		bed.Must(0, busy.Commit(t.Context(), rows))(t)
	}
	bed.Must(idle.Peek(t.Context()))(t)
	write(storage.Rows{"Aa": []byte("1"), "Ab": []byte("2"), "cold": []byte("3")})
	write(storage.Rows{"Aa": nil})
	if news := bed.Must(idle.Peek(t.Context()))(t); news.Whole || len(news.Changes) != 2 || news.Changes["Aa"] != nil || string(news.Changes["Ab"]) != "2" {
		t.Fatal(news)
	}
	write(storage.Rows{"Ac": []byte("4")})
	for range 2200 {
		write(storage.Rows{"Ab": nil})
	}
	if news := bed.Must(idle.Peek(t.Context()))(t); !news.Whole || len(news.Changes) != 1 || string(news.Changes["Ac"]) != "4" {
		t.Fatal(news)
	}
}

func TestTablesOfFormat1Open(t *testing.T) {
	database := bed.NewPostgres(t)
	url := database.NewDatabase()
	bed.Must(0, database.Exec(url, string(bed.Must(os.ReadFile("testdata/format-1.sql"))(t))))(t)
	checkSample(t, bed.NewRouter(t, url))
}
