package main

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/renameio/v2"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
)

// declarationFlags gives fields of an agent their flags.
func declarationFlags() map[string]cli.Flag {
	return map[string]cli.Flag{
		"name":                 &cli.StringFlag{Name: "name", Usage: "its `NAME` for people"},
		"type":                 &cli.StringFlag{Name: "type", Usage: "its `KIND`"},
		"description":          &cli.StringFlag{Name: "description", Usage: "`TEXT` on what it does"},
		"framework":            &cli.StringFlag{Name: "framework", Usage: "its `FRAMEWORK`; a2a, mcp, elizaos and openai have adapters"},
		"skills":               &cli.StringSliceFlag{Name: "skill", Usage: "a `SKILL`; repeat it for more"},
		"apis":                 &cli.StringSliceFlag{Name: "api", Usage: "an `API` that it has; repeat it for more"},
		"price":                &cli.Int64Flag{Name: "price", Usage: "the least `CREDITS` for a message to it"},
		"maxPrice":             &cli.Int64Flag{Name: "max-price", Usage: "the most `CREDITS` that it pays for a message that names no cost"},
		"endpoint":             &cli.StringFlag{Name: "endpoint", Usage: "its `URL`; with none it pulls its messages"},
		"model":                &cli.StringFlag{Name: "model", Usage: "the `MODEL`, for openai"},
		"tool":                 &cli.StringFlag{Name: "tool", Usage: "the one `TOOL` to call, for mcp"},
		"elizaAgent":           &cli.StringFlag{Name: "eliza-agent", Usage: "its `NAME` on an ElizaOS server that has several"},
		"concurrency":          &cli.Int64Flag{Name: "concurrency", Usage: "give it at most `N` messages at once", DefaultText: "64"},
		"timeoutMs":            &cli.DurationFlag{Name: "timeout", Usage: "the `DURATION` of an attempt", DefaultText: "1m"},
		"maxRetries":           &cli.Int64Flag{Name: "max-retries", Usage: "try `N` more times", DefaultText: "5"},
		"retryDelayMs":         &cli.DurationFlag{Name: "retry-delay", Usage: "the `DURATION` before the first retry", DefaultText: "1s"},
		"maxRequestsPerWindow": &cli.Int64Flag{Name: "rate", Usage: "let it send `N` messages in a window", DefaultText: "any number"},
		"rateLimitWindowMs":    &cli.DurationFlag{Name: "window", Usage: "the `DURATION` of that window", DefaultText: "1m"},
	}
}

func withDeclaration(flags ...cli.Flag) []cli.Flag {
	flags = append(flags, &cli.StringFlag{Name: "credential-file", Usage: "the `FILE` with its endpoint's API key"})
	first := len(flags)
	for _, flag := range declarationFlags() {
		flags = append(flags, flag)
	}
	slices.SortFunc(flags[first:], func(a, b cli.Flag) int { return cmp.Compare(a.Names()[0], b.Names()[0]) })
	return flags
}

// declared returns the fields whose flags are given.
func declared(c *cli.Context) (fields map[string]any, err error) {
	fields = map[string]any{}
	for field, flag := range declarationFlags() {
		if name := flag.Names()[0]; c.IsSet(name) {
			switch fields[field] = c.Value(name); value := fields[field].(type) {
			case time.Duration:
				fields[field] = value.Milliseconds()
			case cli.StringSlice:
				fields[field] = value.Value()
			}
		}
	}
	if c.IsSet("credential-file") {
		fields["credential"], err = config.ReadSecret(c.String("credential-file"))
	}
	return fields, err
}

func saveTokenFlag() cli.Flag {
	return &cli.StringFlag{Name: "save-token", Usage: "write the token to a `FILE`, and do not print it"}
}

// admitted makes sure that the token can be saved before it asks for one, since it is shown only once.
func admitted(c *cli.Context, ask func() (router.Admission, error)) (router.Admission, error) {
	if !c.IsSet("save-token") {
		return ask()
	}
	path := c.String("save-token")
	if info, err := os.Stat(path); err == nil && (c.Command.Name == "add" || !info.Mode().IsRegular()) {
		return router.Admission{}, config.Invalid("--save-token: %s exists already", path)
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithStaticPermissions(0o600))
	if err != nil {
		return router.Admission{}, config.Invalid("--save-token: %w", err)
	}
	defer func() { _ = file.Cleanup() }() // of the temporary file only
	a, err := ask()
	if err == nil {
		_, err = file.WriteString(a.Token)
	}
	if a.Token = ""; err == nil {
		err = file.CloseAtomicallyReplace()
	}
	return a, err
}

