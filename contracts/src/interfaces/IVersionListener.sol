// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title Version listener
/// @notice How the agent registry tells Pulse that earlier observations no longer count.
interface IVersionListener {
    /// @notice An agent was registered, given a new probe, or removed.
    /// @param agentId The agent.
    /// @param version Its version from now on; zero if it was removed.
    function onVersion(uint256 agentId, uint24 version) external;
}
