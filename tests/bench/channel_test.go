package bench

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/autonome-avs/autonome/core/attest"
	"github.com/autonome-avs/autonome/core/eip712"
	"github.com/autonome-avs/autonome/core/registry"
	"github.com/autonome-avs/autonome/enclave"
	"github.com/autonome-avs/autonome/enclave/channel"
	"github.com/autonome-avs/autonome/enclave/quote"
	"github.com/autonome-avs/autonome/enclave/sim"
	"github.com/autonome-avs/autonome/tests/bed"
)

type loaded struct{ *quote.Collateral }

func (l loaded) Verify(_ context.Context, q *quote.Quote, at time.Time) (quote.TCB, error) {
	return l.Collateral.Verify(q, at)
}

type registered map[uint32]registry.Enclave

func (r registered) AttestedEnclave(_ context.Context, agent uint32) (registry.Enclave, error) {
	return r[agent], nil
}

// shortcut is a pipe, and after the handshake a buffer that needs no second goroutine.
type shortcut struct {
	net.Conn
	buffer *bytes.Buffer
}

func (s *shortcut) Read(p []byte) (int, error) {
	if s.buffer != nil {
		return s.buffer.Read(p)
	}
	return s.Conn.Read(p)
}

func (s *shortcut) Write(p []byte) (int, error) {
	if s.buffer != nil {
		return s.buffer.Write(p)
	}
	return s.Conn.Write(p)
}

func mutualTLS(b *testing.B) func() (client, server *tls.Conn) {
	key := bed.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))(b)
	template := &x509.Certificate{DNSNames: []string{"peer"}, NotAfter: time.Now().Add(time.Hour)}
	der, trusted := bed.Must(x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key))(b), x509.NewCertPool()
	trusted.AddCert(bed.Must(x509.ParseCertificate(der))(b))
	config := &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, RootCAs: trusted, ClientCAs: trusted, ClientAuth: tls.RequireAndVerifyClientCert,
		ServerName: "peer", MinVersion: tls.VersionTLS13, CurvePreferences: []tls.CurveID{tls.X25519}, SessionTicketsDisabled: true, DynamicRecordSizingDisabled: true,
	}
	return func() (*tls.Conn, *tls.Conn) {
		left, right := net.Pipe()
		ends, done := [2]*shortcut{{Conn: left}, {Conn: right}}, make(chan error)
		client, server := tls.Client(ends[0], config), tls.Server(ends[1], config)
		go func() { done <- server.Handshake() }()
		bed.Must(0, errors.Join(client.Handshake(), <-done))(b)
		ends[0].buffer = new(bytes.Buffer)
		ends[1].buffer = ends[0].buffer
		return client, server
	}
}

// inTurns returns the median seconds of each piece of work.
func inTurns(rounds int, work ...func()) (seconds []float64) {
	times := make([][]float64, len(work))
	for range rounds {
		for i, do := range work {
			began := time.Now()
			do()
			times[i] = append(times[i], time.Since(began).Seconds())
		}
	}
	for _, all := range times {
		seconds = append(seconds, median(all))
	}
	return seconds
}

// Both sides run in one goroutine, hash every message, and give it to the reader in memory of its own. The sizes are
// whole classes, so neither pads. The channel's acknowledgements are counted.
func BenchmarkChannel(b *testing.B) {
	intel, chain := sim.NewAuthority(nil), registered{}
	var sides [2]channel.Config
	for i := range sides {
		id := attest.Identity{Domain: eip712.Domain{ChainID: 1, Contract: common.Address{1}}, Agent: uint32(i + 1), Custodian: common.Address{1}}
		runtime := bed.Must(enclave.Open(intel.NewMachine(fmt.Sprint(i), quote.TDX), id, b.TempDir()))(b)
		sides[i], chain[id.Agent] = channel.Config{Runtime: runtime, Program: channel.Relay("bench"), Registry: chain}, registry.Enclave{Key: runtime.Card().Key, Measurement: runtime.Code()}
	}
	carry := func(from, to *channel.Channel) (outputs int) {
		frames, err := from.Transfer()
		for _, frame := range frames {
			got, refused := to.Read(b.Context(), frame)
			outputs, err = outputs+len(got), cmp.Or(err, refused)
		}
		if err != nil {
			b.Fatal(err)
		}
		return outputs
	}
	connect := func(quotes channel.Appraiser) (x, y *channel.Channel) {
		sides[0].Quotes, sides[1].Quotes = quotes, quotes
		x = bed.Must(channel.Init(sides[0], 2))(b)
		y = bed.Must(channel.Accept(sides[1], bed.Must(x.Transfer())(b)[0]))(b)
		carry(y, x)
		carry(x, y)
		carry(y, x)
		return x, y
	}
	quotes, shake := loaded{bed.Must(intel.Trust().Load(intel.Sign(sim.NewDraft(quote.TDX, time.Now()))))(b)}, mutualTLS(b)
	seconds := inTurns(201, func() { connect(nil) }, func() { connect(quotes) }, func() { shake() })
	show(b, "handshake", map[string]float64{"registered-ms": 1000 * seconds[0], "quoted-ms": 1000 * seconds[1], "tls-ms": 1000 * seconds[2]})

	for _, size := range []int{256, 16 << 10} {
		const burst, bursts = 16, 128
		message, framed := make([]byte, size), make([]byte, 4+size)
		x, y := connect(nil)
		client, server := shake()
		sent, received := sha256.New(), sha256.New()
		seconds := inTurns(41, func() {
			for range bursts {
				for range burst {
					_ = x.Write(message) // what is not written does not arrive
				}
				if carry(x, y) != burst {
					b.Fatal("some did not arrive")
				}
				carry(y, x)
			}
		}, func() {
			for range bursts {
				for range burst {
					binary.BigEndian.PutUint32(framed, uint32(copy(framed[4:], message)))
					sent.Write(framed)
					client.Write(framed)
				}
				for range burst {
					got := make([]byte, len(framed))
					if _, err := io.ReadFull(server, got); err != nil {
						b.Fatal(err)
					}
					received.Write(got)
				}
			}
		})
		megabytes := float64(burst*bursts*size) / 1e6
		show(b, fmt.Sprint(size, "_bytes"), map[string]float64{"MB/s": megabytes / seconds[0], "tls-MB/s": megabytes / seconds[1], "x-tls": seconds[1] / seconds[0]})
	}
}
