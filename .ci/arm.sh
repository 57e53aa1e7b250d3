#!/usr/bin/env bash
# Builds the program for aarch64, and runs the pinned seeds on its NEON kernels under emulation.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/toolchain.sh
need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
target=aarch64-unknown-linux-gnu

# Emulation is too slow for unoptimised kernels, but nothing else needs to be fast.
(
    need_target $target
    cargo build --locked --ignore-rust-version --target $target --bin oddsmith \
        --config "target.$target.linker='aarch64-linux-gnu-gcc'" \
        --config profile.dev.opt-level=1 --config profile.dev.debug=false \
        --config profile.dev.incremental=false --config 'profile.dev.package."*".opt-level=0'
)

folder=${CARGO_TARGET_DIR:-$PWD/target}/$target/debug
cat >"$folder/emulated" <<'WRAPPER'
#!/bin/sh
exec qemu-aarch64 -L /usr/aarch64-linux-gnu "$(dirname "$0")/oddsmith" "$@"
WRAPPER
chmod +x "$folder/emulated"
PINS_PROGRAM=$folder/emulated PINS_SIMD=neon cargo test --locked --test suite pins::
