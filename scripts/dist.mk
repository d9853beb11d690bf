# Release archives and the Pages workflow. The top Makefile includes this file, and defines LDFLAGS and site.

.PHONY: dist test-dist test-clone lint-workflows

ACTIONLINT := .cache/bin/actionlint

dist: site ## Write archives of the site and the command line to dist/release/
	rm -rf dist/release
	go run ./scripts/dist -ldflags "$(LDFLAGS)"

test-dist: site browsers ## Solve an input from the site's and this machine's archives, extracted elsewhere
	rm -rf .cache/release
	go run ./scripts/dist -ldflags "$(LDFLAGS)" -host -out .cache/release
	RELEASE="$(CURDIR)/.cache/release" go test -count=1 -tags release ./scripts/dist

test-clone: ## Build a fresh clone of what is committed, and solve an input with it
	sh scripts/test-clone.sh

$(ACTIONLINT): scripts/dist.mk
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

lint-workflows: $(ACTIONLINT) ## Check the GitHub workflows
	$(ACTIONLINT) .github/workflows/*.yml
