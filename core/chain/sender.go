package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

// DefaultMaxFeeGwei is the fee ceiling unless the user sets another.
const DefaultMaxFeeGwei = 100

// CheckMaxFee refuses a ceiling that cannot be meant.
func CheckMaxFee(gwei float64) error {
	if gwei > 0 && gwei <= 1e9 {
		return nil
	}
	return errors.New("must be above 0 and at most 1000000000")
}

const (
	// maxInFlight is what geth's pool guarantees to keep for one account.
	maxInFlight = 16
	// patience is the number of blocks after which a transaction is sent again at a higher fee.
	patience = 3
	// nonceRaces bounds the tries for a free nonce while other processes use the same key.
	nonceRaces = 64

	minPoll = 2 * time.Millisecond
	maxPoll = time.Second
)

// Call is a transaction before it has a nonce and a price.
type Call struct {
	To    *common.Address // nil creates a contract
	Data  []byte
	Value *big.Int
	// Gas is for a call that cannot be simulated because it depends on one before it. Leave it zero otherwise.
	Gas uint64
}

// Sender sends one account's transactions. It simulates each first, and sends it again at a higher fee, never above
// the ceiling, until it lands.
type Sender struct {
	// MaxFeeGwei is the ceiling on the fee for a unit of gas.
	MaxFeeGwei float64
	// Exclusive says that nothing else uses the key. A pending transaction is then one that was given up on, and the
	// next takes its place.
	Exclusive bool

	// BeforeBroadcast, if set, gets each version of each transaction, which is not sent if it fails.
	BeforeBroadcast func(*types.Transaction) error

	client  *Client
	account Account
	signer  types.Signer
	mu      sync.Mutex
}

// NewSender returns a sender with the default ceiling.
func NewSender(client *Client, chainID uint64, account Account) *Sender {
	return &Sender{
		MaxFeeGwei: DefaultMaxFeeGwei,
		client:     client,
		account:    account,
		signer:     types.LatestSignerForChainID(new(big.Int).SetUint64(chainID)),
	}
}

// Address returns the account.
func (s *Sender) Address() common.Address { return s.account.Address }

// Send sends a call and waits until it has succeeded.
func (s *Sender) Send(ctx context.Context, call Call) (receipt *types.Receipt, err error) {
	err = s.SendAll(ctx, []Call{call}, func(_ int, r *types.Receipt) { receipt = r })
	return receipt, err
}

// SendAll sends calls in order, several to a block, and tells landed of each that succeeds. It stops at the first that
// fails; some after that one may still land.
func (s *Sender) SendAll(ctx context.Context, calls []Call, landed func(index int, receipt *types.Receipt)) error {
	s.mu.Lock()
	defer s.mu.Unlock()

	nonce, err := s.nextNonce(ctx)
	if err != nil {
		return err
	}
	var sent []*attempt
	for i, call := range calls {
		for len(sent) < min(len(calls), i+maxInFlight) {
			a, err := s.start(ctx, calls[len(sent)], nonce)
			if err != nil {
				return err
			}
			sent, nonce = append(sent, a), a.tx.Nonce+1
		}
		receipt, err := s.wait(ctx, sent[i])
		if err != nil {
			return err
		}
		if receipt.Status != types.ReceiptStatusSuccessful {
			if _, err = s.client.CallContract(ctx, s.message(call), receipt.BlockNumber); err == nil {
				err = errors.New("out of gas")
			}
			return fmt.Errorf("transaction %s failed: %w", receipt.TxHash, explain(err))
		}
		landed(i, receipt)
	}
	return nil
}

func (s *Sender) nextNonce(ctx context.Context) (uint64, error) {
	if s.Exclusive {
		return s.client.NonceAt(ctx, s.Address(), nil)
	}
	return s.client.PendingNonceAt(ctx, s.Address())
}

// Resume waits for a transaction that an earlier run signed, given in each of its versions. It returns no receipt if
// the transaction can never land.
func (s *Sender) Resume(ctx context.Context, versions []hexutil.Bytes) (*types.Receipt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var a attempt
	var last *types.Transaction
	// Read first: once its nonce is used, a transaction with no receipt will never have one.
	next, err := s.client.NonceAt(ctx, s.Address(), nil)
	if err != nil {
		return nil, err
	}
	landed := false
	for _, raw := range versions {
		last = new(types.Transaction) // one that is decoded into again keeps its first hash
		if err := last.UnmarshalBinary(raw); err != nil {
			return nil, err
		}
		_, err := s.client.TransactionReceipt(ctx, last.Hash())
		if err != nil && !errors.Is(err, ethereum.NotFound) {
			return nil, err
		}
		a.hashes, landed = append(a.hashes, last.Hash()), landed || err == nil
	}
	if !landed && next > last.Nonce() {
		return nil, nil
	}
	a.tx = types.DynamicFeeTx{
		Nonce: last.Nonce(), To: last.To(), Data: last.Data(), Value: last.Value(), Gas: last.Gas(), GasFeeCap: last.GasFeeCap(), GasTipCap: last.GasTipCap(),
	}
	if !landed {
		_ = s.client.SendTransaction(ctx, last) // the pool may have it already, and wait sends it again anyway
	}
	return s.wait(ctx, &a)
}

// attempt is one nonce, and each version of the transaction that was sent with it.
type attempt struct {
	tx     types.DynamicFeeTx
	hashes []common.Hash
}

func (s *Sender) message(call Call) ethereum.CallMsg {
	return ethereum.CallMsg{From: s.Address(), To: call.To, Data: call.Data, Value: call.Value}
}

