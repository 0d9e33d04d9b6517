package guard

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyPublicAddressesPass(t *testing.T) {
	const refused = `127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.1.1.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.100.100.200
		168.63.129.16 192.0.0.192 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:169.254.169.254
		fe80::1 fe80::1%eth0 fec0::1 fc00::1 fd00:ec2::254 ff02::1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1%x`
	const public = `1.1.1.1 172.32.0.1 100.128.0.1 ::ffff:8.8.8.8 2606:4700::1 64:ff9b::808:808`
	for _, address := range strings.Fields(refused + " " + public) {
		if err := Guard(nil).Check(netip.MustParseAddr(address)); (err == nil) != slices.Contains(strings.Fields(public), address) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestOwnerAllowsNetworks(t *testing.T) {
	guard, err := Parse([]string{"10.1.2.3/16", "::1"})
	if err != nil {
		t.Fatal(err)
	}
	for address, want := range map[string]bool{"10.1.200.1": true, "::ffff:10.1.0.1": true, "::1": true, "10.2.0.1": false, "127.0.0.1": false} {
		if err := guard.Check(netip.MustParseAddr(address)); (err == nil) != want {
			t.Errorf("%s: got %v", address, err)
		}
	}
	if _, err := Parse([]string{"localhost"}); err == nil {
		t.Error("a name was taken for a network")
	}
}

// Strangers come and go, and dial before the oldest registrations do.
func TestStrangersCannotUseUpAHost(t *testing.T) {
	const limit = 4
	spellings := []netip.Addr{netip.MustParseAddr("2606:4700::1"), netip.MustParseAddr("2606:4700::ffff")}
	rapid.Check(t, func(t *rapid.T) {
		budget, old := NewBudget(limit), []uint32{1, 2, 3}
		for round := range 15 {
			budget.NextRound()
			order := old
			if round > 0 {
				order = append(rapid.SliceOfN(rapid.Uint32Range(10, 30), 0, 12).Draw(t, "strangers"), old...)
			}
			admitted := map[uint32]bool{}
			for _, probe := range append(order, order...) { // each retries
				if budget.Admit(probe, rapid.SampledFrom(spellings).Draw(t, "address")) == nil {
					admitted[probe] = true
				}
			}
			if len(admitted) > limit || !admitted[1] || !admitted[2] || !admitted[3] {
				t.Fatalf("round %d: admitted %v", round, admitted)
			}
		}
		if budget.Admit(99, netip.MustParseAddr("1.1.1.1")) != nil {
			t.Fatal("one host's budget held up another")
		}
		for range memory + 1 {
			budget.NextRound()
		}
		if len(budget.hosts) != 0 {
			t.Fatal("hosts are kept for ever")
		}
	})
}
