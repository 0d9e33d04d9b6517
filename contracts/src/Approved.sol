// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {IApprovals} from "./interfaces/IApprovals.sol";

/// @title A contract that acts for an agent only with the quorum's approval
/// @notice Put `approved` on each function that moves what the contract holds.
abstract contract Approved {
    /// @notice The network's Approvals contract.
    IApprovals public immutable APPROVALS;
    /// @notice The agent whose policy applies.
    uint256 public immutable AGENT;

    /// @dev The first three say what the function is about to do, which is what the policy judged.
    modifier approved(address to, uint256 value, bytes memory data, bytes calldata approval) {
        APPROVALS.use(AGENT, address(this), msg.sender, to, value, keccak256(data), approval);
        _;
    }

    constructor(IApprovals approvals, uint256 agentId) {
        (APPROVALS, AGENT) = (approvals, agentId);
    }
}
