// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title Rounds
/// @notice The clock that every node and contract of one network shares.
abstract contract Rounds {
    struct Schedule {
        // When round 1 begins, in Unix seconds.
        uint64 start;
        // Seconds in a round.
        uint32 length;
        // The confirmation depth, in seconds: a round uses the registries as they were this long before it.
        uint32 settle;
    }

    uint64 private immutable START;
    uint32 private immutable LENGTH;
    uint32 internal immutable SETTLE;

    /// @notice A round must last at least a second.
    error ZeroRoundLength();

    constructor(Schedule memory schedule_) {
        require(schedule_.length != 0, ZeroRoundLength());
        (START, LENGTH, SETTLE) = (schedule_.start, schedule_.length, schedule_.settle);
    }

    /// @notice Reads the schedule, which never changes.
    /// @return The schedule.
    function schedule() public view returns (Schedule memory) {
        return Schedule(START, LENGTH, SETTLE);
    }

    /// @dev When a round begins. Rounds count from 1.
    function _startOf(uint32 round) internal view returns (uint64) {
        return START + uint64(round - 1) * LENGTH;
    }

    /// @dev The first round for which the current block will have settled.
    function _firstSettledRound() internal view returns (uint32) {
        uint256 settled = block.timestamp + SETTLE;
        return settled < START ? 1 : uint32((settled - START) / LENGTH + 2);
    }
}
