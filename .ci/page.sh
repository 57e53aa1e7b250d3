#!/usr/bin/env bash
# Loads the committed report in each language in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/toolchain.sh
need_packages chromium fonts-wqy-microhei
need_python_tools

python .ci/page.py reports/index.html
python .ci/page.py reports/index.zh.html
