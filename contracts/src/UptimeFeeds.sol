// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Pulse} from "./Pulse.sol";
import {UptimeFeed} from "./UptimeFeed.sol";

/// @title Uptime feeds
/// @notice Makes and lists each agent's UptimeFeed.
contract UptimeFeeds {
    /// @notice The contract that the feeds read.
    Pulse public immutable PULSE;

    /// @notice Each agent's feed; zero until someone creates it.
    mapping(uint256 agentId => UptimeFeed) public feedOf;

    /// @notice An agent's feed was created.
    /// @param agentId The agent.
    /// @param feed Its feed.
    event FeedCreated(uint256 indexed agentId, UptimeFeed feed);

    constructor(Pulse pulse) {
        PULSE = pulse;
    }

    /// @notice Creates an agent's feed if it has none. Anyone may call this.
    /// @param agentId The agent.
    /// @return feed Its feed.
    function create(uint256 agentId) external returns (UptimeFeed feed) {
        feed = feedOf[agentId];
        if (address(feed) != address(0)) return feed;
        feed = new UptimeFeed{salt: bytes32(agentId)}(PULSE, agentId);
        feedOf[agentId] = feed;
        emit FeedCreated(agentId, feed);
    }
}
