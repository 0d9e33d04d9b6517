// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

import {Enclaves} from "./Enclaves.sol";
import {IAgentRegistry} from "./interfaces/IAgentRegistry.sol";
import {Pulse} from "./Pulse.sol";
import {Quorum} from "./Quorum.sol";
import {Treasury} from "./Treasury.sol";

/// @title The agents that operators watch
/// @notice Anyone can register an agent for a deposit, which comes back on removal, and a daily fee, which does not.
/// This contract has no owner.
/// @dev A probe is opaque here. Operators parse it, and abstain on one that is not valid or not paid for.
contract AgentRegistry is IAgentRegistry, Multicall {
    struct Agent {
        // Zero once the agent is removed.
        address owner;
        // Counts from 1, and rises with each new probe.
        uint24 version;
        // When its fee runs out; zero on a network that has none.
        uint40 paidUntil;
        string name;
        string probe;
    }

    struct Registration {
        string name;
        string probe;
    }

    struct Renewal {
        uint256 agentId;
        uint16 numDays;
    }

    /// @notice The longest name, in bytes.
    uint256 public constant MAX_NAME = 63;
    /// @notice The longest probe, in bytes.
    uint256 public constant MAX_PROBE = 2048;

    /// @notice What one registration locks, in wei.
    uint256 public immutable DEPOSIT;
    /// @notice What a day costs for one agent, in wei. It may be zero.
    uint256 public immutable FEE;
    /// @notice The contract that holds the keys of enclaves.
    Enclaves public immutable ENCLAVES;
    Pulse private immutable PULSE;
    Treasury private immutable TREASURY;

    /// @notice The highest id given out. Ids count from 1 and are never used again.
    uint32 public lastId;
    /// @notice How many AgentSet and EnclaveSet events there have been, by which a node proves that it missed none.
    uint64 public revision;
    /// @notice Who may accept each agent from its owner.
    mapping(uint256 agentId => address) public offeredTo;

    mapping(uint256 agentId => Agent) private _agents;
    mapping(bytes32 ownerAndName => uint256 agentId) private _ids;

    /// @notice An agent was registered, updated, paid for, transferred or removed.
    /// @param agentId The agent.
    /// @param owner Its owner from now on; zero if it was removed.
    /// @param version Its version; zero if it was removed.
    /// @param paidUntil When its fee runs out.
    /// @param name Its name.
    /// @param probe Its probe.
    /// @param revision The number of this event, counting from 1.
    event AgentSet(
        uint256 indexed agentId,
        address indexed owner,
        uint24 version,
        uint40 paidUntil,
        string name,
        string probe,
        uint64 revision
    );

    /// @notice An agent's key was registered, renewed or revoked. A new version ends it with no such event.
    /// @param agentId The agent.
    /// @param key Its key from now on; zero if it was revoked.
    /// @param measurement The code that holds the key.
    /// @param since When the key was registered, renewals aside.
    /// @param expiry When the registration expires.
    /// @param revision The number of this event, counted together with AgentSet.
    event EnclaveSet(
        uint256 indexed agentId, address key, bytes32 measurement, uint32 since, uint32 expiry, uint64 revision
    );

    /// @notice An owner offered an agent to another account.
    /// @param agentId The agent.
    /// @param to Who may accept it; zero withdraws the offer.
    event TransferOffered(uint256 indexed agentId, address indexed to);

    /// @notice A name is 1 to 63 letters, digits, '.', '_' and '-'. It starts with a letter or digit, and is not
    /// all digits.
    error InvalidName(string name);
    /// @notice The owner has an agent of this name, in some letter case.
    error NameTaken(string name, uint256 agentId);
    /// @notice A probe is 1 to MAX_PROBE bytes.
    error InvalidProbeLength(uint256 length);
    /// @notice The value sent is not the deposit, if one is due, and the fee for a whole number of days.
    error WrongValue(uint256 sent, uint256 needed);
    /// @notice This agent is not registered, or the network has no fee.
    error NothingToPay(uint256 agentId);
    /// @notice The caller does not own this agent.
    error NotOwner(uint256 agentId);
    /// @notice This agent was not offered to the caller.
    error NotOffered(uint256 agentId);
    /// @notice A refund to the zero address would be lost.
    error ZeroRecipient();
    /// @notice Only the Enclaves contract may call this.
    error NotEnclaves();

    modifier onlyOwnerOf(uint256 agentId) {
        require(_agents[agentId].owner == msg.sender, NotOwner(agentId));
        _;
    }

    constructor(Quorum quorum, Treasury treasury, uint256 deposit, uint256 fee, Enclaves.Terms memory terms) {
        (PULSE, TREASURY, DEPOSIT, FEE) = (Pulse(msg.sender), treasury, deposit, fee);
        ENCLAVES = new Enclaves(Pulse(msg.sender), quorum, terms);
    }

    /// @notice Registers an agent for the caller, who sends the deposit and the fee for one day or more.
    /// @param name A name that is unique among the caller's agents.
    /// @param probe How to check the agent, as JSON.
    /// @return The agent's id.
    function register(string calldata name, string calldata probe) external payable returns (uint256) {
        return _register(name, probe, _charge(1));
    }

    /// @notice Registers several agents for the caller, who sends the same for each.
    /// @param registrations Their names and probes.
    function registerMany(Registration[] calldata registrations) external payable {
        uint40 paidUntil = _charge(registrations.length);
        for (uint256 i = 0; i < registrations.length; ++i) {
            _register(registrations[i].name, registrations[i].probe, paidUntil);
        }
    }

    /// @notice Pays for more days, from now on for an agent that has lapsed. Anyone may pay for any agent.
    /// @param renewals The agents, and the days for each.
    function pay(Renewal[] calldata renewals) external payable {
        uint256 needed = 0;
        for (uint256 i = 0; i < renewals.length; ++i) {
            needed += FEE * renewals[i].numDays;
        }
        require(msg.value == needed, WrongValue(msg.value, needed));
        for (uint256 i = 0; i < renewals.length; ++i) {
            Agent storage agent = _agents[renewals[i].agentId];
            require(agent.paidUntil != 0, NothingToPay(renewals[i].agentId));
            uint256 from = agent.paidUntil > block.timestamp ? agent.paidUntil : block.timestamp;
            agent.paidUntil = _fund(from, renewals[i].numDays, 1);
            _publish(renewals[i].agentId);
        }
    }

    /// @notice Gives an agent a new probe and so a new version. It reads Unknown until it is observed again.
    /// @param agentId The caller's agent.
    /// @param probe How to check the agent, as JSON.
    function update(uint256 agentId, string calldata probe) external onlyOwnerOf(agentId) {
        _setProbe(agentId, probe);
    }

    /// @notice Offers an agent, with its deposit, to another account. The other has to accept, so that nobody is
    /// made the owner of a stranger's agent.
    /// @param agentId The caller's agent.
    /// @param to Who may accept it; zero withdraws the offer.
    function transfer(uint256 agentId, address to) external onlyOwnerOf(agentId) {
        offeredTo[agentId] = to;
        emit TransferOffered(agentId, to);
    }

    /// @notice Takes over an agent that was offered to the caller. Its version and status stay.
    /// @param agentId The agent.
    function accept(uint256 agentId) external {
        require(offeredTo[agentId] == msg.sender, NotOffered(agentId));
        Agent storage agent = _agents[agentId];
        _release(agentId);
        _claim(agentId, agent.name);
        _publish(agentId);
    }

    /// @notice Removes an agent and refunds its deposit.
    /// @param agentId The caller's agent.
    /// @param refundTo Who gets the deposit.
    function remove(uint256 agentId, address payable refundTo) external onlyOwnerOf(agentId) {
        require(refundTo != address(0), ZeroRecipient());
        _release(agentId);
        delete _agents[agentId];
        _publish(agentId);
        PULSE.onVersion(agentId, 0);
        Address.sendValue(refundTo, DEPOSIT);
    }

    /// @notice Puts a change of key in this contract's log, so that a round's one block covers keys too.
    /// @param agentId The agent.
    /// @param key As in EnclaveSet.
    /// @param measurement As in EnclaveSet.
    /// @param since As in EnclaveSet.
    /// @param expiry As in EnclaveSet.
    function onEnclave(uint256 agentId, address key, bytes32 measurement, uint32 since, uint32 expiry) external {
        require(msg.sender == address(ENCLAVES), NotEnclaves());
        emit EnclaveSet(agentId, key, measurement, since, expiry, ++revision);
    }

    /// @inheritdoc IAgentRegistry
    function identityOf(uint256 agentId) external view returns (address owner, uint24 version) {
        Agent storage agent = _agents[agentId];
        return (agent.owner, agent.version);
    }

    /// @inheritdoc IAgentRegistry
    function idOf(address owner, string calldata name) external view returns (uint256) {
        return _ids[_key(owner, name)];
    }

    /// @notice Reads agents with consecutive ids. Those that are not registered are empty.
    /// @param firstId The first id.
    /// @param count How many.
    /// @return page The agents.
    function agents(uint256 firstId, uint256 count) external view returns (Agent[] memory page) {
        page = new Agent[](count);
        for (uint256 i = 0; i < count; ++i) {
            page[i] = _agents[firstId + i];
        }
    }

    /// @notice Finds a name, in any letter case, among consecutive ids. Meant for calls from off the chain.
    /// @param name A valid name.
    /// @param firstId The first id.
    /// @param count How many.
    /// @return found One byte for each id, which is 1 if its agent has the name.
    function search(string calldata name, uint256 firstId, uint256 count) external view returns (bytes memory found) {
        bytes32 wanted = _outline(name);
        found = new bytes(count);
        for (uint256 i = 0; i < count; ++i) {
            if (_outline(_agents[firstId + i].name) == wanted) found[i] = 0x01;
        }
    }

    /// @dev Takes the value of a registration, of which all beyond the deposits buys days.
    function _charge(uint256 count) private returns (uint40 paidUntil) {
        uint256 deposits = DEPOSIT * count;
        uint256 daily = FEE * count;
        uint256 numDays = daily != 0 && msg.value > deposits + daily ? (msg.value - deposits) / daily : 1;
        require(msg.value == deposits + daily * numDays, WrongValue(msg.value, deposits + daily * numDays));
        return daily == 0 ? 0 : _fund(block.timestamp, numDays, count);
    }

    function _fund(uint256 from, uint256 numDays, uint256 count) private returns (uint40 until) {
        until = SafeCast.toUint40(from + numDays * 1 days);
        TREASURY.fund{value: FEE * numDays * count}(uint64(from), until);
    }

    function _register(string calldata name, string calldata probe, uint40 paidUntil)
        private
        returns (uint256 agentId)
    {
        agentId = ++lastId;
        _agents[agentId].paidUntil = paidUntil;
        _claim(agentId, name);
        _agents[agentId].name = name;
        _setProbe(agentId, probe);
    }

    function _setProbe(uint256 agentId, string calldata probe) private {
        uint256 length = bytes(probe).length;
        require(length != 0 && length <= MAX_PROBE, InvalidProbeLength(length));
        Agent storage agent = _agents[agentId];
        agent.probe = probe;
        ++agent.version;
        _publish(agentId);
        PULSE.onVersion(agentId, agent.version);
    }

    function _claim(uint256 agentId, string memory name) private {
        bytes32 key = _key(msg.sender, name);
        require(_ids[key] == 0, NameTaken(name, _ids[key]));
        _ids[key] = agentId;
        _agents[agentId].owner = msg.sender;
    }

    function _release(uint256 agentId) private {
        delete _ids[_key(_agents[agentId].owner, _agents[agentId].name)];
        delete offeredTo[agentId];
    }

    function _publish(uint256 agentId) private {
        Agent storage agent = _agents[agentId];
        emit AgentSet(agentId, agent.owner, agent.version, agent.paidUntil, agent.name, agent.probe, ++revision);
    }

    /// @dev Equal for valid names that differ only in letter case, which is one bit of each byte. Unlike `_key` it
    /// has no loop, so a long name costs a search little more.
    function _outline(string memory name) private pure returns (bytes32) {
        uint256 lower = type(uint256).max / 0xff * 0x20;
        (uint256 head, uint256 tail) = abi.decode(abi.encodePacked(name, uint256(0), uint256(0)), (uint256, uint256));
        return keccak256(abi.encode(head | lower, tail | lower));
    }

    /// @dev Checks a name, and folds its letter case. The narrow alphabet keeps every name plain text wherever it
    /// is shown, and one that is not all digits cannot be taken for an id.
    function _key(address owner, string memory name) private pure returns (bytes32) {
        bytes memory folded = bytes.concat(bytes(name));
        require(folded.length <= MAX_NAME, InvalidName(name));
        bool allDigits = true;
        for (uint256 i = 0; i < folded.length; ++i) {
            bytes1 c = folded[i];
            if (c >= "0" && c <= "9") continue;
            allDigits = false;
            bytes1 lower = c | 0x20;
            if (lower >= "a" && lower <= "z") folded[i] = lower;
            else require(i != 0 && (c == "." || c == "_" || c == "-"), InvalidName(name));
        }
        require(!allDigits, InvalidName(name));
        return keccak256(abi.encodePacked(owner, folded));
    }
}
