// SPDX-License-Identifier: MIT
// solhint-disable use-natspec
pragma solidity ^0.8.27;

import {IPauserRegistry} from "../interfaces/EigenLayer.sol";

/// @title Lets its deployer pause the devnet's EigenLayer core
contract DevPausers is IPauserRegistry {
    address private immutable DEPLOYER = msg.sender;

    function isPauser(address account) external view returns (bool) {
        return account == DEPLOYER;
    }

    function unpauser() external view returns (address) {
        return DEPLOYER;
    }
}
