package policy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-yaml/ast"

	"github.com/autonome-avs/autonome/core/config"
)

const (
	// MaxSize is that of the longest policy, in bytes.
	MaxSize    = 16 << 10
	maxModules = 32
)

// Read returns a file's policy, and its text as it is registered.
func Read(path string) (*Policy, []byte, error) {
	text, err := config.ReadText(path)
	if err != nil {
		return nil, nil, err
	}
	p, err := Parse(path, text)
	return p, text, err
}

// section is a part of the file, to be read once its kind is known.
type section struct{ node ast.Node }

func (s *section) UnmarshalYAML(node ast.Node) error {
	s.node = node
	return nil
}

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

// Condition is the setting that every module has.
type Condition struct {
	When *config.Text `json:"when"`
}

func (c *Condition) when() *config.Text { return c.When }

// Parse reads a policy, which may be a stranger's. An error names the source and the line.
func Parse(source string, text []byte) (_ *Policy, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = config.Invalid("%s: cannot be read: %v", source, cause)
		}
	}()
	if len(text) > MaxSize {
		return nil, config.Invalid("%s: is larger than 16 KiB", source)
	}
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("- ")) > 1000 {
		return nil, config.Invalid("%s: has more than 1,000 lists, items and maps", source)
	}
	body, err := config.ParseYAML(source, text)
	if err != nil {
		return nil, err
	}
	// With aliases a short text can stand for a huge one.
	if aliases := ast.Filter(ast.AliasType, body); len(aliases) > 0 {
		return nil, config.Invalid("%s:%d: a policy has no aliases", source, lineOf(aliases[0]))
	}
	var file struct {
		ABI     section   `json:"abi"`
		Modules []section `json:"modules"`
	}
	if err := config.DecodeYAML(source, body, &file); err != nil {
		return nil, err
	}
	if len(file.Modules) == 0 || len(file.Modules) > maxModules {
		return nil, config.Invalid("%s:%d: modules: needs 1 to %d", source, lineOf(body), maxModules)
	}
	p := &Policy{functions: maps.Clone(tokenFunctions())}
	if node := file.ABI.node; node != nil {
		var entries []any
		if err := config.DecodeYAML(source, node, &entries); err != nil {
			return nil, err
		}
		if err := p.learn(entries); err != nil {
			return nil, config.Invalid("%s:%d: abi: %w", source, lineOf(node), err)
		}
	}
	for _, entry := range file.Modules {
		if err := p.add(source, cmp.Or(entry.node, body)); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// add takes a module's `when` from among its settings, or from beside its name.
func (p *Policy) add(source string, node ast.Node) error {
	invalid := func(err error) error { return config.Invalid("%s:%d: %w", source, lineOf(node), err) }
	var when *config.Text
	var c clause
	entry, isMap := node.(ast.MapNode)
	if !isMap {
		return invalid(errors.New("a module is its name, a colon and its settings"))
	}
	for pairs := entry.MapRange(); pairs.Next(); {
		var err error
		switch name, value := pairs.Key().GetToken().Value, pairs.Value(); {
		case name == "when":
			when = new(config.Text)
			err = config.DecodeYAML(source, value, when)
		case kinds[name] == nil:
			return config.Invalid("%s:%d: %.50q is none of the modules %v", source, lineOf(pairs.Key()), name, slices.Sorted(maps.Keys(kinds)))
		case c.module != nil:
			return invalid(fmt.Errorf("%s: each module needs a dash of its own", name))
		default:
			c.module, c.name = kinds[name](), name
			r, isRule := c.module.(*rule)
			if _, hasSettings := value.(ast.MapNode); isRule && !hasSettings {
				err = config.DecodeYAML(source, value, &r.Expression)
			} else if value.Type() != ast.NullType {
				err = config.DecodeYAML(source, value, c.module)
			}
		}
		if err != nil {
			return err
		}
	}
	if c.module == nil {
		return invalid(errors.New("a when needs a module"))
	}
	inner := c.module.(interface{ when() *config.Text }).when()
	err := c.check(p)
	if when != nil && inner != nil {
		err = errors.New("has two whens")
	} else if when = cmp.Or(when, inner); when != nil && err == nil {
		if c.when, err = compile(string(*when)); err != nil {
			err = fmt.Errorf("when: %w", err)
		}
	}
	if err != nil {
		return invalid(fmt.Errorf("%s: %w", c.name, err))
	}
	c.name = fmt.Sprintf("%s (line %d)", c.name, lineOf(node))
	p.clauses = append(p.clauses, c)
	return nil
}
