package main

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/keys"
	"github.com/autonome-avs/autonome/core/plain"
	"github.com/autonome-avs/autonome/core/policy"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
)

// desk is a network's aggregators, for transactions, or a router, for messages.
type desk interface {
	Approvals(ctx context.Context, query url.Values) (policy.Cases, error)
	Approval(ctx context.Context, id string) (policy.Case, error)
	Vote(ctx context.Context, id string, v policy.Vote) (policy.Case, error)
}

func approvalCommand() *cli.Command {
	shared := slices.Concat([]cli.Flag{
		&cli.StringFlag{Name: "router", Usage: "the `URL` of a router, for its messages in place of transactions"},
		&cli.StringFlag{Name: "token-file", Usage: "the `FILE` with a token for it", DefaultText: "the keystore signs in"},
		&cli.StringFlag{Name: "keystore", Usage: "your keystore `FILE`"}, passwordFlag(), jsonFlag(),
	}, networkFlags())
	vote := func(name string) *cli.Command {
		return &cli.Command{
			Name: name, Usage: name + " an action, as one of its policy's people", ArgsUsage: "ID", Flags: shared,
			Description: "Read it first with `approval show`.\n\nExample: autonome approval " + name + " --keystore me.json 0x…",
			Action: atDesk(func(c *cli.Context, d desk, key *ecdsa.PrivateKey) error {
				return castVote(c, d, key, name == "approve")
			}),
		}
	}
	return &cli.Command{Name: "approval", Usage: "ask for an action to be approved, and vote on one", Subcommands: []*cli.Command{
		{
			Name: "request", Usage: "ask the operators to approve a transaction, as its agent",
			Description: "It exits with 0 only for an allow.\n\nExample: autonome approval request --agent 7 --account 0x… --to 0x… --value '0.1 ether' --wait",
			Flags: slices.Concat([]cli.Flag{
				&cli.UintFlag{Name: "agent", Usage: "the agent's `ID`"},
				addressFlag("account", "the `ADDRESS` of the Safe or contract that will make the call"), addressFlag("to", "the `ADDRESS` that it will call"),
				&cli.StringFlag{Name: "value", Usage: "the `AMOUNT` that it will send, in wei or as '0.1 ether'", Value: "0"},
				&cli.StringFlag{Name: "data", Usage: "the calldata, in `HEX`"},
				addressFlag("executor", "the `ADDRESS` that will use the approval, if that is not the agent's key"),
				&cli.DurationFlag{Name: "within", Usage: "the `DURATION` for which it may wait for people", Value: 24 * time.Hour},
				&cli.StringFlag{Name: "action", Usage: "or a JSON `FILE` with all of that, a nonce, a deadline and perhaps a receipt"},
				proverFlag(), &cli.BoolFlag{Name: "wait", Usage: "wait while it is pending"},
			}, shared[2:]),
			Action: requestApproval,
		},
		{
			Name: "list", Usage: "list the latest requests, or a router's held messages", Description: "Example: autonome approval list --pending --agent 7",
			Flags: append([]cli.Flag{
				&cli.UintFlag{Name: "agent", Usage: "only those of the agent with this `ID`"}, &cli.BoolFlag{Name: "pending", Usage: "only those that are pending"},
				&cli.IntFlag{Name: "limit", Usage: "at most `N`", Value: 50},
			}, shared...),
			Action: atDesk(listApprovals),
		},
		{
			Name: "show", Usage: "print an action, and every decision on it", ArgsUsage: "ID", Flags: shared, Description: "Example: autonome approval show 0x…",
			Action: atDesk(func(c *cli.Context, d desk, _ *ecdsa.PrivateKey) error {
				found, err := d.Approval(c.Context, c.Args().First())
				return printCase(c, found, err)
			}),
		},
		vote("approve"), vote("reject"),
	}}
}

// atDesk opens the keystore if one is named.
func atDesk(do func(*cli.Context, desk, *ecdsa.PrivateKey) error) cli.ActionFunc {
	return func(c *cli.Context) (err error) {
		if c.Command.ArgsUsage != "" && c.NArg() != 1 {
			return config.Invalid("name one action, by its id")
		}
		var key *ecdsa.PrivateKey
		if c.IsSet("keystore") {
			if key, err = (keys.File{Keystore: c.String("keystore"), PasswordFile: c.String("password-file")}).ECDSA(); err != nil {
				return err
			}
		}
		if c.IsSet("router") && key != nil && !c.IsSet("token-file") {
			address, expiry := strings.TrimRight(c.String("router"), "/"), uint64(time.Now().Add(router.MaxVisit/6).Unix())
			signature, err := attest.Sign(router.Visit(address, expiry).Digest(), key)
			return cmp.Or(err, do(c, router.Client{URL: address, Token: fmt.Sprint(router.VisitPrefix, expiry, ".", signature)}, key))
		} else if c.IsSet("router") {
			client, err := routerOf(c)
			if err != nil {
				return err
			}
			return do(c, client, key)
		}
		n, err := openNetwork(c)
		if err != nil {
			return err
		}
		defer n.Close()
		d, err := admin.OpenDesk(c.Context, n)
		if err != nil {
			return err
		}
		return do(c, d, key)
	}
}

