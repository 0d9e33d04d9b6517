// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title BLS
/// @notice Signatures on BN254, as EigenLayer operators make them.
/// @dev A G1 point is (x, y). A G2 point is (x.imaginary, x.real, y.imaginary, y.real), the order of EIP-197.
/// The precompiles refuse points that are off the curve or outside the subgroup.
library BLS {
    uint256 internal constant FIELD = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47;

    /// @dev A precompile that refuses its input burns all the gas that it was given, so each gets a bound.
    /// The bounds leave room for repricing: the calls cost 150, 6,000 and 113,000 under Osaka.
    uint256 private constant CURVE_GAS = 60_000;
    uint256 private constant PAIRING_GAS = 600_000;

    /// @notice A point is not on the curve, or the call ran out of gas.
    error InvalidPoint();
    /// @notice The roots are not those of this digest.
    error InvalidRoots();

    /// @notice Maps a digest to G1 as EigenLayer does: to the first x at or after it that is on y^2 = x^3 + 3, with
    /// the y that is itself a square.
    /// @dev A square root costs 4,000 gas to compute and little to check, so the prover brings them. FIELD is 3 mod 4,
    /// so of x^3 + 3 and its negation exactly one is a fourth power. A root of the negation proves that x is not on
    /// the curve, and the square of any other root is the y that we want. The prover has no choice of point.
    /// @param digest The message.
    /// @param roots For each x that is tried, a fourth root of x^3 + 3 or of its negation.
    /// @return The point.
    function hashToCurve(bytes32 digest, uint256[] calldata roots) internal pure returns (uint256[2] memory) {
        uint256 x = uint256(digest) % FIELD;
        for (uint256 i = 0; i < roots.length; ++i) {
            uint256 root = roots[i];
            uint256 y = mulmod(root, root, FIELD);
            uint256 square = mulmod(y, y, FIELD);
            uint256 wanted = addmod(mulmod(mulmod(x, x, FIELD), x, FIELD), 3, FIELD);
            if (square == wanted) return [x, y];
            if (addmod(square, wanted, FIELD) != 0) break;
            x = addmod(x, 1, FIELD);
        }
        revert InvalidRoots();
    }

    /// @notice Checks that `sigma` signs `message` under `keyG2`, and that `keyG2` is `keyG1` in the other group.
    /// @dev One pairing check covers both claims, joined by a weight that the prover cannot choose:
    /// e(sigma + w * keyG1, -g2) * e(message + w * g1, keyG2) = 1.
    /// @param message The digest, mapped to the curve.
    /// @param sigma The signature.
    /// @param keyG1 The signers' summed key, from a trusted source.
    /// @param keyG2 The same key in G2, from the prover.
    /// @return valid Whether both claims hold.
    function verify(
        uint256[2] memory message,
        uint256[2] calldata sigma,
        uint256[2] memory keyG1,
        uint256[4] calldata keyG2
    ) internal view returns (bool valid) {
        bool ok;
        // The pairing's input grows in place: a G1 point at 0, -g2 at 64, a G1 point at 192, and keyG2 at 256.
        assembly ("memory-safe") {
            let input := mload(0x40)
            let spare := add(input, 64)
            mcopy(spare, message, 64)
            calldatacopy(add(input, 128), sigma, 64)
            mcopy(add(input, 192), keyG1, 64)
            calldatacopy(add(input, 256), keyG2, 128)
            let weight := keccak256(spare, 320)

            mcopy(input, keyG1, 64)
            mstore(spare, weight)
            ok := staticcall(CURVE_GAS, 0x07, input, 96, input, 64)
            calldatacopy(spare, sigma, 64)
            ok := and(ok, staticcall(CURVE_GAS, 0x06, input, 128, input, 64))

            mstore(spare, 1)
            mstore(add(input, 96), 2)
            mstore(add(input, 128), weight)
            ok := and(ok, staticcall(CURVE_GAS, 0x07, spare, 96, spare, 64))
            mcopy(add(input, 128), message, 64)
            ok := and(ok, staticcall(CURVE_GAS, 0x06, spare, 128, add(input, 192), 64))

            mstore(spare, 0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2)
            mstore(add(input, 96), 0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed)
            mstore(add(input, 128), 0x275dc4a288d1afb3cbb1ac09187524c7db36395df7be3b99e673b13a075a65ec)
            mstore(add(input, 160), 0x1d9befcd05a5323e6da4d435f3b617cdb3af83285c2df711ef39c01571827f9d)
            if ok { ok := staticcall(PAIRING_GAS, 0x08, input, 384, 0, 32) }
            valid := eq(mload(0), 1)
        }
        require(ok, InvalidPoint());
    }

    /// @notice Adds two points of G1.
    /// @param a A point.
    /// @param b Another.
    /// @return sum Their sum.
    function add(uint256[2] memory a, uint256[2] memory b) internal view returns (uint256[2] memory sum) {
        uint256[4] memory input = [a[0], a[1], b[0], b[1]];
        bool ok;
        assembly ("memory-safe") {
            ok := staticcall(CURVE_GAS, 0x06, input, 128, sum, 64)
        }
        require(ok, InvalidPoint());
    }

    /// @notice Negates a point of G1.
    /// @param point A point on the curve.
    /// @return Its negation.
    function negate(uint256[2] memory point) internal pure returns (uint256[2] memory) {
        return [point[0], (FIELD - point[1]) % FIELD];
    }
}
