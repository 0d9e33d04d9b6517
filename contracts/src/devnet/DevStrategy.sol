// SPDX-License-Identifier: MIT
// solhint-disable use-natspec
pragma solidity ^0.8.27;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

/// @title The devnet's EigenLayer strategy: one share for each token
contract DevStrategy {
    address private immutable MANAGER;
    IERC20 private immutable TOKEN;

    uint256 public totalShares;

    error NotStrategyManager();
    error WrongToken();

    modifier onlyManager(IERC20 token) {
        require(msg.sender == MANAGER, NotStrategyManager());
        require(address(token) == address(TOKEN), WrongToken());
        _;
    }

    constructor(address manager, IERC20 token) {
        (MANAGER, TOKEN) = (manager, token);
    }

    /// @dev The StrategyManager has already moved the tokens here.
    function deposit(IERC20 token, uint256 amount) external onlyManager(token) returns (uint256) {
        totalShares += amount;
        return amount;
    }

    function withdraw(address recipient, IERC20 token, uint256 shares) external onlyManager(token) {
        totalShares -= shares;
        SafeERC20.safeTransfer(token, recipient, shares);
    }

    function underlyingToken() external view returns (IERC20) {
        return TOKEN;
    }

    function sharesToUnderlyingView(uint256 shares) external pure returns (uint256) {
        return shares;
    }
}
