// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {BLS} from "./BLS.sol";

/// @title Operator table
/// @notice Operators' keys and stakes, kept as contract code.
/// @dev Code costs one cold access however much of it is read; storage costs one for each word. A table is two
/// contracts, because keys change rarely and stakes often. Each starts with a STOP byte, so neither can run.
///
///   keys:   STOP | 64 bytes for each operator: its G1 key
///   stakes: STOP | Header, ABI-encoded | 12 bytes for each operator: its stake
library OperatorTable {
    struct Header {
        address keys;
        uint256 count;
        uint256 totalStake;
        uint256[2] totalKey;
    }

    uint256 private constant HEADER_SIZE = 160;

    /// @dev Finds a bit's position with no loop: the powers 2^i leave different remainders modulo 269, and the byte
    /// at each remainder is i.
    bytes private constant POSITIONS =
        hex"0000016d02d06e1303dad1e66f8e14310469dbdfd280e7b070948f3b15bb320005476ae3dc38e0fbd3c881fee89eb120"
        hex"712695d690c43caa1640bccb330c00ed065248846b11e42fddae3900e1f9fc1ed4a8c9eb822dff1ce91a9fa1b26421a3"
        hex"727a27b49600d7669144c5233d4faba517774174bd5ccc7c34c00d290058eeb6075f539849f285006ccf12d9e58d3068"
        hex"de7faf933aba0046e237fac7fd9d1f25d5c3a93fca0bec5183102ead00f81da7ea2c1b19a063a279b3006543224ea476"
        hex"735b7bbf2857b55e97f100ced88c677e92b94536c69c24c23e0a500facf7a62b18627800424d755abe565df0cd8b7db8"
        hex"359bc1090ef62a61004c5955ef8ab79a08f5604b548999f44a88f38786";

    /// @notice The table's code could not be stored, for want of gas.
    error TableNotStored();

    /// @notice Stores keys.
    /// @param keys Each operator's G1 key.
    /// @return pointer Where they are.
    /// @return totalKey Their sum.
    function storeKeys(uint256[2][] memory keys) internal returns (address pointer, uint256[2] memory totalKey) {
        for (uint256 i = 0; i < keys.length; ++i) {
            totalKey = BLS.add(totalKey, keys[i]);
        }
        pointer = _store(abi.encodePacked(keys));
    }

    /// @notice Stores stakes, which completes a table.
    /// @param head The table's header.
    /// @param stakes Each operator's stake, in the order of the keys.
    /// @return The table.
    function storeStakes(Header memory head, uint96[] memory stakes) internal returns (address) {
        // The 20 spare bytes take the tail of the last 32-byte write.
        bytes memory packed = new bytes(stakes.length * 12 + 20);
        for (uint256 i = 0; i < stakes.length; ++i) {
            uint256 stake = stakes[i];
            assembly ("memory-safe") {
                mstore(add(add(packed, 32), mul(i, 12)), shl(160, stake))
            }
        }
        return _store(bytes.concat(abi.encode(head), packed));
    }

    /// @notice Reads a table's header.
    /// @param table The table.
    /// @return head The header.
    function header(address table) internal view returns (Header memory head) {
        uint256[2] memory totalKey = head.totalKey;
        assembly ("memory-safe") {
            extcodecopy(table, head, 1, 96)
            extcodecopy(table, totalKey, 97, 64)
        }
    }

    /// @notice Reads one operator's row.
    /// @param table The table.
    /// @param keys The header's `keys`.
    /// @param index The operator's position, below the header's `count`.
    /// @return key Its G1 key.
    /// @return stake Its stake.
    function row(address table, address keys, uint256 index)
        internal
        view
        returns (uint256[2] memory key, uint96 stake)
    {
        key = abi.decode(_read(keys, index * 64, 64), (uint256[2]));
        stake = uint96(bytes12(_read(table, HEADER_SIZE + index * 12, 12)));
    }

    /// @notice Sums the keys and stakes of some operators.
    /// @dev In assembly because this loop is all that an absent operator costs. `pair` is the input of the
    /// addition precompile: the running sum, which the call overwrites, and then the key to add.
    /// @param table The table.
    /// @param head Its header.
    /// @param bitmap Bit i names the operator at position i. No bit at or above the header's `count` may be set.
    /// @return key The sum of their keys.
    /// @return stake The sum of their stakes.
    function sum(address table, Header memory head, uint256 bitmap)
        internal
        view
        returns (uint256[2] memory key, uint256 stake)
    {
        bytes memory stakes = _read(table, HEADER_SIZE, head.count * 12);
        bytes memory positions = POSITIONS;
        address keys = head.keys;
        uint256[4] memory pair;
        bool ok = true;
        assembly ("memory-safe") {
            for {} bitmap {} {
                let lowest := and(bitmap, sub(0, bitmap))
                bitmap := xor(bitmap, lowest)
                // Each load takes the word that ends with the wanted bytes.
                let i := and(mload(add(add(positions, 1), mod(lowest, 269))), 0xff)
                stake := add(stake, and(mload(add(add(stakes, 12), mul(i, 12))), 0xffffffffffffffffffffffff))
                extcodecopy(keys, add(pair, 64), add(1, shl(6, i)), 64)
                // Stored keys are on the curve, so this call needs no bound.
                ok := and(ok, staticcall(gas(), 0x06, pair, 128, pair, 64))
            }
        }
        require(ok, BLS.InvalidPoint());
        key = [pair[0], pair[1]];
    }

    function _store(bytes memory data) private returns (address pointer) {
        // PUSH2 size, DUP1, PUSH1 10, PUSH0, CODECOPY, PUSH0, RETURN: ten bytes that return what follows them.
        bytes memory creation = abi.encodePacked(hex"61", uint16(data.length + 1), hex"80600a5f395ff3", hex"00", data);
        assembly ("memory-safe") {
            pointer := create(0, add(creation, 32), mload(creation))
        }
        require(pointer != address(0), TableNotStored());
    }

    function _read(address pointer, uint256 offset, uint256 size) private view returns (bytes memory data) {
        data = new bytes(size);
        assembly ("memory-safe") {
            extcodecopy(pointer, add(data, 32), add(offset, 1), size)
        }
    }
}
