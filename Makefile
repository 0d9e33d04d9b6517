export CGO_ENABLED := 0

# The tools that package.json pins.
NODE_TOOLS := node_modules/.package-lock.json
GOLANGCI_LINT := bin/golangci-lint-v2.15.0

# Where the tests find outside programs, beside the system's. .ci/run installs them.
TOOLS_PATH = PATH="$(CURDIR)/node_modules/.bin:$(CURDIR)/bin/kubernetes/bin:$$PATH:$(lastword $(wildcard /usr/lib/postgresql/*/bin))"

EXTERNAL_FILES = $(shell grep -rlx --include '*_test.go' --exclude-dir node_modules --exclude-dir bin '//go:build external' .)
EXTERNAL_PACKAGES = $(sort $(dir $(EXTERNAL_FILES)))
EXTERNAL_TESTS = $(shell grep -hoE '^func Test[A-Za-z0-9_]+' $(EXTERNAL_FILES) | cut -c6-)

BENCH :=
FUZZTIME := 5m

.PHONY: build dev test test-all conformance faults eliza bench race fuzz generate lint package release

build:
	go build -o bin/autonome ./cmd/autonome

dev: build
	bin/autonome dev

# Needs only Go.
test:
	go test -timeout 15m ./...

# Adds the tests that need outside programs, and the router's suite on PostgreSQL.
test-all: test package
	$(TOOLS_PATH) go test -timeout 15m -tags external -run '^($(subst $() ,|,$(EXTERNAL_TESTS)))$$' $(filter-out ./plugins/car/,$(EXTERNAL_PACKAGES))
	$(TOOLS_PATH) go test -timeout 15m -tags external ./plugins/car

# Checks the recorded cases under DATA.
conformance: $(NODE_TOOLS)
	@test -d "$(DATA)" || { echo "usage: make conformance DATA=<directory that holds pods/ and attestation/>" >&2; exit 2; }
	$(TOOLS_PATH) DATA="$(abspath $(DATA))" go test -count 1 -tags conformance -run Conformance ./cmd/autonome

# Runs real processes under seeded faults. FAULTS="-rounds 500 -tmpfs" is the long run, which needs root.
# FAULTS="-run Soak -soak 1h" is the long soak.
faults: build
	go test -count 1 -timeout 3h -tags faults -v ./tests/faults -binary "$(CURDIR)/bin/autonome" $(FAULTS)

# Follows docs/eliza.md with the real server, which is 500 MB to install.
eliza:
	mkdir -p bin/eliza && cp tests/eliza/* .npmrc bin/eliza && cd bin/eliza && npm install
	ELIZA="$(CURDIR)/bin/eliza" go test -count 1 -tags eliza -run ElizaOS ./cmd/autonome

# Each has a process of its own, since one's heap would slow the next. BENCH=Router picks some by name.
bench: build
	go test -c -tags external -o bin/bench.test ./tests/bench
	export $(TOOLS_PATH) && cd tests/bench && for name in $$(../../bin/bench.test -test.list '^Benchmark.*$(BENCH)'); do \
		../../bin/bench.test -test.run '^$$' -test.bench "^$$name$$" -test.benchtime 1x || exit; done

# Runs the tests of test-all, and needs a C compiler too.
race: package
	$(TOOLS_PATH) CGO_ENABLED=1 go test -race -tags external -p 1 -parallel 2 -timeout 60m ./...

fuzz:
	grep -rE --include '*_test.go' --exclude-dir node_modules -o '^func Fuzz[A-Za-z]+' . | while IFS=': ' read -r file _ target; do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x "$$(dirname "$$file")" || exit; done

package: $(NODE_TOOLS)
	mkdir -p dist && $(TOOLS_PATH) npm pack --silent ./sdk --pack-destination dist

# Needs goreleaser 2.
release:
	goreleaser release --snapshot --clean

generate: $(NODE_TOOLS)
	go generate ./contracts ./web

lint: $(NODE_TOOLS) $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	CGO_ENABLED=1 go vet -tags ego ./enclave/ego ./enclave/example
	CGO_ENABLED=1 $(GOLANGCI_LINT) run --build-tags ego ./enclave/ego ./enclave/example
	node_modules/.bin/solhint --disc --noPoster --max-warnings 0 'contracts/src/**/*.sol'
	node_modules/.bin/tsc -p sdk --noEmit
	node_modules/.bin/tsc -p web
	node_modules/.bin/eslint --max-warnings 0

$(NODE_TOOLS): package-lock.json
	npm ci

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(patsubst bin/golangci-lint-%,%,$@)
	mv bin/golangci-lint $@
