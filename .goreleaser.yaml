# `make release` builds these archives into dist.
version: 2
project_name: autonome
builds:
  - main: ./cmd/autonome
    env: [CGO_ENABLED=0]
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - name_template: "{{ .ProjectName }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    files: [README.md, docs/*, config-files/**/*, config-files/*.yaml]
checksum:
  name_template: checksums.txt
