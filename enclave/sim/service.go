package sim

import (
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"

	"github.com/autonome-avs/autonome/enclave/quote"
)

// Service serves collateral as a PCCS does, and asks for it anew at each request.
func Service(files func(quote.TEE) quote.Files) http.Handler {
	mux := http.NewServeMux()
	serve := func(path, header string, part func(quote.Files) quote.Signed) {
		mux.HandleFunc("GET /{tee}/certification/v4/"+path, func(w http.ResponseWriter, r *http.Request) {
			signed := part(files(quote.TEE(r.PathValue("tee"))))
			if header != "" {
				w.Header().Set(header, strings.ReplaceAll(url.QueryEscape(string(signed.Chain)), "+", "%20"))
			}
			_, _ = w.Write(signed.Body) // the client may have left
		})
	}
	serve("tcb", "TCB-Info-Issuer-Chain", func(f quote.Files) quote.Signed { return f.TCBInfo })
	serve("qe/identity", "SGX-Enclave-Identity-Issuer-Chain", func(f quote.Files) quote.Signed { return f.QEIdentity })
	serve("pckcrl", "SGX-PCK-CRL-Issuer-Chain", func(f quote.Files) quote.Signed { return f.PCKCRL })
	serve("rootcacrl", "", func(f quote.Files) quote.Signed { return quote.Signed{Body: hex.AppendEncode(nil, f.RootCRL)} })
	return mux
}
