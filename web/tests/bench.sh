#!/usr/bin/env bash
# Measures a built checkout. ./build.sh bench runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."
source web/tests/tools.sh

install_browser_tools
node web/tests/bench/main.mjs "$@"
