// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title The devnet's wrapped ether
/// @notice Rewards are paid in it. It cannot be unwrapped.
contract DevEther is ERC20("Devnet wrapped ether", "WETH") {
    /// @notice Gives the caller a token for each ether that it sends.
    function deposit() external payable {
        _mint(msg.sender, msg.value);
    }
}
