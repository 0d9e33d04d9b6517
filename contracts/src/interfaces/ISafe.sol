// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

// solhint-disable use-natspec

/// @dev What we call of a Safe, version 1.5.0.
interface ISafe {
    function setGuard(address guard) external;
    function setModuleGuard(address guard) external;
    function setFallbackHandler(address handler) external;
    function enableModule(address module) external;
    function disableModule(address previous, address module) external;
    function addOwnerWithThreshold(address owner, uint256 threshold) external;
    function removeOwner(address previous, address owner, uint256 threshold) external;
    function execTransaction(
        address to,
        uint256 value,
        bytes calldata data,
        uint8 operation,
        uint256 safeTxGas,
        uint256 baseGas,
        uint256 gasPrice,
        address gasToken,
        address refundReceiver,
        bytes calldata signatures
    ) external payable returns (bool);
    function execTransactionFromModule(address to, uint256 value, bytes calldata data, uint8 operation)
        external
        returns (bool);
    function VERSION() external view returns (string memory); // solhint-disable-line func-name-mixedcase
    function getOwners() external view returns (address[] memory);
    function isOwner(address account) external view returns (bool);
    function getModulesPaginated(address start, uint256 size) external view returns (address[] memory, address);
    function getStorageAt(uint256 slot, uint256 count) external view returns (bytes memory);
}
