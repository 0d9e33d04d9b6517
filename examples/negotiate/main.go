// Command negotiate has two enclaves agree on a price through a devnet's router, which learns neither limit nor any offer.
//
//	go run ./examples/negotiate -network .autonome/network.json
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/autonome-avs/autonome/enclave/channel"
)

func main() {
	network := flag.String("network", ".autonome/network.json", "a running devnet's network file")
	flag.Parse()
	if err := run(context.Background(), *network, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, network string, screen io.Writer) error {
	stage, err := newStage(ctx, network)
	if err != nil {
		return err
	}
	defer stage.close()
	fmt.Fprintln(screen, "Registering two agents in simulated enclaves, and waiting until they are attested...")
	parties, err := stage.cast(ctx, haggle(position{Buys: true, Offer: 60, Limit: 110}), haggle(position{Offer: 150, Limit: 90}))
	if err != nil {
		return err
	}
	buyer, seller := parties[0], parties[1]

	var endings [2]string
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		conn, err := buyer.DialRouter(ctx, buyer.router, seller.target, seller.runtime.Card().Agent)
		if err == nil {
			err = conn.Write(ctx, []byte(yourTurn))
		}
		if err == nil {
			endings[0], err = buyer.talk(ctx, conn, screen)
		}
		return err
	})
	group.Go(func() error {
		conn, err := seller.Accept(ctx)
		if err == nil {
			endings[1], err = seller.talk(ctx, conn, screen)
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return err
	}
	_, err = fmt.Fprintf(screen, "The buyer's %s\nThe seller's %s\n", endings[0], endings[1])
	return err
}

// talk answers until there is a deal, and then has the enclave sign the transcript.
func (p *party) talk(ctx context.Context, conn *channel.Conn, screen io.Writer) (string, error) {
	for !positionOf(conn.State()).Done {
		heard, err := conn.Read(ctx)
		if err != nil {
			return "", err
		}
		if fmt.Fprintf(screen, "%s hears: %s\n", p.target, heard); !positionOf(conn.State()).Done {
			if err := conn.Write(ctx, []byte(yourTurn)); err != nil {
				return "", err
			}
		}
	}
	price := positionOf(conn.State()).Offer
	receipt, err := p.runtime.Record(conn.Transcript(), sha256.Sum256(fmt.Append(nil, price)))
	return fmt.Sprintf("receipt: price %d, transcript %s", price, receipt.Input), errors.Join(err, conn.Close(ctx))
}
