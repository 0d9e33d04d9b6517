// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";

import {AgentRegistry} from "./AgentRegistry.sol";
import {Enclaves} from "./Enclaves.sol";
import {IPulse, Status} from "./interfaces/IPulse.sol";
import {Entries, Entry} from "./libraries/Entry.sol";
import {Quorum} from "./Quorum.sol";
import {Rounds} from "./Rounds.sol";
import {Treasury} from "./Treasury.sol";

/// @title Each agent's status, as two thirds of the restaked operators reported it
/// @notice Anyone may submit a signed report. This contract has no owner.
contract Pulse is IPulse, Rounds, EIP712 {
    struct Report {
        uint32 round;
        uint32 table;
        // The position of the aggregator that led the round.
        uint8 leader;
        // The block in which the registry last changed before the round.
        uint64 registryBlock;
        bytes32 registryHash;
        // The digest of the report that this one builds on, and how far that one had been applied.
        bytes32 base;
        uint32 baseReached;
        // Commits to the observations that were tallied.
        bytes32 observations;
        // Bit i is set if none of them holds a verdict of the operator at position i. It earns nothing.
        uint256 idle;
        // The Merkle root of the heads of receipts that it anchors; zero for none.
        bytes32 anchors;
        // The hash of the first Part.
        bytes32 changes;
    }

    /// @dev A report's changes are a chain of parts, each small enough for one transaction.
    struct Part {
        // Eight bytes for each change, by rising id: id (4), version (3), and a byte that has the status in its
        // lowest two bits, and then ATTESTED and SAME_STATUS.
        bytes changes;
        // The hash of the next part; zero after the last.
        bytes32 next;
    }

    struct Head {
        // The last report's round; zero before the first.
        uint32 round;
        uint8 leader;
        uint64 registryBlock;
        // The highest id that the report has been applied to; COMPLETE once it is all in.
        uint32 reached;
        uint40 observedAt;
        // When observation began again after the last gap.
        uint40 resumedAt;
        bytes32 digest;
    }

    struct Reading {
        Status status;
        uint64 since;
        uint64 updatedAt;
        bool attested;
    }

    uint32 private constant COMPLETE = type(uint32).max;
    uint64 private constant ATTESTED = 4;
    // Only the attestation has changed, so `since` stays.
    uint64 private constant SAME_STATUS = 8;
    bytes32 private constant REPORT_TYPE = keccak256(
        "Report(uint32 round,uint32 table,uint8 leader,uint64 registryBlock,bytes32 registryHash,"
        "bytes32 base,uint32 baseReached,bytes32 observations,uint256 idle,bytes32 anchors,bytes32 changes)"
    );

    /// @notice The registry of the agents that this contract reports on.
    AgentRegistry public immutable REGISTRY;
    /// @notice The contract that checks signatures.
    Quorum public immutable QUORUM;
    /// @notice The contract that holds the keys of enclaves, and checks receipts.
    Enclaves public immutable ENCLAVES;
    uint64 private immutable MAX_AGE;

    /// @notice The start of the first round whose report had a root of anchors; zero if none had.
    mapping(bytes32 root => uint64) public anchoredAt;

    Head private _head;
    bytes32 private _nextPart;
    Entry[2 ** 32] private _entries;

    /// @notice A report was accepted. StatusChanged events follow it.
    /// @param round Its round.
    /// @param digest What the operators signed.
    /// @param absent The bitmap of the operators that did not sign.
    /// @param afterGap Whether statuses had passed the maximum age, so that every `since` starts again.
    /// @param table The table that the bitmaps are about.
    /// @param idle The bitmap of the operators that gave no verdict.
    /// @param leader The position of the aggregator that led.
    /// @param sender Who paid for the gas.
    /// @param previous The round of the report before it, by which a reader proves that it missed none.
    event Reported(
        uint32 indexed round,
        bytes32 digest,
        uint256 absent,
        bool afterGap,
        uint32 table,
        uint256 idle,
        uint8 leader,
        address sender,
        uint32 previous
    );

    /// @notice A part of a report that has several was applied.
    /// @param round The report's round.
    /// @param reached The highest id that it has been applied to; 2^32 - 1 after the last part.
    event PartApplied(uint32 indexed round, uint32 reached);

    /// @notice A report found an agent attested that was not, or the reverse. An attestation also ends with no such
    /// event, when its key is replaced, revoked or expires, and when reports stop.
    /// @param agentId The agent.
    /// @param attested What the report found.
    event AttestationChanged(uint256 indexed agentId, bool attested);

    /// @notice The maximum age must be at least two rounds, or statuses would lapse between reports.
    error MaxAgeTooShort();
    /// @notice This round, or a later one, has been reported.
    error RoundReported(uint32 round, uint32 latest);
    /// @notice The round has not begun.
    error RoundNotStarted(uint32 round);
    /// @notice The round is past the maximum age.
    error RoundTooOld(uint32 round);
    /// @notice The report builds on another state.
    error WrongBase();
    /// @notice The report was made from a registry that is older than the last report's, or not of this chain.
    error WrongRegistryBlock();
    /// @notice These are not the changes that come next.
    error WrongPart();
    /// @notice Only the registry may call this.
    error NotRegistry();

    constructor(
        Quorum quorum,
        uint32 maxAgeRounds,
        Treasury treasury,
        uint256 deposit,
        uint256 fee,
        Enclaves.Terms memory terms
    ) Rounds(quorum.schedule()) EIP712("Autonome", "1") {
        require(maxAgeRounds > 1, MaxAgeTooShort());
        QUORUM = quorum;
        REGISTRY = new AgentRegistry(quorum, treasury, deposit, fee, terms);
        ENCLAVES = REGISTRY.ENCLAVES();
        MAX_AGE = uint64(maxAgeRounds) * schedule().length;
        _head.reached = COMPLETE;
    }

    /// @notice Checks a report and applies its first part.
    /// @dev A report on an unfinished base restates every agent past `baseReached`. So it holds however many of
    /// the base's parts land before it, and whoever keeps those parts cannot use them to void it.
    /// @param report The report.
    /// @param certificate The operators' signatures on it.
    /// @param part Its first part.
    function submit(Report calldata report, Quorum.Certificate calldata certificate, Part calldata part) external {
        Head memory last = _head;
        require(report.round > last.round, RoundReported(report.round, last.round));
        uint64 observedAt = _startOf(report.round);
        require(observedAt <= block.timestamp, RoundNotStarted(report.round));
        require(!_expired(observedAt), RoundTooOld(report.round));
        require(report.base == last.digest && report.baseReached <= last.reached, WrongBase());
        require(report.registryBlock >= last.registryBlock && _onThisChain(report), WrongRegistryBlock());

        bytes32 digest = digestOf(report);
        QUORUM.check(digest, report.round, report.table, certificate);

        bool afterGap = _expired(last.observedAt);
        _head = Head({
            round: report.round,
            leader: report.leader,
            registryBlock: report.registryBlock,
            reached: COMPLETE,
            observedAt: uint40(observedAt),
            resumedAt: afterGap ? uint40(observedAt) : last.resumedAt,
            digest: digest
        });
        emit Reported(
            report.round,
            digest,
            certificate.absent,
            afterGap,
            report.table,
            report.idle,
            report.leader,
            msg.sender,
            last.round
        );
        if (report.anchors != 0 && anchoredAt[report.anchors] == 0) anchoredAt[report.anchors] = observedAt;

        uint32 reached = _apply(report.changes, part, observedAt);
        if (reached != COMPLETE) _advance(reached, part.next);
    }

    /// @notice Applies the next part of the last report.
    /// @param part The part.
    function submitPart(Part calldata part) external {
        require(_head.reached != COMPLETE, WrongPart());
        _advance(_apply(_nextPart, part, _head.observedAt), part.next);
    }

    /// @notice The registry says that an agent was registered, given a new probe, or removed.
    /// @dev A registration also pays for the first write to the entry's slot, so that no report has to.
    /// @param agentId The agent.
    /// @param version Its version from now on; zero if it was removed.
    function onVersion(uint256 agentId, uint24 version) external {
        require(msg.sender == address(REGISTRY), NotRegistry());
        _entries[agentId] = Entries.pack(uint64(block.timestamp), version, false, _entries[agentId].finding());
        emit StatusChanged(agentId, Status.Unknown, uint64(block.timestamp));
    }

    /// @inheritdoc IPulse
    function isAlive(uint256 agentId) external view returns (bool) {
        return _read(agentId).status == Status.Up;
    }

    /// @inheritdoc IPulse
    function statusOf(uint256 agentId)
        external
        view
        returns (Status status, uint64 since, uint64 updatedAt, bool attested)
    {
        Reading memory reading = _read(agentId);
        return (reading.status, reading.since, reading.updatedAt, reading.attested);
    }

    /// @notice Gives `statusOf` for consecutive ids.
    /// @param firstId The first id.
    /// @param count How many.
    /// @return page Their statuses.
    function statuses(uint256 firstId, uint256 count) external view returns (Reading[] memory page) {
        page = new Reading[](count);
        for (uint256 i = 0; i < count; ++i) {
            page[i] = _read(firstId + i);
        }
    }

    /// @notice Gives nodes the state that the next report builds on. It ignores age and version: use `statusOf`.
    /// @param firstId The first id.
    /// @param count How many.
    /// @return page One byte for each id: the status and ATTESTED that reports last wrote.
    function reported(uint256 firstId, uint256 count) external view returns (bytes memory page) {
        page = new bytes(count);
        for (uint256 i = 0; i < count; ++i) {
            page[i] = bytes1(uint8(_entries[firstId + i].finding()));
        }
    }

    /// @notice Describes the last report.
    /// @return The head.
    function head() external view returns (Head memory) {
        return _head;
    }

    /// @inheritdoc IPulse
    function maxAge() external view returns (uint64) {
        return MAX_AGE;
    }

    /// @notice Gives what operators sign to confirm a report.
    /// @param report The report.
    /// @return Its EIP-712 digest.
    function digestOf(Report calldata report) public view returns (bytes32) {
        return _hashTypedDataV4(keccak256(abi.encode(REPORT_TYPE, report)));
    }

    function _apply(bytes32 expected, Part calldata part, uint64 observedAt) private returns (uint32 id) {
        bytes calldata changes = part.changes;
        require(keccak256(abi.encodePacked(changes, part.next)) == expected, WrongPart());
        for (uint256 offset = 0; offset < changes.length; offset += 8) {
            uint64 change = uint64(bytes8(changes[offset:]));
            id = uint32(change >> 32);
            Status status = Status(change & 3);
            Entry entry = _entries[id];

            // The owner may have changed the probe since the round began. The verdict on the old one is recorded
            // for the next report to build on, but never shown.
            bool current = uint24(change >> 8) == entry.version() && entry.version() != 0;
            uint64 since = entry.since();
            if (current && change & SAME_STATUS == 0 && (status != Status.Unknown || entry.known())) {
                since = observedAt;
                emit StatusChanged(id, status, since);
            }
            bool attested = change & ATTESTED != 0;
            if (attested != entry.attested() && current) emit AttestationChanged(id, attested);
            _entries[id] = Entries.pack(since, entry.version(), current, change & 7);
        }
        if (part.next == 0) id = COMPLETE;
    }

    function _advance(uint32 reached, bytes32 nextPart) private {
        (_head.reached, _nextPart) = (reached, nextPart);
        emit PartApplied(_head.round, reached);
    }

    function _read(uint256 agentId) private view returns (Reading memory reading) {
        if (agentId >= COMPLETE) return reading;
        Entry entry = _entries[agentId];
        reading.since = entry.since();
        if (!entry.judged()) return reading;

        uint64 observedAt = _head.observedAt;
        if (agentId > _head.reached) {
            if (entry.known()) reading.since = observedAt;
            return reading;
        }
        reading.updatedAt = observedAt;
        if (entry.attested() && !_expired(observedAt)) {
            // The report must be about the key that is registered now.
            uint64 since = ENCLAVES.registeredSince(agentId, entry.version());
            reading.attested = since != 0 && since + SETTLE <= observedAt;
        }
        if (!entry.known()) return reading;
        if (_expired(observedAt)) {
            reading.since = observedAt + MAX_AGE;
            return reading;
        }
        reading.status = entry.reported();
        if (reading.since < _head.resumedAt) reading.since = _head.resumedAt;
    }

    function _expired(uint64 observedAt) private view returns (bool) {
        return block.timestamp > observedAt + MAX_AGE;
    }

    /// @dev A reorganisation could give an id and version to another probe. The chain remembers 256 block hashes,
    /// and what is older than that is beyond a reorganisation.
    function _onThisChain(Report calldata report) private view returns (bool) {
        if (report.registryBlock >= block.number) return false;
        bytes32 hash = blockhash(report.registryBlock);
        return hash == 0 || hash == report.registryHash;
    }
}
