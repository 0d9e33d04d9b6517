// Package guard keeps addresses that come from strangers from turning a node on its own network, or on a victim.
//
// It judges IP addresses, and is meant to be asked as each connection is dialled: a name or a redirect can lead
// anywhere.
package guard

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// ErrNotPublic says that an address is not on the public internet, and was not allowed.
var ErrNotPublic = errors.New("the address is not public")

var (
	// Of IPv6, only this range is given out for the public internet.
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// NAT64 gateways reach the IPv4 address in the last four bytes.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")

	// special holds what IANA sets aside beyond the ranges that netip knows, and metadata addresses outside them.
	special = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"),    // carrier-grade NAT, and Alibaba's metadata
		netip.MustParsePrefix("168.63.129.16/32"), // Azure's host endpoint
		netip.MustParsePrefix("192.0.0.0/24"),     // protocol assignments, and Oracle's metadata
		netip.MustParsePrefix("192.0.2.0/24"),
		netip.MustParsePrefix("192.88.99.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"),
		netip.MustParsePrefix("203.0.113.0/24"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"), // with Teredo, which tunnels to any IPv4 address
		netip.MustParsePrefix("2001:db8::/32"),
		netip.MustParsePrefix("2002::/16"), // 6to4, which does too
		netip.MustParsePrefix("3fff::/20"),
	}
)

// Guard lists the networks that the node's owner allows, public or not.
type Guard []netip.Prefix

// Parse reads networks in CIDR notation. A lone address stands for itself.
func Parse(networks []string) (Guard, error) {
	guard := make(Guard, len(networks))
	for i, network := range networks {
		prefix, err := netip.ParsePrefix(network)
		if address, addressErr := netip.ParseAddr(network); addressErr == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%q is not a network such as 10.0.0.0/8", network)
		}
		guard[i] = prefix
	}
	return guard, nil
}

// OwnAddresses lists those of this machine's interfaces.
func OwnAddresses() (own Guard, _ error) {
	interfaces, err := net.InterfaceAddrs()
	if err != nil {
		return nil, fmt.Errorf("list this machine's addresses: %w", err)
	}
	for _, assigned := range interfaces {
		if prefix, err := netip.ParsePrefix(assigned.String()); err == nil {
			own = append(own, netip.PrefixFrom(prefix.Addr(), prefix.Addr().BitLen()))
		}
	}
	return own, nil
}

// Lists tells whether an address is in one of the networks.
func (g Guard) Lists(address netip.Addr) bool {
	address = destination(address)
	return slices.ContainsFunc(g, func(p netip.Prefix) bool { return p.Contains(address) })
}

// Check refuses an address that is neither public nor listed.
func (g Guard) Check(address netip.Addr) error {
	address = destination(address)
	public := address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!Guard(special).Lists(address)
	if !public && !g.Lists(address) {
		return ErrNotPublic
	}
	return nil
}

// destination strips the spellings that hide where a packet ends up.
func destination(address netip.Addr) netip.Addr {
	address = address.WithZone("").Unmap()
	if nat64.Contains(address) {
		return netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address
}
