# An aggregator's config, for: autonome aggregator --config aggregator.yaml
# Paths are relative to this file.

# The network's description, from its owner.
network: network.json

# Your own JSON-RPC endpoint, over HTTP. Without this key, the one in the network file.
rpc_url: http://127.0.0.1:8545

# Holds rounds, evidence and the history of statuses.
data_dir: data

# Where operators and readers reach it, in plain HTTP. Put a TLS proxy in front of a public one.
listen: 127.0.0.1:7600

# The account that the service manager lists. It signs proposals and pays for reports. Use it for nothing else: a
# pending transaction that holds up a report is cancelled.
ecdsa_key:
  keystore: aggregator.ecdsa.key.json
  password_file: password

# The most to pay for a unit of gas.
max_fee_gwei: 100
