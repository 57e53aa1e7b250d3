#!/usr/bin/env bash
# `build` builds and lints the web page, `test` drives it in browsers, and no argument does both.
# It needs Node, and the tests need `oddsmith` on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/toolchain.sh
. .ci/toolchain.sh
cd bindings/web

if [[ ${1-} != test ]]; then
    need_target wasm32-unknown-unknown
    npm ci --no-audit --no-fund
    npm run build
    cargo fmt --package oddsmith-web --package oddsmith-web-glue --check
    cargo clippy --locked --package oddsmith-web --target wasm32-unknown-unknown -- -D warnings
    cargo clippy --locked --package oddsmith-web-glue -- -D warnings
    npm run lint
fi
if [[ ${1-} != build ]]; then
    need_packages chromium firefox-esr fonts-noto-cjk webkit2gtk-driver xauth xvfb
    npx playwright test --project chromium --project webkit
    # Only those that rest on what browsers do differently, since all would take three times as long.
    npx playwright test tests/{engine,input,links,trust}.spec.ts --project firefox --output test-results/firefox
fi
