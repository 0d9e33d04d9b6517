package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/store"
	"github.com/autonome-avs/autonome/operator"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name:        "backup",
		Usage:       "copy a node's stores, also while it runs",
		Description: "The copy is a data directory: to restore it, put it in the old one's place.\n\nExample: autonome backup --data-dir data --out monday",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "data-dir", Usage: "the node's data `DIRECTORY`"},
			&cli.StringFlag{Name: "out", Usage: "the `DIRECTORY` to make, which must not exist"},
		},
		Action: func(c *cli.Context) error {
			if err := require(c, "data-dir", "out"); err != nil {
				return err
			}
			from, to := c.String("data-dir"), c.String("out")
			names, _ := fs.Glob(os.DirFS(from), "*.db") // fails only on a bad pattern
			if len(names) == 0 {
				return config.Invalid("--data-dir: found no store in %s", from)
			}
			if err := os.Mkdir(to, 0o700); err != nil {
				return config.Invalid("--out: %w", err)
			}
			for _, name := range names {
				if err := store.Backup(c.Context, filepath.Join(from, name), filepath.Join(to, name)); err != nil {
					_ = os.Remove(to) // if it is empty, so that it does not pass for a backup
					return err
				}
				fmt.Fprintln(c.App.Writer, "Wrote", filepath.Join(to, name))
			}
			return nil
		},
	}
}

func historyCommand() *cli.Command {
	return &cli.Command{
		Name:  "history",
		Usage: "move the record of what the key has signed; the node must be stopped",
		Subcommands: []*cli.Command{
			{
				Name: "export", Usage: "print the latest rounds as JSON", Flags: []cli.Flag{configFlag()},
				Description: "Example: autonome operator history export --config operator.yaml > history.json",
				Action: withConfig(func(c *cli.Context, node operator.Config) error {
					history, err := operator.ExportHistory(node)
					if err != nil {
						return err
					}
					return printJSON(c, history)
				}),
			},
			{
				Name: "import", Usage: "add an exported history to this node's", ArgsUsage: "FILE", Flags: []cli.Flag{configFlag()},
				Description: "Example: autonome operator history import --config operator.yaml history.json",
				Action: withConfig(func(c *cli.Context, node operator.Config) error {
					if c.NArg() != 1 {
						return config.Invalid("FILE: name one exported history")
					}
					var history operator.SigningHistory
					if err := config.ReadJSON(c.Args().First(), &history); err != nil {
						return err
					}
					if err := operator.ImportHistory(node, history); err != nil {
						return err
					}
					fmt.Fprintf(c.App.Writer, "Imported %d rounds.\n", len(history.Signed))
					return nil
				}),
			},
		},
	}
}
