// Package ego is the platform of an SGX enclave that EGo built. It needs the build tag ego.
package ego