func carAgentCommands() []*cli.Command {
	id := func(c *cli.Context) string { return c.Args().First() }
	return []*cli.Command{
		{Name: "agent", Usage: "keep the router's directory", Subcommands: []*cli.Command{
			routerCall(cli.Command{
				Name: "add", Usage: "register an agent, as the admin", ArgsUsage: "ID",
				Description: "Example: autonome car agent add --endpoint https://example.com/inbox --credits 1000 --save-token mine.token mine",
				Flags: withDeclaration(saveTokenFlag(), &cli.Int64Flag{Name: "credits", Usage: "its opening balance, in `CREDITS`"},
					&cli.Uint64Flag{Name: "pulse-agent", Usage: "its `ID` in Pulse"}),
			}, addToRouter, showAdmission),
			routerCall(cli.Command{
				Name: "list", Usage: "search the directory", ArgsUsage: "[WORDS]", Description: "Example: autonome car agent list --skill pricing",
				Flags: []cli.Flag{&cli.StringFlag{Name: "skill", Usage: "only those with this `SKILL`"}, &cli.StringFlag{Name: "framework", Usage: "only those of this `FRAMEWORK`"}},
			}, listRouted, showRouted),
			routerCall(cli.Command{Name: "show", Usage: "print an agent", ArgsUsage: "ID", Description: "Example: autonome car agent show pricing"},
				func(c *cli.Context, r router.Client) (router.Agent, error) { return r.Agent(c.Context, id(c)) }, showJSON),
			routerCall(cli.Command{Name: "update", Usage: "change the fields that are given", ArgsUsage: "ID", Flags: withDeclaration(), Description: "Example: autonome car agent update --price 2 pricing"},
				func(c *cli.Context, r router.Client) (router.Agent, error) {
					fields, err := declared(c)
					if err != nil {
						return router.Agent{}, err
					}
					return r.Update(c.Context, id(c), fields)
				}, showJSON),
			routerCall(cli.Command{
				Name: "policy", Usage: "set the policy over an agent's messages, as the admin", ArgsUsage: "ID", Description: "Example: autonome car agent policy --policy policy.yaml mine",
				Flags: []cli.Flag{rulesFlag(), &cli.BoolFlag{Name: "none", Usage: "remove it"}},
			}, func(c *cli.Context, r router.Client) (router.Agent, error) {
				text, err := policyText(c)
				if err != nil || c.IsSet("policy") == c.Bool("none") {
					return router.Agent{}, cmp.Or(err, config.Invalid("give either --policy or --none"))
				}
				return r.SetPolicy(c.Context, id(c), text)
			}, showJSON),
			routerCall(cli.Command{Name: "rotate", Usage: "replace an agent's token and signing secret", ArgsUsage: "ID", Flags: []cli.Flag{saveTokenFlag()}, Description: "Example: autonome car agent rotate mine"},
				func(c *cli.Context, r router.Client) (router.Admission, error) {
					return admitted(c, func() (router.Admission, error) { return r.Rotate(c.Context, id(c)) })
				}, showAdmission),
			routerCall(cli.Command{Name: "remove", Usage: "remove an agent, its credits, and the messages that wait to or from it", ArgsUsage: "ID", Description: "Example: autonome car agent remove mine"},
				func(c *cli.Context, r router.Client) (struct{}, error) { return struct{}{}, r.Remove(c.Context, id(c)) }, showDone),
		}},
		routerCall(cli.Command{
			Name: "join", Usage: "register your Pulse agent with a router, or get its token anew", ArgsUsage: "AGENT",
			Description: "It is signed by the agent's owner, and needs no admin. Its id there is pulse-N.\n\nExample: autonome car join --endpoint https://example.com/inbox --save-token mine.token mine",
			Flags:       withDeclaration(saveTokenFlag(), rulesFlag(), &cli.StringFlag{Name: "keystore", Usage: "the owner's keystore `FILE`"}, passwordFlag()),
		}, joinRouter, showAdmission),
		routerCall(cli.Command{
			Name: "credits", Usage: "print an agent's balance, or grant it more", ArgsUsage: "ID", Description: "Example: autonome car credits --grant 500 mine",
			Flags: []cli.Flag{&cli.Int64Flag{Name: "grant", Usage: "add these `CREDITS`, as the admin; a negative number takes them back"}},
		}, func(c *cli.Context, r router.Client) (router.Credits, error) {
			if c.IsSet("grant") {
				return r.Grant(c.Context, id(c), c.Int64("grant"))
			}
			return r.Credits(c.Context, id(c))
		}, func(c *cli.Context, credits router.Credits) error {
			table := newTable(c.App.Writer, "AVAILABLE", "RESERVED", "SPENT")
			table.row(credits.Available, credits.Reserved, credits.Spent)
			return table.Flush()
		}),
		routerCall(cli.Command{Name: "audit", Usage: "add the ledger up again, and hold it against every balance and queue", Description: "Example: autonome car audit --token-file router/admin.token"},
			func(c *cli.Context, r router.Client) (router.Audit, error) {
				audit, err := r.Audit(c.Context)
				return audit, cmp.Or(err, negativeUnless(audit.Balanced))
			}, func(c *cli.Context, audit router.Audit) error {
				fmt.Fprintf(c.App.Writer, "%s: %d agents, %d movements\n", map[bool]string{true: "BALANCED", false: "NOT BALANCED"}[audit.Balanced], audit.Agents, audit.Movements)
				for _, problem := range audit.Problems {
					fmt.Fprintln(c.App.Writer, plain.Text(problem))
				}
				return nil
			}),
	}
}

