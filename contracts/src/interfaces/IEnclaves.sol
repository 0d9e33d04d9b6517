// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

/// @title What a contract needs of Enclaves
/// @notice The code that an agent runs, and the receipts that it signs.
interface IEnclaves {
    struct Receipt {
        uint32 agent;
        address key;
        uint64 sequence;
        bytes32 input;
        bytes32 output;
        bytes32 previous;
    }

    struct Proof {
        // How many receipts the anchored head holds.
        uint64 size;
        // From the receipt to that head, and from there to a report's root.
        bytes32[] inHead;
        bytes32[] inReport;
    }

    /// @notice Reads an agent's registration. All is zero if it has none, or that has expired or was revoked. Whether
    /// the enclave still answers is `attested` in Pulse.
    /// @param agentId The agent.
    /// @return key The enclave's key.
    /// @return measurement Its code, for a consumer to pin.
    /// @return since When the key was registered.
    /// @return expiry When it expires unless it is renewed.
    function enclaveOf(uint256 agentId)
        external
        view
        returns (address key, bytes32 measurement, uint32 since, uint32 expiry);

    /// @notice Reverts unless an enclave of the agent signed a receipt, and a report anchored it while that enclave was
    /// attested.
    /// @param receipt The receipt.
    /// @param signature The enclave's signature.
    /// @param proof The way to a report.
    /// @return measurement The code that signed. Compare it with the one that you trust.
    /// @return anchoredAt The start of that report's round.
    /// @return current Whether that key is still the agent's, and attested now.
    function verifyReceipt(Receipt calldata receipt, bytes calldata signature, Proof calldata proof)
        external
        view
        returns (bytes32 measurement, uint64 anchoredAt, bool current);

    /// @notice Tells whether the network trusts another root than Intel's, so that an attestation proves nothing.
    /// @return Whether it does.
    function SIMULATED() external view returns (bool); // solhint-disable-line func-name-mixedcase
}
