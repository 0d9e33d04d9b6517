package admin

import (
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
)

// Share is what one account gets, in wei, and the number of reports that it gets it for.
type Share struct {
	Account common.Address `json:"account"`
	Reports int            `json:"reports"`
	Amount  *big.Int       `json:"amount"`
}

// credits counts reports. Each has the same weight, and an operator with a verdict in it gets its part of all stake.
// What idle operators would have got goes to nobody, so leaving one out gains the others nothing in that span.
type credits struct {
	reports            int
	operators, senders points
}

// points holds, in place of each amount, a number of reports times 1e18.
type points map[common.Address]*Share

func (p points) add(account common.Address, weight *big.Int) {
	if p[account] == nil {
		p[account] = &Share{Account: account, Amount: new(big.Int)}
	}
	p[account].Reports++
	p[account].Amount.Add(p[account].Amount, weight)
}

// split returns the shares by rising address, without those that round to nothing.
func (p points) split(amount *big.Int, reports int) (shares []Share, total *big.Int) {
	total = new(big.Int)
	for _, account := range slices.SortedFunc(maps.Keys(p), common.Address.Cmp) {
		share := *p[account]
		if share.Amount = scale(amount, share.Amount, times(whole, reports)); share.Amount.Sign() > 0 {
			shares = append(shares, share)
			total.Add(total, share.Amount)
		}
	}
	return shares, total
}

var whole = big.NewInt(params.Ether)

func newCredits() *credits { return &credits{operators: points{}, senders: points{}} }

func (c *credits) count(a attendance) {
	c.reports++
	c.senders.add(a.sender, whole)
	total := a.table.Stake(a.table.All()).ToBig()
	for operator := range a.table.Rows(a.observed) {
		c.operators.add(operator.Address, scale(whole, operator.Stake.ToBig(), total))
	}
}

// divide shares out at most the pot, of which the senders get the gas share.
func (c *credits) divide(pot *big.Int, gasShare uint8) (operators, senders []Share) {
	gas, rest := big.NewInt(int64(gasShare)), big.NewInt(100-int64(gasShare))
	operators, rewards := c.operators.split(scale(pot, rest, big.NewInt(100)), c.reports)
	senders, _ = c.senders.split(scale(rewards, gas, rest), c.reports)
	return operators, senders
}

// scale returns amount * part / of, rounded down.
func scale(amount, part, of *big.Int) *big.Int {
	product := new(big.Int).Mul(amount, part)
	return product.Div(product, of)
}
