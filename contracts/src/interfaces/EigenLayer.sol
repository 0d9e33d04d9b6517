// SPDX-License-Identifier: MIT
// solhint-disable one-contract-per-file, use-natspec
pragma solidity ^0.8.27;

// The few functions of EigenLayer's core and middleware that Autonome calls. EigenLayer documents them.

struct OperatorSet {
    address avs;
    uint32 id;
}

struct SlashingParams {
    address operator;
    uint32 operatorSetId;
    address[] strategies;
    uint256[] wadsToSlash;
    string description;
}

struct StrategyWeight {
    address strategy;
    uint96 multiplier;
}

struct Payment {
    address account;
    uint256 amount;
}

struct RewardsSubmission {
    StrategyWeight[] strategies;
    address token;
    Payment[] operators;
    uint32 start;
    uint32 duration;
    string description;
}

interface IRewardsCoordinator {
    function createOperatorDirectedOperatorSetRewardsSubmission(
        OperatorSet calldata operatorSet,
        RewardsSubmission[] calldata submissions
    ) external;
    function setClaimerFor(address earner, address claimer) external;
}

interface IAllocationManager {
    function slashOperator(address avs, SlashingParams calldata params) external;
    function getStrategiesInOperatorSet(OperatorSet calldata operatorSet) external view returns (address[] memory);
    function setAVSRegistrar(address avs, address registrar) external;
    function updateAVSMetadataURI(address avs, string calldata metadataURI) external;
    function getMembers(OperatorSet calldata operatorSet) external view returns (address[] memory);
    function DEALLOCATION_DELAY() external view returns (uint32); // solhint-disable-line func-name-mixedcase
}

interface IPermissionController {
    function setAppointee(address account, address appointee, address target, bytes4 selector) external;
}

interface IPauserRegistry {
    function isPauser(address account) external view returns (bool);
    function unpauser() external view returns (address);
}

interface IRegistryCoordinator {
    function avs() external view returns (address);
    function allocationManager() external view returns (IAllocationManager);
    function stakeRegistry() external view returns (IStakeRegistry);
    function blsApkRegistry() external view returns (IBLSApkRegistry);
}

interface IStakeRegistry {
    function weightOfOperatorForQuorum(uint8 quorumNumber, address operator) external view returns (uint96);
    function slashableStakeLookAheadPerQuorum(uint8 quorumNumber) external view returns (uint32);
}

interface IBLSApkRegistry {
    function operatorToPubkey(address operator) external view returns (uint256[2] memory);
    function pubkeyHashToOperator(bytes32 pubkeyHash) external view returns (address);
    function getOperatorPubkeyG2(address operator) external view returns (uint256[4] memory);
}
