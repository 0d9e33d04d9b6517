package devnet

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/contracts"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/config"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/wait"
	"github.com/autonome-avs/autonome/devnet/geth"
	"github.com/autonome-avs/autonome/enclave/sim"
)

// testAccount is the first account of Foundry and Hardhat, whose key their users know.
var testAccount = common.HexToAddress("0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266")

// ledger is the devnet's chain, and the account that owns the network on it.
type ledger struct {
	chain *geth.Chain
	net   *network.Network
	owner *chain.Sender
	// aggregators are the built-in one and the standby.
	aggregators []contracts.ServiceManagerAggregator
}

// startLedger returns a chain that keeps the wall clock's time, with this run's aggregator and samples on it. A ledger
// that is returned beside an error must be closed too.
func (d *devnet) startLedger(ctx context.Context, group *errgroup.Group) (*ledger, error) {
	l, s := new(ledger), &d.state
	if err := d.home.writeState(*s); err != nil {
		return nil, err
	}
	owner, err := d.home.ecdsaKey("owner.ecdsa.key.json")
	if err != nil {
		return nil, err
	}
	for i, address := range []string{s.APIURL, "http://" + loopback(s.StandbyPort)} {
		key, err := d.home.ecdsaKey(aggregatorName(i+1), aggregatorKeystore)
		if err != nil {
			return nil, err
		}
		l.aggregators = append(l.aggregators, contracts.ServiceManagerAggregator{Account: crypto.PubkeyToAddress(key.PublicKey), Url: address})
	}

	if s.Deployed {
		err = d.resume(ctx, group, l, owner)
	} else if err = d.create(ctx, l, owner); err == nil {
		err = l.goLive(ctx, group)
	}
	if err != nil {
		return l, err
	}
	s.Deployed, s.CollateralURL = true, "http://"+loopback(s.SamplePort)+collateralPath
	return l, d.home.writeState(*s)
}

func (d *devnet) resume(ctx context.Context, group *errgroup.Group, l *ledger, owner *ecdsa.PrivateKey) (err error) {
	if !d.home.has(chainDir) {
		return config.Invalid("dir: %s is gone; remove %s to start anew", d.home.path(chainDir), d.Dir)
	}
	if d.authority, err = sim.ReadAuthority(d.home.path(simulatorFile)); err != nil {
		return err
	}
	if err := d.startGeth(l, nil); err != nil {
		return err
	}
	if err := l.goLive(ctx, group); err != nil {
		return err
	}
	if l.net, err = network.Connect(ctx, d.state.File); err != nil {
		return err
	}
	return d.furnish(ctx, l, owner)
}

// create sets up a new chain in the past, so that its many blocks need not wait a second each.
func (d *devnet) create(ctx context.Context, l *ledger, owner *ecdsa.PrivateKey) error {
	s := &d.state
	fmt.Fprintf(d.Screen, "Deploying EigenLayer and Autonome, and registering %d operators and %d agents...\n", s.Operators, *d.Samples)
	user, err := d.home.ecdsaKey(userKeystore)
	if err != nil {
		return err
	}
	if d.authority, err = d.home.authority(); err != nil {
		return err
	}
	blocks := 150 + 8*s.Operators + *d.Samples/20 // more than it takes
	genesis := &geth.Genesis{Time: d.born.Add(-time.Duration(blocks) * time.Second), Funded: []common.Address{
		crypto.PubkeyToAddress(owner.PublicKey), crypto.PubkeyToAddress(user.PublicKey), testAccount,
		l.aggregators[0].Account, l.aggregators[1].Account,
	}}
	restakers := make([]Restaker, s.Operators)
	for i := range restakers {
		r := &restakers[i]
		r.Stake = new(big.Int).Mul(big.NewInt(1000), big.NewInt(params.Ether))
		if r.Account, err = d.home.ecdsaKey(operatorName(i+1), "operator.ecdsa.key.json"); err != nil {
			return err
		}
		if r.BLS, err = d.home.blsKey(operatorName(i+1), operatorKeystore); err != nil {
			return err
		}
		genesis.Funded = append(genesis.Funded, crypto.PubkeyToAddress(r.Account.PublicKey))
	}
	if err := os.RemoveAll(d.home.path(chainDir)); err != nil {
		return err
	}
	if err := d.startGeth(l, genesis); err != nil {
		return err
	}

	setUp, setUpCtx := errgroup.WithContext(ctx)
	setUpCtx, done := context.WithCancel(setUpCtx)
	setUp.Go(func() error { return l.chain.RunInstant(setUpCtx) })
	setUp.Go(func() (err error) {
		defer done()
		terms := Terms(d.born, time.Duration(s.RoundSeconds)*time.Second)
		terms.Enclaves.Root = d.authority.Trust()
		if l.net, err = Build(setUpCtx, s.RPCURL, owner, terms, restakers); err != nil {
			return err
		}
		l.net.APIURL = s.APIURL
		s.File = l.net.File
		return d.furnish(setUpCtx, l, owner)
	})
	return setUp.Wait()
}

func (d *devnet) startGeth(l *ledger, genesis *geth.Genesis) (err error) {
	if l.chain, err = geth.Start(geth.Config{Dir: d.home.path(chainDir), Listener: take(&d.ports.rpc), Log: d.Log, Genesis: genesis}); err != nil {
		return fmt.Errorf("start the chain: %w", err)
	}
	return nil
}

// goLive returns once the chain has caught up with the wall clock, and keeps it there.
func (l *ledger) goLive(ctx context.Context, group *errgroup.Group) error {
	if ahead := time.Until(l.chain.Time()); ahead > time.Minute {
		return fmt.Errorf("the chain is %s ahead of this machine's clock; set the clock, or use another --dir", ahead.Round(time.Second))
	}
	if !wait.Until(ctx, l.chain.Time().Add(time.Second)) {
		return ctx.Err()
	}
	if err := l.chain.Seal(ctx, time.Now()); err != nil {
		return err
	}
	group.Go(func() error { return l.chain.RunLive(ctx) })
	return nil
}

// furnish puts on the chain what may differ from run to run.
func (d *devnet) furnish(ctx context.Context, l *ledger, owner *ecdsa.PrivateKey) error {
	l.owner = chain.NewSender(l.net.Client, geth.ChainID, chain.LocalAccount(owner))
	if err := l.listAggregators(ctx, 1); err != nil {
		return err
	}
	return d.registerSamples(ctx, l)
}

// listAggregators makes the first n aggregators the network's.
func (l *ledger) listAggregators(ctx context.Context, n int) error {
	listed, err := l.net.Aggregators(ctx, chain.Block{})
	if err != nil || slices.Equal(listed, l.aggregators[:n]) {
		return err
	}
	_, err = l.owner.Send(ctx, chain.Call{To: &l.net.Contracts.ServiceManager, Data: network.ServiceManager.PackSetAggregators(l.aggregators[:n])})
	return err
}

func (l *ledger) close() error {
	if l.net != nil {
		l.net.Close()
	}
	if l.chain == nil {
		return nil
	}
	return l.chain.Close()
}
