# `make help` lists the targets. Each installs what it lacks.

PORT ?= 8080
# Share links made by the command line and the single file start with this address.
SITE_URL ?=
# `chokepoint --version` prints this.
VERSION := $(shell git describe --always 2>/dev/null || echo unknown)
SITE_URL_FLAG := -X chokepoint/algo/internal/format/sharelink.SiteURL=$(SITE_URL)
LDFLAGS := -s -w -X main.version=$(VERSION) $(SITE_URL_FLAG)

# One setting for every go command, so that all share the build cache.
export GOFLAGS += -trimpath
export CGO_ENABLED := 0

WEB_MODULES := web/node_modules/.package-lock.json
WEB := cd web && node_modules/.bin/
LINTER := .cache/bin/golangci-lint
# Inlining is kept where the solvers' loops need it. Elsewhere it only makes the download larger.
HOT_PACKAGES := graph problem roads dominators sabotage internal/labeled internal/random internal/judge/... \
	$(addprefix internal/format/,scan contest source table dot graphml)
INLINED := $(HOT_PACKAGES:%=chokepoint/algo/%) math/bits encoding/binary slices unicode/utf8 unicode/utf16 golang.org/x/text/encoding/unicode
WASM_GCFLAGS := -gcflags=all=-l $(INLINED:%=-gcflags=%=)
WASM_BUILD := GOOS=js GOARCH=wasm go build -buildvcs=false $(WASM_GCFLAGS) -ldflags "-s -w $(SITE_URL_FLAG)"

.PHONY: help serve build site generated cli test lint test-go test-web browsers bench clean
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  %-15s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

include scripts/edge.mk scripts/dist.mk

serve: site ## Build the playground and serve it on 127.0.0.1 (PORT=)
	go run ./scripts/serve -port $(PORT) dist/site

build: site cli edge-build ## Build dist/site/, dist/chokepoint.html, dist/chokepoint and dist/edge/

site: generated ## Build dist/site/ and dist/chokepoint.html (SITE_URL=)
	$(WEB)vite build
	$(WEB)vite build --mode offline
	cp dist/site/chokepoint.html dist/

generated: $(WEB_MODULES)
	mkdir -p web/generated/public
	$(WASM_BUILD) -tags core -o web/generated/core.wasm ./wasm/playground
	$(WASM_BUILD) -o web/generated/full.wasm ./wasm/playground
	go run ./scripts/packwasm web/generated/core.wasm
	go run ./scripts/packwasm web/generated/full.wasm
	{ echo "// @ts-nocheck"; cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js"; } > web/generated/wasm_exec.js
	go run ./scripts/catalog > web/generated/catalog.json
	go run ./scripts/catalog zh > web/generated/catalog.zh.json
	go run ./scripts/catalog zh full > web/generated/full-messages.zh.json
	go run ./scripts/protocol > web/generated/protocol.ts
	go run ./scripts/notices > web/generated/public/notices.txt

cli: ## Build dist/chokepoint, the command line
	go build -ldflags "$(LDFLAGS)" -o dist/chokepoint ./algo/cmd/chokepoint

test: lint test-go test-web test-edge test-dist ## Lint, type-check and run every test

lint: generated $(LINTER) lint-workflows ## Lint Go for both targets, and lint and type-check the page
	$(LINTER) run --allow-parallel-runners --build-tags release
	GOOS=js GOARCH=wasm $(LINTER) run --allow-parallel-runners ./wasm/... ./algo/...
	web/node_modules/.bin/biome ci --error-on-warnings
	$(WEB)tsc

# The tests in scripts/library run offline, so every module is downloaded first.
test-go: $(WEB_MODULES) ## Run the Go tests
	go mod download
	go test ./...

test-web: site cli browsers ## Test the page in Chromium and Firefox
	node --test web/browsers/*.test.js
	$(WEB)playwright test

# The roads baseline recurses once for each city. macOS grants only its hard limit.
bench: build browsers $(EDGE_MODULES) ## Benchmark every feature in every front end (ONLY=headline, for one section)
	ulimit -s "$$(ulimit -H -s)" && go run ./scripts/bench $(ONLY)

browsers: $(WEB_MODULES)
	node web/browsers/install.js

clean: ## Remove what was built
	rm -rf dist web/generated

$(WEB_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
