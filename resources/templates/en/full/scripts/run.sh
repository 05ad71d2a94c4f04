#!/usr/bin/env bash
set -euo pipefail

echo "{{name}}: no tool is called yet with: $*" >&2
exit 1
