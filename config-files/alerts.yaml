# A watcher's config, for: autonome alerts --config alerts.yaml
# Paths are relative to this file. It holds secrets, so let nobody else read it.

network: network.json

# Your own JSON-RPC endpoints. Without this key, the one in the network file.
# rpc_urls: [http://127.0.0.1:8545]

# Holds what has been sent, and what waits to be.
data_dir: data

# Where alerts link to. Without this key, the network file's api_url.
# dashboard_url: https://pulse.example.com

# How long something must stay wrong before it is sent, and right before it is called over. Two rounds by default.
after: 2m
recovered_after: 2m

# Each has a name and one kind. With agents, owners or operators it hears of those alone, and of stalled reports.
receivers:
  - name: team
    slack: https://hooks.slack.com/services/T000/B000/XXXX
    owners: [0x70997970C51812dc3A010C7d01b50e0d17dc79C8]
  - name: community
    discord: https://discord.com/api/webhooks/1/XXXX
    agents: [7, 9]
  - name: restaker
    telegram: {token: "123456:XXXX", chat: -1001234567890}
    operators: [0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC]
  - name: pager
    webhook:
      url: https://pager.example.com/autonome
      secret: REPLACE/ME/WITH/openssl/rand/base64/32/AAAA=

# Nothing is sent in these times, and what is still wrong at the end is sent then. They take agents, owners and
# operators too. One that repeats keeps its hour in UTC.
maintenance:
  - {from: 2027-01-10T02:00:00Z, for: 1h, every: 7d, agents: [7]}
