package enclave

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
)

// maxSecretBody leaves room for base64.
const maxSecretBody = 2 * attest.MaxSecret

type badRequest struct{ error }

// Handler serves what anyone may ask, under attest.Prefix. None of it signs a receipt or gives out a secret.
func (r *Runtime) Handler() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, handle func(*http.Request) (any, error)) {
		mux.HandleFunc(method+" "+attest.Prefix+path, func(w http.ResponseWriter, request *http.Request) {
			request.Body = http.MaxBytesReader(w, request.Body, maxSecretBody)
			reply, err := handle(request)
			_, bad := errors.AsType[badRequest](err)
			switch w.Header().Set("Cache-Control", "no-store"); {
			case bad || errors.Is(err, errNoReceipt) || errors.Is(err, errOldSecret):
				http.Error(w, err.Error(), http.StatusBadRequest)
			case err != nil:
				http.Error(w, err.Error(), http.StatusServiceUnavailable)
			default:
				w.Header().Set("Content-Type", "application/json")
				_ = json.MarshalWrite(w, reply) // the client may have left
			}
		})
	}
	route(http.MethodGet, "card", func(*http.Request) (any, error) { return r.card, nil })
	route(http.MethodGet, "challenge", func(request *http.Request) (any, error) {
		challenge, err := attest.ParseChallenge(request.URL.Query())
		if err != nil {
			return nil, badRequest{err}
		}
		return r.Answer(challenge)
	})
	route(http.MethodGet, "proof", func(request *http.Request) (any, error) {
		// What does not parse is zero or too large, and so no receipt.
		sequence, _ := strconv.ParseUint(request.URL.Query().Get("sequence"), 10, 64)
		size, _ := strconv.ParseUint(request.URL.Query().Get("size"), 10, 64)
		return r.journal.prove(sequence, size)
	})
	route(http.MethodPost, "secrets", func(request *http.Request) (any, error) {
		var sealed attest.Secret
		if err := json.UnmarshalRead(request.Body, &sealed); err != nil {
			return nil, badRequest{err}
		}
		value, err := r.card.Open(sealed, r.exchange)
		if err != nil {
			return nil, badRequest{err}
		}
		return struct{}{}, r.vault.set(sealed.Name, secret{sealed.Serial, value})
	})
	return mux
}
