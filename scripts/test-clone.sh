#!/bin/sh
# Builds what is committed, in a fresh clone, and solves an input with the result.
set -eu

directory=$(mktemp -d)
trap 'rm -rf "$directory"' EXIT
git clone --quiet "file://$(git rev-parse --show-toplevel)" "$directory/chokepoint"
cd "$directory/chokepoint"
make build

fail() {
	echo "test-clone: $1" >&2
	exit 1
}

for artifact in site/index.html chokepoint.html edge/worker/app.wasm edge/site/index.html; do
	[ -s "dist/$artifact" ] || fail "make build did not write dist/$artifact"
done
[ -z "$(git status --porcelain)" ] || fail "make build changed the checkout: $(git status --porcelain)"

# On this path, closing the first road cuts off three cities.
answer=$(printf '4 3 1\n1 2\n2 3\n3 4\n1 2\n' | dist/chokepoint solve roads)
[ "$answer" = 3 ] || fail "got answer $answer, expected 3"
echo "A fresh clone builds and solves."
