package main

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/plugins/car/adapter"
)

func contentFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "text", Usage: "the content, as `TEXT`"},
		&cli.StringFlag{Name: "data", Usage: "or as `JSON`"},
		&cli.StringFlag{Name: "data-file", Usage: "or as a JSON `FILE`"},
	}
}

// contentOf returns nil if there is none.
func contentOf(c *cli.Context) (content jsontext.Value, err error) {
	switch given := slices.DeleteFunc([]string{"text", "data", "data-file"}, func(flag string) bool { return !c.IsSet(flag) }); {
	case len(given) > 1:
		return nil, config.Invalid("give only one of --text, --data and --data-file")
	case len(given) == 0:
		return nil, nil
	case c.IsSet("text"):
		content, err = jsontext.AppendQuote(nil, c.String("text"))
	case c.IsSet("data"):
		content = jsontext.Value(c.String("data"))
	default:
		content, err = config.ReadText(c.String("data-file"))
	}
	if err = cmp.Or(err, content.Format()); err != nil {
		return nil, config.Invalid("the content: %w", err)
	}
	return content, nil
}

func carMessageCommands() []*cli.Command {
	waitFlag := &cli.BoolFlag{Name: "wait", Usage: "wait until it is delivered or has failed"}
	// settled gives a negative answer for a message that has failed.
	settled := func(act func(*cli.Context, router.Client) (router.Message, error)) func(*cli.Context, router.Client) (router.Message, error) {
		return func(c *cli.Context, r router.Client) (router.Message, error) {
			m, err := act(c, r)
			if err == nil && c.Bool("wait") {
				m, err = r.Await(c.Context, m.ID)
			}
			return m, cmp.Or(err, negativeUnless(m.State != router.Failed))
		}
	}
	return []*cli.Command{
		routerCall(cli.Command{
			Name: "send", Usage: "send a message, as an agent", ArgsUsage: "TARGET",
			Description: "Example: autonome car send --token-file mine.token --cost 1 --text 'ETH/USD?' --wait pricing",
			Flags: append(contentFlags(), waitFlag,
				&cli.Int64Flag{Name: "cost", Usage: "the `CREDITS` to pay"},
				&cli.IntFlag{Name: "priority", Usage: "a `NUMBER` from -1000 to 1000; higher goes first"},
				&cli.StringFlag{Name: "conversation", Usage: "the `NAME` of its conversation"},
				&cli.DurationFlag{Name: "ttl", Usage: "the `DURATION` after which it expires", DefaultText: "24h"},
				&cli.StringFlag{Name: "proof", Usage: "a proof for its policy, in `HEX`"},
				&cli.StringFlag{Name: "receipt", Usage: "the `FILE` with a receipt for its policy"},
				&cli.StringFlag{Name: "key", Usage: "an idempotency `KEY`, so that running this again sends nothing new"}),
		}, settled(sendMessage), showMessage),
		routerCall(cli.Command{Name: "message", Usage: "print a message", ArgsUsage: "MESSAGE", Flags: []cli.Flag{waitFlag}, Description: "Example: autonome car message --wait 0006…"},
			settled(func(c *cli.Context, r router.Client) (router.Message, error) {
				return r.Message(c.Context, c.Args().First())
			}), showMessage),
		routerCall(cli.Command{Name: "cancel", Usage: "cancel a message that its target does not have", ArgsUsage: "MESSAGE", Description: "Example: autonome car cancel 0006…"},
			func(c *cli.Context, r router.Client) (router.Message, error) {
				return r.Cancel(c.Context, c.Args().First())
			}, showMessage),
		routerCall(cli.Command{Name: "replay", Usage: "queue a failed message again", ArgsUsage: "MESSAGE", Flags: []cli.Flag{waitFlag}, Description: "Example: autonome car replay 0006…"},
			settled(func(c *cli.Context, r router.Client) (router.Message, error) {
				return r.Replay(c.Context, c.Args().First())
			}), showMessage),
		routerCall(cli.Command{
			Name: "history", Usage: "list an agent's latest messages", ArgsUsage: "ID", Description: "Example: autonome car history --dead mine",
			Flags: []cli.Flag{
				&cli.StringFlag{Name: "conversation", Usage: "only those of the conversation with this `NAME`"},
				&cli.BoolFlag{Name: "dead", Usage: "only its dead letters"},
				&cli.IntFlag{Name: "limit", Usage: "at most `N`", Value: 50},
			},
		}, listHistory, showMessages),
		routerCall(cli.Command{
			Name: "inbox", Usage: "pull your messages, as an agent with no endpoint", Description: "Each comes again unless you ack it.\n\nExample: autonome car inbox --token-file mine.token --wait 30s",
			Flags: []cli.Flag{&cli.IntFlag{Name: "limit", Usage: "at most `N`", Value: 10}, &cli.DurationFlag{Name: "wait", Usage: "the `DURATION` to wait for the first, up to a minute"}},
		}, func(c *cli.Context, r router.Client) ([]router.Message, error) {
			return r.Pull(c.Context, c.Int("limit"), c.Duration("wait"))
		}, showMessages),
		routerCall(cli.Command{
			Name: "ack", Usage: "answer a message that you pulled", ArgsUsage: "MESSAGE", Description: "Example: autonome car ack --token-file mine.token --text done 0006…",
			Flags: append(contentFlags(), &cli.StringFlag{Name: "error", Usage: "fail it, for this `REASON`"}),
		}, func(c *cli.Context, r router.Client) (struct{}, error) {
			response, err := contentOf(c)
			if err == nil {
				err = r.Ack(c.Context, c.Args().First(), router.Ack{Response: response, Error: c.String("error")})
			}
			return struct{}{}, err
		}, showDone),
	}
}