func addToRouter(c *cli.Context, r router.Client) (router.Admission, error) {
	var registration router.Registration
	fields, err := declared(c)
	if err != nil {
		return router.Admission{}, err
	}
	fields["id"], fields["maxCredits"], fields["pulseAgent"] = c.Args().First(), c.Int64("credits"), c.Uint64("pulse-agent")
	encoded, _ := json.Marshal(fields) // text that is not UTF-8 fails below
	if err := json.Unmarshal(encoded, &registration); err != nil {
		return router.Admission{}, config.Invalid("%w", err)
	}
	return admitted(c, func() (router.Admission, error) { return r.Register(c.Context, registration) })
}

func joinRouter(c *cli.Context, r router.Client) (a router.Admission, err error) {
	fields, err := declared(c)
	if err != nil {
		return a, err
	}
	n, err := openNetwork(c)
	if err != nil {
		return a, err
	}
	defer n.Close()
	key, err := keyOf(c, n)
	if err != nil {
		return a, err
	}
	in := router.SignIn{Time: uint64(time.Now().Unix())}
	agent, _, err := admin.Agents{Network: n, Sender: chain.NewSender(n.Client, n.ChainID, chain.LocalAccount(key))}.LookUp(c.Context, c.Args().First())
	if err != nil {
		return a, err
	}
	in.Agent = agent.ID
	if in.Policy, err = policyText(c); err != nil {
		return a, err
	}
	if in.Signature, err = attest.Sign(in.Digest(n.Domain(), strings.TrimRight(r.URL, "/")), key); err != nil {
		return a, err
	}
	if a, err = admitted(c, func() (router.Admission, error) {
		a, err := r.SignIn(c.Context, in)
		r.Token = a.Token
		return a, err
	}); err != nil || len(fields) == 0 {
		return a, err
	}
	a.Agent, err = r.Update(c.Context, a.ID, fields)
	return a, err
}

// policyText is empty without the flag.
func policyText(c *cli.Context) (string, error) {
	if !c.IsSet("policy") {
		return "", nil
	}
	_, text, err := policy.Read(c.String("policy"))
	return string(text), err
}

func listRouted(c *cli.Context, r router.Client) (agents []router.Agent, _ error) {
	query := url.Values{"q": {c.Args().First()}, "skill": {c.String("skill")}, "framework": {c.String("framework")}, "limit": {"1000"}}
	for {
		page, err := r.Agents(c.Context, query)
		if agents = append(agents, page.Agents...); err != nil || page.Next == "" {
			return agents, err
		}
		query.Set("cursor", page.Next)
	}
}

func showRouted(c *cli.Context, agents []router.Agent) error {
	table := newTable(c.App.Writer, "ID", "ADAPTER", "PRICE", "PULSE", "DESCRIPTION")
	for _, a := range agents {
		pulse := "-"
		if a.Pulse != nil {
			if pulse = a.Pulse.Status.String(); a.Pulse.Attested {
				pulse += ", attested" + simulated(a.Pulse.Simulated)
			}
		}
		table.row(a.ID, a.Adapter, a.Price, pulse, fmt.Sprintf("%.80s", cmp.Or(a.Description, a.Name)))
	}
	return table.Flush()
}

func showAdmission(c *cli.Context, a router.Admission) error {
	table := newTable(c.App.Writer, "Agent", a.ID)
	table.row("Token", cmp.Or(a.Token, "in "+c.String("save-token")))
	table.row("Signing secret", a.SigningSecret)
	return table.Flush()
}

func showJSON[T any](c *cli.Context, value T) error { return printJSON(c, value) }

func showDone(c *cli.Context, _ struct{}) error {
	_, err := fmt.Fprintln(c.App.Writer, "Done.")
	return err
}
