version: "2"
run:
  build-tags: [external, conformance, faults, eliza]
linters:
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilnesserr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      exclude-functions:
        # Nothing was written to these, or nothing could be done about the failure.
        - (io.Closer).Close
        - (net.Conn).Close
        - (net.Listener).Close
        - (*os.File).Close
        - (*github.com/gofrs/flock.Flock).Close
        - os.Remove
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-strings
        - name: error-naming
        - name: var-naming
        - name: receiver-naming
    # Imports point one way: cmd, devnet, the nodes and admin, enclave, core, contracts.
    depguard:
      rules:
        contracts:
          files: ["${base-path}/contracts/**", "!$test"]
          deny: [{pkg: github.com/autonome-avs/autonome, desc: contracts imports nothing of ours}]
        below-the-devnet:
          files: ["${base-path}/enclave/**", "${base-path}/operator/**", "${base-path}/aggregator/**", "${base-path}/admin/**", "${base-path}/telemetry/**", "${base-path}/alerts/**", "${base-path}/web/**"]
          list-mode: lax
          allow: [github.com/autonome-avs/autonome/enclave, github.com/autonome-avs/autonome/web, github.com/autonome-avs/autonome/core, github.com/autonome-avs/autonome/contracts]
          deny: [{pkg: github.com/autonome-avs/autonome, desc: "these import only enclave, web, core and contracts"}]
        plugins:
          files: ["${base-path}/plugins/**", "!$test"]
          list-mode: lax
          allow: [github.com/autonome-avs/autonome/plugins, github.com/autonome-avs/autonome/web, github.com/autonome-avs/autonome/core, github.com/autonome-avs/autonome/contracts]
          deny: [{pkg: github.com/autonome-avs/autonome, desc: "plugins import only web, core and contracts"}]
        core:
          files: ["${base-path}/core/**"]
          list-mode: lax
          allow: [github.com/autonome-avs/autonome/core, github.com/autonome-avs/autonome/contracts]
          deny: [{pkg: github.com/autonome-avs/autonome, desc: core imports only contracts}]
        product:
          files: ["${base-path}/devnet/**", "${base-path}/cmd/**", "!$test"]
          deny: [{pkg: github.com/autonome-avs/autonome/tests, desc: the product does not import its tests}]
  exclusions:
    rules:
      # Test servers write to clients that may have left, and tests close what they opened.
      - path: _test\.go
        linters: [errcheck]
        text: (Close|Write|WriteString|Flush|Copy|MarshalWrite|Unmarshal|UnmarshalRead)` is not checked
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/autonome-avs/autonome]
