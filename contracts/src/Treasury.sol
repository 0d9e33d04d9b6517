// SPDX-License-Identifier: MIT
pragma solidity ^0.8.27;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

import {
    IRewardsCoordinator,
    OperatorSet,
    Payment,
    RewardsSubmission,
    StrategyWeight
} from "./interfaces/EigenLayer.sol";
import {ServiceManager} from "./ServiceManager.sol";

/// @title Holds agents' fees, and pays operators and the senders of reports
/// @notice Ether leaves only through `payOut`, and only once for any day. The network's owner names the amounts, which
/// anyone can compute again from this contract's logs and Pulse's.
contract Treasury {
    /// @notice The wrapped ether in which rewards are paid, since EigenLayer takes only tokens.
    IERC20 public immutable TOKEN;
    /// @notice The most of a payout that goes to the senders of reports, in percent.
    uint8 public immutable GAS_SHARE;

    ServiceManager private immutable MANAGER;
    IRewardsCoordinator private immutable REWARDS;

    /// @notice The end of the last span that was paid for.
    uint32 public settledUntil;
    /// @notice All that has been submitted to EigenLayer for an operator and its stakers.
    mapping(address operator => uint256) public earned;

    /// @notice Ether came in. It counts as income evenly over a span.
    /// @param amount How much.
    /// @param from When the span begins.
    /// @param until When it ends; the same as `from` for income at once.
    event Funded(uint256 amount, uint64 from, uint64 until);

    /// @notice A span was paid for.
    /// @param from When it began.
    /// @param until When it ended.
    /// @param amount All that left.
    event PaidOut(uint32 from, uint32 until, uint256 amount);

    /// @notice The gas share is at most 90.
    error InvalidGasShare();
    /// @notice Income cannot be dated in the past, and a span cannot end before it begins.
    error InvalidSpan();
    /// @notice Only the network's owner may call this.
    error NotNetworkOwner();
    /// @notice A part of this span, or a later one, has been paid for.
    error AlreadySettled(uint32 until);
    /// @notice The senders would get more than the gas share.
    error TooMuchForGas();
    /// @notice The token did not take the ether.
    error NotWrapped();

    constructor(ServiceManager manager, IRewardsCoordinator rewards, IERC20 token, uint8 gasShare) {
        require(gasShare <= 90, InvalidGasShare());
        (MANAGER, REWARDS, TOKEN, GAS_SHARE) = (manager, rewards, token, gasShare);
    }

    /// @notice Takes a gift, which counts as income at once.
    receive() external payable {
        emit Funded(msg.value, uint64(block.timestamp), uint64(block.timestamp));
    }

    /// @notice Takes fees, or a gift that is spread over time.
    /// @param from When it begins to count.
    /// @param until When all of it counts.
    function fund(uint64 from, uint64 until) external payable {
        require(block.timestamp <= from && from <= until, InvalidSpan());
        emit Funded(msg.value, from, until);
    }

    /// @notice Pays for a span that is over.
    /// @param from When it began; EigenLayer wants a multiple of its calculation interval.
    /// @param until When it ended, likewise.
    /// @param strategies How an operator's stakers share their part, by rising address.
    /// @param operators The rewards, by rising address.
    /// @param senders What each account gets for the gas of its reports. One that refuses ether gets nothing.
    function payOut(
        uint32 from,
        uint32 until,
        StrategyWeight[] calldata strategies,
        Payment[] calldata operators,
        Payment[] calldata senders
    ) external {
        require(msg.sender == MANAGER.owner(), NotNetworkOwner());
        require(from >= settledUntil, AlreadySettled(settledUntil));
        settledUntil = until;

        RewardsSubmission[] memory submissions = new RewardsSubmission[](1);
        submissions[0] = RewardsSubmission(strategies, address(TOKEN), operators, from, until - from, "Autonome");
        uint256 rewards = _credit(operators);
        (bool wrapped,) = address(TOKEN).call{value: rewards}(abi.encodeWithSignature("deposit()"));
        require(wrapped, NotWrapped());
        SafeERC20.forceApprove(TOKEN, address(REWARDS), rewards);
        REWARDS.createOperatorDirectedOperatorSetRewardsSubmission(OperatorSet(address(MANAGER), 0), submissions);

        uint256 gas = _refund(senders);
        require(gas * 100 <= (rewards + gas) * GAS_SHARE, TooMuchForGas());
        emit PaidOut(from, until, rewards + gas);
    }

    function _credit(Payment[] calldata operators) private returns (uint256 total) {
        for (uint256 i = 0; i < operators.length; ++i) {
            earned[operators[i].account] += operators[i].amount;
            total += operators[i].amount;
        }
    }

    /// @dev Anyone can send a report, so a sender gets no gas with which to stop the payout.
    function _refund(Payment[] calldata senders) private returns (uint256 total) {
        for (uint256 i = 0; i < senders.length; ++i) {
            (bool paid,) = senders[i].account.call{value: senders[i].amount, gas: 0}("");
            if (paid) total += senders[i].amount;
        }
    }
}
