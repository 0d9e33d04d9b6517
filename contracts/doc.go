// Package contracts holds the Go bindings and bytecode of the Solidity in src. They are committed, so that Go alone
// builds the product; `make generate` rebuilds them, and the artefacts beside them, with the pinned compiler.
package contracts

//go:generate go run ./generate
