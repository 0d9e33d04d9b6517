# A policy over an agent's messages, for: autonome car agent policy --policy policy-messages.yaml AGENT
# Every module must allow. Try it with: autonome policy check --policy policy-messages.yaml --action action.json
modules:
  - rule: action.cost <= 100 && action.target in ["pricing", "search"]
  - alive: {attested: true}
  - spend: {limit: 1000, per: 24h}
  - humans:
      when: action.cost > 50
      need: 2
      of:
        - 0x70997970C51812dc3A010C7d01b50e0d17dc79C8
        - 0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC
        - 0x90F79bf6EB2c4f870365E785982E1f101E93b906
  - webhook: {url: "https://risk.example.com/decide", when: action.target == "search"}
