// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";

import {Status} from "./interfaces/IPulse.sol";
import {Pulse} from "./Pulse.sol";

/// @title One agent's status behind the interface of Chainlink's sequencer uptime feeds
/// @notice The answer is 0 while the agent is Up. Down and Unknown both read 1.
contract UptimeFeed {
    /// @notice The contract that this feed reads.
    Pulse public immutable PULSE;
    /// @notice The agent that this feed is about.
    uint256 public immutable AGENT_ID;

    /// @notice The feed keeps no history.
    error NoDataPresent();

    constructor(Pulse pulse, uint256 agentId) {
        (PULSE, AGENT_ID) = (pulse, agentId);
    }

    /// @notice Gives the latest round, and reverts for any other.
    /// @param id The round.
    /// @return roundId As in `latestRoundData`.
    /// @return answer As in `latestRoundData`.
    /// @return startedAt As in `latestRoundData`.
    /// @return updatedAt As in `latestRoundData`.
    /// @return answeredInRound As in `latestRoundData`.
    function getRoundData(uint80 id)
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        (roundId, answer, startedAt, updatedAt, answeredInRound) = latestRoundData();
        require(id == roundId, NoDataPresent());
    }

    /// @notice Gives the answer alone.
    /// @return answer 0 if the agent is Up, else 1.
    function latestAnswer() external view returns (int256 answer) {
        (, answer,,,) = latestRoundData();
    }

    /// @notice Names the feed.
    /// @return Its name.
    function description() external view returns (string memory) {
        return string.concat("Autonome agent ", Strings.toString(AGENT_ID), " uptime");
    }

    /// @notice The answer is a whole number.
    /// @return Zero.
    function decimals() external pure returns (uint8) {
        return 0;
    }

    /// @notice The version of this feed's code.
    /// @return One.
    function version() external pure returns (uint256) {
        return 1;
    }

    /// @notice Reads the agent's status.
    /// @return roundId The round of Pulse's last report.
    /// @return answer 0 if the agent is Up, else 1.
    /// @return startedAt When the status began.
    /// @return updatedAt When the agent was last observed.
    /// @return answeredInRound The same as `roundId`.
    function latestRoundData()
        public
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        Status status;
        (status, startedAt, updatedAt,) = PULSE.statusOf(AGENT_ID);
        answer = status == Status.Up ? int256(0) : int256(1);
        roundId = PULSE.head().round;
        answeredInRound = roundId;
    }
}
