// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Status} from "../interfaces/IPulse.sol";

/// @dev One agent's status in 64 bits, so that four share a storage slot. From the top:
///
///   since (36) | version (24) | judged (1) | attested (1) | reported (2)
///
/// The last two are the finding, which reports alone write, so what an owner does never changes the state that the
/// next report builds on. `judged` says that it is about `version`, the agent's current one; version zero is no agent.
type Entry is uint64;

using Entries for Entry global;

/// @title Entries
/// @notice The fields of an Entry.
library Entries {
    function pack(uint64 since_, uint24 version_, bool judged_, uint64 finding_) internal pure returns (Entry) {
        return Entry.wrap(since_ << 28 | uint64(version_) << 4 | (judged_ ? 8 : 0) | finding_);
    }

    function since(Entry entry) internal pure returns (uint64) {
        return Entry.unwrap(entry) >> 28;
    }

    function version(Entry entry) internal pure returns (uint24) {
        return uint24(Entry.unwrap(entry) >> 4);
    }

    function judged(Entry entry) internal pure returns (bool) {
        return Entry.unwrap(entry) & 8 != 0;
    }

    function finding(Entry entry) internal pure returns (uint64) {
        return Entry.unwrap(entry) & 7;
    }

    function attested(Entry entry) internal pure returns (bool) {
        return Entry.unwrap(entry) & 4 != 0;
    }

    function reported(Entry entry) internal pure returns (Status) {
        return Status(Entry.unwrap(entry) & 3);
    }

    /// @dev Whether the entry says Up or Down about the agent's current version.
    function known(Entry entry) internal pure returns (bool) {
        return Entry.unwrap(entry) & 11 > 8;
    }
}