func castVote(c *cli.Context, d desk, key *ecdsa.PrivateKey, approve bool) error {
	if key == nil {
		return config.Invalid("--keystore is required")
	}
	found, err := d.Approval(c.Context, c.Args().First())
	if err != nil {
		return err
	}
	// A router must not get a vote on a transaction.
	if _, ofRouter := d.(router.Client); ofRouter && (found.Transaction != nil || found.Message == nil) {
		return errors.New("the router showed something that is no message")
	}
	vote := policy.Vote{Approve: approve}
	if vote.Signature, err = attest.Sign(found.Ballot(approve, found.Summary).Digest(), key); err == nil {
		found, err = d.Vote(c.Context, c.Args().First(), vote)
	}
	return printCase(c, found, err)
}

func transactionOf(c *cli.Context, executor common.Address) (r policy.Request, err error) {
	if c.IsSet("action") {
		action, err := actionOf(c)
		if err != nil || action.Transaction == nil {
			return r, cmp.Or(err, config.Invalid(`%s: a transaction needs "to"`, c.String("action")))
		}
		return policy.Request{Transaction: *action.Transaction, Evidence: action.Evidence}, nil
	}
	if err := require(c, "agent", "account", "to"); err != nil {
		return r, err
	}
	r.Transaction = policy.Transaction{
		Agent: uint32(min(c.Uint("agent"), math.MaxUint32)), Account: common.HexToAddress(c.String("account")), To: common.HexToAddress(c.String("to")),
		Executor: cmp.Or(common.HexToAddress(c.String("executor")), executor),
		Nonce:    new(uint256.Int).SetBytes(crypto.Keccak256([]byte(rand.Text()))[:16]), Deadline: uint64(time.Now().Add(c.Duration("within")).Unix()),
	}
	if r.Transaction.Value, err = policy.ParseAmount(c.String("value")); err != nil {
		return r, config.Invalid("--value: %w", err)
	}
	if r.Transaction.Data, err = hexutil.Decode("0x" + strings.TrimPrefix(c.String("data"), "0x")); err != nil {
		return r, config.Invalid("--data: %w", err)
	}
	return r, nil
}

func requestApproval(c *cli.Context) error {
	n, err := openNetwork(c)
	if err != nil {
		return err
	}
	defer n.Close()
	key, err := keyOf(c, n)
	if err != nil {
		return err
	}
	request, err := transactionOf(c, crypto.PubkeyToAddress(key.PublicKey))
	if err != nil {
		return err
	}
	if c.IsSet("prover") {
		action := request.Action(n.ApprovalDomain(), nil)
		registered, err := n.PolicyOf(c.Context, request.Transaction.Agent)
		if err == nil {
			err = prove(c, registered.Policy, action)
		}
		if request.Proof = action.Proof; err != nil {
			return err
		}
	}
	d, err := admin.OpenDesk(c.Context, n)
	if err != nil {
		return err
	}
	ruled, err := d.Request(c.Context, key, request)
	if err == nil && c.Bool("wait") && ruled.Decision == policy.Pending {
		fmt.Fprintln(c.App.ErrWriter, "Waiting for", plain.Text(ruled.ID))
	}
	// A vote needs no new hearing. A webhook does, now and then.
	for i := 1; err == nil && c.Bool("wait") && ruled.Decision == policy.Pending && wait.For(c.Context, time.Second); i++ {
		if ruled, err = d.Approval(c.Context, ruled.ID); err == nil && ruled.Decision == policy.Pending && i%10 == 0 {
			ruled, err = d.Request(c.Context, key, request)
		}
	}
	return cmp.Or(printCase(c, ruled, err), negativeUnless(ruled.Decision == policy.Allow))
}

func listApprovals(c *cli.Context, d desk, _ *ecdsa.PrivateKey) error {
	var all []policy.Case
	query := url.Values{"agent": {fmt.Sprint(c.Uint("agent"))}, "pending": {fmt.Sprint(c.Bool("pending"))}}
	for more := true; more && len(all) < c.Int("limit"); {
		query.Set("limit", fmt.Sprint(min(100, c.Int("limit")-len(all))))
		page, err := d.Approvals(c.Context, query)
		if err != nil {
			return err
		}
		all, more = append(all, page.Approvals...), page.Next != ""
		query.Set("cursor", page.Next)
	}
	if c.Bool("json") {
		return printJSON(c, all)
	}
	table := newTable(c.App.Writer, "ID", "DECISION", "ACTION")
	for _, found := range all {
		table.row(found.ID, found.Decision, fmt.Sprintf("%.120s", found.Summary))
	}
	return table.Flush()
}

func printCase(c *cli.Context, found policy.Case, err error) error {
	switch {
	case err != nil:
		return err
	case c.Bool("json"):
		return printJSON(c, found)
	case found.Transaction == nil && found.Message == nil:
		return errors.New("the reply holds no action")
	}
	table := newTable(c.App.Writer, "id", found.ID)
	for _, field := range found.Ballot(true, found.Summary).Fields[1:] {
		table.row(field.Name, field.Value)
	}
	for _, ruling := range found.Log[:max(0, len(found.Log)-1)] {
		table.row("earlier", ruling.Time.Format(time.RFC3339)+" "+string(ruling.Decision)+": "+strings.Join(ruling.Reasons, "; "))
	}
	if found.Approval != nil {
		table.row("approval", found.Approval)
	}
	err = table.Flush()
	printRuling(c, found.Decision, found.Reasons)
	return err
}
