package aggregator

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"go.etcd.io/bbolt"

	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/core/serve"
	"github.com/autonome-avs/autonome/core/store"
)

const (
	offenceBucket store.Bucket = "offences" // round, operator -> Case

	// latestOffences is how many are served and tried: enough for every operator's of one round, four times over.
	latestOffences = 1024
	// slashPause keeps an operator with little to lose from making us pay for a slash in every round.
	slashPause = 24 * time.Hour
)

// Case is an offence, and what became of it.
type Case struct {
	pulse.Offence
	Transaction common.Hash `json:"transaction,omitzero" doc:"Ours, which slashed the operator"`
	Dismissed   string      `json:"dismissed,omitzero" doc:"Why the contracts will not slash for it"`
}

func (c Case) key() []byte { return append(store.Key(c.First.Report.Round), c.First.Operator[:]...) }

// accuse stores an offence, unless that operator has one for the round.
func (a *Aggregator) accuse(offence pulse.Offence) error {
	c := Case{Offence: offence}
	return a.db.Update(func(tx *bbolt.Tx) error {
		if offenceBucket.Get(tx, c.key()) != nil {
			return nil
		}
		a.log.Error("an operator confirmed two reports", "round", c.First.Report.Round, "operator", c.First.Operator)
		return offenceBucket.PutJSON(tx, c.key(), c)
	})
}

func (a *Aggregator) cases() (cases []Case, err error) {
	err = a.db.View(func(tx *bbolt.Tx) error {
		for _, encoded := range offenceBucket.Before(tx, nil) {
			var c Case
			if err := json.Unmarshal(encoded, &c); err != nil {
				return err
			}
			if cases = append(cases, c); len(cases) == latestOffences {
				break
			}
		}
		return nil
	})
	return cases, err
}

// prosecute submits the open cases, and gives way to a report that is waiting.
func (a *Aggregator) prosecute(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, a.net.MaxAge)
	defer cancel()
	cases, failures := a.cases()
	slashedAt := map[common.Address]time.Time{}
	for _, c := range cases {
		if c.Transaction != (common.Hash{}) || c.Dismissed != "" || len(a.reports) > 0 {
			continue
		}
		last, known := slashedAt[c.First.Operator]
		if !known {
			at, err := chain.Read(ctx, a.net.Client, chain.Block{}, a.net.Contracts.Slasher, network.Slasher.PackSlashedAt(c.First.Operator), network.Slasher.UnpackSlashedAt)
			if err != nil {
				return errors.Join(failures, err)
			}
			last = time.Unix(at.Int64(), 0)
			slashedAt[c.First.Operator] = last
		}
		if time.Since(last) < slashPause && a.net.Schedule.Time(c.First.Report.Round, pulse.Begin).After(last) {
			continue
		}
		switch receipt, err := a.sender.Send(ctx, a.net.SlashCall(c.Offence)); {
		case err == nil:
			c.Transaction = receipt.TxHash
			delete(slashedAt, c.First.Operator)
			a.log.Info("operator slashed", "operator", c.First.Operator, "transaction", c.Transaction)
			notify(a.tableDue)
		case chain.Reverted(err, "AlreadySlashed") || chain.Reverted(err, "OperatorNotSlashable"):
			c.Dismissed = err.Error()
		default:
			failures = errors.Join(failures, err)
			continue
		}
		failures = errors.Join(failures, a.db.Update(func(tx *bbolt.Tx) error { return offenceBucket.PutJSON(tx, c.key(), c) }))
	}
	return failures
}

// Offences lists cases, the newest first.
type Offences struct {
	Offences []Case `json:"offences"`
}

func (a *Aggregator) getOffences(context.Context, *struct{}) (*serve.Reply[Offences], error) {
	cases, err := a.cases()
	return &serve.Reply[Offences]{Body: Offences{cases}}, err
}
