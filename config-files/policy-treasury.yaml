# A policy over an agent's transactions, for: autonome policy set --policy policy-treasury.yaml --key 0x… AGENT
# Every module must allow. The addresses are well-known test accounts: put your own in their place.

# Functions that it may have to read, beside those of ERC-20. Paste a contract's JSON ABI here.
abi:
  - {type: function, name: deposit, inputs: [{name: beneficiary, type: address}]}

modules:
  # It pays only these two, in ether or in tokens, or deposits for itself.
  - rule: >
      action.recipient in ["0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65", "0x9965507D1a55bcC2695C58ba16FB37d819B0A4dc"] &&
      (action.function in ["", "transfer"] || action.function == "deposit" && action.args.beneficiary == action.account)
  - alive: {attested: true}
  - spend: {limit: 10 ether, per: 24h}
  # A token's limit is in its smallest unit: this is 5,000 of one with six decimals.
  - spend: {asset: 0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48, limit: 5000000000, per: 7d}
  - humans:
      when: action.value > ether("1") || action.function == "transfer" && action.args.amount > units("1000", 6)
      need: 2
      of:
        - 0x70997970C51812dc3A010C7d01b50e0d17dc79C8
        - 0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC
        - 0x90F79bf6EB2c4f870365E785982E1f101E93b906
