package policy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/autonome-avs/autonome/core/config"
)

const (
	credits = "credits"
	ether   = "ether"
)

// spend gives an action a charge. Whoever runs the action counts it.
type spend struct {
	Condition `json:",inline"`
	Limit     config.Text     `json:"limit"`
	Per       config.Duration `json:"per"`
	Asset     config.Text     `json:"asset"`

	asset  string
	charge Charge
}

func (s *spend) check(p *Policy) (err error) {
	if s.charge.Limit, err = ParseAmount(string(s.Limit)); err != nil || s.charge.Limit.BitLen() > 200 {
		return fmt.Errorf("limit: %w", cmp.Or(err, errors.New("is too large")))
	}
	per := time.Duration(s.Per)
	if s.charge.Period = uint32(per / time.Second); per < time.Second || per%time.Second != 0 || s.Per > 3660*config.Day {
		return errors.New("per: must be whole seconds, from 1s to ten years")
	}
	if s.asset = strings.ToLower(string(s.Asset)); s.asset == "" && strings.HasSuffix(strings.ToLower(string(s.Limit)), ether) {
		s.asset = ether
	}
	if s.asset = cmp.Or(s.asset, credits); s.asset != credits && s.asset != ether {
		if s.charge.Asset, err = config.ParseAddress(string(s.Asset)); err != nil || s.charge.Asset == (common.Address{}) {
			return errors.New("asset: must be credits, ether, or a token's address with the right checksum")
		}
		s.asset = lower(s.charge.Asset)
	}
	for _, c := range p.clauses {
		if other, is := c.module.(*spend); is && other.asset == s.asset && other.Per == s.Per {
			return fmt.Errorf("%s has the same asset and period, and they would share one count", c.name)
		}
	}
	return nil
}

func (s *spend) amount(t *trial) (*big.Int, error) {
	tx := t.Transaction
	switch {
	case tx == nil && s.asset == credits:
		cost, whole := t.variables["action"].(map[string]any)["cost"].(int64)
		if !whole || cost < 0 {
			return nil, errors.New("the action needs a cost that is a whole number, and not negative or huge")
		}
		return big.NewInt(cost), nil
	case tx == nil || (s.asset == credits && s.Asset != ""):
		return new(big.Int), nil
	case s.asset == credits:
		return nil, errors.New("it names no asset, and a transaction has no credits")
	case !t.call.known:
		return nil, errors.New("the call cannot be decoded, so what it spends is not known")
	case s.asset == ether:
		return tx.Value.ToBig(), nil
	case tx.To != s.charge.Asset || len(tx.Data) == 0:
		return new(big.Int), nil
	case t.call.tokens == nil:
		return nil, fmt.Errorf("what the token's %s spends is not known", t.call.function)
	}
	return t.call.tokens, nil
}

func (s *spend) decide(ctx context.Context, t *trial) (Decision, string) {
	n, err := s.amount(t)
	if err != nil {
		return Deny, err.Error()
	} else if n.Sign() == 0 {
		return Allow, "it spends no " + s.asset
	}
	charge, before := s.charge, new(uint256.Int)
	if charge.Amount = uint256.MustFromBig(n); t.Spent != nil {
		if before, err = t.Spent(ctx, charge); err != nil {
			return Pending, "cannot read what was spent"
		}
	}
	if total, overflow := new(uint256.Int).AddOverflow(before, charge.Amount); overflow || total.Gt(charge.Limit) {
		return Deny, fmt.Sprintf("%s after %s is over the cap of %s %s", s.show(charge.Amount), s.show(before), s.show(charge.Limit), s.asset)
	}
	t.Charges = append(t.Charges, charge)
	return Allow, fmt.Sprintf("%s will count against the cap of %s %s", s.show(charge.Amount), s.show(charge.Limit), s.asset)
}

func (s *spend) show(n *uint256.Int) string {
	if s.asset == ether {
		return inEther(n)
	}
	return n.Dec()
}
