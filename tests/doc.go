// Package tests runs real nodes against the real contracts, with the test in the part of whoever misbehaves.
package tests
