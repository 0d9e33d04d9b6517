package aggregator

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/params"

	"github.com/autonome-avs/autonome/core/wait"
)

const (
	// quietReportGas is about what a report with no changes costs.
	quietReportGas = 200_000
	// lowBalance is how long the account should be able to pay for reports.
	lowBalance = 24 * time.Hour
)

// watchBalance runs on a standby too, whose account is needed when least expected.
func (a *Aggregator) watchBalance(ctx context.Context) {
	for again := true; again; again = wait.For(ctx, 5*time.Minute) {
		balance, balanceErr := a.net.Client.BalanceAt(ctx, a.sender.Address(), nil)
		price, priceErr := a.net.Client.SuggestGasPrice(ctx)
		if errors.Join(balanceErr, priceErr) != nil {
			continue // each round reports a chain that does not answer
		}
		wei, _ := balance.Float64()
		fee, _ := price.Float64()
		reports := wei / (quietReportGas * max(1, fee))
		a.metrics.balance.Set(wei / params.Ether)
		a.metrics.runway.Set(reports)
		if reports*float64(max(1, a.heartbeat))*a.net.Schedule.Length.Seconds() < lowBalance.Seconds() {
			a.log.Warn("the balance pays for less than a day; send ether", "account", a.sender.Address(), "reports", int(reports))
		}
	}
}
