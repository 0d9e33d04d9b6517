package admin

import (
	"context"
	"errors"
	"io/fs"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
)

const journalFormat = 1

// Journal lets a deployment resume after an interruption, and repeat no step. Each transaction is in its file before it
// is sent.
type Journal struct {
	Format  int            `json:"format"`
	ChainID uint64         `json:"chain_id"`
	Account common.Address `json:"account"`
	// Start is the block from which the deployment went on.
	Start chain.Block   `json:"start"`
	Steps []journalStep `json:"steps"`

	path string
	next int
}

type journalStep struct {
	Name string      `json:"name"`
	Call common.Hash `json:"call"`
	// Sent holds each version of its transaction until one has succeeded.
	Sent    []hexutil.Bytes `json:"sent,omitempty"`
	Done    bool            `json:"done"`
	Created common.Address  `json:"created,omitzero"`
}

// OpenJournal resumes the journal in a file, or begins one. With no path it keeps nothing.
func OpenJournal(ctx context.Context, path string, client *chain.Client, account common.Address) (*Journal, error) {
	chainID, err := client.ChainID(ctx)
	if err != nil {
		return nil, err
	}
	j := &Journal{Format: journalFormat, ChainID: chainID.Uint64(), Account: account, path: path}
	if err = fs.ErrNotExist; path != "" {
		err = config.ReadJSON(path, j)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		j.Start, err = client.Head(ctx)
	case err != nil:
	case j.Format != journalFormat || j.ChainID != chainID.Uint64() || j.Account != account || client.Canonical(ctx, j.Start) != nil:
		err = config.Invalid("%s: is of another release, chain or account; remove it to deploy anew", path)
	}
	return j, err
}

// play returns what a step created, and sends it only if no earlier run has.
func (j *Journal) play(ctx context.Context, sender *chain.Sender, name string, call chain.Call) (common.Address, error) {
	identity := crypto.Keccak256Hash([]byte(name), call.Data)
	if j.next == len(j.Steps) {
		j.Steps = append(j.Steps, journalStep{Name: name, Call: identity})
	}
	step := &j.Steps[j.next]
	j.next++
	if step.Call != identity {
		return common.Address{}, config.Invalid("differs from the run that %s records; use the same flags, or remove that file to deploy anew", j.path)
	}
	if step.Done {
		return step.Created, nil
	}

	sender.BeforeBroadcast = func(tx *types.Transaction) error {
		raw, err := tx.MarshalBinary()
		step.Sent = append(step.Sent, raw)
		return errors.Join(err, j.save())
	}
	defer func() { sender.BeforeBroadcast = nil }()
	var receipt *types.Receipt
	var err error
	if len(step.Sent) > 0 {
		receipt, err = sender.Resume(ctx, step.Sent)
	}
	if err == nil && (receipt == nil || receipt.Status != types.ReceiptStatusSuccessful) {
		step.Sent = nil
		receipt, err = sender.Send(ctx, call)
	}
	if err != nil {
		return common.Address{}, err
	}
	step.Sent, step.Done, step.Created = nil, true, receipt.ContractAddress
	return step.Created, j.save()
}

func (j *Journal) save() error {
	if j.path == "" {
		return nil
	}
	return config.WriteJSON(j.path, j, 0o644)
}
