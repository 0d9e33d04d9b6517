// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title Devnet stake
/// @notice The token that devnet operators restake. It is worth nothing.
contract DevToken is ERC20("Devnet stake", "STAKE") {
    /// @notice Gives tokens to anyone who asks.
    /// @param to The recipient.
    /// @param amount How many.
    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }
}
