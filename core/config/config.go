// Package config reads the files that people write and edit, and writes the ones that they keep.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/google/renameio/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFile is the size of the largest file that is read, in bytes.
const MaxFile = 64 << 20

// InputError marks an error as the fault of what the user gave.
type InputError struct{ error }

func (e InputError) Unwrap() error { return e.error }

// Invalid returns an InputError.
func Invalid(format string, args ...any) error { return InputError{fmt.Errorf(format, args...)} }

// ReadText reads a file as UTF-8, or as its byte-order mark says, with Unix line ends.
func ReadText(path string) ([]byte, error) {
	text, err := read(path, MaxFile, unicode.BOMOverride(transform.Nop))
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), err
}

// ReadBytes reads a file of up to some size, as it is.
func ReadBytes(path string, limit int) ([]byte, error) { return read(path, limit, transform.Nop) }

func read(path string, limit int, decoder transform.Transformer) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, InputError{err}
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(transform.NewReader(file, decoder), int64(limit)+1))
	if err != nil {
		return nil, InputError{err}
	}
	if len(content) > limit {
		return nil, Invalid("%s: larger than %d MiB", path, limit>>20)
	}
	return content, nil
}

// ReadSecret returns a file's text without the line ends that editors add after it.
func ReadSecret(path string) (string, error) {
	text, err := ReadText(path)
	return string(bytes.TrimRight(text, "\r\n")), err
}

// ReadYAML reads a file into a struct. An unknown or repeated key is an error that names its line.
func ReadYAML(path string, value any) error {
	text, err := ReadText(path)
	if err != nil {
		return err
	}
	body, err := ParseYAML(path, text)
	if err != nil {
		return err
	}
	return DecodeYAML(path, body, value)
}

// ParseYAML returns the one document in a text.
func ParseYAML(path string, text []byte) (ast.Node, error) {
	body, err := parseYAML(text)
	if before, _, found := bytes.Cut(text, []byte("\u00a0")); found && err != nil {
		return nil, fmt.Errorf("%w; line %d has a no-break space, which YAML does not take for a space", locate(path, err), 1+bytes.Count(before, []byte("\n")))
	}
	return body, locate(path, err)
}

// DecodeYAML is ReadYAML for a part of a file.
func DecodeYAML(path string, node ast.Node, value any) error {
	return locate(path, yaml.NodeToValue(node, value, yaml.Strict()))
}

func locate(path string, err error) error {
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		return Invalid("%s:%d: %s", path, located.GetToken().Position.Line, located.GetMessage())
	} else if err != nil {
		return Invalid("%s: %w", path, err)
	}
	return nil
}

func parseYAML(text []byte) (ast.Node, error) {
	file, err := parser.ParseBytes(text, 0)
	if err != nil {
		return nil, err
	}
	var body ast.Node
	for _, document := range file.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType {
			continue
		}
		if body != nil {
			return nil, errors.New("holds more than one YAML document; remove the --- between them")
		}
		body = document.Body
	}
	if body == nil {
		return nil, errors.New("is empty")
	}
	return body, nil
}

// Text is a string that keeps its spelling when YAML would take it for a number: 1.10 stays "1.10".
type Text string

// UnmarshalYAML takes a scalar's text.
func (t *Text) UnmarshalYAML(node ast.Node) error {
	switch scalar := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.InfinityNode, *ast.NanNode:
		*t = Text(scalar.GetToken().Value)
		return nil
	}
	return yaml.NodeToValue(node, (*string)(t))
}

// ReadJSON reads a file into a struct. Unknown keys are ignored.
func ReadJSON(path string, value any) error {
	text, err := ReadText(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return Invalid("%s: %w", path, err)
	}
	return nil
}

// Write replaces a file in one step.
func Write(path string, content []byte, mode os.FileMode) error {
	return renameio.WriteFile(path, content, mode, renameio.WithTempDir(filepath.Dir(path)))
}

// WriteJSON replaces a file in one step.
func WriteJSON(path string, value any, mode os.FileMode) error {
	encoded, err := json.Marshal(value, jsontext.WithIndent("  "), json.Deterministic(true))
	if err != nil {
		return err
	}
	return Write(path, append(encoded, '\n'), mode)
}

// Resolve makes the paths that a file holds relative to that file.
func Resolve(file string, paths ...*string) {
	for _, path := range paths {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(filepath.Dir(file), *path)
		}
	}
}
