//go:build ego

// Command example is an agent in an SGX enclave. It shouts back what it is sent, with a receipt.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"io"
	"log"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/ego"
)

func main() {
	var id attest.Identity
	flag.Uint64Var(&id.ChainID, "chain-id", 0, "the network's chain")
	flag.TextVar(&id.Contract, "enclaves", id.Contract, "the address of the network's Enclaves contract")
	flag.TextVar(&id.Custodian, "custodian", id.Custodian, "the agent's owner")
	agent, listen := flag.Uint("agent", 0, "the agent's id"), flag.String("listen", "127.0.0.1:7700", "the address to serve on")
	flag.Parse()
	id.Agent = uint32(*agent)

	platform, err := ego.Open()
	if err != nil {
		log.Fatal(err)
	}
	runtime, err := enclave.Open(platform, id, "/data")
	if err != nil {
		log.Fatal(err)
	}

	http.Handle(attest.Prefix, runtime.Handler())
	http.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("POST /shout", func(w http.ResponseWriter, r *http.Request) {
		input, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		output := bytes.ToUpper(input)
		receipt, err := runtime.Record(sha256.Sum256(input), sha256.Sum256(output))
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		encoded, _ := json.Marshal(receipt) // it has only plain fields
		w.Header().Set("Autonome-Receipt", string(encoded))
		w.Header().Set("Content-Type", "text/plain")
		_, _ = w.Write(output) // the caller may have left
	})
	log.Fatal((&http.Server{Addr: *listen, ReadTimeout: time.Minute, WriteTimeout: time.Minute}).ListenAndServe())
}
