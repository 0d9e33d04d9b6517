// Package plugins lists what a node's config can ask for. docs/plugins.md tells how to add one.
package plugins

import (
	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/plugins/car"
)

// All are the plugins in the binary.
var All = plugin.Kinds{
	car.Name: func() plugin.Config { return car.DefaultConfig() },
}
