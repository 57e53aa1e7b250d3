#!/usr/bin/env bash
# Lints and builds the web page, and drives it in Chromium. It needs Node, and `oddsmith` on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/toolchain.sh
. .ci/toolchain.sh
need_target wasm32-unknown-unknown
need_packages chromium fonts-noto-cjk
cd bindings/web

npm ci --no-audit --no-fund
npm run build
cargo fmt --package oddsmith-web --package oddsmith-web-glue --check
cargo clippy --locked --package oddsmith-web --target wasm32-unknown-unknown -- -D warnings
cargo clippy --locked --package oddsmith-web-glue -- -D warnings
npm run lint
npm test
