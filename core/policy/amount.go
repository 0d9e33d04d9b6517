package policy

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"regexp"
	"strings"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"github.com/holiman/uint256"
)

// amount is a whole number of up to 256 bits in a rule. It mixes with CEL's own numbers, and is never rounded.
type amount struct{ n *big.Int }

var amountType = types.NewOpaqueType("amount")

func (a amount) Type() ref.Type               { return amountType }
func (a amount) Value() any                   { return a.n }
func (a amount) MarshalJSON() ([]byte, error) { return a.n.MarshalJSON() }

func (a amount) ConvertToNative(reflect.Type) (any, error) {
	return nil, errors.New("an amount has no other type")
}

func (a amount) ConvertToType(to ref.Type) ref.Val {
	if to == types.TypeType {
		return amountType
	}
	return types.NewErr("an amount has no other type")
}

func (a amount) Equal(other ref.Val) ref.Val { return types.Bool(compare(a, other) == types.IntZero) }

// whole returns nil for what is not a whole number.
func whole(v ref.Val) *big.Int {
	switch v := v.(type) {
	case amount:
		return v.n
	case types.Int:
		return big.NewInt(int64(v))
	case types.Uint:
		return new(big.Int).SetUint64(uint64(v))
	}
	return nil
}

func exact(v ref.Val) *big.Float {
	if d, is := v.(types.Double); is && !math.IsNaN(float64(d)) {
		return big.NewFloat(float64(d))
	} else if n := whole(v); n != nil {
		return new(big.Float).SetInt(n)
	}
	return nil
}

func mixed(a, b ref.Val) bool { return a.Type() == amountType || b.Type() == amountType }

func compare(a, b ref.Val) ref.Val {
	if comparer, is := a.(traits.Comparer); is && !mixed(a, b) {
		return comparer.Compare(b)
	} else if x, y := exact(a), exact(b); x != nil && y != nil {
		return types.Int(x.Cmp(y))
	}
	return types.NewErr("cannot compare %s with %s", a.Type().TypeName(), b.Type().TypeName())
}

// same refuses to tell an amount from text: `action.value != "0"` would hold for every value.
func same(a, b ref.Val) ref.Val {
	if !mixed(a, b) {
		return types.Equal(a, b)
	} else if order := compare(a, b); types.IsError(order) {
		return order
	}
	return types.Bool(compare(a, b) == types.IntZero)
}

// maxJoined keeps a rule from doubling a text or a list until memory runs out.
const maxJoined = 4096

func calculate(operator string, a, b ref.Val) ref.Val {
	if x, y, z := whole(a), whole(b), new(big.Int); mixed(a, b) && x != nil && y != nil {
		if operator == operators.Divide && y.Sign() == 0 {
			return types.NewErr("division by zero")
		}
		if map[string]func(x, y *big.Int) *big.Int{operators.Add: z.Add, operators.Subtract: z.Sub, operators.Multiply: z.Mul, operators.Divide: z.Quo}[operator](x, y); z.BitLen() > 256 {
			return types.NewErr("overflow")
		}
		return amount{z}
	}
	switch {
	case operator == operators.Add && a.Type().HasTrait(traits.AdderType):
		sum := a.(traits.Adder).Add(b)
		if sized, is := sum.(traits.Sizer); is && sized.Size().(types.Int) > maxJoined {
			return types.NewErr("the result is longer than %d", maxJoined)
		}
		return sum
	case operator == operators.Subtract && a.Type().HasTrait(traits.SubtractorType):
		return a.(traits.Subtractor).Subtract(b)
	case operator == operators.Multiply && a.Type().HasTrait(traits.MultiplierType):
		return a.(traits.Multiplier).Multiply(b)
	case operator == operators.Divide && a.Type().HasTrait(traits.DividerType):
		return a.(traits.Divider).Divide(b)
	}
	return types.NewErr("cannot calculate with %s and %s", a.Type().TypeName(), b.Type().TypeName())
}

var decimal = regexp.MustCompile(`^([0-9]{1,78})(?:\.([0-9]{1,78}))?$`)

// Units reads a decimal number of things that each have 10^decimals parts, and returns the parts.
func Units(number string, decimals int) (*uint256.Int, error) {
	if match := decimal.FindStringSubmatch(number); match != nil && decimals <= 77 && len(match[2]) <= decimals {
		if n, err := uint256.FromDecimal(match[1] + match[2] + strings.Repeat("0", decimals-len(match[2]))); err == nil {
			return n, nil
		}
	}
	return nil, fmt.Errorf("%.80q is not a number of up to 256 bits, with at most %d decimals", number, decimals)
}

// ParseAmount reads whole units, or a number followed by "ether".
func ParseAmount(text string) (*uint256.Int, error) {
	if number, inEther := strings.CutSuffix(strings.ToLower(text), "ether"); inEther {
		return Units(strings.TrimSpace(number), 18)
	}
	return Units(text, 0)
}

func inEther(wei *uint256.Int) string {
	digits := fmt.Sprintf("%019s", wei.Dec())
	return strings.TrimSuffix(digits[:len(digits)-18]+"."+strings.TrimRight(digits[len(digits)-18:], "0"), ".")
}
