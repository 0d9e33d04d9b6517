// Package plugins lists what a node's config can ask for. docs/plugins.md tells how to add one.
package plugins

import (
	"maps"

	"github.com/autonome-avs/autonome/core/plugin"
	"github.com/autonome-avs/autonome/plugins/approval"
	"github.com/autonome-avs/autonome/plugins/car"
)

// All are the plugins in the binary.
var All = plugin.Kinds{
	car.Name:      func() plugin.Config { return car.DefaultConfig() },
	approval.Name: func() plugin.Config { return new(approval.Config) },
}

// Read returns the plugins of an operator's config, among which is approval unless it is disabled.
func Read(file string, sections map[string]plugin.Section) (map[string]plugin.Config, error) {
	all := map[string]plugin.Section{approval.Name: {}}
	maps.Copy(all, sections)
	configs, err := All.Read(file, all)
	if err == nil && configs[approval.Name].(*approval.Config).Disabled {
		delete(configs, approval.Name)
	}
	return configs, err
}
