// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

import {Approved} from "../Approved.sol";
import {IApprovals} from "../interfaces/IApprovals.sol";

/// @title Ether that an agent can spend as its policy allows
/// @notice An example. It has no way out when the quorum is away, which a real one needs.
contract Purse is Approved {
    constructor(IApprovals approvals, uint256 agentId) payable Approved(approvals, agentId) {}

    /// @notice Pays.
    /// @param to The recipient.
    /// @param amount The wei.
    /// @param approval The quorum's approval of just this.
    function pay(address payable to, uint256 amount, bytes calldata approval)
        external
        approved(to, amount, "", approval)
    {
        Address.sendValue(to, amount);
    }
}
