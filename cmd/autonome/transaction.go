package main

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/urfave/cli/v2"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
)

func broadcastFlags() []cli.Flag {
	return append(accountFlags(), &cli.BoolFlag{Name: "broadcast", Usage: "send the transaction, and do not just print it"})
}

// transaction is a call for a wallet to send, or one that was sent.
type transaction struct {
	ChainID uint64         `json:"chain_id"`
	From    common.Address `json:"from"`
	To      common.Address `json:"to"`
	Data    hexutil.Bytes  `json:"data"`
	Hash    common.Hash    `json:"transaction,omitzero"`
}

// prepareOrSend simulates first in either case, so that nobody takes a doomed transaction to a hardware wallet.
func prepareOrSend(c *cli.Context, n *network.Network, from common.Address, call chain.Call) (*transaction, error) {
	tx := &transaction{ChainID: n.ChainID, From: from, To: *call.To, Data: call.Data}
	if err := n.Client.Simulate(c.Context, from, call); err != nil || !c.Bool("broadcast") {
		return tx, err
	}
	sender, err := newSender(c, n.Client, n.ChainID, nil)
	if err != nil {
		return nil, err
	}
	receipt, err := sender.Send(c.Context, call)
	if err != nil {
		return nil, err
	}
	tx.From, tx.Hash = sender.Address(), receipt.TxHash
	return tx, nil
}

func (tx *transaction) print(c *cli.Context) error {
	switch {
	case c.Bool("json"):
		return printJSON(c, tx)
	case c.Bool("broadcast"):
		fmt.Fprintln(c.App.Writer, "Sent:", tx.Hash)
	default:
		fmt.Fprintf(c.App.Writer, "Not sent. Send this from %s on chain %d, or pass --broadcast.\nto:   %s\ndata: %s\n", tx.From, tx.ChainID, tx.To, tx.Data)
	}
	return nil
}
