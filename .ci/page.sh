#!/usr/bin/env bash
# Loads the committed report in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/toolchain.sh
need_packages chromium
need_python_tools

python .ci/page.py reports/index.html
