// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {IAgentRegistry} from "../interfaces/IAgentRegistry.sol";
import {IPulse, Status} from "../interfaces/IPulse.sol";

/// @title Margin desk
/// @notice An example: an agent makes margin calls, and a fallback steps in when that agent is down.
contract MarginDesk {
    IPulse private immutable PULSE;
    IAgentRegistry private immutable REGISTRY;
    uint256 private immutable AGENT_ID;
    address private immutable AGENT_OWNER;
    uint24 private immutable AGENT_VERSION;
    address private immutable AGENT;
    address private immutable FALLBACK;
    uint64 private immutable GRACE;

    /// @notice A margin call was made. A real desk would move collateral here.
    /// @param position The position.
    /// @param by The agent or the fallback.
    event MarginCalled(uint256 indexed position, address indexed by);

    /// @notice The agent is not registered.
    error UnknownAgent();
    /// @notice The caller is neither the agent, nor the fallback while it is in charge.
    error NotInCharge();

    constructor(IPulse pulse, IAgentRegistry registry, uint256 id, address agent, address fallback_, uint64 grace) {
        (PULSE, REGISTRY, AGENT_ID, AGENT, FALLBACK, GRACE) = (pulse, registry, id, agent, fallback_, grace);
        (AGENT_OWNER, AGENT_VERSION) = registry.identityOf(id);
        require(AGENT_OWNER != address(0), UnknownAgent());
    }

    /// @notice Makes a margin call.
    /// @param position The position.
    function marginCall(uint256 position) external {
        require(msg.sender == AGENT || (msg.sender == FALLBACK && fallbackInCharge()), NotInCharge());
        emit MarginCalled(position, msg.sender);
    }

    /// @notice Tells whether the agent has been observed Down for longer than the grace period.
    /// @dev `!isAlive` would be wrong here: it also holds when the operators are out and the agent is well. So
    /// would `block.timestamp - since`, which counts time in which nobody looked.
    /// @return Whether the fallback may act.
    function fallbackInCharge() public view returns (bool) {
        // Under another owner or probe, Down would be about something that this desk never agreed to.
        (address owner, uint24 version) = REGISTRY.identityOf(AGENT_ID);
        if (owner != AGENT_OWNER || version != AGENT_VERSION) return false;

        (Status status, uint64 since, uint64 updatedAt,) = PULSE.statusOf(AGENT_ID);
        return status == Status.Down && updatedAt > since + GRACE;
    }
}
