# The edge API. The top Makefile includes this file, and defines PORT, site and cli.

.PHONY: edge edge-build edge-worker test-edge measure-edge

EDGE_MODULES := wasm/edge/node_modules/.package-lock.json
WRANGLER := WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true \
	WRANGLER_LOG_PATH=.cache/wrangler/logs wasm/edge/node_modules/.bin/wrangler

$(EDGE_MODULES): wasm/edge/package-lock.json
	cd wasm/edge && npm ci --no-audit --no-fund

# The API reads only contest inputs, so the tag core leaves out the other formats and encodings.
# Of the generated files only wasm_exec.js is kept: wasm/edge/worker has its own entry module.
edge-worker:
	go tool workers-assets-gen -mode=go -o dist/edge/worker
	rm dist/edge/worker/*.mjs
	cp wasm/edge/worker/*.js dist/edge/worker/
	cp wasm/edge/wrangler.json dist/edge/
	GOOS=js GOARCH=wasm go build -tags core -ldflags "-s -w" -o dist/edge/worker/app.wasm ./wasm/edge

edge-build: site edge-worker ## Build dist/edge/, the API and the site for Cloudflare Workers
	rm -rf dist/edge/site
	cp -R dist/site dist/edge/site

edge: edge-build $(EDGE_MODULES) ## Run the edge API and the site under workerd on 127.0.0.1 (PORT=)
	node wasm/edge/serve.js $(PORT)

test-edge: edge-build cli $(EDGE_MODULES) ## Test the edge API under workerd
	wasm/edge/node_modules/.bin/tsc -p wasm/edge
	$(WRANGLER) deploy --dry-run --config dist/edge/wrangler.json
	rm -rf dist/edge/.wrangler
	node --test --test-reporter=spec --test-concurrency=2 wasm/edge/test/*.test.js

measure-edge: edge-build cli $(EDGE_MODULES) ## Measure the edge API's memory and time on worst-case inputs
	node wasm/edge/test/measure.js
