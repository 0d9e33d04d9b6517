package main

import (
	"context"
	"crypto/rand"
	"crypto/sha512"
	"errors"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/probe"
	"github.com/autonome-avs/autonome/core/router"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/appraise"
	"github.com/autonome-avs/autonome/enclave/channel"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
)

// stage does what two owners and two hosts would, and undoes it at the end.
type stage struct {
	agents admin.Agents
	admin  router.Client
	intel  *sim.Authority
	dir    string
	undo   []func()
}

type party struct {
	*channel.Endpoint
	runtime *enclave.Runtime
	router  router.Client
	target  string
}

func newStage(ctx context.Context, path string) (*stage, error) {
	n, err := network.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	if n.DevKey == nil {
		return nil, errors.New("the network is not a devnet")
	}
	key, keyErr := n.DevKey.ECDSA()
	token, tokenErr := config.ReadSecret(n.DevRouterToken)
	intel, intelErr := sim.ReadAuthority(n.Simulator)
	dir, err := os.MkdirTemp("", "negotiate")
	if err := errors.Join(keyErr, tokenErr, intelErr, err); err != nil {
		return nil, err
	}
	agents := admin.Agents{Network: n, Sender: chain.NewSender(n.Client, n.ChainID, chain.LocalAccount(key))}
	return &stage{agents, router.Client{URL: n.Routers[0], Token: token}, intel, dir, []func(){n.Close, func() { _ = os.RemoveAll(dir) }}}, nil
}

func (s *stage) close() {
	for _, undo := range slices.Backward(s.undo) {
		undo()
	}
}

func (s *stage) cast(ctx context.Context, buyer, seller channel.Program) (parties [2]*party, err error) {
	for i, program := range []channel.Program{buyer, seller} {
		if parties[i], err = s.enter(ctx, []string{"buyer-", "seller-"}[i]+rand.Text()[:4], program); err != nil {
			return parties, err
		}
	}
	for _, p := range parties {
		for attested := false; !attested && err == nil && wait.For(ctx, time.Second/4); {
			registered, failed := s.agents.Network.AttestedEnclave(ctx, p.runtime.Card().Agent)
			attested, err = registered.Expiry != 0, failed
		}
	}
	return parties, errors.Join(err, ctx.Err())
}

func (s *stage) enter(ctx context.Context, name string, program channel.Program) (*party, error) {
	n, p, server := s.agents.Network, &party{target: name}, httptest.NewUnstartedServer(nil)
	s.undo = append(s.undo, server.Close)
	registration, err := admin.NewRegistration(name, probe.Spec{HTTP: &probe.HTTP{URL: "http://" + server.Listener.Addr().String() + attest.Prefix + "card"}})
	if err != nil {
		return nil, err
	}
	added, err := s.agents.Add(ctx, []admin.Registration{registration})
	if err != nil {
		return nil, err
	}
	s.undo = append(s.undo, func() { _, _ = s.agents.Remove(ctx, []string{name}) })

	machine := s.intel.NewMachine(name, quote.SGX)
	_ = machine.Measure(sha512.Sum384([]byte("this example"))) // the simulator's cannot fail
	id := attest.Identity{Domain: n.EnclaveDomain(), Agent: added[0].ID, Custodian: s.agents.Sender.Address()}
	if p.runtime, err = enclave.Open(machine, id, filepath.Join(s.dir, name)); err != nil {
		return nil, err
	}
	server.Config.Handler = p.runtime.Handler()
	server.Start()
	if _, err := s.agents.Attest(ctx, name, admin.Attestation{Policy: &probe.Policy{MREnclave: config.Text(p.runtime.Code().Hex())}}); err != nil {
		return nil, err
	}

	admission, err := s.admin.Register(ctx, router.Registration{ID: name, PulseAgent: id.Agent})
	if err != nil {
		return nil, err
	}
	p.router = router.Client{URL: s.admin.URL, Token: admission.Token}
	quotes, _ := appraise.NewCache(nil, s.intel.Trust(), n.CollateralURL, 0, slog.Default()) // with no store it cannot fail
	if p.Endpoint, err = channel.NewEndpoint(channel.Config{Runtime: p.runtime, Program: program, Quotes: quotes, Registry: n}, slog.Default()); err != nil {
		return nil, err
	}
	pulling, stop := context.WithCancel(ctx)
	s.undo = append(s.undo, quotes.Close, p.Close, stop)
	go func() { _ = p.ServeRouter(pulling, p.router) }() // a refusal shows as the channel's deadline
	return p, nil
}
