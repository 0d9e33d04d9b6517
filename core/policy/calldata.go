package policy

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// maxParameters bounds what a function's calldata can unfold into.
const maxParameters = 32

// tokenFunctions are those of ERC-20 that move tokens or let another do so. Each ends in who gets how many.
var tokenFunctions = sync.OnceValue(func() map[[4]byte]abi.Method {
	address, _ := abi.NewType("address", "", nil)
	number, _ := abi.NewType("uint256", "", nil)
	functions := map[[4]byte]abi.Method{}
	for name, parties := range map[string][]string{"transfer": {"to"}, "transferFrom": {"from", "to"}, "approve": {"spender"}, "increaseAllowance": {"spender"}} {
		var inputs abi.Arguments
		for _, party := range parties {
			inputs = append(inputs, abi.Argument{Name: party, Type: address})
		}
		method := abi.NewMethod(name, name, abi.Function, "", false, false, append(inputs, abi.Argument{Name: "amount", Type: number}), nil)
		functions[[4]byte(method.ID)] = method
	}
	return functions
})

// learn adds the functions of a JSON ABI. ERC-20's keep their own names.
func (p *Policy) learn(entries []any) error {
	encoded, err := json.Marshal(entries)
	if err != nil {
		return err
	}
	parsed, err := abi.JSON(bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	for _, method := range parsed.Methods {
		names, size := map[string]bool{}, 0
		for _, input := range method.Inputs {
			if names[input.Name] || input.Name == "" {
				return fmt.Errorf("%s: each parameter needs a name of its own", method.RawName)
			}
			names[input.Name], size = true, size+weight(&input.Type, false)
		}
		if size > maxParameters {
			return fmt.Errorf("%s: has an array in an array, or more than %d parameters", method.RawName, maxParameters)
		}
		if known, taken := p.functions[[4]byte(method.ID)]; taken && known.Sig != method.Sig {
			return errors.New("two functions have one selector")
		} else if !taken {
			p.functions[[4]byte(method.ID)] = method
		}
	}
	return nil
}

func weight(t *abi.Type, inArray bool) (total int) {
	if t.Elem != nil && (inArray || t.Size > MaxData/32) {
		return maxParameters + 1
	} else if t.Elem != nil {
		return weight(t.Elem, true)
	}
	for _, field := range t.TupleElems {
		total += weight(field, inArray)
	}
	return max(1, total)
}

// call is a transaction's data, decoded.
type call struct {
	// known is true for a plain payment too.
	known          bool
	function, text string
	arguments      map[string]any
	// recipient gets the tokens or the allowance if that is all that the call gives, and is otherwise what is called.
	recipient common.Address
	// tokens is set for one of tokenFunctions.
	tokens *big.Int
}

// decode takes only the one encoding of its values, so that a contract cannot read others in the same bytes.
func (p *Policy) decode(t *Transaction) (c call) {
	if c.recipient, c.arguments = t.To, map[string]any{}; len(t.Data) < 4 {
		c.known = len(t.Data) == 0
		return c
	}
	defer func() {
		if recover() != nil {
			c = call{}
		}
	}()
	method, listed := p.functions[[4]byte(t.Data)]
	values, err := method.Inputs.Unpack(t.Data[4:])
	if !listed || err != nil {
		return c
	}
	if again, err := method.Inputs.Pack(values...); err != nil || !bytes.Equal(again, t.Data[4:]) {
		return c
	}
	words := make([]string, len(values))
	for i, input := range method.Inputs {
		c.arguments[input.Name] = plain(&input.Type, reflect.ValueOf(values[i]))
		shown, _ := json.Marshal(c.arguments[input.Name], json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
		words[i] = input.Name + ": " + string(shown)
	}
	c.known, c.function, c.text = true, method.RawName, method.RawName+"("+strings.Join(words, ", ")+")"
	if _, ofToken := tokenFunctions()[[4]byte(t.Data)]; ofToken {
		if c.tokens = values[len(values)-1].(*big.Int); t.Value.IsZero() {
			c.recipient = values[len(values)-2].(common.Address)
		}
	}
	return c
}

func lower(address common.Address) string { return hexutil.Encode(address[:]) }

// plain turns a decoded value into one that rules see: numbers are amounts, and addresses and bytes are hexadecimal text.
func plain(t *abi.Type, v reflect.Value) any {
	switch t.T {
	case abi.TupleTy:
		fields := map[string]any{}
		for i, name := range t.TupleRawNames {
			fields[name] = plain(t.TupleElems[i], v.Field(i))
		}
		return fields
	case abi.SliceTy, abi.ArrayTy:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = plain(t.Elem, v.Index(i))
		}
		return list
	case abi.IntTy, abi.UintTy:
		n, _ := new(big.Int).SetString(fmt.Sprint(v), 10)
		return amount{n}
	case abi.BoolTy:
		return v.Bool()
	case abi.StringTy:
		return text(v.String())
	}
	raw := make([]byte, v.Len())
	reflect.Copy(reflect.ValueOf(raw), v)
	return hexutil.Encode(raw)
}
