package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/policy"
)

const safeVersion = "1.5.0"

func safeCommand() *cli.Command {
	shared, safeFlag := slices.Concat(networkFlags(), accountFlags(), []cli.Flag{jsonFlag()}), addressFlag("safe", "the Safe's `ADDRESS`")
	return &cli.Command{Name: "safe", Usage: "put a Safe under an agent's policy, and use it", Subcommands: []*cli.Command{
		{
			Name: "guard", Usage: "revoke a Safe's allowances, and let it execute only what is approved",
			Description: "It prints the delegate call for the Safe's owners to make.\n\nExample: autonome safe guard --safe 0x… --agent 7 --recovery 0x… --broadcast",
			Flags: append([]cli.Flag{
				safeFlag, &cli.UintFlag{Name: "agent", Usage: "the agent's `ID`"}, addressFlag("recovery", "the `ADDRESS` that can take the Safe over without the quorum"),
				&cli.StringFlag{Name: "delay", Usage: "the `DURATION` of its time lock", Value: "7d"},
				&cli.Uint64Flag{Name: "after-block", Usage: "the `NUMBER` of a block from before the Safe, to shorten the search for allowances"},
				&cli.StringSliceFlag{Name: "leave-token", Usage: "the `ADDRESS` of a token whose allowances may stay, such as a spammer's"},
				&cli.BoolFlag{Name: "broadcast", Usage: "send it, as an owner of a Safe whose threshold is one"},
			}, shared...),
			Action: onSafe(guardSafe, "safe", "agent", "recovery"),
		},
		{
			Name: "exec", Usage: "execute a transaction that was approved, as an owner of a Safe whose threshold is one", ArgsUsage: "ID", Flags: shared,
			Description: "Example: autonome safe exec 0x…", Action: onSafe(executeApproved),
		},
		{
			Name: "recover", Usage: "take a Safe over, as its recovery address", Description: "Run it once to start the time lock, and again when that has passed.\n\nExample: autonome safe recover --safe 0x… --keystore recovery.json",
			Flags:  append([]cli.Flag{safeFlag, &cli.BoolFlag{Name: "cancel", Usage: "stop the time lock; the agent's owner can too"}}, shared...),
			Action: onSafe(recoverSafe, "safe"),
		},
	}}
}

// sendFunc sends the call that it is given for the sender's address, and says what came of it.
type sendFunc func(done string, call func(from common.Address) chain.Call) error

func onSafe(do func(*cli.Context, *network.Network, sendFunc) error, required ...string) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := require(c, required...); err != nil {
			return err
		}
		n, err := openNetwork(c)
		if err != nil {
			return err
		}
		defer n.Close()
		return do(c, n, func(done string, call func(common.Address) chain.Call) error {
			sender, err := newSender(c, n.Client, n.ChainID, n.DevKey)
			if err != nil {
				return err
			}
			receipt, err := sender.Send(c.Context, call(sender.Address()))
			if err != nil {
				return err
			} else if c.Bool("json") {
				return printJSON(c, map[string]any{"result": done, "transaction": receipt.TxHash})
			}
			_, err = fmt.Fprintf(c.App.Writer, "%s: %s\n", done, receipt.TxHash)
			return err
		})
	}
}

func guardSafe(c *cli.Context, n *network.Network, send sendFunc) error {
	var delay config.Duration
	if err := delay.UnmarshalText([]byte(c.String("delay"))); err != nil || delay > 365*config.Day {
		return config.Invalid("--delay: must be a duration such as 7d, of at most a year")
	}
	safe, agent := common.HexToAddress(c.String("safe")), uint32(min(c.Uint("agent"), math.MaxUint32))
	if _, err := n.PolicyOf(c.Context, agent); err != nil {
		return fmt.Errorf("the Safe would be stuck: %w", err)
	}
	if version, err := chain.Read(c.Context, n.Client, chain.Block{}, safe, network.Safe.PackVERSION(), network.Safe.UnpackVERSION); err != nil {
		return fmt.Errorf("--safe: %s does not answer as a Safe: %w", safe, err)
	} else if version != safeVersion {
		return config.Invalid("--safe: is of version %.20q; upgrade it to %s, the first that can guard its modules", version, safeVersion)
	}
	revocations, failing, err := admin.Revocations(c.Context, n.Client, safe, c.Uint64("after-block"))
	if err != nil {
		return err
	}
	for _, call := range failing {
		if !slices.ContainsFunc(c.StringSlice("leave-token"), func(token string) bool { return strings.EqualFold(token, call.Token.Hex()) }) {
			err = errors.Join(err, fmt.Errorf("%s logged an allowance that could not be revoked, whose holder would get past the guard; if the Safe holds none of it, pass --leave-token %[1]s", call.Token))
		}
	}
	if err != nil {
		return err
	}
	install := admin.SafeCall{Delegate: true, Call: chain.Call{
		To: &n.Contracts.SafeGuard, Data: network.SafeGuard.PackInstall(agent, common.HexToAddress(c.String("recovery")), uint32(time.Duration(delay).Seconds()), revocations),
	}}
	switch {
	case c.Bool("broadcast"):
		return send(fmt.Sprintf("Guarded, and %d allowances revoked", len(revocations)), func(owner common.Address) chain.Call { return install.By(safe, owner) })
	case c.Bool("json"):
		return printJSON(c, map[string]any{"to": install.To, "data": hexutil.Bytes(install.Data), "operation": 1})
	}
	_, err = fmt.Fprintf(c.App.Writer, "Not sent. Have the Safe make this delegate call, which revokes %d allowances, or pass --broadcast.\nto:   %s\ndata: %#x\n", len(revocations), install.To, install.Data)
	return err
}

func executeApproved(c *cli.Context, n *network.Network, send sendFunc) error {
	d, err := admin.OpenDesk(c.Context, n)
	if err != nil || c.NArg() != 1 {
		return cmp.Or(err, config.Invalid("name one action, by its id"))
	}
	found, err := d.Approval(c.Context, c.Args().First())
	if err != nil {
		return err
	} else if found.Decision != policy.Allow {
		return fmt.Errorf("it is not approved: %s", found.Decision)
	}
	t := found.Transaction
	call := admin.SafeCall{Call: chain.Call{To: &t.To, Value: t.Value.ToBig(), Data: t.Data}, Approval: found.Approval}
	return send("Executed", func(owner common.Address) chain.Call { return call.By(t.Account, owner) })
}

func recoverSafe(c *cli.Context, n *network.Network, send sendFunc) error {
	safe := common.HexToAddress(c.String("safe"))
	watch, err := chain.Read(c.Context, n.Client, chain.Block{}, n.Contracts.SafeGuard, network.SafeGuard.PackWatchOf(safe), network.SafeGuard.UnpackWatchOf)
	done, data := "Recovered; you are its only owner", network.SafeGuard.PackFinishRecovery(safe)
	switch release := time.Unix(int64(watch.ReleaseAt), 0); {
	case err != nil || watch.Agent == 0:
		return cmp.Or(err, config.Invalid("--safe: %s has no guard of this network", safe))
	case c.Bool("cancel"):
		done, data = "Cancelled", network.SafeGuard.PackCancelRecovery(safe)
	case watch.ReleaseAt == 0:
		done, data = fmt.Sprint("Begun; run this again in ", time.Duration(watch.Delay)*time.Second), network.SafeGuard.PackBeginRecovery(safe)
	case time.Now().Before(release):
		return fmt.Errorf("it is locked until %s", release.UTC().Format(time.RFC3339))
	}
	return send(done, func(common.Address) chain.Call { return chain.Call{To: &n.Contracts.SafeGuard, Data: data} })
}
