// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title What a contract needs of Approvals
/// @notice Inherit `Approved` in place of calling it yourself.
interface IApprovals {
    /// @notice Reverts unless the quorum approved this call under the agent's current policy, and uses the approval up.
    /// @param agentId The agent.
    /// @param account The contract that makes the call, which must be the caller.
    /// @param executor Who asked it to.
    /// @param to What it calls.
    /// @param value The ether that it sends.
    /// @param dataHash The Keccak-256 of the calldata.
    /// @param approval The approval, as the aggregator gave it.
    function use(
        uint256 agentId,
        address account,
        address executor,
        address to,
        uint256 value,
        bytes32 dataHash,
        bytes calldata approval
    ) external;
}
