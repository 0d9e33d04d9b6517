# An aggregator's config, for: autonome aggregator --config aggregator.yaml
# Paths are relative to this file.

# The network's description, from its owner.
network: network.json

# Your own JSON-RPC endpoints, over HTTP. When one fails or falls behind, the next takes over. Without this key, the one
# in the network file.
rpc_urls:
  - http://127.0.0.1:8545

# Holds rounds, evidence and the history of statuses.
data_dir: data

# How long it holds them.
retention: 90d

# A PCCS to ask about enclaves' platforms in place of Intel's service, and how often to ask.
# collateral: {url: "https://pccs.example.com:8081", refresh: 10m}

# Where operators and readers reach it.
listen: 127.0.0.1:7600

# A certificate for that address, read at the start. Without it, plain HTTP.
# tls: {cert_file: fullchain.pem, key_file: privkey.pem}

# The account that the service manager lists. It signs proposals and pays for reports. Use it for nothing else: a
# pending transaction that holds up a report is replaced.
ecdsa_key:
  keystore: aggregator.ecdsa.key.json
  password_file: password

# An account at a remote signer that pays in that key's place, which then needs no ether.
# signer: {url: "http://127.0.0.1:9000", address: 0x70997970C51812dc3A010C7d01b50e0d17dc79C8}

# The most to pay for a unit of gas.
max_fee_gwei: 100

# Sends a report only when a status changes, or after this long. It must be two rounds shorter than the network's
# maximum age. Without this key, a report is sent in every round.
# heartbeat: 3m

# The block explorer that the dashboard links to. Without this key, Etherscan on mainnet, Sepolia and Hoodi.
# explorer_url: https://eth.blockscout.com
