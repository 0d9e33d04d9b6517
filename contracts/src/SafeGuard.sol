// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

import {AgentRegistry} from "./AgentRegistry.sol";
import {Approvals} from "./Approvals.sol";
import {ISafe} from "./interfaces/ISafe.sol";

/// @title Lets a Safe execute only what the quorum has approved
/// @notice It is the Safe's guard, its module guard, and the module by which it is recovered. One serves all Safes of
/// version 1.5.0. It has no owner.
/// @dev A guarded Safe makes only plain calls, never to itself, so nothing can change its owners, modules, guards or
/// handler. It has no fallback handler, and so no ERC-1271 signature.
contract SafeGuard {
    struct Watch {
        uint32 agent;
        address recovery;
        uint32 delay;
        // From when the recovery can be finished; zero unless it has begun.
        uint32 releaseAt;
    }

    struct Revocation {
        address token;
        bytes data;
    }

    address private constant SENTINEL = address(1);
    uint256 private constant HANDLER_SLOT = uint256(keccak256("fallback_manager.handler.address"));
    uint256 private constant GUARD_SLOT = uint256(keccak256("guard_manager.guard.address"));
    uint256 private constant MODULE_GUARD_SLOT = uint256(keccak256("module_manager.module_guard.address"));

    SafeGuard private immutable SELF = this;
    Approvals private immutable APPROVALS = Approvals(msg.sender);
    AgentRegistry private immutable REGISTRY;

    /// @notice Each guarded Safe's agent, and its way out.
    mapping(address safe => Watch) public watchOf;

    /// @notice A Safe came under an agent's policy.
    /// @param safe The Safe.
    /// @param agentId The agent.
    /// @param recovery Who can take it over.
    /// @param delay After how many seconds.
    event Guarded(address indexed safe, uint256 indexed agentId, address recovery, uint32 delay);

    /// @notice A recovery was begun or cancelled.
    /// @param safe The Safe.
    /// @param releaseAt From when it can be finished; zero if it was cancelled.
    event RecoverySet(address indexed safe, uint32 releaseAt);

    /// @notice A Safe went to its recovery address, and has no guard.
    /// @param safe The Safe.
    event Recovered(address indexed safe);

    /// @notice The Safe is not set up as `install` leaves it, or is so already.
    error NotInstalled();
    /// @notice The recovery address must be set, and be neither the Safe, one of its owners, nor the agent's key.
    error BadRecovery();
    /// @notice The agent is not registered, or is owned by the Safe or one of its owners.
    error BadAgent();
    /// @notice A guarded Safe makes no delegate call.
    error DelegateCall();
    /// @notice A guarded Safe calls neither itself nor the contracts that govern it.
    error ForbiddenTarget(address to);
    /// @notice A guarded Safe refunds no gas, and sets no gas aside.
    error GasRefund();
    /// @notice No approval came with the transaction.
    error NoApproval();
    /// @notice The caller may not do this to the recovery.
    error NotRecovery();
    /// @notice The recovery has not begun, or its time has not come.
    error StillLocked(uint32 releaseAt);
    /// @notice The Safe refused a step of the recovery.
    error RecoveryFailed();

    constructor(AgentRegistry registry) {
        REGISTRY = registry;
    }

    /// @notice Puts a Safe under an agent's policy. The Safe makes a delegate call to this. It loses
    /// its fallback handler, and its modules come under the guard too.
    /// @param agentId The agent.
    /// @param recovery Who can take the Safe over without the quorum.
    /// @param delay After how many seconds.
    /// @param revocations Calls that end the Safe's allowances, whose holders need no transaction of its own.
    function install(uint32 agentId, address recovery, uint32 delay, Revocation[] calldata revocations) external {
        require(address(this) != address(SELF), NotInstalled());
        ISafe safe = ISafe(address(this));
        for (uint256 i = 0; i < revocations.length; ++i) {
            Address.functionCall(revocations[i].token, revocations[i].data);
        }
        safe.setFallbackHandler(address(0));
        safe.enableModule(address(SELF));
        safe.setModuleGuard(address(SELF));
        safe.setGuard(address(SELF));
        SELF.watch(agentId, recovery, delay);
    }

    /// @notice The last step of `install`, for the Safe that calls it.
    /// @param agentId The agent.
    /// @param recovery Who can take the Safe over.
    /// @param delay After how many seconds.
    function watch(uint32 agentId, address recovery, uint32 delay) external {
        ISafe safe = ISafe(msg.sender);
        require(
            watchOf[msg.sender].agent == 0 && _read(safe, HANDLER_SLOT) == address(0)
                && _read(safe, GUARD_SLOT) == address(this) && _read(safe, MODULE_GUARD_SLOT) == address(this),
            NotInstalled()
        );
        (address owner,) = REGISTRY.identityOf(agentId);
        require(owner != address(0) && owner != msg.sender && !safe.isOwner(owner), BadAgent());
        (, address key,,) = APPROVALS.policyOf(agentId);
        require(recovery > SENTINEL && recovery != msg.sender && recovery != key, BadRecovery());
        require(!safe.isOwner(recovery), BadRecovery());
        watchOf[msg.sender] = Watch(agentId, recovery, delay, 0);
        emit Guarded(msg.sender, agentId, recovery, delay);
    }

    /// @notice The Safe asks whether it may execute a transaction.
    /// @param to What it calls.
    /// @param value The ether that it sends.
    /// @param data The calldata.
    /// @param operation Zero for a call.
    /// @param safeTxGas Must be zero, so that a call that fails keeps its approval.
    /// @param baseGas Must be zero.
    /// @param gasPrice Must be zero.
    /// @param gasToken Must be zero.
    /// @param refundReceiver Must be zero.
    /// @param signatures The owners', then the approval, and then the approval's length as a word.
    /// @param executor Who called the Safe.
    function checkTransaction(
        address to,
        uint256 value,
        bytes calldata data,
        uint8 operation,
        uint256 safeTxGas,
        uint256 baseGas,
        uint256 gasPrice,
        address gasToken,
        address refundReceiver,
        bytes calldata signatures,
        address executor
    ) external {
        _requirePlain(to, operation);
        require(safeTxGas | baseGas | gasPrice | uint160(gasToken) | uint160(refundReceiver) == 0, GasRefund());
        uint256 end = signatures.length - 32;
        uint256 length = uint256(bytes32(signatures[end:]));
        require(length != 0 && length % 32 == 0 && length <= end, NoApproval());
        _use(msg.sender, executor, to, value, data, signatures[end - length:end]);
    }

    /// @notice Uses an approval for a call that a module makes later in this transaction, since it cannot carry one.
    /// @param safe The Safe.
    /// @param to What it will call.
    /// @param value The ether that it will send.
    /// @param data The calldata.
    /// @param approval The approval, whose executor is the caller.
    function present(address safe, address to, uint256 value, bytes calldata data, bytes calldata approval) external {
        _use(safe, msg.sender, to, value, data, approval);
        _swap(keccak256(abi.encode(safe, to, value, data)), true);
    }

    /// @notice The Safe asks whether a module may execute a transaction.
    /// @param to What it calls.
    /// @param value The ether that it sends.
    /// @param data The calldata.
    /// @param operation Zero for a call.
    /// @param module The module.
    /// @return Nothing of use.
    function checkModuleTransaction(address to, uint256 value, bytes calldata data, uint8 operation, address module)
        external
        returns (bytes32)
    {
        if (module == address(this)) return 0;
        _requirePlain(to, operation);
        require(_swap(keccak256(abi.encode(msg.sender, to, value, data)), false), NoApproval());
        return 0;
    }

    /// @notice Starts the time lock.
    /// @param safe A Safe whose recovery address is the caller.
    function beginRecovery(address safe) external {
        Watch storage watched = watchOf[safe];
        (, address key,,) = APPROVALS.policyOf(watched.agent);
        require(msg.sender == watched.recovery && msg.sender != key, NotRecovery());
        emit RecoverySet(safe, watched.releaseAt = uint32(block.timestamp) + watched.delay);
    }

    /// @notice Stops it.
    /// @param safe A Safe whose recovery address, or whose agent's owner, is the caller.
    function cancelRecovery(address safe) external {
        Watch storage watched = watchOf[safe];
        (address owner,) = REGISTRY.identityOf(watched.agent);
        require(msg.sender == watched.recovery || msg.sender == owner, NotRecovery());
        emit RecoverySet(safe, watched.releaseAt = 0);
    }

    /// @notice Removes the guard, and makes the caller the only owner, since the agent would otherwise be free.
    /// @param safe A Safe whose recovery address is the caller, once its time lock has passed.
    function finishRecovery(address safe) external {
        Watch memory watched = watchOf[safe];
        require(msg.sender == watched.recovery, NotRecovery());
        require(watched.releaseAt != 0 && block.timestamp >= watched.releaseAt, StillLocked(watched.releaseAt));
        delete watchOf[safe];
        address[] memory owners = ISafe(safe).getOwners();
        _order(safe, abi.encodeCall(ISafe.addOwnerWithThreshold, (msg.sender, 1)));
        for (uint256 i = 0; i < owners.length; ++i) {
            _order(safe, abi.encodeCall(ISafe.removeOwner, (msg.sender, owners[i], 1)));
        }
        _order(safe, abi.encodeCall(ISafe.setGuard, (address(0))));
        _order(safe, abi.encodeCall(ISafe.setModuleGuard, (address(0))));
        // Every module goes, since none has a guard any more. This one was enabled last, so it heads the list.
        while (true) {
            (address[] memory modules,) = ISafe(safe).getModulesPaginated(SENTINEL, 2);
            if (modules.length == 1) break;
            _order(safe, abi.encodeCall(ISafe.disableModule, (address(this), modules[1])));
        }
        _order(safe, abi.encodeCall(ISafe.disableModule, (SENTINEL, address(this))));
        emit Recovered(safe);
    }

    // solhint-disable no-empty-blocks, use-natspec

    /// @notice There is nothing to check afterwards.
    function checkAfterExecution(bytes32, bool) external pure {}

    /// @notice There is nothing to check afterwards.
    function checkAfterModuleExecution(bytes32, bool) external pure {}

    // solhint-enable no-empty-blocks, use-natspec

    /// @notice Tells a Safe that this is both kinds of guard.
    /// @param id An interface of ERC-165.
    /// @return Whether this has it.
    function supportsInterface(bytes4 id) external pure returns (bool) {
        return id == this.checkTransaction.selector ^ this.checkAfterExecution.selector
            || id == this.checkModuleTransaction.selector ^ this.checkAfterModuleExecution.selector
            || id == this.supportsInterface.selector;
    }

    function _use(address safe, address by, address to, uint256 value, bytes calldata data, bytes calldata approval)
        private
    {
        uint32 agentId = watchOf[safe].agent;
        require(agentId != 0, NotInstalled());
        APPROVALS.use(agentId, safe, by, to, value, keccak256(data), approval);
    }

    function _order(address safe, bytes memory data) private {
        require(ISafe(safe).execTransactionFromModule(safe, 0, data, 0), RecoveryFailed());
    }

    /// @dev Sets a flag that lasts for one transaction, and returns what it was.
    function _swap(bytes32 slot, bool next) private returns (bool was) {
        assembly ("memory-safe") {
            was := tload(slot)
            tstore(slot, next)
        }
    }

    function _requirePlain(address to, uint8 operation) private view {
        require(operation == 0, DelegateCall());
        bool governs = to == address(this) || to == address(APPROVALS) || to == address(REGISTRY);
        require(to != msg.sender && !governs, ForbiddenTarget(to));
    }

    function _read(ISafe safe, uint256 slot) private view returns (address) {
        return abi.decode(safe.getStorageAt(slot, 1), (address));
    }
}
