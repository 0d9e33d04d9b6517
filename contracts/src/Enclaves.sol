// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {MerkleProof} from "@openzeppelin/contracts/utils/cryptography/MerkleProof.sol";

import {AgentRegistry} from "./AgentRegistry.sol";
import {IEnclaves} from "./interfaces/IEnclaves.sol";
import {ReceiptTree} from "./libraries/ReceiptTree.sol";
import {Pulse} from "./Pulse.sol";
import {Quorum} from "./Quorum.sol";
import {Rounds} from "./Rounds.sol";

/// @title The key in each agent's enclave, and the receipts that it signs
/// @notice The operators verify a quote, and this contract checks their signatures. It has no owner.
contract Enclaves is IEnclaves, Rounds, EIP712 {
    struct Terms {
        // The SHA-256 of the public key at which every quote's certificates must end.
        bytes32 root;
        // The seconds for which a registration lasts.
        uint32 lifetime;
    }

    struct Registration {
        uint32 agent;
        uint32 version;
        address key;
        // MRENCLAVE, or the Keccak-256 of MRTD and the four RTMRs.
        bytes32 measurement;
        // The block whose hash the quote answers.
        bytes32 blockHash;
        uint32 blockTime;
        // In which the operators signed.
        uint32 round;
        uint32 table;
    }

    struct Record {
        address key;
        uint24 version;
        // When this key was registered; a renewal keeps it.
        uint32 since;
        uint32 expiry;
    }

    // Of the Intel SGX Root CA.
    bytes32 private constant INTEL = 0xa512ddae5b8a05fd0738d708f29ddccaca53aad8b3698e77194cb05cc0723e89;
    bytes32 private constant REGISTRATION_TYPE = keccak256(
        "Registration(uint32 agent,uint32 version,address key,bytes32 measurement,bytes32 blockHash,uint32 blockTime,"
        "uint32 round,uint32 table,bytes32 evidence)"
    );
    bytes32 private constant RECEIPT_TYPE =
        keccak256("Receipt(uint32 agent,address key,uint64 sequence,bytes32 input,bytes32 output,bytes32 previous)");

    /// @notice The one root that the operators of this network trust.
    bytes32 public immutable ROOT;
    /// @inheritdoc IEnclaves
    bool public immutable SIMULATED;
    /// @notice The seconds for which a registration lasts, from the block that its quote answers.
    uint32 public immutable LIFETIME;

    AgentRegistry private immutable REGISTRY;
    Pulse private immutable PULSE;
    Quorum private immutable QUORUM;

    /// @notice The code with which a key was registered for an agent. It stays after the key has gone.
    mapping(uint256 agentId => mapping(address key => bytes32)) public measurementOf;
    /// @notice Whether a key was revoked, which is for good.
    mapping(uint256 agentId => mapping(address key => bool)) public revoked;
    /// @notice Who may register and revoke keys for as long as an owner has an agent.
    mapping(uint256 agentId => mapping(address owner => address)) public delegateOf;

    mapping(uint256 agentId => Record) private _records;

    /// @notice An owner named a delegate.
    /// @param agentId The agent.
    /// @param delegate The delegate; zero for none.
    event Delegated(uint256 indexed agentId, address indexed delegate);

    /// @notice Only the agent's owner or its delegate may do this.
    error NotAuthorised(uint256 agentId);
    /// @notice The agent has another version by now.
    error WrongVersion();
    /// @notice The operators signed too long ago.
    error RegistrationTooOld();
    /// @notice This quote, or a later one, has been registered.
    error AlreadyUsed();
    /// @notice The key was revoked.
    error KeyRevoked();
    /// @notice The receipt is not signed by a key that the agent has had.
    error UnknownKey();
    /// @notice The proof leads to no report.
    error NotAnchored();

    constructor(Pulse pulse, Quorum quorum, Terms memory terms) Rounds(quorum.schedule()) EIP712("Autonome", "1") {
        (REGISTRY, PULSE, QUORUM) = (AgentRegistry(msg.sender), pulse, quorum);
        (ROOT, SIMULATED, LIFETIME) = (terms.root, terms.root != INTEL, terms.lifetime);
    }

    /// @notice Registers a key in place of the agent's last. Anyone can run the same code, so a new key takes the owner
    /// or its delegate. Anyone may renew the current one.
    /// @param registration What the operators found.
    /// @param quote The quote, for anyone to check again.
    /// @param path The path from the answer to the batch in the quote's report data.
    /// @param certificate The operators' signatures.
    function register(
        Registration calldata registration,
        bytes calldata quote,
        bytes32[] calldata path,
        Quorum.Certificate calldata certificate
    ) external {
        (uint32 agentId, address key) = (registration.agent, registration.key);
        (address owner, uint24 version) = REGISTRY.identityOf(agentId);
        require(version == registration.version, WrongVersion());
        require(block.timestamp <= _startOf(registration.round) + PULSE.maxAge(), RegistrationTooOld());
        Record storage record = _records[agentId];
        uint32 expiry = registration.blockTime + LIFETIME;
        require(expiry > record.expiry, AlreadyUsed());

        bytes32 evidence = keccak256(abi.encodePacked(keccak256(quote), path));
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(REGISTRATION_TYPE, registration, evidence)));
        QUORUM.check(digest, registration.round, registration.table, certificate);

        if (!_holds(record, version) || record.key != key || measurementOf[agentId][key] != registration.measurement) {
            _authorise(agentId, owner);
            require(!revoked[agentId][key], KeyRevoked());
            record.since = uint32(block.timestamp);
            measurementOf[agentId][key] = registration.measurement;
        }
        _records[agentId] = Record(key, version, record.since, expiry);
        REGISTRY.onEnclave(agentId, key, registration.measurement, record.since, expiry);
    }

    /// @notice Ends the agent's attestation at once, and bars its key.
    /// @param agentId The caller's agent.
    function revoke(uint256 agentId) external {
        (address owner,) = REGISTRY.identityOf(agentId);
        _authorise(agentId, owner);
        revoked[agentId][_records[agentId].key] = true;
        _records[agentId].key = address(0);
        REGISTRY.onEnclave(agentId, address(0), 0, 0, 0);
    }

    /// @notice Lets another account register and revoke keys, and nothing else.
    /// @param agentId The caller's agent.
    /// @param delegate The account; zero for none.
    function setDelegate(uint256 agentId, address delegate) external {
        (address owner,) = REGISTRY.identityOf(agentId);
        require(msg.sender == owner, NotAuthorised(agentId));
        delegateOf[agentId][owner] = delegate;
        emit Delegated(agentId, delegate);
    }

    /// @inheritdoc IEnclaves
    function enclaveOf(uint256 agentId)
        public
        view
        returns (address key, bytes32 measurement, uint32 since, uint32 expiry)
    {
        Record storage record = _records[agentId];
        (, uint24 version) = REGISTRY.identityOf(agentId);
        if (!_holds(record, version)) return (address(0), 0, 0, 0);
        return (record.key, measurementOf[agentId][record.key], record.since, record.expiry);
    }

    /// @notice Gives Pulse what it needs of `enclaveOf`, for one read of storage.
    /// @param agentId The agent.
    /// @param version Its version.
    /// @return When its key was registered, or zero.
    function registeredSince(uint256 agentId, uint24 version) external view returns (uint32) {
        Record storage record = _records[agentId];
        return _holds(record, version) ? record.since : 0;
    }

    /// @inheritdoc IEnclaves
    function verifyReceipt(Receipt calldata receipt, bytes calldata signature, Proof calldata proof)
        external
        view
        returns (bytes32 measurement, uint64 anchoredAt, bool current)
    {
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(RECEIPT_TYPE, receipt)));
        (address signer,) = ECDSA.tryRecover(digest, signature);
        measurement = measurementOf[receipt.agent][signer];
        require(signer == receipt.key && measurement != 0, UnknownKey());

        bytes32 head = ReceiptTree.climb(digest, receipt.sequence, proof.size, proof.inHead);
        bytes32 anchor = keccak256(abi.encode(receipt.agent, signer, proof.size, head));
        anchoredAt = PULSE.anchoredAt(MerkleProof.processProofCalldata(proof.inReport, anchor));
        require(head != 0 && anchoredAt != 0, NotAnchored());

        (address key,,,) = enclaveOf(receipt.agent);
        if (key == signer) (,,, current) = PULSE.statusOf(receipt.agent);
    }

    function _authorise(uint256 agentId, address owner) private view {
        require(msg.sender == owner || msg.sender == delegateOf[agentId][owner], NotAuthorised(agentId));
    }

    function _holds(Record storage record, uint24 version) private view returns (bool) {
        return record.key != address(0) && record.version == version && block.timestamp < record.expiry;
    }
}
