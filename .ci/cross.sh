#!/usr/bin/env bash
# Compiles, without linking or running, for the targets named, or for WebAssembly, Windows and macOS.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/toolchain.sh
(($#)) || set -- wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin

for target; do
    features=()
    [[ $target != wasm32-* ]] || features=(--no-default-features)
    # A subshell, since each target may bring its own compiler.
    (
        need_target "$target"
        cargo check --locked --ignore-rust-version --target "$target" "${features[@]}"
    )
done
