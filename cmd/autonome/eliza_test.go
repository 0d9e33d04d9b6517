//go:build eliza

package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestGuideOnElizaOS needs ELIZA to name a copy of tests/eliza with its packages installed.
func TestGuideOnElizaOS(t *testing.T) {
	params := scripts("testdata/eliza")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("ELIZA", os.Getenv("ELIZA"))
		return setup(env)
	}
	testscript.Run(t, params)
}
