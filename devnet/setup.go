package devnet

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/admin"
	"github.com/autonome-avs/autonome/core/bls"
	"github.com/autonome-avs/autonome/core/chain"
	"github.com/autonome-avs/autonome/core/network"
	"github.com/autonome-avs/autonome/core/pulse"
	"github.com/autonome-avs/autonome/devnet/geth"
)

// Settle is the devnet's confirmation depth: a block's own second, and one for the block to be made.
const Settle = 2 * time.Second

// parallelEnrolments bounds the operators that register at once, and so share blocks.
const parallelEnrolments = 32

// Restaker is an operator's keys and stake. Its account needs ether.
type Restaker struct {
	Account *ecdsa.PrivateKey
	BLS     *bls.Key
	Stake   *big.Int
}

// Terms returns those of a devnet, on which agents pay no fee.
func Terms(start time.Time, round time.Duration) admin.Deployment {
	return admin.Deployment{
		Schedule: pulse.Schedule{Start: start, Length: round, Settle: Settle}, MaxAgeRounds: admin.DefaultMaxAgeRounds,
		Deposit: big.NewInt(params.Ether / 100), Fee: new(big.Int), GasShare: admin.DefaultGasShare,
		MinimumStake: common.Big1, Penalty: admin.DefaultPenalty,
	}
}

// Build deploys EigenLayer and Autonome on an empty chain that is making blocks, enrols the restakers, and stores the
// first operator table. It lists no aggregator.
func Build(ctx context.Context, rpcURL string, owner *ecdsa.PrivateKey, terms admin.Deployment, restakers []Restaker) (*network.Network, error) {
	client, err := chain.Dial(ctx, rpcURL)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	sender := chain.NewSender(client, geth.ChainID, chain.LocalAccount(owner))
	core, err := DeployEigenLayer(ctx, sender)
	if err != nil {
		return nil, err
	}
	terms.EigenLayer = core
	file, err := admin.Deploy(ctx, client, sender, terms)
	if err != nil {
		return nil, err
	}
	file.RPCURL = rpcURL
	n, err := network.Connect(ctx, file)
	if err != nil {
		return nil, err
	}

	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(parallelEnrolments)
	for _, r := range restakers {
		group.Go(func() error {
			if err := Enrol(groupCtx, n, chain.NewSender(client, geth.ChainID, chain.LocalAccount(r.Account)), r.BLS, r.Stake); err != nil {
				return fmt.Errorf("operator %s: %w", crypto.PubkeyToAddress(r.Account.PublicKey), err)
			}
			return nil
		})
	}
	if err = group.Wait(); err == nil {
		_, err = sender.Send(ctx, chain.Call{To: &n.Contracts.Quorum, Data: network.Quorum.PackRefresh()})
	}
	if err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}
