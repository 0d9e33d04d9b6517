package config

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// ParseAddress reads an account's address. In mixed case it must have the right checksum.
func ParseAddress(text string) (common.Address, error) {
	address, digits := common.HexToAddress(text), strings.TrimPrefix(text, "0x")
	mixedCase := digits != strings.ToLower(digits) && digits != strings.ToUpper(digits)
	if !common.IsHexAddress(text) || (mixedCase && digits != address.Hex()[2:]) {
		return address, fmt.Errorf("%.50q is not an address, or its checksum is wrong", text)
	}
	return address, nil
}
