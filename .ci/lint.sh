#!/usr/bin/env bash
# Format, lints and documentation, of the Rust and of the scripts.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/toolchain.sh
need_packages shellcheck
need_python_tools
cargo fmt --version || rustup component add rustfmt
cargo clippy --version || rustup component add clippy

cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
ruff format --check .ci benches
ruff check .ci benches
mypy --strict .ci benches
shellcheck --external-sources .ci/run .ci/*.sh docs/cluster/*.sh
