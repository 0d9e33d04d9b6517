// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Status} from "../interfaces/IPulse.sol";

/// @dev One agent's status in 64 bits, so that four share a storage slot. From the top:
///
///   since (36) | version (24) | unused (1) | judged (1) | reported (2)
///
/// `reported` is written by reports alone, so what an owner does never changes the state that the next report
/// builds on. `judged` says that it is about `version`, the agent's current one; version zero is no agent.
type Entry is uint64;

using Entries for Entry global;

/// @title Entries
/// @notice The fields of an Entry.
library Entries {
    function pack(uint64 since_, uint24 version_, bool judged_, Status reported_) internal pure returns (Entry) {
        return Entry.wrap(since_ << 28 | uint64(version_) << 4 | (judged_ ? 4 : 0) | uint64(reported_));
    }

    function since(Entry entry) internal pure returns (uint64) {
        return Entry.unwrap(entry) >> 28;
    }

    function version(Entry entry) internal pure returns (uint24) {
        return uint24(Entry.unwrap(entry) >> 4);
    }

    function judged(Entry entry) internal pure returns (bool) {
        return Entry.unwrap(entry) & 4 != 0;
    }

    function reported(Entry entry) internal pure returns (Status) {
        return Status(Entry.unwrap(entry) & 3);
    }

    /// @dev Whether the entry says Up or Down about the agent's current version.
    function known(Entry entry) internal pure returns (bool) {
        return Entry.unwrap(entry) & 7 > 4;
    }
}
