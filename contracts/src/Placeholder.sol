// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title Placeholder
/// @notice What a proxy points at until its implementation, whose constructor needs the proxy's address, exists.
contract Placeholder {} // solhint-disable-line no-empty-blocks
