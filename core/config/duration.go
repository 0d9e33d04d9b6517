package config

import (
	"fmt"
	"strings"
	"time"

	"github.com/goccy/go-yaml/ast"
	"github.com/prometheus/common/model"
)

// Duration is a time as Prometheus spells it, which has days: 90s, 10m, 7d.
type Duration time.Duration

// Day is the unit d.
const Day = Duration(24 * time.Hour)

// UnmarshalText refuses a number with no unit.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := model.ParseDuration(strings.ToLower(string(text)))
	if err != nil {
		return fmt.Errorf("%.30q is not a duration such as 90s, 10m or 7d", text)
	}
	*d = Duration(parsed)
	return nil
}

// UnmarshalYAML names the line of a value that is not valid.
func (d *Duration) UnmarshalYAML(node ast.Node) error {
	if err := d.UnmarshalText([]byte(node.GetToken().Value)); err != nil {
		return fmt.Errorf("line %d: %w", node.GetToken().Position.Line, err)
	}
	return nil
}