func sendMessage(c *cli.Context, r router.Client) (router.Message, error) {
	content, err := contentOf(c)
	if err != nil || content == nil {
		return router.Message{}, cmp.Or(err, config.Invalid("give one of --text, --data and --data-file"))
	}
	var evidence policy.Evidence
	if evidence.Proof, err = hexutil.Decode(cmp.Or(c.String("proof"), "0x")); err != nil {
		return router.Message{}, config.Invalid("--proof: %w", err)
	}
	if c.IsSet("receipt") {
		if err := config.ReadJSON(c.String("receipt"), &evidence.Receipt); err != nil {
			return router.Message{}, err
		}
	}
	return r.Send(c.Context, router.Draft{
		Evidence: evidence,
		Target:   c.Args().First(), Content: content, Cost: optional(c, "cost", c.Int64), Priority: c.Int("priority"),
		Conversation: c.String("conversation"), TTLMs: c.Duration("ttl").Milliseconds(),
	}, c.String("key"))
}

func listHistory(c *cli.Context, r router.Client) (messages []router.Message, _ error) {
	query := url.Values{"conversation": {c.String("conversation")}, "dead": {fmt.Sprint(c.Bool("dead"))}, "order": {"newest"}}
	for {
		query.Set("limit", fmt.Sprint(min(1000, c.Int("limit")-len(messages))))
		page, err := r.History(c.Context, c.Args().First(), query)
		if messages = append(messages, page.Messages...); err != nil || page.Next == "" || len(messages) >= c.Int("limit") {
			slices.Reverse(messages)
			return messages, err
		}
		query.Set("cursor", page.Next)
	}
}

func resultOf(m router.Message) string {
	if m.Error != nil {
		return m.Error.Error()
	} else if m.Response == nil {
		return "-"
	}
	return adapter.Text(m.Response)
}

func showMessage(c *cli.Context, m router.Message) error {
	fmt.Fprintln(c.App.Writer, plain.Text(m.ID+" "+string(m.State)))
	if m.Error != nil || m.Response != nil {
		for line := range strings.SplitSeq(resultOf(m), "\n") {
			fmt.Fprintln(c.App.Writer, plain.Text(line))
		}
	}
	return nil
}

func showMessages(c *cli.Context, messages []router.Message) error {
	table := newTable(c.App.Writer, "MESSAGE", "SENT", "FROM", "TO", "STATE", "CONTENT", "RESULT")
	for _, m := range messages {
		table.row(m.ID, m.CreatedAt.Format(time.RFC3339), m.From, m.Target, m.State, fmt.Sprintf("%.40s", adapter.Text(m.Content)), fmt.Sprintf("%.60s", resultOf(m)))
	}
	return table.Flush()
}
