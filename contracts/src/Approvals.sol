// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

import {AgentRegistry} from "./AgentRegistry.sol";
import {IApprovals} from "./interfaces/IApprovals.sol";
import {Status} from "./interfaces/IPulse.sol";
import {Pulse} from "./Pulse.sol";
import {Quorum} from "./Quorum.sol";
import {Rounds} from "./Rounds.sol";
import {SafeGuard} from "./SafeGuard.sol";

/// @title Agents' policies, and the approvals that the quorum gives under them
/// @notice Operators judge an action. This contract checks their signatures, and counts what cannot be counted
/// anywhere else: nonces and spending. It has no owner.
contract Approvals is IApprovals, Rounds, EIP712 {
    struct Policy {
        // Of the text's hash, the key and the serial, so that no policy ever comes back.
        bytes32 hash;
        // The agent's key, which signs its requests.
        address key;
        uint32 serial;
        // The block whose PolicySet event holds the text.
        uint64 setAt;
    }

    struct Charge {
        // Zero for ether.
        address asset;
        uint256 amount;
        uint256 limit;
        // In seconds. Periods count from the Unix epoch.
        uint32 period;
    }

    struct Grant {
        bytes32 policyHash;
        uint256 nonce;
        uint64 expiry;
        Charge[] charges;
        // ALIVE and ATTESTED.
        uint8 needs;
        // One in which the operators signed.
        uint32 round;
        uint32 table;
        Quorum.Certificate certificate;
    }

    struct Tally {
        uint40 period;
        uint216 total;
    }

    /// @notice The most seconds for which an approval lasts.
    uint256 public constant MAX_LIFETIME = 1 hours;
    /// @notice The longest policy, in bytes.
    uint256 public constant MAX_POLICY = 16_384;

    uint8 private constant ALIVE = 1;
    uint8 private constant ATTESTED = 2;
    bytes32 private constant CALL_TYPE = keccak256("Call(address account,address to,uint256 value,bytes data)");
    bytes32 private constant CHARGE_TYPE =
        keccak256("Charge(address asset,uint256 amount,uint256 limit,uint32 period)");
    bytes32 private constant APPROVAL_TYPE = keccak256(
        "Approval(uint256 agentId,bytes32 actionHash,bytes32 policyHash,address executor,uint256 nonce,uint64 expiry,"
        "Charge[] charges,uint8 needs)Charge(address asset,uint256 amount,uint256 limit,uint32 period)"
    );

    /// @notice The guard for Safes, which uses approvals in their name.
    SafeGuard public immutable GUARD;

    AgentRegistry private immutable REGISTRY;
    Pulse private immutable PULSE;
    Quorum private immutable QUORUM;

    /// @notice Each agent's policy. With none, nothing is approved.
    mapping(uint256 agentId => Policy) public policyOf;

    // Nonces that are neighbours share a word, which makes all but the first cheaper.
    mapping(uint256 agentId => mapping(uint256 word => uint256)) private _used;
    mapping(bytes32 agentAssetAndPeriod => Tally) private _tallies;

    /// @notice An owner set a policy. Every approval from before it is void.
    /// @param agentId The agent.
    /// @param policyHash What approvals under it name.
    /// @param text The policy.
    event PolicySet(uint256 indexed agentId, bytes32 indexed policyHash, bytes text);

    /// @notice An approval was used.
    /// @param agentId The agent.
    /// @param actionHash The hash of its Call.
    /// @param nonce Its nonce.
    event ApprovalUsed(uint256 indexed agentId, bytes32 actionHash, uint256 nonce);

    /// @notice Only the agent's owner may set its policy.
    error NotPolicyOwner(uint256 agentId);
    /// @notice The agent's key must not be its owner, who can change the policy.
    error OwnerIsAgent();
    /// @notice The policy is longer than MAX_POLICY.
    error PolicyTooLong();
    /// @notice The approval is under another policy than the current one.
    error PolicyChanged();
    /// @notice The approval is past its expiry.
    error ApprovalExpired();
    /// @notice The expiry is too far from now, or from the round.
    error ExpiryTooFar();
    /// @notice An approval with this nonce has been used.
    error NonceUsed(uint256 nonce);
    /// @notice The agent is not up now.
    error NotAlive();
    /// @notice The agent is not attested now.
    error NotAttested();
    /// @notice The period's spending would pass its cap.
    error OverCap(address asset, uint256 total, uint256 limit);
    /// @notice Only the guard may use an approval in another's name.
    error NotGuard();

    constructor(Pulse pulse, Quorum quorum) Rounds(quorum.schedule()) EIP712("Autonome", "1") {
        (REGISTRY, PULSE, QUORUM) = (pulse.REGISTRY(), pulse, quorum);
        GUARD = new SafeGuard(REGISTRY);
    }

    /// @notice Replaces an agent's policy.
    /// @param agentId The caller's agent.
    /// @param key The agent's own key.
    /// @param text The policy, which is public. An empty one approves nothing.
    function setPolicy(uint256 agentId, address key, bytes calldata text) external {
        (address owner,) = REGISTRY.identityOf(agentId);
        require(msg.sender == owner, NotPolicyOwner(agentId));
        require(key != owner, OwnerIsAgent());
        require(text.length <= MAX_POLICY, PolicyTooLong());
        uint32 serial = policyOf[agentId].serial + 1;
        bytes32 hash = keccak256(abi.encode(keccak256(text), key, serial));
        policyOf[agentId] = Policy(hash, key, serial, uint64(block.number));
        emit PolicySet(agentId, hash, text);
    }

    /// @inheritdoc IApprovals
    function use(
        uint256 agentId,
        address account,
        address executor,
        address to,
        uint256 value,
        bytes32 dataHash,
        bytes calldata approval
    ) external {
        require(msg.sender == account || msg.sender == address(GUARD), NotGuard());
        // The approval is abi.encode(grant): an offset of one word, and then the grant. Its fields are read in place,
        // each with the compiler's check of its bounds, and all that matter are under the signatures.
        Grant calldata grant;
        assembly ("memory-safe") {
            grant := add(approval.offset, 32)
        }
        require(grant.policyHash == policyOf[agentId].hash, PolicyChanged());
        require(block.timestamp <= grant.expiry, ApprovalExpired());
        // The round only picks the table. It is not signed, so it must be a recent one.
        require(
            grant.expiry <= block.timestamp + MAX_LIFETIME && grant.expiry <= _startOf(grant.round + 2) + MAX_LIFETIME,
            ExpiryTooFar()
        );
        uint256 used = _used[agentId][grant.nonce >> 8];
        require(used & (1 << (grant.nonce & 0xff)) == 0, NonceUsed(grant.nonce));
        _used[agentId][grant.nonce >> 8] = used | (1 << (grant.nonce & 0xff));

        bytes32 actionHash = keccak256(abi.encode(CALL_TYPE, account, to, value, dataHash));
        QUORUM.check(_digest(agentId, actionHash, executor, grant), grant.round, grant.table, grant.certificate);
        if (grant.needs != 0) {
            (Status status,,, bool attested) = PULSE.statusOf(agentId);
            require(grant.needs & ALIVE == 0 || status == Status.Up, NotAlive());
            require(grant.needs & ATTESTED == 0 || attested, NotAttested());
        }
        Charge[] calldata charges = grant.charges;
        for (uint256 i = 0; i < charges.length; ++i) {
            _charge(agentId, charges[i]);
        }
        emit ApprovalUsed(agentId, actionHash, grant.nonce);
    }

    /// @notice Reads what an agent has spent in the current period.
    /// @param agentId The agent.
    /// @param asset A token, or zero for ether.
    /// @param period The period's length in seconds.
    /// @return The total.
    function spent(uint256 agentId, address asset, uint32 period) external view returns (uint256) {
        return _total(_tally(agentId, asset, period), block.timestamp / period);
    }

    /// @notice Turns a grant into the bytes that `use` takes.
    /// @param grant The grant.
    /// @return The approval.
    function encode(Grant calldata grant) external pure returns (bytes memory) {
        return abi.encode(grant);
    }

    function _charge(uint256 agentId, Charge calldata charge) private {
        (address asset, uint32 period) = (charge.asset, charge.period);
        (Tally storage tally, uint256 current) = (_tally(agentId, asset, period), block.timestamp / period);
        uint256 total = _total(tally, current) + charge.amount;
        require(total <= charge.limit, OverCap(asset, total, charge.limit));
        (tally.period, tally.total) = (uint40(current), SafeCast.toUint216(total));
    }

    function _tally(uint256 agentId, address asset, uint32 period) private view returns (Tally storage) {
        return _tallies[keccak256(abi.encode(agentId, asset, period))];
    }

    function _total(Tally storage tally, uint256 current) private view returns (uint256) {
        return tally.period == current ? tally.total : 0;
    }

    function _digest(uint256 agentId, bytes32 actionHash, address executor, Grant calldata grant)
        private
        view
        returns (bytes32)
    {
        Charge[] calldata charges = grant.charges;
        bytes32[] memory hashes = new bytes32[](charges.length);
        for (uint256 i = 0; i < charges.length; ++i) {
            hashes[i] = keccak256(abi.encode(CHARGE_TYPE, charges[i]));
        }
        bytes32 chargesHash;
        assembly ("memory-safe") {
            chargesHash := keccak256(add(hashes, 32), shl(5, mload(hashes)))
        }
        return _hashTypedDataV4(keccak256(abi.encode(
            APPROVAL_TYPE, agentId, actionHash, grant.policyHash, executor, grant.nonce, grant.expiry, chargesHash,
            grant.needs
        )));
    }
}
