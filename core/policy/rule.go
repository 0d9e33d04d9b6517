package policy

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"regexp/syntax"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/parser"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/autonome-avs/autonome/core/config"
)

// costLimit is in CEL's units, which are about one step each. Every operator counts them alike.
const costLimit = 20_000

// rule allows if its expression is true.
type rule struct {
	Condition  `json:",inline"`
	Expression config.Text `json:"expression"`

	compiled *expression
}

func (r *rule) check(*Policy) (err error) {
	r.compiled, err = compile(string(r.Expression))
	return err
}

func (r *rule) decide(_ context.Context, t *trial) (Decision, string) {
	switch holds, err := r.compiled.holds(t); {
	case err != nil:
		return Deny, err.Error()
	case !holds:
		return Deny, "it is not so that " + r.compiled.source
	}
	return Allow, r.compiled.source
}

type expression struct {
	source  string
	program cel.Program
}

// environment is CEL's standard one, with operators that know amounts on either side.
var environment = sync.OnceValues(func() (*cel.Env, error) {
	units := func(number, decimals ref.Val) ref.Val {
		n, err := Units(string(number.(types.String)), int(min(uint64(decimals.(types.Int)), 99)))
		if err != nil {
			return types.WrapErr(err)
		}
		return amount{n.ToBig()}
	}
	options := []cel.EnvOption{
		cel.Variable("action", cel.MapType(cel.StringType, cel.DynType)),
		cel.Function("units", cel.Overload("units", []*cel.Type{cel.StringType, cel.IntType}, cel.DynType, cel.BinaryBinding(units))),
		cel.Function("ether", cel.Overload("ether", []*cel.Type{cel.StringType}, cel.DynType, cel.UnaryBinding(func(number ref.Val) ref.Val { return units(number, types.Int(18)) }))),
	}
	replace := func(operator string, result *cel.Type, apply func(a, b ref.Val) ref.Val) {
		name := "exactly" + operator
		options = append(options, cel.Function(name, cel.Overload(name, []*cel.Type{cel.DynType, cel.DynType}, result, cel.BinaryBinding(apply))),
			cel.Macros(parser.NewGlobalMacro(operator, 2, func(with parser.ExprHelper, _ ast.Expr, arguments []ast.Expr) (ast.Expr, *common.Error) {
				return with.NewCall(name, arguments...), nil
			})))
	}
	for operator, holds := range map[string][3]types.Bool{
		operators.Less: {true}, operators.LessEquals: {true, true}, operators.GreaterEquals: {false, true, true}, operators.Greater: {2: true},
	} {
		replace(operator, cel.BoolType, func(a, b ref.Val) ref.Val {
			result := compare(a, b)
			if order, ordered := result.(types.Int); ordered {
				return holds[order+1]
			}
			return result
		})
	}
	for _, operator := range []string{operators.Add, operators.Subtract, operators.Multiply, operators.Divide} {
		replace(operator, cel.DynType, func(a, b ref.Val) ref.Val { return calculate(operator, a, b) })
	}
	replace(operators.Equals, cel.BoolType, same)
	replace(operators.NotEquals, cel.BoolType, func(a, b ref.Val) ref.Val {
		if equal, is := same(a, b).(types.Bool); is {
			return !equal
		}
		return same(a, b)
	})
	return cel.NewEnv(options...)
})

// Addresses are in lower case, in rules and in actions, so that `action.to != "0xAb…"` cannot be got round.
var addressInRule = regexp.MustCompile(`["']0[xX][0-9a-fA-F]{40}["']`)

func text(value string) string {
	if len(value) == 42 && addressInRule.MatchString(`"`+value+`"`) {
		return strings.ToLower(value)
	}
	return value
}

func compile(source string) (*expression, error) {
	env, err := environment()
	if err != nil {
		return nil, err
	}
	if source = strings.TrimSpace(source); source == "" {
		return nil, errors.New("needs an expression")
	}
	checked, issues := env.Compile(addressInRule.ReplaceAllStringFunc(source, strings.ToLower))
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return nil, fmt.Errorf("at column %d: %s", first.Location.Column()+1, first.Message)
	}
	if kind := checked.OutputType(); !kind.IsAssignableType(cel.BoolType) {
		return nil, fmt.Errorf("gives %s, and not true or false", kind)
	}
	for _, call := range ast.MatchDescendants(ast.NavigateAST(checked.NativeRep()), ast.FunctionMatcher("matches")) {
		if arguments := call.AsCall().Args(); !modest(arguments[len(arguments)-1]) {
			return nil, errors.New("matches: needs a valid pattern of up to 256 characters, in quotes, that repeats little")
		}
	}
	program, err := env.Program(checked, cel.CostLimit(costLimit), cel.InterruptCheckFrequency(16), cel.EvalOptions(cel.OptOptimize))
	return &expression{strings.Join(strings.Fields(source), " "), program}, err
}

// modest bounds a regular expression, whose cost is counted only after it has run.
func modest(pattern ast.Expr) bool {
	source, literal := pattern.AsLiteral().(types.String)
	if !literal || len(source) > 256 {
		return false
	}
	parsed, err := syntax.Parse(string(source), syntax.Perl)
	if err != nil {
		return false
	}
	program, err := syntax.Compile(parsed.Simplify())
	return err == nil && len(program.Inst) <= 1000
}

// ruleTime is for all the rules of a policy. It covers what the cost leaves out, such as comparing large contents often.
const ruleTime = time.Second

// thinking keeps strangers' rules to half of the processors.
var thinking = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

func (e *expression) holds(t *trial) (bool, error) {
	thinking <- struct{}{}
	defer func(began time.Time) { <-thinking; t.thought += time.Since(began) }(time.Now())
	ctx, cancel := context.WithTimeout(context.Background(), ruleTime-t.thought)
	defer cancel()
	if ctx.Err() != nil {
		return false, errors.New("the rules took too long")
	}
	value, _, err := e.program.ContextEval(ctx, t.variables)
	if holds, is := value.(types.Bool); is || err != nil {
		return bool(holds), err
	}
	return false, fmt.Errorf("it gave %s, and not true or false", value.Type().TypeName())
}

// valueOf reads JSON for rules. A whole number stays exact, however large.
func valueOf(value jsontext.Value) (any, error) {
	return readValue(jsontext.NewDecoder(bytes.NewBuffer(value)))
}

func readValue(decoder *jsontext.Decoder) (any, error) {
	token, err := decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch kind := token.Kind(); kind {
	case '"':
		return text(token.String()), nil
	case '0':
		if n, err := strconv.ParseInt(token.String(), 10, 64); err == nil {
			return n, nil
		} else if n, whole := new(big.Int).SetString(fmt.Sprintf("%.200s", token.String()), 10); whole && len(token.String()) <= 200 {
			return amount{n}, nil
		}
		return strconv.ParseFloat(token.String(), 64)
	case '[', '{':
		var items []any
		for decoder.PeekKind() != kind+2 { // the closing bracket
			item, err := readValue(decoder)
			if items = append(items, item); err != nil {
				return nil, err
			}
		}
		if _, err := decoder.ReadToken(); kind == '[' || err != nil {
			return items, err
		}
		fields := make(map[string]any, len(items)/2+2)
		for i := 0; i < len(items); i += 2 {
			if fields[items[i].(string)] = items[i+1]; len(fields) != i/2+1 {
				return nil, errors.New("has one address twice as a key")
			}
		}
		return fields, nil
	case 'n':
		return nil, nil
	}
	return token.Bool(), nil
}
