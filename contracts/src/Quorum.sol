// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {
    IAllocationManager,
    IBLSApkRegistry,
    IRegistryCoordinator,
    IStakeRegistry,
    OperatorSet
} from "./interfaces/EigenLayer.sol";
import {BLS} from "./libraries/BLS.sol";
import {OperatorTable} from "./libraries/OperatorTable.sol";
import {Rounds} from "./Rounds.sol";

/// @title Checks that two thirds of the stake signed a digest
/// @notice Keys and stakes come from a table that anyone can refresh from EigenLayer. This contract has no owner.
contract Quorum is Rounds {
    using OperatorTable for address;

    struct Certificate {
        // Bit i is set if the operator at position i of the table did not sign.
        uint256 absent;
        // The sum of the signatures.
        uint256[2] sigma;
        // The sum of the signers' G2 keys.
        uint256[4] keyG2;
        // What BLS.hashToCurve needs for the digest.
        uint256[] roots;
    }

    struct Table {
        address code;
        uint32 fromRound;
        // The round from which the next table applies.
        uint32 untilRound;
        // The last block in which the table is good.
        uint32 expiryBlock;
    }

    struct Operator {
        address account;
        uint96 stake;
        uint256[2] keyG1;
        uint256[4] keyG2;
    }

    struct Weighing {
        uint96 stake;
        uint32 forTable;
        uint64 atBlock;
    }

    /// @notice The most operators that a table holds: one for each bit of a certificate's bitmap.
    uint256 public constant MAX_OPERATORS = 256;

    uint8 private constant OPERATOR_SET = 0;

    address private immutable AVS;
    IAllocationManager private immutable ALLOCATIONS;
    IStakeRegistry private immutable STAKES;
    IBLSApkRegistry private immutable KEYS;

    /// @notice The id of the newest table, which may not apply yet. Ids count from 1.
    uint32 public latestTable;

    // The table for which anyone was last weighed.
    uint32 private _weighedFor;
    mapping(address operator => Weighing) private _weighings;
    mapping(uint32 id => Table) private _tables;
    bytes32 private _membersHash;

    /// @notice A table was stored.
    /// @param id The table.
    /// @param fromRound The first round that it applies to.
    /// @param operators How many operators it holds.
    /// @param totalStake Their stake.
    event TableRefreshed(uint32 indexed id, uint32 fromRound, uint256 operators, uint256 totalStake);

    /// @notice The operator set has no slashable stake.
    error NoStake();
    /// @notice The operator set is larger than a table.
    error TooManyOperators(uint256 count);
    /// @notice Another table applies to this round.
    error WrongTable(uint32 table, uint32 round);
    /// @notice The table is too old to trust. Refresh it.
    error TableExpired(uint32 table);
    /// @notice The bitmap names a position that the table does not have.
    error UnknownOperator();
    /// @notice Less than two thirds of the stake signed.
    error NotEnoughStake(uint256 signed, uint256 total);
    /// @notice The signature is not that of the named operators on this digest.
    error InvalidSignature();

    constructor(IRegistryCoordinator coordinator, Schedule memory schedule_) Rounds(schedule_) {
        AVS = coordinator.avs();
        ALLOCATIONS = coordinator.allocationManager();
        STAKES = coordinator.stakeRegistry();
        KEYS = coordinator.blsApkRegistry();
    }

    /// @notice Reads some operators' stakes ahead of the next `refresh`, for a set that one transaction cannot read.
    /// @dev A weighing counts for one table and for a hundredth of a table's lifetime. Stake takes far longer to leave
    /// one operator and reach another, so none is counted twice.
    /// @param operators The operators.
    function weigh(address[] calldata operators) external {
        _weighedFor = latestTable + 1;
        for (uint256 i = 0; i < operators.length; ++i) {
            _weighings[operators[i]] = Weighing(_stakeOf(operators[i]), _weighedFor, uint64(block.number));
        }
    }

    /// @notice Stores a table of the operator set as it is now, or was just weighed. It applies from the first round
    /// in which every node can know of it, so it never voids what is being signed.
    /// @return id The new table.
    function refresh() external returns (uint32 id) {
        address[] memory operators = members();
        require(operators.length <= MAX_OPERATORS, TooManyOperators(operators.length));
        id = latestTable + 1;
        uint32 lifetime = tableLifetime();

        OperatorTable.Header memory head = _keysOf(operators);
        head.totalStake = 0;
        uint96[] memory stakes = new uint96[](operators.length);
        bool weighed = _weighedFor == id;
        for (uint256 i = 0; i < stakes.length; ++i) {
            Weighing storage weighing = _weighings[operators[i]];
            bool fresh = weighed && weighing.forTable == id && block.number <= weighing.atBlock + lifetime / 100;
            stakes[i] = fresh ? weighing.stake : _stakeOf(operators[i]);
            head.totalStake += stakes[i];
        }
        require(head.totalStake != 0, NoStake());

        uint32 fromRound = _firstSettledRound();
        _tables[latestTable].untilRound = fromRound;
        latestTable = id;
        _tables[id] = Table({
            code: OperatorTable.storeStakes(head, stakes),
            fromRound: fromRound,
            untilRound: type(uint32).max,
            expiryBlock: uint32(block.number) + lifetime
        });
        emit TableRefreshed(id, fromRound, operators.length, head.totalStake);
    }

    /// @notice Reverts unless operators with two thirds of the stake signed `digest`.
    /// @param digest What was signed. It should commit to `round` and `tableId`.
    /// @param round The round in which it was signed.
    /// @param tableId The table that applies to that round.
    /// @param certificate The signatures.
    function check(bytes32 digest, uint32 round, uint32 tableId, Certificate calldata certificate) external view {
        Table storage table = _tables[tableId];
        bool applies = table.code != address(0) && table.fromRound <= round && round < table.untilRound;
        require(applies, WrongTable(tableId, round));
        require(block.number <= table.expiryBlock, TableExpired(tableId));

        OperatorTable.Header memory head = table.code.header();
        uint256[2] memory key = head.totalKey;
        if (certificate.absent != 0) {
            require(certificate.absent >> head.count == 0, UnknownOperator());
            (uint256[2] memory absentKey, uint256 absentStake) = table.code.sum(head, certificate.absent);
            uint256 signed = head.totalStake - absentStake;
            require(signed * 3 >= head.totalStake * 2, NotEnoughStake(signed, head.totalStake));
            key = BLS.add(key, BLS.negate(absentKey));
        }
        uint256[2] memory message = BLS.hashToCurve(digest, certificate.roots);
        require(BLS.verify(message, certificate.sigma, key, certificate.keyG2), InvalidSignature());
    }

    /// @notice Finds the table that applies to a round. Meant for calls from off the chain.
    /// @param round The round.
    /// @return id The table, or zero if none applies.
    function tableAt(uint32 round) external view returns (uint32 id) {
        id = latestTable;
        while (_tables[id].fromRound > round) --id;
    }

    /// @notice Reads a table. Meant for calls from off the chain.
    /// @param id The table.
    /// @return table When it applies.
    /// @return operators Its rows, in order; none if there is no such table.
    function tableOf(uint32 id) external view returns (Table memory table, Operator[] memory operators) {
        table = _tables[id];
        OperatorTable.Header memory head = table.code.header();
        operators = new Operator[](head.count);
        for (uint256 i = 0; i < head.count; ++i) {
            (uint256[2] memory key, uint96 stake) = table.code.row(head.keys, i);
            address account = KEYS.pubkeyHashToOperator(keccak256(abi.encode(key)));
            operators[i] = Operator(account, stake, key, KEYS.getOperatorPubkeyG2(account));
        }
    }

    /// @notice Reads slashable stakes as they are now. Meant for calls from off the chain.
    /// @param operators The operators.
    /// @return stakes Their stakes.
    function stakesOf(address[] calldata operators) external view returns (uint96[] memory stakes) {
        stakes = new uint96[](operators.length);
        for (uint256 i = 0; i < operators.length; ++i) {
            stakes[i] = _stakeOf(operators[i]);
        }
    }

    /// @notice Reads the operator set as it is now.
    /// @return Its members.
    function members() public view returns (address[] memory) {
        return ALLOCATIONS.getMembers(OperatorSet(AVS, OPERATOR_SET));
    }

    /// @notice How long a table lasts: half of the time for which the stake in it is sure to stay slashable.
    /// @return The lifetime in blocks.
    function tableLifetime() public view returns (uint32) {
        uint32 lookAhead = STAKES.slashableStakeLookAheadPerQuorum(OPERATOR_SET);
        uint32 delay = ALLOCATIONS.DEALLOCATION_DELAY();
        return (lookAhead < delay ? lookAhead : delay) / 2;
    }

    function _stakeOf(address operator) private view returns (uint96) {
        return STAKES.weightOfOperatorForQuorum(OPERATOR_SET, operator);
    }

    /// @dev An operator's key never changes, so the same members in the same order keep their stored keys.
    function _keysOf(address[] memory operators) private returns (OperatorTable.Header memory head) {
        bytes32 membersHash = keccak256(abi.encode(operators));
        if (membersHash == _membersHash) return _tables[latestTable].code.header();
        _membersHash = membersHash;

        uint256[2][] memory keys = new uint256[2][](operators.length);
        for (uint256 i = 0; i < operators.length; ++i) {
            keys[i] = KEYS.operatorToPubkey(operators[i]);
        }
        head.count = operators.length;
        (head.keys, head.totalKey) = OperatorTable.storeKeys(keys);
    }
}
