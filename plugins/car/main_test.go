package car_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/tests/bed"
)

// newStore returns the URL of a store for some routers to share, and how many can. The build tag external makes it
// PostgreSQL, so that one suite runs on both.
var newStore = func(*testing.T) (url string, routers int) { return "", 1 }

// rig is routers on one store. It acts as the admin of the first.
type rig struct {
	*bed.Router
	t   *testing.T
	all []*bed.Router
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	url, routers := newStore(t)
	r := &rig{t: t}
	for range routers {
		r.all = append(r.all, bed.NewRouter(t, url).Start())
	}
	r.Router = r.all[0]
	return r
}

// at returns a client that calls another of the routers.
func (r *rig) at(i int, c router.Client) router.Client { return r.all[i%len(r.all)].As(c.Token) }

// serve registers an agent that has an endpoint.
func (r *rig) serve(id string, d router.Declaration, handle func(http.ResponseWriter, router.Envelope)) router.Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var m router.Envelope
		json.UnmarshalRead(request.Body, &m)
		handle(w, m)
	}))
	r.t.Cleanup(server.Close)
	d.Endpoint = server.URL
	return r.Add(id, 0, d)
}

func echo(w http.ResponseWriter, m router.Envelope) { w.Write(m.Content) }

func draft(target string, cost int64, content string) router.Draft {
	return router.Draft{Target: target, Cost: &cost, Content: []byte(content)}
}

func (r *rig) send(c router.Client, d router.Draft) router.Message {
	r.t.Helper()
	return bed.Must(c.Send(r.t.Context(), d, ""))(r.t)
}

func (r *rig) ask(c router.Client, d router.Draft) router.Message {
	r.t.Helper()
	return bed.Must(r.at(1, c).Await(r.t.Context(), r.send(c, d).ID))(r.t)
}

// balance also has the ledger audited.
func (r *rig) balance(id string, available, reserved, spent int64) {
	r.t.Helper()
	if got := bed.Must(r.Credits(r.t.Context(), id))(r.t); got != (router.Credits{Available: available, Reserved: reserved, Spent: spent}) {
		r.t.Fatalf("%s has %+v", id, got)
	}
	if audit := bed.Must(r.Audit(r.t.Context()))(r.t); !audit.Balanced {
		r.t.Fatal(audit.Problems)
	}
}

// raw makes one request, with no retry.
func raw(t *testing.T, c router.Client, line, body string, header ...string) (int, string, http.Header) {
	method, path, _ := strings.Cut(line, " ")
	request := bed.Must(http.NewRequestWithContext(t.Context(), method, c.URL+router.Prefix+path, strings.NewReader(body)))(t)
	if request.Header.Set("Authorization", "Bearer "+c.Token); len(header) > 0 {
		request.Header.Set(header[0], header[1])
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return 0, err.Error(), nil
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text), response.Header
}

func (r *rig) expect(c router.Client, line, body string, code int, text string, header ...string) {
	r.t.Helper()
	if got, reply, _ := raw(r.t, c, line, body, header...); got != code || !strings.Contains(reply, text) {
		r.t.Errorf("%s %.80s: got %d %.300s, want %d %s", line, body, got, reply, code, text)
	}
}

func refusedWith(err error, code string) bool {
	problem, is := errors.AsType[*router.Problem](err)
	return is && problem.Code == code
}
