# A list of agents, for: autonome agent add --file agents.yaml
# `agent update` and `agent remove` take the same file. All of it becomes public on the chain.
agents:
  # Any 2xx is up.
  - name: eliza
    url: https://eliza.example.com/health

  # Every expectation must hold.
  - name: trader
    http:
      url: https://trader.example.com/status
      status: 200
      text: trading
      json:
        checks.exchange: connected
        version: 1.10
        paused: false
