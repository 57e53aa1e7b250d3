#!/usr/bin/env bash
# Installs the packaged crate as target/installed/bin/oddsmith, which must write the committed reports.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
installed=$PWD/target/installed

cargo package --locked --no-verify --allow-dirty --target-dir "$scratch"
tar -xf "$scratch"/package/oddsmith-*.crate -C "$scratch"
cargo install --locked --force --path "$scratch"/oddsmith-*/ --root "$installed" --target-dir target

mkdir "$scratch/empty"
(cd "$scratch/empty" && "$installed/bin/oddsmith" report >/dev/null)
if ! diff --recursive --brief --exclude .lock reports "$scratch/empty/reports"; then
    echo "reports/ is stale: run 'cargo run --release -- report' and commit the result" >&2
    exit 1
fi
