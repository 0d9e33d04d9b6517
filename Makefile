export CGO_ENABLED := 0

# The tools that package.json pins.
NODE_TOOLS := node_modules/.package-lock.json
GOLANGCI_LINT := bin/golangci-lint-v2.15.0

.PHONY: build dev test test-all bench generate lint

build:
	go build -o bin/autonome ./cmd/autonome

dev: build
	bin/autonome dev

# Needs only Go.
test:
	go test -timeout 15m ./...

# Adds the tests that need outside programs.
test-all: $(NODE_TOOLS)
	PATH="$(CURDIR)/node_modules/.bin:$$PATH" go test -timeout 15m -tags external ./...

bench:
	go test -timeout 30m -run '^$$' -bench . -benchtime 1x ./tests/bench

generate: $(NODE_TOOLS)
	go generate ./contracts

lint: $(NODE_TOOLS) $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	node_modules/.bin/solhint --disc --noPoster --max-warnings 0 'contracts/src/**/*.sol'

$(NODE_TOOLS): package-lock.json
	npm ci

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(patsubst bin/golangci-lint-%,%,$@)
	mv bin/golangci-lint $@
