package main

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/tests/bed"
)

var (
	invocation = regexp.MustCompile("(?m)(?:^|[ (`]|bin/)autonome ((?:\\\\\n|[^\n`|#;&>)])*)")
	inner      = regexp.MustCompile(`\$\([^)]*\)?|'[^']*'`)
)

// checkInvocations fails for a command or flag that a text names and the program lacks.
func checkInvocations(t *testing.T, where, text string) (paths []string) {
	for _, match := range invocation.FindAllStringSubmatch(text, -1) {
		app := newApp()
		app.Setup()
		path, at, words := "autonome", &cli.Command{Subcommands: app.Commands, Flags: app.Flags}, strings.Fields(inner.ReplaceAllString(match[1], ""))
		for ; len(words) > 0 && at.Command(words[0]) != nil; words = words[1:] {
			path, at = path+" "+words[0], at.Command(words[0])
		}
		for i, word := range words {
			name, isFlag := strings.CutPrefix(word, "--")
			known := name == "help" || slices.ContainsFunc(at.Flags, func(f cli.Flag) bool { return f.Names()[0] == name })
			if (isFlag && !known) || (i == 0 && !isFlag && at.ArgsUsage == "") {
				t.Errorf("%s: %s has no %s", where, path, word)
			}
		}
		paths = append(paths, path)
	}
	return paths
}

func TestEachCommandHasAnExampleAndTheManualNamesOnlyWhatExists(t *testing.T) {
	var walk func(string, []*cli.Command)
	walk = func(parent string, commands []*cli.Command) {
		for _, command := range commands {
			path := parent + " " + command.Name
			_, example, _ := strings.Cut(command.Description, "Example")
			if shown := checkInvocations(t, "the help of "+path, example); len(command.Subcommands) == 0 && !slices.Contains(shown, path) {
				t.Errorf("%s has no example", path)
			}
			walk(path, command.Subcommands)
		}
	}
	walk("autonome", newApp().Commands)

	root, named := os.DirFS("../.."), 0
	for _, page := range slices.Concat(bed.Must(fs.Glob(root, "docs/*.md"))(t), []string{"README.md", "sdk/README.md"}) {
		named += len(checkInvocations(t, page, string(bed.Must(fs.ReadFile(root, page))(t))))
	}
	if named < 50 {
		t.Errorf("only %d commands were found in the manual", named)
	}
}
