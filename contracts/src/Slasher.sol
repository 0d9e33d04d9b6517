// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {IBLSApkRegistry} from "./interfaces/EigenLayer.sol";
import {BLS} from "./libraries/BLS.sol";
import {Pulse} from "./Pulse.sol";
import {Rounds} from "./Rounds.sol";
import {ServiceManager} from "./ServiceManager.sol";

/// @title Slashes an operator that signed two reports for one round
/// @notice Anyone may bring the proof. This contract has no owner, and nothing else can slash for the network.
contract Slasher is Rounds {
    struct Signed {
        Pulse.Report report;
        uint256[2] sigma;
        // What BLS.hashToCurve needs for the report's digest.
        uint256[] roots;
    }

    /// @notice The part of its allocation that an offender loses, where 1e18 is all.
    uint64 public immutable PENALTY;

    Pulse private immutable PULSE;
    ServiceManager private immutable MANAGER;
    IBLSApkRegistry private immutable KEYS;

    /// @notice When an operator was last slashed. That settled every round that had begun.
    mapping(address operator => uint256) public slashedAt;

    /// @notice An operator was slashed.
    /// @param operator The operator.
    /// @param round The round for which it signed twice.
    /// @param first The digest of one report.
    /// @param second That of the other.
    event Slashed(address indexed operator, uint32 indexed round, bytes32 first, bytes32 second);

    /// @notice The penalty must be above zero and at most 1e18.
    error InvalidPenalty();
    /// @notice These are not two different reports for one round.
    error NoConflict();
    /// @notice The round has not begun.
    error RoundNotStarted(uint32 round);
    /// @notice The operator has been slashed since this round began.
    error AlreadySlashed(address operator);
    /// @notice A signature is not this operator's on this report.
    error InvalidSignature();

    constructor(Pulse pulse, ServiceManager manager, uint64 penalty) Rounds(pulse.schedule()) {
        require(penalty != 0 && penalty <= 1e18, InvalidPenalty());
        (PULSE, MANAGER, PENALTY) = (pulse, manager, penalty);
        KEYS = manager.coordinator().blsApkRegistry();
    }

    /// @notice Slashes an operator. One mistake that lasted many rounds is punished once.
    /// @param operator The operator.
    /// @param keyG2 Its key in G2.
    /// @param first A report, and the operator's own signature on it.
    /// @param second Another for the same round.
    function slash(address operator, uint256[4] calldata keyG2, Signed calldata first, Signed calldata second)
        external
    {
        uint32 round = first.report.round;
        (bytes32 one, bytes32 other) = (PULSE.digestOf(first.report), PULSE.digestOf(second.report));
        require(round != 0 && round == second.report.round && one != other, NoConflict());
        require(_startOf(round) <= block.timestamp, RoundNotStarted(round));
        require(_startOf(round) > slashedAt[operator], AlreadySlashed(operator));

        // Each by itself: a check of their sum would pass for any two points that add up to it.
        uint256[2] memory key = KEYS.operatorToPubkey(operator);
        require(key[0] != 0 && _signs(key, keyG2, one, first) && _signs(key, keyG2, other, second), InvalidSignature());

        slashedAt[operator] = block.timestamp;
        emit Slashed(operator, round, one, other);
        MANAGER.slash(operator, PENALTY);
    }

    function _signs(uint256[2] memory key, uint256[4] calldata keyG2, bytes32 digest, Signed calldata signed)
        private
        view
        returns (bool)
    {
        return BLS.verify(BLS.hashToCurve(digest, signed.roots), signed.sigma, key, keyG2);
    }
}
