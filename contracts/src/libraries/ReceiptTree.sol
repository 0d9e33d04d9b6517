// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title Receipt tree
/// @notice The Merkle tree of RFC 6962 over the digests of an agent's receipts.
library ReceiptTree {
    /// @notice Follows a path from a receipt to the root.
    /// @param digest The receipt's digest.
    /// @param sequence Its place, counting from 1.
    /// @param size How many receipts the tree holds.
    /// @param path Its siblings, from the leaf up.
    /// @return node The root, or zero if the path does not fit the place.
    function climb(bytes32 digest, uint64 sequence, uint64 size, bytes32[] calldata path)
        internal
        pure
        returns (bytes32 node)
    {
        if (sequence == 0 || sequence > size) return 0;
        node = sha256(abi.encodePacked(uint8(0), digest));
        uint256 used = 0;
        // At each level the node is at `index` of `last`. The last one, if it is a left one, has no sibling.
        uint256 index = sequence - 1;
        for (uint256 last = size - 1; last != 0; last >>= 1) {
            if (index & 1 == 1 || index < last) {
                if (used == path.length) return 0;
                (bytes32 left, bytes32 right) = index & 1 == 1 ? (path[used], node) : (node, path[used]);
                node = sha256(abi.encodePacked(uint8(1), left, right));
                ++used;
            }
            index >>= 1;
        }
        if (used != path.length) return 0;
    }
}
