#!/usr/bin/env bash
# Shrinks a Go test that was compiled to WebAssembly, and runs it in Node. It is for "go test -exec".
#
# A mistake in the rewriting would most likely hide a pointer from the garbage collector. So the
# collector runs often, and overwrites whatever it frees.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
"$root/.cache/bin/shrink" -verifying -nameless "$1"
# Go's WebAssembly has room for only a small environment.
exec env -i PATH="$PATH" CI="${CI-}" SWITCHBACK_DATA="${SWITCHBACK_DATA:-$root/../shared/data}" GOGC=10 GODEBUG=clobberfree=1 \
  node --stack-size=8192 "$(go env GOROOT)/lib/wasm/wasm_exec_node.js" "$@"
