# The code that an agent's enclave must run, for: autonome agent attest --policy enclave-policy.yaml AGENT
# `autonome attest measure` prints such a file for an enclave that you built.

# An SGX enclave, by its signer. Any build of this product passes, from this security version on.
mrsigner: 9f2c4e6a8b0d1f3e5c7a9b1d3f5e7c9a0b2d4f6e8c0a1b3d5f7e9c1a3b5d7f90
product_id: 1
min_version: 2

# Or one exact SGX build:
# mrenclave: 64 hexadecimal digits

# Or a TDX guest: its firmware, and its four registers, each 96 digits or `any`. A register that is left open
# leaves open all that it measures.
# mrtd: …
# rtmrs: […, …, …, …]

# A platform that is not up to date passes only if all of its advisories are listed here.
accept_advisories: [INTEL-SA-00615]
