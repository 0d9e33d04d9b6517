package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
)

// completer holds every word itself. The library's own script runs what has been typed, which after a -- it would carry out.
const completer = `_autonome() {
  local command= word words i
  for ((i = 1; i <= COMP_CWORD; i++)); do
    case $command in
%s    esac
    word=${COMP_WORDS[i]}
    if ((i < COMP_CWORD)) && [[ $word != -* && " $words " == *" $word "* ]]; then command="$command $word"; fi
  done
  if [[ $word == -* ]]; then words=--${words#*--}; else words=${words%%%%--*}; fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _autonome autonome
`

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print a script that completes commands and flags", ArgsUsage: "bash|zsh|fish",
		Description: "Load it in your shell's start-up file.\n\nExample: source <(autonome completion bash)",
		Action: func(c *cli.Context) (err error) {
			script := fmt.Sprintf(completer, completions("", c.App.Commands, c.App.Flags))
			switch c.Args().First() {
			case "bash":
			case "zsh":
				script = "autoload -U +X compinit bashcompinit && { (($+functions[compdef])) || compinit; } && bashcompinit\n" + script
			case "fish":
				script, err = c.App.ToFishCompletion()
			default:
				return config.Invalid("name a shell: bash, zsh or fish")
			}
			fmt.Fprint(c.App.Writer, script)
			return err
		},
	}
}

func completions(path string, commands []*cli.Command, flags []cli.Flag) (cases string) {
	var words []string
	for _, command := range commands {
		words, cases = append(words, command.Name), cases+completions(path+" "+command.Name, command.Subcommands, command.Flags)
	}
	for _, flag := range flags {
		if flag != cli.HelpFlag {
			words = append(words, "--"+flag.Names()[0])
		}
	}
	return fmt.Sprintf("      %q) words=%q ;;\n%s", path, strings.Join(append(words, "--help"), " "), cases)
}
