# An operator's config, for: autonome operator --config operator.yaml
# Paths are relative to this file.

# The network's description, from its owner.
network: network.json

# Your own JSON-RPC endpoints, over HTTP. When one fails or falls behind, the next takes over. Without this key, the one
# in the network file.
rpc_urls:
  - http://127.0.0.1:8545

# Holds the signing history. Keep it, and never run one key from two directories.
data_dir: data

# How long it holds the documents that the node signed.
retention: 7d

# A PCCS to ask about enclaves' platforms in place of Intel's service, and how often to ask.
# collateral: {url: "https://pccs.example.com:8081", refresh: 10m}

# Where EigenLayer's node API and /metrics are served. Nobody else needs to reach it. `tls` is as for an aggregator.
listen: 127.0.0.1:9010

# The BLS key that you registered. The node needs no other key.
bls_key:
  keystore: operator.bls.key.json
  password_file: password

# Private networks in which agents may be probed, with no cap on the rate. Anyone can register a probe, so list only
# what you would let a stranger send GET requests to. Policies' webhooks, and a router among the plugins, send POST
# requests there too.
allow_networks: []

# The most probes in a minute to any other host.
host_rate: 300

# Hosts that show whether your own network works. If none of them accepts a connection when an agent fails to answer,
# the node abstains. Without this key, the aggregators.
canaries:
  - example.com:443

# Clusters and metrics servers that you have credentials for. Their names are published, and any agent may name one.
# Whatever is on an allow-list becomes public through status documents.
sources:
  - name: acme
    kubernetes:
      kubeconfig: acme.kubeconfig # leave it out inside the cluster; `context` picks another than the current one
      namespaces: [agents] # or ["*"] for all

  - name: acme-metrics
    prometheus:
      url: https://prometheus.example.com
      token_file: acme.token # or username and password_file; ca_file trusts a private authority
      queries:
        - up{job="agents"}
        - sum by (agent) (rate(agent_tasks_total[5m]))

  - name: acme-grafana
    grafana:
      url: https://grafana.example.com
      token_file: grafana.token # a service account's, with the role Viewer
      datasource: PBFA97CFB590B2093 # the UID of a Prometheus data source
      queries:
        - up{job="agents"}

# What the node runs beside Pulse. Each plugin has a listener of its own; `tls` is as for an aggregator.
# plugins:
#   car:                                 # the cross-agent router; its admin's token is admin.token in data_dir
#     listen: 127.0.0.1:7800
#     url: https://router.example.com    # how others reach it, behind a proxy
#     postgres: postgres://car@db/car    # to share the work with other routers
#     retention: 90d
#   approval:                            # judges agents' transactions, and runs unless it is disabled
#     disabled: false
