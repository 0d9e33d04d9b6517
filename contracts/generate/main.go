// Command generate compiles the contracts with the solc that package.json pins, and writes their artefacts and Go
// bindings. It runs in the contracts directory.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi/abigen"
)

// published lists the sources that get an artefact and a binding. Each holds one contract, named as the file is.
var published = []string{
	"src/AgentRegistry.sol",
	"src/Approvals.sol",
	"src/Enclaves.sol",
	"src/Placeholder.sol",
	"src/Pulse.sol",
	"src/Quorum.sol",
	"src/SafeGuard.sol",
	"src/ServiceManager.sol",
	"src/Slasher.sol",
	"src/Treasury.sol",
	"src/UptimeFeed.sol",
	"src/UptimeFeeds.sol",
	"src/devnet/DevEther.sol",
	"src/devnet/DevPausers.sol",
	"src/devnet/DevStrategy.sol",
	"src/devnet/DevToken.sol",
	"src/examples/MarginDesk.sol",
	"src/examples/Purse.sol",
	"src/interfaces/ISafe.sol",
	"@openzeppelin/contracts/proxy/transparent/ProxyAdmin.sol",
	"@openzeppelin/contracts/proxy/transparent/TransparentUpgradeableProxy.sol",
}

const (
	modules = "../node_modules"
	// anyTransientStorage is a warning that every use of it gets.
	anyTransientStorage = "2394"
)

type compiled struct {
	ABI []json.RawMessage
	EVM struct{ Bytecode struct{ Object string } }
}

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	output, err := compile()
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll("artifacts"), os.Mkdir("artifacts", 0o755)); err != nil {
		return err
	}
	var names, abis, codes []string
	for _, source := range published {
		name := strings.TrimSuffix(path.Base(source), ".sol")
		contract := output[source][name]
		code := contract.EVM.Bytecode.Object
		artefact, err := json.MarshalIndent(map[string]any{"abi": contract.ABI, "bytecode": "0x" + code}, "", " ")
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join("artifacts", name+".json"), append(artefact, '\n'), 0o644); err != nil {
			return err
		}
		// Two contracts have this function, and the bindings would declare its result twice.
		bound, err := json.Marshal(slices.DeleteFunc(contract.ABI, func(entry json.RawMessage) bool { return bytes.Contains(entry, []byte(`"eip712Domain"`)) }))
		if err != nil {
			return err
		}
		names, abis, codes = append(names, name), append(abis, string(bound)), append(codes, code)
	}
	bindings, err := abigen.BindV2(names, abis, codes, "contracts", nil, nil)
	if err != nil {
		return err
	}
	return os.WriteFile("bindings.go", []byte(bindings), 0o644)
}

// compile returns the contracts by source and name. A warning about our own sources is an error.
func compile() (map[string]map[string]compiled, error) {
	sources, selection := map[string]any{}, map[string]any{}
	for _, source := range published {
		content, err := os.ReadFile(source)
		if errors.Is(err, fs.ErrNotExist) {
			content, err = os.ReadFile(filepath.Join(modules, source))
		}
		if err != nil {
			return nil, err
		}
		sources[source] = map[string]string{"content": string(content)}
		selection[source] = map[string][]string{"*": {"abi", "evm.bytecode.object"}}
	}
	input, err := json.Marshal(map[string]any{
		"language": "Solidity",
		"sources":  sources,
		"settings": map[string]any{
			"evmVersion":      "cancun",
			"viaIR":           true,
			"optimizer":       map[string]any{"enabled": true, "runs": 100_000},
			"metadata":        map[string]any{"bytecodeHash": "none"}, // so that a comment does not change the code
			"outputSelection": selection,
		},
	})
	if err != nil {
		return nil, err
	}

	printed, err := solc(input)
	if err != nil {
		return nil, fmt.Errorf("solc: %w", err)
	}
	var output struct {
		Contracts map[string]map[string]compiled
		Errors    []struct {
			Severity, FormattedMessage, ErrorCode string
			SourceLocation                        struct{ File string }
		}
	}
	// solcjs prints a notice about SMT solvers before the JSON.
	if err := json.Unmarshal(printed[max(0, bytes.IndexByte(printed, '{')):], &output); err != nil {
		return nil, fmt.Errorf("solc: %w", err)
	}
	for _, problem := range output.Errors {
		if problem.Severity == "error" || (strings.HasPrefix(problem.SourceLocation.File, "src/") && problem.ErrorCode != anyTransientStorage) {
			err = errors.Join(err, errors.New(problem.FormattedMessage))
		}
	}
	return output.Contracts, err
}

// solc reads and writes files, because solcjs fails on a pipe that is not full yet, and exits before one has drained.
func solc(input []byte) ([]byte, error) {
	dir, err := os.MkdirTemp("", "solc")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // of temporary files only
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	if err := os.WriteFile(in, input, 0o600); err != nil {
		return nil, err
	}
	cmd := exec.Command("sh", "-c", `"$0/.bin/solcjs" --standard-json --base-path . --include-path "$0" <"$1" >"$2"`, modules, in, out)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
