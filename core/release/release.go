// Package release tells which one this binary is.
package release

import "runtime/debug"

// Version returns the module's, which go build and go install take from the tag or the commit.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(devel)"
}
