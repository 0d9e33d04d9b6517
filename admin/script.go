// Package admin is what people do to the chain: deploy the contracts, register operators and agents, and pay rewards.
package admin

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/accounts/abi/bind"
	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
)

// Script sends transactions that depend on each other. After the first failure it does nothing, and Err says why.
type Script struct {
	Err error

	ctx      context.Context
	sender   *chain.Sender
	journal  *Journal
	progress func(step string)
}

// NewScript returns a script that lasts as long as the context.
func NewScript(ctx context.Context, sender *chain.Sender) *Script {
	return &Script{ctx: ctx, sender: sender, journal: new(Journal)}
}

// Send calls a contract. The step names it in an error.
func (s *Script) Send(step string, to common.Address, data []byte) {
	s.send(step, chain.Call{To: &to, Data: data})
}

// Create deploys bytecode, given in hexadecimal, with encoded constructor arguments.
func (s *Script) Create(name, bytecode string, arguments []byte) common.Address {
	return s.send("deploy "+name, chain.Call{Data: append(common.FromHex(bytecode), arguments...)})
}

// Pack encodes a call to one of EigenLayer's contracts. The method "" is its constructor.
func Pack(contract *bind.MetaData, method string, arguments ...any) ([]byte, error) {
	parsed, err := contract.GetAbi()
	if err != nil {
		return nil, err
	}
	return parsed.Pack(method, arguments...)
}

// Pack is the function Pack, with its error kept in Err.
func (s *Script) Pack(contract *bind.MetaData, method string, arguments ...any) []byte {
	data, err := Pack(contract, method, arguments...)
	s.fail("encode "+method, err)
	return data
}

// Do sends a call, unless making it failed.
func (s *Script) Do(call chain.Call, err error) {
	s.fail("prepare a call", err)
	s.send("call", call)
}

// Call calls one of EigenLayer's contracts.
func (s *Script) Call(contract *bind.MetaData, at common.Address, method string, arguments ...any) {
	s.Send(method, at, s.Pack(contract, method, arguments...))
}

// CreateEigenLayer deploys one of EigenLayer's contracts.
func (s *Script) CreateEigenLayer(name string, contract *bind.MetaData, arguments ...any) common.Address {
	return s.Create(name, contract.Bin, s.Pack(contract, "", arguments...))
}

// Proxies makes transparent proxies, for contracts whose constructors name each other.
type Proxies struct {
	Admin common.Address

	script      *Script
	placeholder common.Address
}

// NewProxies deploys the contract that administers them, which the script's sender owns.
func (s *Script) NewProxies() Proxies {
	return Proxies{
		Admin:       s.Create("ProxyAdmin", contracts.ProxyAdminMetaData.Bin, nil),
		script:      s,
		placeholder: s.Create("Placeholder", contracts.PlaceholderMetaData.Bin, nil),
	}
}

// Reserve deploys a proxy that has no implementation yet.
func (p Proxies) Reserve() common.Address {
	arguments := contracts.NewTransparentUpgradeableProxy().PackConstructor(p.placeholder, p.Admin, nil)
	return p.script.Create("a proxy", contracts.TransparentUpgradeableProxyMetaData.Bin, arguments)
}

// Fill gives a proxy its implementation and initialises it in one transaction, so that no stranger can do that first.
func (p Proxies) Fill(proxy, implementation common.Address, initialize []byte) {
	p.script.Send("initialize "+proxy.Hex(), p.Admin, contracts.NewProxyAdmin().PackUpgradeAndCall(proxy, implementation, initialize))
}

func (s *Script) send(step string, call chain.Call) (created common.Address) {
	if s.Err != nil {
		return created
	}
	if s.progress != nil {
		s.progress(step)
	}
	created, err := s.journal.play(s.ctx, s.sender, step, call)
	s.fail(step, err)
	return created
}

func (s *Script) fail(step string, err error) {
	if s.Err == nil && err != nil {
		s.Err = fmt.Errorf("%s: %w", step, err)
	}
}
