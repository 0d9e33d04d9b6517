//go:build external

package main

import "testing"

func TestScriptsWithOutsidePrograms(t *testing.T) { runScripts(t, "testdata/external") }
