// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @notice What the operators know about an agent. Unknown is not Down: it says nothing about the agent.
enum Status {
    Unknown,
    Up,
    Down
}

/// @title Pulse
/// @notice What a contract needs in order to read whether an agent is alive.
interface IPulse {
    /// @notice An agent's status changed by a report, or began as Unknown as its owner added, changed or removed it.
    /// @dev Statuses that pass the maximum age turn Unknown with no transaction, and so with no event.
    /// @param agentId The agent.
    /// @param status What it reads from now on.
    /// @param since When that began, in Unix seconds.
    event StatusChanged(uint256 indexed agentId, Status status, uint64 since);

    /// @notice Reads an agent's status. An id that is not registered reads Unknown.
    /// @param agentId The agent.
    /// @return status Up, Down or Unknown.
    /// @return since When this status began, without a gap.
    /// @return updatedAt Start of the round in which the agent was last observed. Zero if no report has judged
    /// its current probe, or while a large report has not reached it.
    /// @return attested Whether a current enclave attestation backs the agent.
    function statusOf(uint256 agentId)
        external
        view
        returns (Status status, uint64 since, uint64 updatedAt, bool attested);

    /// @notice Tells whether an agent reads Up. False does not mean Down.
    /// @param agentId The agent.
    /// @return Whether it reads Up.
    function isAlive(uint256 agentId) external view returns (bool);

    /// @notice Every agent reads Unknown once the last observation is older than this.
    /// @return The maximum age in seconds.
    function maxAge() external view returns (uint64);
}