func (s *Sender) start(ctx context.Context, call Call, nonce uint64) (*attempt, error) {
	a := &attempt{tx: types.DynamicFeeTx{Nonce: nonce, To: call.To, Data: call.Data, Value: call.Value, Gas: call.Gas}}
	if a.tx.Gas == 0 {
		gas, err := s.client.EstimateGas(ctx, s.message(call))
		if err != nil {
			return nil, explain(err)
		}
		a.tx.Gas = max(gas, min(gas+gas/8, params.MaxTxGas))
	}
	if err := s.price(ctx, &a.tx); err != nil {
		return nil, err
	}
	for range nonceRaces {
		err := s.broadcast(ctx, a)
		if err == nil || says(err, "already known") {
			return a, nil
		}
		taken := says(err, "replacement transaction underpriced")
		if !taken && !says(err, "nonce too low") {
			return nil, err
		}
		// Outbid our own, unless the ceiling forbids. Then it will land when ours would.
		if offered := a.tx.GasTipCap; taken && s.Exclusive {
			if err := s.price(ctx, &a.tx); err != nil {
				return nil, err
			}
			if a.tx.GasTipCap.Cmp(offered) > 0 && a.tx.GasFeeCap.Cmp(s.ceiling()) < 0 {
				continue
			}
		}
		a.tx.Nonce, a.hashes = a.tx.Nonce+1, nil
	}
	return nil, fmt.Errorf("account %s: other transactions keep taking the next nonce", s.Address())
}

func (s *Sender) ceiling() *big.Int {
	ceiling, _ := big.NewFloat(s.MaxFeeGwei * params.GWei).Int(nil)
	return ceiling
}

// price sets the market's fee, or a quarter more than the transaction offered before if that is higher.
func (s *Sender) price(ctx context.Context, tx *types.DynamicFeeTx) error {
	head, err := s.client.HeaderByNumber(ctx, nil)
	if err != nil {
		return err
	}
	if head.BaseFee == nil {
		return errors.New("the chain has no EIP-1559 fee market")
	}
	ceiling := s.ceiling()
	if head.BaseFee.Cmp(ceiling) > 0 {
		return fmt.Errorf("the base fee of %s wei is above the ceiling of %g gwei", head.BaseFee, s.MaxFeeGwei)
	}
	tip, err := s.client.SuggestGasTipCap(ctx)
	if err != nil {
		return err
	}
	offer := func(market, before *big.Int) *big.Int {
		if before != nil {
			raised := new(big.Int).Add(before, new(big.Int).Rsh(before, 2))
			if raised.Add(raised, common.Big1).Cmp(market) > 0 {
				market = raised
			}
		}
		if market.Cmp(ceiling) > 0 {
			return ceiling
		}
		return market
	}
	tx.GasTipCap = offer(tip, tx.GasTipCap)
	tx.GasFeeCap = offer(new(big.Int).Add(tx.GasTipCap, new(big.Int).Lsh(head.BaseFee, 1)), tx.GasFeeCap)
	return nil
}

func (s *Sender) broadcast(ctx context.Context, a *attempt) error {
	signed, err := s.account.sign(ctx, s.signer, &a.tx)
	if err != nil {
		return err
	}
	// Noted first: a request that fails may still have reached the pool.
	if n := len(a.hashes); n == 0 || a.hashes[n-1] != signed.Hash() {
		if s.BeforeBroadcast != nil {
			if err := s.BeforeBroadcast(signed); err != nil {
				return err
			}
		}
		a.hashes = append(a.hashes, signed.Hash())
	}
	return s.client.SendTransaction(ctx, signed)
}

// wait outlasts a failing RPC endpoint, since the transaction may land all the same.
func (s *Sender) wait(ctx context.Context, a *attempt) (*types.Receipt, error) {
	var (
		began     = time.Now()
		lastBlock uint64 // zero until the first look
		blocks    uint64 // since the last broadcast
		overtaken bool
		cancel    attempt
		trouble   error
	)
	for {
		block, err := s.client.BlockNumber(ctx)
		if err != nil {
			trouble = err
		}
		for _, hash := range a.hashes {
			// A node may give a receipt a moment before its latest state has that block, which the caller will read.
			if receipt, err := s.client.TransactionReceipt(ctx, hash); err == nil && receipt.BlockNumber.Uint64() <= block {
				return receipt, nil
			}
		}
		if block > lastBlock {
			if lastBlock != 0 {
				blocks += block - lastBlock
			}
			lastBlock = block
		}
		if blocks >= patience {
			blocks = 0
			next, err := s.client.NonceAt(ctx, s.Address(), nil)
			switch {
			case err != nil:
				trouble = err
			case next > a.tx.Nonce && overtaken:
				return nil, fmt.Errorf("another transaction of %s took nonce %d", s.Address(), a.tx.Nonce)
			case next > a.tx.Nonce:
				overtaken = true // or the receipt is slow to be indexed
			case next < a.tx.Nonce && s.Exclusive: // a reorganisation has left a gap
				cancel.tx.Nonce, cancel.tx.To, cancel.tx.Gas = next, new(s.Address()), params.TxGas
				trouble = errors.Join(s.resend(ctx, &cancel), s.resend(ctx, a))
			default:
				trouble = s.resend(ctx, a)
			}
		}
		select {
		case <-ctx.Done():
			return nil, errors.Join(fmt.Errorf("transaction %s has not landed: %w", a.hashes[len(a.hashes)-1], ctx.Err()), trouble)
		case <-time.After(min(minPoll+time.Since(began)/16, maxPoll)):
		}
	}
}

func (s *Sender) resend(ctx context.Context, a *attempt) error {
	if err := s.price(ctx, &a.tx); err != nil {
		return err
	}
	return s.broadcast(ctx, a)
}

// says matches a pool's refusal, which JSON-RPC gives no code of its own.
func says(err error, text string) bool { return strings.Contains(strings.ToLower(err.Error()), text) }
