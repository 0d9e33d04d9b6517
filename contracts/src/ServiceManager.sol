// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";

import {
    IAllocationManager,
    IPauserRegistry,
    IPermissionController,
    IRegistryCoordinator,
    IRewardsCoordinator,
    OperatorSet,
    SlashingParams
} from "./interfaces/EigenLayer.sol";

/// @title Autonome's identity in EigenLayer, and its list of aggregators
/// @notice This contract stays its own only admin in EigenLayer's PermissionController. So the AVS can do there
/// what the functions below do, and no key can slash in its name: only the slasher contract.
contract ServiceManager is Ownable2Step, IPauserRegistry {
    struct Aggregator {
        // The key that signs its proposals.
        address account;
        // Where operators reach it.
        string url;
    }

    /// @notice The most aggregators, since every operator talks to each of them in every round.
    uint256 public constant MAX_AGGREGATORS = 16;

    IAllocationManager private immutable ALLOCATIONS;
    IPermissionController private immutable PERMISSIONS;
    IRewardsCoordinator private immutable REWARDS;

    /// @notice The middleware contract through which operators register.
    IRegistryCoordinator public coordinator;

    /// @notice The contract that can upgrade the coordinator.
    address public proxyAdmin;

    /// @notice The contract that checks proofs of double signing.
    address public slasher;

    // Kept here, since an upgraded coordinator could name any address.
    address private _stakeRegistry;
    Aggregator[] private _aggregators;

    /// @notice The list of aggregators was replaced.
    /// @param aggregators The new list.
    event AggregatorsSet(Aggregator[] aggregators);

    /// @notice The coordinator and the slasher are each set once.
    error AlreadyConnected();
    /// @notice Only the slasher may call this.
    error NotSlasher();
    /// @notice The target is none of the middleware's contracts.
    error NotMiddleware(address target);
    /// @notice The list holds 1 to MAX_AGGREGATORS aggregators.
    error InvalidAggregatorCount(uint256 count);
    /// @notice With no owner, fees could never leave the treasury, and no aggregator could be replaced.
    error OwnerNeeded();

    constructor(IAllocationManager allocations, IPermissionController permissions, IRewardsCoordinator rewards) {
        (ALLOCATIONS, PERMISSIONS, REWARDS) = (allocations, permissions, rewards);
    }

    /// @notice Makes the middleware this AVS's registrar, and lets it keep the operator set. Lets the treasury
    /// submit rewards.
    /// @param coordinator_ The registry coordinator.
    /// @param proxyAdmin_ The admin of its proxy.
    /// @param treasury The treasury.
    function connect(IRegistryCoordinator coordinator_, address proxyAdmin_, address treasury) external onlyOwner {
        require(address(coordinator) == address(0), AlreadyConnected());
        (coordinator, proxyAdmin) = (coordinator_, proxyAdmin_);
        _stakeRegistry = address(coordinator_.stakeRegistry());

        address registrar = address(coordinator_);
        _appoint(registrar, "createOperatorSets(address,(uint32,address[])[])");
        _appoint(registrar, "deregisterFromOperatorSets((address,address,uint32[]))");
        _appoint(_stakeRegistry, "addStrategiesToOperatorSet(address,uint32,address[])");
        _appoint(_stakeRegistry, "removeStrategiesFromOperatorSet(address,uint32,address[])");
        ALLOCATIONS.setAVSRegistrar(address(this), registrar);

        bytes4 submit = IRewardsCoordinator.createOperatorDirectedOperatorSetRewardsSubmission.selector;
        PERMISSIONS.setAppointee(address(this), treasury, address(REWARDS), submit);
    }

    /// @notice Names the slasher for good. The deployment does so, and operators can read it before they allocate.
    /// @param slasher_ The slasher.
    function setSlasher(address slasher_) external onlyOwner {
        require(slasher == address(0), AlreadyConnected());
        slasher = slasher_;
    }

    /// @notice Takes a part of all that an operator has allocated to the network.
    /// @param operator The operator.
    /// @param penalty The part, where 1e18 is all.
    function slash(address operator, uint256 penalty) external {
        require(msg.sender == slasher, NotSlasher());
        address[] memory strategies = ALLOCATIONS.getStrategiesInOperatorSet(OperatorSet(address(this), 0));
        uint256[] memory penalties = new uint256[](strategies.length);
        for (uint256 i = 0; i < strategies.length; ++i) {
            penalties[i] = penalty;
            // EigenLayer takes them in rising order only.
            for (uint256 j = i; j > 0 && strategies[j] < strategies[j - 1]; --j) {
                (strategies[j], strategies[j - 1]) = (strategies[j - 1], strategies[j]);
            }
        }
        ALLOCATIONS.slashOperator(address(this), SlashingParams(operator, 0, strategies, penalties, "double signing"));
    }

    /// @notice Acts as the middleware's owner and ejector, which this contract is, so that their ownership moves in
    /// two steps with its own. It never calls EigenLayer's core, where it would speak for the AVS.
    /// @param target The coordinator, the stake registry or the proxy admin.
    /// @param data The call.
    function manage(address target, bytes calldata data) external onlyOwner {
        bool listed = target == address(coordinator) || target == _stakeRegistry || target == proxyAdmin;
        bool core = target == address(ALLOCATIONS) || target == address(PERMISSIONS) || target == address(REWARDS);
        require(listed && !core, NotMiddleware(target));
        Address.functionCall(target, data);
    }

    /// @notice Publishes where EigenLayer's indexers find this AVS's name and description.
    /// @param uri The address of the metadata.
    function setMetadataURI(string calldata uri) external onlyOwner {
        ALLOCATIONS.updateAVSMetadataURI(address(this), uri);
    }

    /// @notice Names who may claim what EigenLayer gives back: rewards for days on which an operator was not
    /// registered.
    /// @param claimer The account.
    function setRefundClaimer(address claimer) external onlyOwner {
        REWARDS.setClaimerFor(address(this), claimer);
    }

    /// @notice Replaces the aggregators. They take the lead in this order.
    /// @param list The new list.
    function setAggregators(Aggregator[] calldata list) external onlyOwner {
        require(list.length != 0 && list.length <= MAX_AGGREGATORS, InvalidAggregatorCount(list.length));
        delete _aggregators;
        for (uint256 i = 0; i < list.length; ++i) {
            _aggregators.push(list[i]);
        }
        emit AggregatorsSet(list);
    }

    /// @notice Reads the aggregators.
    /// @return The list, in the order in which they take the lead.
    function aggregators() external view returns (Aggregator[] memory) {
        return _aggregators;
    }

    /// @notice The owner may pause operator registration in the middleware.
    /// @param account An account.
    /// @return Whether it is the owner.
    function isPauser(address account) external view returns (bool) {
        return account == owner();
    }

    /// @notice The owner may end a pause of the middleware.
    /// @return The owner.
    function unpauser() external view returns (address) {
        return owner();
    }

    /// @notice Always reverts.
    function renounceOwnership() public pure override {
        revert OwnerNeeded();
    }

    function _appoint(address appointee, bytes memory signature) private {
        PERMISSIONS.setAppointee(address(this), appointee, address(ALLOCATIONS), bytes4(keccak256(signature)));
    }
}
