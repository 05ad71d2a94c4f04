#!/usr/bin/env bash
set -euo pipefail

echo "{{name}}：尚未调用任何工具，收到的参数：$*" >&2
exit 1
