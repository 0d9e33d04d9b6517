package membership

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/mimc"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	constraints "github.com/consensys/gnark/constraint/bn254"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	hashing "github.com/consensys/gnark/std/hash/mimc"
	"github.com/ethereum/go-ethereum/common"
)

const (
	depth = 16
	// MaxList is the most recipients.
	MaxList = 1 << depth
	format  = 1
)

// circuit says that a salted hash of the recipient is a leaf of the tree with the root.
type circuit struct {
	Root, Recipient, Action frontend.Variable `gnark:",public"`

	Salt, Index, Square frontend.Variable
	Path                [depth]frontend.Variable
}

func (c *circuit) Define(api frontend.API) error {
	hasher, err := hashing.NewMiMC(api)
	if err != nil {
		return err
	}
	hash := func(values ...frontend.Variable) frontend.Variable {
		hasher.Reset()
		hasher.Write(values...)
		return hasher.Sum()
	}
	node := hash(c.Recipient, c.Salt)
	for i, right := range api.ToBinary(c.Index, depth) {
		node = hash(api.Select(right, c.Path[i], node), api.Select(right, node, c.Path[i]))
	}
	api.AssertIsEqual(node, c.Root)
	// An input that is in no constraint is not bound.
	api.AssertIsEqual(api.Mul(c.Action, c.Action), c.Square)
	return nil
}

func compile() (*constraints.R1CS, error) {
	system, err := frontend.Compile(ecc.BN254.ScalarField(), r1cs.NewBuilder, new(circuit))
	compiled, _ := system.(*constraints.R1CS)
	return compiled, err
}

// Prover is what an agent keeps to itself.
type Prover struct {
	Format int      `json:"format"`
	List   []string `json:"list"`
	// Salt keeps others from trying lists until one has the root.
	Salt string `json:"salt"`
	Key  []byte `json:"key"`
}

// Setup returns a list's prover, and the verifying key and the root for a policy. Whoever runs it could keep its
// randomness, and then prove anything.
func Setup(list []string) (p Prover, key, root []byte, _ error) {
	if len(list) == 0 || len(list) > MaxList {
		return p, nil, nil, fmt.Errorf("a list has 1 to %d recipients", MaxList)
	}
	system, err := compile()
	if err != nil {
		return p, nil, nil, err
	}
	var proving groth16.ProvingKey
	var verifying groth16.VerifyingKey
	var raw bytes.Buffer
	if err := groth16.Setup(system, &proving, &verifying); err != nil {
		return p, nil, nil, err
	}
	_, err = proving.WriteRawTo(&raw)
	p = Prover{format, list, rand.Text(), raw.Bytes()}
	top, _ := p.climb(0)
	return p, encode(keyPoints(&verifying)), top.Marshal(), err
}

func hash(a, b fr.Element) (sum fr.Element) {
	hasher := mimc.NewMiMC()
	hasher.Write(append(a.Marshal(), b.Marshal()...))
	return *sum.SetBytes(hasher.Sum(nil))
}

func (p Prover) salt() fr.Element { return element(sha256.Sum256([]byte(p.Salt))) }

// climb returns the root, and the path of a leaf. A subtree with no leaf is zero.
func (p Prover) climb(index int) (root fr.Element, path [depth]frontend.Variable) {
	var level []fr.Element
	for _, recipient := range p.List {
		level = append(level, hash(nameOf(recipient), p.salt()))
	}
	for i := range path {
		if len(level)%2 == 1 {
			level = append(level, fr.Element{})
		}
		path[i] = level[index>>i^1]
		for j := range len(level) / 2 {
			level[j] = hash(level[2*j], level[2*j+1])
		}
		level = level[:len(level)/2]
	}
	return level[0], path
}

// ErrNotListed is about a recipient for whom there can be no proof.
var ErrNotListed = errors.New("the recipient is not on the list")

// Prove returns the proof for one action.
func (p Prover) Prove(recipient string, action common.Hash) ([]byte, error) {
	name, bound := nameOf(recipient), element(action)
	index := slices.IndexFunc(p.List, func(listed string) bool { return nameOf(listed) == name })
	var proving groth16.ProvingKey
	if _, err := proving.UnsafeReadFrom(bytes.NewReader(p.Key)); err != nil || p.Format != format {
		return nil, errors.New("the prover's file is damaged, or of another format")
	} else if index < 0 {
		return nil, ErrNotListed
	}
	root, path := p.climb(index)
	assignment := &circuit{Root: root, Recipient: name, Action: bound, Salt: p.salt(), Index: index, Square: *new(fr.Element).Square(&bound), Path: path}
	witness, witnessErr := frontend.NewWitness(assignment, ecc.BN254.ScalarField())
	system, err := compile()
	if err = errors.Join(witnessErr, err); err != nil {
		return nil, err
	}
	proof, err := groth16.Prove(system, &proving, witness)
	if err != nil {
		return nil, err
	}
	return encode(proofPoints(proof)), nil
}
