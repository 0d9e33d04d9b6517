// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title What a contract needs of the registry
/// @notice An owner can point an agent's probe at anything, so pin both the owner and the version.
interface IAgentRegistry {
    /// @notice Reads what a consumer pins. Both are zero for an id that is not registered.
    /// @param agentId The agent.
    /// @return owner Its owner.
    /// @return version Its version.
    function identityOf(uint256 agentId) external view returns (address owner, uint24 version);

    /// @notice Finds an agent by name, in any letter case.
    /// @param owner Its owner.
    /// @param name Its name.
    /// @return Its id, or zero.
    function idOf(address owner, string calldata name) external view returns (uint256);
}
